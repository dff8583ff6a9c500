import { group } from "d3-array";
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Activity, isActivity } from "../activity/activity.ts";
import { draftStore } from "../activity/draft-store.ts";
import { bakedId, storedIn } from "../activity/opening.ts";
import type { Copy } from "../assignment/copy.ts";
import { ChalklineError } from "../data/error.ts";
import { enforce } from "../data/limits.ts";
import { cellsIn } from "../data/own.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import { most } from "../exercise/fields.ts";
import { handlesIn } from "../lab/emphasis.ts";
import { noLab } from "../lab/no-lab.ts";
import { labs, openingLab } from "../labs/labs.ts";
import { type Icon, icon } from "../plot/icons.ts";
import { lineBox, menu, part, type Slot } from "../questions/kit/slots.ts";
import { failureText } from "../runtime/runner.ts";
import { openingScene, type Scene } from "../scene/scene.ts";
import { dateText } from "../text/dates.ts";
import type { App } from "../ui/app.ts";
import { allowDrop } from "../ui/dialogs/slot.ts";
import { trailOf } from "../ui/lesson/trail.ts";
import { styles } from "../ui/styles/styles.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import type { Workspace } from "../workspace/workspace.ts";
import editor from "./author.css";
import { activityShowing, Draft, freshId } from "./draft.ts";
import { EditorState } from "./editor-state.ts";
import { endingForm } from "./ending-form.ts";
import { picturesForm } from "./pictures-form.ts";
import { startingPoints } from "./starting-points.ts";
import { type LabBeside, stepForm } from "./step-form.ts";
import { type DroppedFiles, isMarkdown, saveText, unpacked } from "./text-files.ts";
import { TextView } from "./text-view.ts";

const iconButton = (name: Icon, label: string, enabled: boolean, press: () => void): TemplateResult =>
  html`<button title=${label} aria-label=${label} ?disabled=${!enabled} @click=${press}>${icon(name)}</button>`;

const modes = [
  { value: "practice", label: "Practice" },
  { value: "marked", label: "Marked" },
];

function nameOf({ present, changedAt }: Draft): string {
  return changedAt > 0 ? `${present.title}, ${dateText(changedAt)}` : present.title;
}

function keeping(draft: Draft): string {
  if (!draft.isKept) return draft.wouldBeLost ? "Not kept in this browser: save a file." : "";
  return cellsIn(draft.tables) > 0
    ? "Kept in this browser; your rows until the tab is closed."
    : "Kept in this browser.";
}

/** The editor of activities: a form for one step, beside a lab to capture scenes from. */
export class AuthorElement extends LitElement {
  static override styles = [...styles, unsafeCSS(editor)];

  declare app: App;
  declare workspace: Workspace;
  #opened: EditorState | undefined;
  #textView: TextView | undefined;
  #wantsText = false;
  #previewing: number | undefined;
  /** What is being previewed, in marked mode. */
  #copy: Copy | undefined;
  #exporting: { fault: string } | undefined;

  get #state(): EditorState {
    if (!this.#opened) {
      this.#opened = new EditorState(this.workspace, () => this.requestUpdate());
      draftStore().fields.watch((keys) =>
        queueMicrotask(
          () => keys.some((key) => !this.#state.drafts.some((draft) => draft.isUnder(key))) && this.#takeUpDrafts(),
        ),
      );
    }
    return this.#opened;
  }

  get wouldLoseWork(): boolean {
    return !!this.#opened?.drafts.some(({ wouldBeLost }) => wouldBeLost);
  }

  /** Adds to the menu the drafts that have come from a file, or from another tab. */
  #takeUpDrafts(): void {
    const { drafts } = this.#state;
    drafts.push(...Draft.recallAll().filter((stored) => !drafts.some((draft) => draft.isSameAs(stored))));
    this.requestUpdate();
  }

  /** A new draft: a copy of an activity, or one that starts on a scene. */
  start(from: Scene | Activity): void {
    this.#previewing = undefined;
    this.#state.open(isActivity(from) ? { ...from, id: freshId() } : from);
  }

  get #text(): TextView {
    this.#textView ??= new TextView(this.#state, () => this.requestUpdate());
    return this.#textView;
  }

  /** Text that cannot be read has no forms. */
  get #isText(): boolean {
    this.#wantsText ||= this.#state.draft.typed !== undefined;
    return this.#wantsText;
  }

  async #openText(files: DroppedFiles): Promise<void> {
    const [state, text] = [this.#state, this.#text];
    const [own, other] = [...files].filter(([name]) => isMarkdown(name));
    if (other) throw new ChalklineError("file", "Open one activity at a time, with its tables and pictures.");
    for (const [name, bytes] of files) text.dropped.set(name, bytes);
    if (own) state.open({ ...activityShowing(openingScene(noLab)), title: own[0] });
    if (own) state.draft.typed = new TextDecoder("utf-8", { ignoreBOM: true }).decode(own[1]);
    if (own) state.draft.keep();
    await text.read(files);
    const { draft } = state;
    if (own) draft.startFromPresent();
  }

  /** An activity in any of its forms, or the files that the text of this one names. */
  async #open(files: File[]): Promise<void> {
    const [first] = files;
    if (!first) return;
    try {
      enforce("megabytes", first.size / 1e6, "The file has");
      if (files.length > 1 || !/\.(json|html?)$/i.test(first.name) || this.#text.names(first.name))
        await this.#openText(await unpacked(files));
      else {
        const text = await first.text();
        const page = /\.html?$/i.test(first.name) ? new DOMParser().parseFromString(text, "text/html") : undefined;
        this.#state.open(storedIn(page?.getElementById(bakedId)?.textContent ?? text));
      }
    } catch (error) {
      this.#state.news = `${first.name} could not be opened. ${failureText(error)}`;
    }
    this.requestUpdate();
  }

  async #chosen({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    await this.#open(files);
    if (files.length > 0 && !files.some(({ name }) => this.#isOwnFile(name) || /\.(json|html?)$/i.test(name)))
      this.#state.news = `The activity does not name ${files[0]?.name}. To use a table in a step, bring it into the lab with “Your data”.`;
    input.value = "";
    this.requestUpdate();
  }

  #isOwnFile(name: string): boolean {
    return isMarkdown(name) || /\.zip$/i.test(name) || this.#text.names(name);
  }

  /** Any other file is the lab's to take, and must not make the browser leave the page. */
  readonly #dropped = {
    capture: true,
    handleEvent: (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) event.preventDefault();
      const isOnLab = event.composedPath().includes(this.#state.lab);
      if (!files.some(({ name }) => this.#isOwnFile(name) || (!isOnLab && /\.(json|html?)$/i.test(name)))) return;
      event.stopPropagation();
      void this.#open(files);
    },
  };

  async #save(): Promise<void> {
    const { draft } = this.#state;
    const { present } = draft;
    if (await saveText(draft, this.#text.dropped)) draft.safe = present;
    this.requestUpdate();
  }

  #switchView(isText: boolean): void {
    this.#wantsText = isText;
    this.requestUpdate();
    if (isText) void this.updateComplete.then(() => this.#text.showStep(this.renderRoot, this.#state.index));
  }

  #showExport(exporting: { fault: string } | undefined): void {
    this.#exporting = exporting;
    this.requestUpdate();
  }

  async #preview(step: number | undefined): Promise<void> {
    const state = this.#state;
    const isStarting = this.#previewing === undefined;
    if (isStarting && step !== undefined) this.#copy = await state.previewCopy();
    this.#previewing = this.#copy || state.draft.present.mode !== "marked" ? step : undefined;
    this.requestUpdate();
    // A preview has an entry in the history, so that Back ends it.
    if (this.#previewing === undefined && history.state === "preview") history.back();
    if (this.#previewing === undefined || !isStarting) return;
    history.pushState("preview", "");
    addEventListener("popstate", () => this.#preview(undefined), { once: true });
  }

  /** All the typing in one box is undone together. */
  #focused({ target, type }: FocusEvent): void {
    if (type === "focusin" && (target as Element).matches("textarea, [type=text]")) this.#state.draft.beginGesture();
    else this.#state.draft.endGesture();
  }

  #starts(): TemplateResult {
    const start = async ({ target }: Event): Promise<void> => {
      const list = target as HTMLSelectElement;
      const point = startingPoints[Number(list.value)];
      list.value = "none";
      const seed = crypto.getRandomValues(new Uint32Array(1))[0] as number;
      this.start(
        (await point?.make(rememberingRemotes(ask)(), seed)) ?? this.#state.lab.scene ?? openingScene(openingLab),
      );
    };
    const groups = Array.from(
      group(startingPoints, (point) => point.group),
      ([label, members]) =>
        html`<optgroup label=${label}>${members.map((point) => html`<option value=${startingPoints.indexOf(point)}>${point.title}</option>`)}</optgroup>`,
    );
    return html`<select class="new" aria-label="New" @change=${start}><option value="none" hidden>New…</option><option value="lab">From the lab as it is</option>${groups}</select>`;
  }

  #drafts(): TemplateResult {
    const state = this.#state;
    const { draft, drafts } = state;
    const chosen = {
      value: String(drafts.indexOf(draft)),
      set: (i: string) => state.choose(drafts[Number(i)] ?? draft),
    };
    const discard = (): unknown =>
      confirm(`Delete the draft “${draft.present.title}”? That cannot be undone.`) && state.discard();
    return html`<div class="together drafts">
      ${menu(
        "Draft",
        chosen,
        drafts.map((each, i) => ({ value: String(i), label: nameOf(each) })),
      )}
      ${this.#starts()}
      <label class="file">Open<input type="file" class="unseen" aria-label="Open an activity file" multiple @change=${this.#chosen} /></label>
      <button title="Save it as Markdown" @click=${this.#save}>Save</button>
      ${iconButton("remove", "Delete this draft", draft.changedAt > 0, discard)}
    </div>`;
  }

  #steps(): TemplateResult {
    const state = this.#state;
    const { index, step, draft } = state;
    const { steps } = draft.present;
    const move = (to: number): unknown => step && state.arrange(steps.toSpliced(index, 1).toSpliced(to, 0, step), to);
    const remove = (): void => state.arrange(steps.toSpliced(index, 1), Math.max(0, index - 1));
    const stops = [
      ...steps.map((_, i) => ({ name: `Step ${i + 1}`, sign: String(i + 1) })),
      { name: "Ending", sign: "Ending" },
    ];
    const choices = [...labs, noLab].map(({ id, about }) => ({ value: id, label: about.title }));
    return html`<div class="steps">
      <div class="beside">
        ${trailOf(stops, index, (i) => (this.#isText ? this.#text.showStep(this.renderRoot, i) : state.goTo(i)))}
        <span class="views" role="group" aria-label="How to edit">
          <button aria-pressed=${!this.#isText} ?disabled=${draft.typed !== undefined} @click=${() => this.#switchView(false)}>Forms</button>
          <button aria-pressed=${this.#isText} @click=${() => this.#switchView(true)}>Markdown</button>
        </span>
      </div>
      <div class="together" ?hidden=${this.#isText}>
        <button ?disabled=${steps.length >= most.steps} title="A new step, with the lab as it is now" @click=${() => state.addStep()}>${icon("add")}Add a step</button>
        ${iconButton("back", "Move this step earlier", !!step && index > 0, () => move(index - 1))}
        ${iconButton("forward", "Move this step later", index < steps.length - 1, () => move(index + 1))}
        ${iconButton("remove", "Remove this step", !!step && steps.length > 1, remove)}
        ${menu("Lab to capture", { value: state.lab.lab ?? "", set: (id) => state.switchLab(id) }, choices)}
      </div>
    </div>`;
  }

  #report(): TemplateResult {
    const { news, trial, isUncaptured, replacement } = this.#state;
    const replace = replacement && {
      label: `Use “${replacement.offered.title}” in its place`,
      press: () => this.#state.replaceTable(replacement.lost, replacement.offered),
    };
    const isWaiting = isUncaptured && trial?.isSound;
    return html`<div class="report" role="status">${noticesOf([
      news !== "" && { tone: "warn", text: news },
      isWaiting
        ? {
            tone: "warn",
            text: "You have changed the lab. Students will not get that until you capture it, or add it as a step.",
          }
        : trial && { tone: trial.isSound ? "info" : "warn", text: trial.says, action: replace },
    ])}</div>`;
  }

  #form(): TemplateResult {
    const state = this.#state;
    const { draft, index, lab, trial, isUncaptured } = state;
    const activity: Slot<Activity> = { value: draft.present, set: (changed) => state.edit(changed) };
    const running: LabBeside = {
      scene: lab.scene,
      posed: trial?.scene,
      parts: lab.parts,
      shows: trial?.shows,
      handles: handlesIn(lab.running?.view).map(({ name }) => name),
      isUncaptured,
      show: (what) => state.show(trial?.[what]),
    };
    const isMarked = activity.value.mode === "marked";
    const isUnread = draft.typed !== undefined;
    const closed = (): void => this.#showExport(undefined);
    const saved = (): void => {
      draft.safe = activity.value;
      this.requestUpdate();
    };
    const withPicture = (now: Activity, markdown: string): Activity => ({
      ...now,
      steps: now.steps.map((step, i) => (i === index ? { ...step, text: `${step.text}\n\n${markdown}`.trim() } : step)),
    });
    const fields = state.step
      ? [
          stepForm(activity.value, index, part(part(activity, "steps"), index), running),
          picturesForm(activity, withPicture),
        ]
      : endingForm(activity);
    return html`<div class="beside-lab editor ${this.#isText ? "as-text" : ""}" @dragover=${allowDrop} @drop=${this.#dropped}>
      <section class="guide" aria-label="Activity editor" data-state=${state.busy || (this.#isText && this.#text.isBusy) ? "busy" : "ready"} @focusin=${this.#focused} @focusout=${this.#focused}>
        ${this.#drafts()}
        <div class="together titled">
          <fieldset class="together" ?disabled=${isUnread}>
            ${lineBox("Activity’s title", part(activity, "title"))}
            ${menu("Mode", { value: isMarked ? "marked" : "practice", set: (mode) => activity.set({ ...activity.value, mode: mode as "marked" }) }, modes)}
          </fieldset>
          ${iconButton("undo", "Undo in the activity", draft.canUndo || isUnread, () => state.travel("undo"))}
          ${iconButton("redo", "Redo in the activity", draft.canRedo, () => state.travel("redo"))}
        </div>
        ${this.#steps()}
        ${this.#isText ? this.#text.draw(this.renderRoot) : keyed(index, html`<div class="pages entries">${fields}</div>`)}
        <div class="turn">
          ${isUnread && !state.news ? nothing : this.#report()}
          <p class="aside">${keeping(draft)}</p>
          <button class="next" ?disabled=${isUnread} @click=${() => this.#preview(index + 1)}>Preview</button>
          <button class="primary" ?disabled=${isUnread} @click=${async () => this.#showExport({ fault: isMarked ? "" : await state.rehearse() })}>Export the ${isMarked ? "assignment" : "activity"}</button>
        </div>
      </section>
      ${lab}
      ${this.#exporting && isMarked ? html`<chalkline-issue .app=${this.app} .edit=${activity.set} .activity=${activity.value} .uncaptured=${state.uncapturedSteps} @closed=${closed} @saved=${saved}></chalkline-issue>` : nothing}
      ${this.#exporting && !isMarked ? html`<chalkline-publish .app=${this.app} .activity=${activity.value} .fault=${this.#exporting.fault} .uncaptured=${state.uncapturedSteps} @closed=${closed} @saved=${saved}></chalkline-publish>` : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const host = { go: (step: number | undefined) => this.#preview(step), trial: true };
    if (this.#previewing !== undefined && this.#copy)
      return html`<chalkline-assignment .copy=${this.#copy} .question=${this.#previewing} .go=${host.go} .isTrial=${true}></chalkline-assignment>`;
    return html`<div class="lab taught" lang="en" data-state="ready">
      ${this.#previewing === undefined ? this.#form() : html`<chalkline-lesson .activity=${this.#state.draft.present} .step=${this.#previewing} .host=${host}></chalkline-lesson>`}
    </div>`;
  }
}
