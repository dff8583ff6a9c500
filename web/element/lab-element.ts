import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { keyed } from "lit/directives/keyed.js";
import { type Emphasis, listIn } from "../labs/kit/definition/emphasis.ts";
import { type Part, partsOf } from "../labs/kit/definition/parts.ts";
import { findLab, openingLab } from "../labs/labs.ts";
import { type Activity, isActivity, lessonOf, parseActivity } from "../lesson/activity.ts";
import { Progress } from "../lesson/progress.ts";
import type { PlotElement } from "../plot/plot-element.ts";
import type { Arrival } from "../runtime/links.ts";
import { failureText } from "../runtime/runner.ts";
import { type LabWork, RunningLab } from "../runtime/running-lab.ts";
import { parseScene, type Scene } from "../scene/scene.ts";
import { notation } from "../text/notation.ts";
import type { App } from "../ui/app.ts";
import type { PlayerElement } from "../ui/controls/player.ts";
import { allowDrop, DialogSlot } from "../ui/dialogs/slot.ts";
import type { Around } from "../ui/lesson/lesson-element.ts";
import { styles } from "../ui/styles/styles.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { LaggingSections } from "../ui/view/sections.ts";
import { lightTerm, pointAtTerm } from "../ui/view/terms.ts";
import { present } from "../view/blocks.ts";
import { Workspace } from "../workspace/workspace.ts";
import { AttributeWatch } from "./attribute-watch.ts";
import { EmbeddedWork } from "./embedded-work.ts";
import { enlarged } from "./enlarged.ts";
import { handleKey } from "./keys.ts";
import { layout, type Surround } from "./layout.ts";
import { watchPresence } from "./presence.ts";
import { forPreview, preview, taster } from "./preview.ts";

/** `<chalkline-lab lab="least-squares">`. It fires `change` when the student has changed its `scene`. */
export class LabElement extends LitElement {
  static override properties = {
    lab: { type: String },
    preview: { attribute: false },
    emphasis: { attribute: false },
    lesson: { converter: (text: string | null) => (text === null ? undefined : Number(text) || 1) },
  };
  static override styles = styles;

  declare lab: string | null | undefined;
  /** For the front page: the main picture alone, to look at or to touch. */
  declare preview: "still" | "live" | undefined;
  /** What a lesson's step is about. */
  declare emphasis: Emphasis | undefined;
  /** It is drawn even when it is out of sight, since it may be printed. */
  declare isEager: boolean | undefined;
  /** The step of the lesson that is open, from 1. */
  declare lesson: number | undefined;
  /** Set on the lab that stands beside a lesson or an editor. */
  declare within: Surround["within"];
  /** Given by Chalkline's own page. Without it there is nothing to share a link to. */
  declare app: App | undefined;
  /** The student's tables. Chalkline's own page gives all its labs the same, before their first scene. */
  workspace = new Workspace();
  #embedded: EmbeddedWork | undefined;
  #given: Scene | undefined;
  readonly #attributes = new AttributeWatch(this, {
    changed: () => this.#attributesChanged(),
    failed: (error) => this.#fail(error),
  });
  #connected = new AbortController();
  #inView = false;
  #running: RunningLab | undefined;
  #activity: Activity | undefined;
  #fault: string | undefined;
  #showsWhole = false;
  #enlarged: string | undefined;
  readonly #dialog = new DialogSlot(() => this.requestUpdate());
  readonly #sections = new LaggingSections(() => this.requestUpdate());

  get scene(): Scene | undefined {
    const scene = this.#running?.scene;
    // A student's own table can be large, so it is shared, not copied. It must not be changed.
    return scene && { ...structuredClone({ ...scene, data: undefined }), data: { ...scene.data } };
  }

  /** Throws, and keeps the present scene, if the new one is faulty. */
  set scene(scene: unknown) {
    this.#given = parseScene(scene, findLab);
    if (this.#embedded) this.#embedded.start = this.#given;
    this.#open(this.#given);
  }

  /** For Chalkline's own page, lessons and editor. */
  get running(): RunningLab | undefined {
    return this.#running;
  }

  /** A lecturer's activity, which takes the place of the lab's own lesson. */
  get activity(): Activity | undefined {
    return this.#activity;
  }

  /** Opens it. Throws if its form is faulty; any other fault is named where the lesson would be. */
  set activity(activity: unknown) {
    if (activity === this.#activity) return;
    this.#activity = activity === undefined || activity === null ? undefined : parseActivity(activity);
    if (this.#activity) [this.lesson, this.#fault] = [this.lesson ?? 1, undefined];
    this.requestUpdate();
  }

  #goToStep(step: number | undefined): void {
    const turns = (step === undefined) !== (this.lesson === undefined);
    this.lesson = step;
    this.dispatchEvent(new Event("lesson", { bubbles: true }));
    // The button that was pressed is about to go.
    if (turns)
      void this.updateComplete.then(() =>
        this.renderRoot.querySelector<HTMLElement>(".lesson-button, .guide h3")?.focus(),
      );
  }

  async #resumeLesson(progress: Progress): Promise<void> {
    await progress.ready;
    this.#goToStep(progress.resumeAt);
  }

  /** What a lecturer could hide, as of the last `drawn` event. */
  get parts(): Record<string, Part[]> {
    return partsOf(this.#running?.wholeView, this.#running?.controls);
  }

  /** Goes on from earlier work, with no `change`. */
  resume(work: LabWork, isUndoable = false): void {
    const isOpen = this.#running?.lab.id === work.scene.lab;
    if (!isOpen) this.#open(this.workspace.current(findLab(work.scene.lab), work.scene));
    this.#fault = undefined;
    this.#running?.resume(work, isOpen && isUndoable);
  }

  /** For a step of a lesson, which must not inherit what an earlier one did to the same table. */
  pose(work: LabWork): void {
    if (work.scene.data.name === "own") this.workspace.place(work.scene.data, work.scene.edits);
    this.resume(work);
  }

  get #standsAlone(): boolean {
    return !(this.app || this.within || this.preview);
  }

  async #takeUpWork(): Promise<void> {
    if (this.#embedded || !this.#running || !this.#standsAlone) return;
    this.#embedded = Object.assign(new EmbeddedWork(this, this.workspace), { start: this.#given });
    const before = this.#running.scene;
    const work = await this.#embedded.open();
    if (!work || this.#running.scene !== before) return;
    this.resume(work);
    this.#changed();
  }

  #changed(): void {
    if (this.#running) this.#embedded?.save(this.#running.saved);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #open(scene: Scene): void {
    this.#fault = undefined;
    this.#attributes.overrule();
    // Until a lab has been seen there is nothing to undo, so it starts afresh.
    if (this.#running?.lab.id === scene.lab && this.#running.view) {
      this.#running.replace(scene);
      return;
    }
    const before = this.#running?.lab.id === scene.lab ? this.#running : undefined;
    this.#running?.rest();
    this.#running = new RunningLab(
      this.preview ? forPreview(findLab(scene.lab)) : findLab(scene.lab),
      scene,
      this.workspace,
      {
        redraw: () => this.requestUpdate(),
        changed: () => this.#changed(),
        leave: (next, add) => this.#goTo(next, { add }),
        isAmongLabs: () => !!this.app && !this.within,
      },
    );
    this.#running.prepared = before?.prepared;
    if (!this.preview) this.#running.board.enlarge = (id) => this.#enlarge(id);
    this.#running.board.addEventListener("spotlight", () => lightTerm(this.renderRoot, this.#running?.board.spotlight));
    this.lab = scene.lab;
    this.requestUpdate();
    if (this.#inView) this.#running.wake();
    if (before) this.#changed();
  }

  #enlarge(id: string | undefined): void {
    this.#enlarged = id;
    this.requestUpdate();
  }

  #toggleWhole(): void {
    this.#showsWhole = !this.#showsWhole;
    this.requestUpdate();
  }

  /** The lab is drawn afresh, so the button that may have done it is a new one. */
  async #notationChanged(): Promise<void> {
    const wasPressed = this.shadowRoot?.activeElement?.matches(".notation");
    this.requestUpdate();
    await this.updateComplete;
    if (wasPressed) this.renderRoot.querySelector<HTMLElement>(".notation")?.focus();
  }

  /** A page with its own navigation takes over by cancelling the event. */
  #goTo(given: Scene | Activity, { add, isFile }: Arrival): void {
    const place = isActivity(given) ? given : this.workspace.withItsTable(findLab(given.lab), given);
    const event = new CustomEvent("navigate", { bubbles: true, cancelable: true, detail: place });
    if (!this.dispatchEvent(Object.assign(event, { add, isFile }))) return;
    if (isActivity(place)) {
      this.activity = place;
      this.#goToStep(1);
    } else {
      const before = this.#running;
      this.#open(parseScene(place, findLab));
      if (isFile && this.#running) this.#running.opened = this.#running.scene;
      if (this.#running !== before && before?.lab.id !== place.lab) this.#changed();
    }
  }

  /** Shows a scene, and makes it the one that Reset goes back to. */
  prepare(scene: unknown): void {
    this.scene = scene;
    if (!this.#running) return;
    const start = this.#running.scene;
    this.#running.prepared = start;
    if (start.data.name === "own") this.workspace.place(start.data, start.edits);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connected = new AbortController();
    watchPresence(this, this.#connected.signal, (inView) => this.#notePresence(inView || !!this.isEager));
    notation.addEventListener("change", () => this.#notationChanged(), { signal: this.#connected.signal });
    this.#attributes.start();
    // What was set before the script arrived hides the setter.
    for (const name of ["scene", "activity"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      try {
        if (name === "scene") this.prepare(value);
        else this.activity = value;
      } catch (error) {
        this.#fail(error);
      }
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connected.abort();
    this.#enlarged = undefined;
    this.#notePresence(false);
  }

  #notePresence(inView: boolean): void {
    this.#inView = inView;
    this.#attributes.mayFetch = inView;
    if (inView) {
      this.#running?.wake();
    } else {
      this.#running?.rest();
      this.renderRoot.querySelector<PlayerElement>("chalkline-player")?.pause();
    }
  }

  #fail(error: unknown): void {
    this.#fault = failureText(error);
    this.requestUpdate();
  }

  #attributesChanged(): void {
    if (this.lesson !== undefined) this.requestUpdate();
    // Any of them may have changed the colours.
    for (const plot of this.renderRoot.querySelectorAll<PlotElement>("chalkline-plot")) plot.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if ((changed.has("lab") || !this.hasUpdated) && (this.lab ?? openingLab.id) !== this.#running?.scene.lab)
      this.#attributes.readScene();
    if (!this.hasUpdated && this.hasAttribute("activity")) this.#attributes.readActivity();
    if (this.getAttribute("notation") === "w" && !this.hasUpdated) notation.letter = "w";
    if (this.#running && this.emphasis)
      this.#running.emphasis = this.#showsWhole ? { ...this.emphasis, shows: undefined } : this.emphasis;
    this.#sections.follow(this.#running);
    if (this.#dialog.name || this.lesson !== undefined) void import("./define-extras.ts");
  }

  readonly #followTables = (): void => {
    this.#running?.follow();
    this.requestUpdate();
  };

  protected override updated(): void {
    if (this.#inView) void this.#takeUpWork();
    if (this.isConnected)
      this.workspace.addEventListener("change", this.#followTables, { signal: this.#connected.signal });
    if (this.#running?.board.spotlight) lightTerm(this.renderRoot, this.#running.board.spotlight);
    if (this.within === "editor" && !this.#running?.busy) this.dispatchEvent(new Event("drawn"));
  }

  #lessonOf(activity: Activity): TemplateResult {
    const { app } = this;
    const around: Around = {
      go: (step) => this.#goToStep(step),
      onward: this.#activity ? undefined : app?.lessonAfter(this.lab ?? ""),
      edit: app && (() => app.write(activity)),
      theme: this.getAttribute("theme") ?? undefined,
      projector: this.hasAttribute("projector"),
      isWholePage: !!app,
    };
    return html`<div class="lab taught" lang="en" data-state="ready" @keydown=${(event: KeyboardEvent) => handleKey(event, undefined)}>
      <chalkline-activity .activity=${activity} .step=${this.lesson} .around=${around}></chalkline-activity>
    </div>`;
  }

  // A lesson that is left is kept, with its half-done work.
  protected override render(): unknown {
    return cache(this.#contents());
  }

  #contents(): TemplateResult {
    const running = this.#running;
    const activity = (): Activity => this.#activity ?? lessonOf(findLab(this.lab ?? openingLab.id));
    if (running && this.preview)
      return html`<div class="lab ${this.preview === "live" ? "taster" : "small"}" lang="en" data-state=${running.busy ? "busy" : "ready"}>${(this.preview === "live" ? taster : preview)(running)}</div>`;
    if (running && this.lesson !== undefined && !this.#fault) return this.#lessonOf(activity());
    const surround: Surround = {
      // Data brought into a lesson would be lost on leaving it.
      dialogs: present([this.within !== "lesson" && "import", "export", !!this.app && "share"] as const),
      open: (name) => this.#dialog.show(name),
      notes: this.#attributes.notes,
      canKeep: !!this.app && !this.within,
      within: this.within,
      whole: this.emphasis &&
        listIn(this.emphasis) && {
          isShown: this.#showsWhole,
          toggle: this.emphasis.asks === "marked" ? undefined : () => this.#toggleWhole(),
        },
      lesson: {
        label: this.#activity ? "Activity" : "Lesson",
        open: () => this.#resumeLesson(new Progress(activity())),
      },
    };
    const point = (event: PointerEvent): void => pointAtTerm(event, running?.board);
    const receive = (event: DragEvent | ClipboardEvent): void =>
      this.#dialog.receive(event, this.within !== "lesson" && !running?.scene.hidden.includes("button:import"));
    const notice = this.#fault
      ? { tone: "warn" as const, text: this.#fault }
      : { tone: "info" as const, text: "Fetching the data…" };
    return html`<div class="lab ${this.within ? "within" : ""}" lang="en" tabindex="-1" data-state=${!this.#fault && ((running?.busy ?? true) || this.#sections.areFirstDue || this.workspace.records?.isSaving) ? "busy" : "ready"}
      @pointerover=${point} @pointerout=${point} @keydown=${(event: KeyboardEvent) => handleKey(event, running)}
      @dragover=${allowDrop} @drop=${receive} @paste=${receive}>
      ${
        this.#fault || !running
          ? html`<div role="status">${noticesOf([notice])}</div>`
          : keyed(running, keyed(notation.letter, layout(running, this.#sections, surround)))
      }
      ${running ? enlarged(running, this.#enlarged, () => this.#enlarge(undefined)) : nothing}
      ${running ? this.#dialog.draw(running, this.app, (place) => this.#goTo(place, { isFile: true })) : nothing}
    </div>`;
  }
}
