import { LitElement, type PropertyValues, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { type Activity, isActivity } from "../activity/activity.ts";
import type { Emphasis } from "../lab/emphasis.ts";
import { type Part, partsOf } from "../lab/parts.ts";
import { findLab, openingLab } from "../labs/labs.ts";
import type { PlotElement } from "../plot/plot-element.ts";
import type { Arrival } from "../runtime/links.ts";
import { failureText } from "../runtime/runner.ts";
import { type LabWork, RunningLab } from "../runtime/running-lab.ts";
import { parseScene, type Scene } from "../scene/scene.ts";
import { notation } from "../text/notation.ts";
import type { App } from "../ui/app.ts";
import type { PlayerElement } from "../ui/controls/player.ts";
import { styles } from "../ui/styles/styles.ts";
import { highlightTerm } from "../ui/view/terms.ts";
import { Workspace } from "../workspace/workspace.ts";
import { AttributeWatch } from "./attribute-watch.ts";
import { EmbeddedWork } from "./embedded-work.ts";
import { LabFrame } from "./lab-frame.ts";
import type { LabChrome } from "./layout.ts";
import { LessonSlot } from "./lesson-slot.ts";
import { watchPresence } from "./presence.ts";
import { forPreview, previewOf } from "./preview.ts";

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
  declare within: LabChrome["within"];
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
  #fault: string | undefined;
  readonly #frame = new LabFrame(this);
  readonly #lessons = new LessonSlot(this);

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
    return this.#lessons.given;
  }

  /** Opens it. Throws if its form is faulty; any other fault is named where the lesson would be. */
  set activity(activity: unknown) {
    if (activity === this.activity) return;
    this.#lessons.give(activity);
    if (this.activity) this.#fault = undefined;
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
    if (!this.preview) this.#running.plotGroup.enlarge = (id) => this.#frame.enlarge(id);
    this.#running.plotGroup.addEventListener("spotlight", () =>
      highlightTerm(this.renderRoot, this.#running?.plotGroup.spotlight),
    );
    this.lab = scene.lab;
    this.requestUpdate();
    if (this.#inView) this.#running.wake();
    if (before) this.#changed();
  }

  /** A page with its own navigation takes over by cancelling the event. */
  #goTo(given: Scene | Activity, { add, isFile }: Arrival): void {
    const place = isActivity(given) ? given : this.workspace.withItsTable(findLab(given.lab), given);
    const event = new CustomEvent("navigate", { bubbles: true, cancelable: true, detail: place });
    if (!this.dispatchEvent(Object.assign(event, { add, isFile }))) return;
    if (isActivity(place)) {
      this.activity = place;
      this.#lessons.goTo(1);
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
    notation.addEventListener("change", () => this.#frame.notationChanged(), { signal: this.#connected.signal });
    this.#attributes.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connected.abort();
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
    if (this.lesson !== undefined) void import("./define-extras.ts");
  }

  readonly #followTables = (): void => {
    this.#running?.follow();
    this.requestUpdate();
  };

  protected override updated(): void {
    if (this.#inView) void this.#takeUpWork();
    if (this.isConnected)
      this.workspace.addEventListener("change", this.#followTables, { signal: this.#connected.signal });
    if (this.within === "editor" && !this.#running?.busy) this.dispatchEvent(new Event("drawn"));
  }

  // A lesson that is left is kept, with its half-done work.
  protected override render(): unknown {
    return cache(this.#contents());
  }

  #contents(): TemplateResult {
    const running = this.#running;
    if (running && this.preview) return previewOf(running, this.preview);
    if (running && this.lesson !== undefined && !this.#fault) return this.#lessons.draw();
    return this.#frame.draw({
      fault: this.#fault,
      notes: this.#attributes.notes,
      lesson: this.#lessons.button,
      openFile: (place) => this.#goTo(place, { isFile: true }),
    });
  }
}
