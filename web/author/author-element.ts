import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { keyed } from "lit/directives/keyed.js";
import { noEdits } from "../data/edits.ts";
import { enforce } from "../data/limits.ts";
import type { App } from "../element/app.ts";
import { noticesOf } from "../element/blocks.ts";
import type { LabElement } from "../element/lab-element.ts";
import { failureText } from "../element/runner.ts";
import { styles } from "../element/styles/styles.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import { labs, openingLab } from "../labs/labs.ts";
import { type Activity, isActivity, most } from "../lesson/activity.ts";
import { storedIn } from "../lesson/opening.ts";
import { icon } from "../plot/icons.ts";
import { openingScene, type Scene } from "../scene/scene.ts";
import editor from "./author.css";
import { isSameScene } from "./capture.ts";
import { activityShowing, Draft, freshId, stepShowing } from "./draft.ts";
import { endingForm } from "./ending-form.ts";
import { lineBox, menu, part, type Slot } from "./slots.ts";
import { type Bench, stepForm } from "./step-form.ts";
import { rehearse, type Trial, tryStep } from "./trial.ts";

/** The editor of activities: a form for one step, beside a lab to capture scenes from. */
export class AuthorElement extends LitElement {
  static override styles = [...styles, unsafeCSS(editor)];

  declare app: App;
  readonly draft = new Draft(activityShowing(openingScene(openingLab)));
  readonly #engine = rememberingRemotes(ask);
  /** One past the last step is the ending. */
  #index = 0;
  #trial: Trial | undefined;
  #posed: Scene | undefined;
  #round = 0;
  #busy = true;
  /** Whether the lab is to show the step's scene once that is known. */
  #labFollows = true;
  #lastTypedIn: HTMLTextAreaElement | undefined;
  #previewing: number | undefined;
  #exporting: { fault: string } | undefined;
  #news = "";

  /** It is kept while the preview stands in its place. */
  readonly #lab = Object.assign(document.createElement("chalkline-lab") as LabElement, { within: "editor" as const });

  constructor() {
    super();
    for (const type of ["change", "drawn"]) this.#lab.addEventListener(type, () => this.requestUpdate());
    this.#lab.addEventListener("navigate", (event) => {
      const { detail } = event as CustomEvent<Scene | Activity>;
      if (isActivity(detail)) event.preventDefault();
      if (isActivity(detail)) this.open(detail);
    });
    void this.#try(0);
  }

  /** Edits an activity, or shows a scene to capture. Undo brings back the draft from before. */
  open(from: Scene | Activity, { asCopy = false } = {}): void {
    const isUntouched = !this.draft.canUndo && this.draft.safe === this.draft.present;
    if (!isActivity(from) && !isUntouched) {
      [this.#lab.scene, this.#labFollows] = [from, false];
      this.#news =
        "This is your earlier draft. The lab shows your scene: add a step to capture it, or start a new activity.";
      this.requestUpdate();
      return;
    }
    const activity = isActivity(from) ? { ...from, id: asCopy ? freshId() : from.id } : activityShowing(from);
    this.#change(activity, 0);
    this.draft.safe = activity;
    if (!isUntouched) this.#news = "Undo brings back the draft from before.";
  }

  #change(activity: Activity, index?: number): void {
    this.draft.change(activity);
    this.#changed(index);
  }

  #changed(index?: number): void {
    this.draft.keep();
    this.#goTo(index);
  }

  /** Without an index, the step has been edited and the lab is left as it is. */
  #goTo(index?: number): void {
    this.#index = Math.min(index ?? this.#index, this.draft.present.steps.length);
    if (index !== undefined) [this.#labFollows, this.#trial, this.#posed] = [true, undefined, undefined];
    this.#news = "";
    void this.#try(index === undefined ? 250 : 0);
  }

  async #try(pause: number): Promise<void> {
    const round = ++this.#round;
    this.#busy = true;
    this.requestUpdate();
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (round !== this.#round) return;
    const trial = await tryStep(this.#engine(), this.draft.present, this.#index);
    const posed = await trial.exercise?.scene().catch(() => undefined);
    if (round !== this.#round) return;
    // Other numbers may have been drawn for a lab that was showing the step's scene.
    const { scene } = this.#lab;
    if (
      posed &&
      (this.#labFollows || (scene && this.#posed && isSameScene(this.#posed, scene) && !isSameScene(posed, scene)))
    )
      this.#lab.scene = posed;
    [this.#trial, this.#posed, this.#labFollows, this.#busy] = [trial, posed, false, false];
    this.requestUpdate();
  }

  get #bench(): Bench {
    const lab = this.#lab;
    return {
      scene: lab.scene,
      posed: this.#posed,
      parts: lab.parts,
      show: async (what) => {
        lab.scene = (await this.#trial?.exercise?.[what]().catch(() => undefined)) ?? lab.scene;
        this.requestUpdate();
      },
      hide: (hidden) => Object.assign(lab, { scene: { ...lab.scene, hidden } }),
      insert: (text) => {
        const box = this.#lastTypedIn?.isConnected ? this.#lastTypedIn : this.renderRoot.querySelector("textarea");
        if (!box || box.value.length + text.length > box.maxLength) return;
        box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
        box.dispatchEvent(new Event("input"));
        box.focus();
      },
    };
  }

  #switchLab(id: string): void {
    const data = this.#lab.scene?.data;
    this.#lab.scene = { lab: id };
    if (data?.name === "own") this.#lab.carry(data, noEdits);
    this.requestUpdate();
  }

  async #openFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    try {
      enforce("megabytes", file.size / 1e6, "The file has");
      this.open(storedIn(await file.text()));
    } catch (error) {
      this.#news = `${file.name} could not be opened. ${failureText(error)}`;
      this.requestUpdate();
    }
    input.value = "";
  }

  async #export(): Promise<void> {
    this.#exporting = { fault: await rehearse(this.#engine(), this.draft.present) };
    this.requestUpdate();
  }

  #preview(step: number | undefined): void {
    this.#previewing = step;
    this.requestUpdate();
  }

  /** All the typing in one box is undone together. */
  #focused({ target, type }: FocusEvent): void {
    if (target instanceof HTMLTextAreaElement) this.#lastTypedIn = target;
    if (type === "focusin" && (target as Element).matches("textarea, [type=text]")) this.draft.beginGesture();
    else this.draft.endGesture();
  }

  #travel(way: "undo" | "redo"): void {
    this.draft[way]();
    this.#changed(this.#index);
  }

  #tools(): TemplateResult {
    const fresh = (): void => this.open(activityShowing(this.#lab.scene ?? openingScene(openingLab)));
    return html`<div class="together">
      <button @click=${fresh}>New</button>
      <label class="file">Open<input type="file" class="unseen" aria-label="Open an activity file" accept=".json" @change=${this.#openFile} /></label>
      <button title="Undo" aria-label="Undo in the activity" ?disabled=${!this.draft.canUndo} @click=${() => this.#travel("undo")}>${icon("undo")}</button>
      <button title="Redo" aria-label="Redo in the activity" ?disabled=${!this.draft.canRedo} @click=${() => this.#travel("redo")}>${icon("redo")}</button>
    </div>`;
  }

  #trail(): TemplateResult {
    const [activity, index] = [this.draft.present, this.#index];
    const { steps } = activity;
    const step = steps[index];
    const arrange = (changed: Activity["steps"], at: number): void => this.#change({ ...activity, steps: changed }, at);
    const move = (to: number): unknown => step && arrange(steps.toSpliced(index, 1).toSpliced(to, 0, step), to);
    const add = (): unknown => {
      const [{ scene }, at] = [this.#lab, Math.min(index + 1, steps.length)];
      return scene && arrange(steps.toSpliced(at, 0, stepShowing(scene, steps.length + 1)), at);
    };
    const stop = (i: number, name: string, sign: string): TemplateResult =>
      html`<li><button aria-label=${name} title=${steps[i]?.title ?? name} aria-current=${ifDefined(i === index ? "step" : undefined)} @click=${() => this.#goTo(i)}>${sign}</button></li>`;
    return html`<div class="steps">
      <ol class="trail" aria-label="Steps">${steps.map((_, i) => stop(i, `Step ${i + 1}`, String(i + 1)))}${stop(steps.length, "Ending", "Ending")}</ol>
      <div class="together">
        <button ?disabled=${steps.length >= most.steps} title="A new step, with the lab as it is now" @click=${add}>${icon("add")}Add a step</button>
        <button title="Move earlier" aria-label="Move this step earlier" ?disabled=${!step || index === 0} @click=${() => move(index - 1)}>${icon("back")}</button>
        <button title="Move later" aria-label="Move this step later" ?disabled=${index >= steps.length - 1} @click=${() => move(index + 1)}>${icon("forward")}</button>
        <button title="Remove" aria-label="Remove this step" ?disabled=${!step || steps.length === 1} @click=${() => arrange(steps.toSpliced(index, 1), Math.max(0, index - 1))}>${icon("remove")}</button>
        ${menu(
          "Lab to capture",
          { value: this.#lab.lab ?? "", set: (id) => this.#switchLab(id) },
          labs.map(({ id, about }) => ({ value: id, label: about.short })),
        )}
      </div>
    </div>`;
  }

  #form(): TemplateResult {
    const activity: Slot<Activity> = { value: this.draft.present, set: (changed) => this.#change(changed) };
    const step = activity.value.steps[this.#index];
    const isKnown = labs.some(({ id }) => id === step?.scene.lab);
    const trial = this.#trial;
    const closed = (): void => {
      this.#exporting = undefined;
      this.requestUpdate();
    };
    const saved = (): void => {
      this.draft.safe = activity.value;
      this.requestUpdate();
    };
    return html`<div class="beside-lab editor">
      <section class="guide" aria-label="Activity editor" data-state=${this.#busy ? "busy" : "ready"} @focusin=${this.#focused} @focusout=${this.#focused}>
        <div class="beside">${lineBox("Activity’s title", part(activity, "title"))}${this.#tools()}</div>
        ${this.#trail()}
        ${keyed(this.#index, html`<div class="pages entries">${step ? (isKnown ? stepForm(part(part(activity, "steps"), this.#index), this.#bench) : nothing) : endingForm(activity)}</div>`)}
        <div class="turn">
          <div class="report" role="status">${noticesOf([this.#news !== "" && { tone: "info", text: this.#news }, trial && { tone: trial.isSound ? "info" : "warn", text: trial.says }])}</div>
          <p class="aside">${this.draft.wouldBeLost ? "Not kept in this browser: export a file." : this.draft.isKept ? "Kept in this browser." : ""}</p>
          <button class="next" @click=${() => this.#preview(this.#index + 1)}>Preview</button>
          <button class="primary" @click=${() => this.#export()}>Export the activity</button>
        </div>
      </section>
      ${this.#lab}
      ${this.#exporting ? html`<chalkline-publish .app=${this.app} .activity=${activity.value} .fault=${this.#exporting.fault} @closed=${closed} @saved=${saved}></chalkline-publish>` : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const around = { go: (step: number | undefined) => this.#preview(step), trial: true };
    return html`<div class="lab taught" lang="en" data-state="ready">
      ${this.#previewing === undefined ? this.#form() : html`<chalkline-lesson .activity=${this.draft.present} .step=${this.#previewing} .around=${around}></chalkline-lesson>`}
    </div>`;
  }
}
