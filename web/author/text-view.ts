// The draft as Markdown, which is read again whenever the typing pauses.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Activity } from "../activity/activity.ts";
import type { LineFault } from "../activity/markdown/outline.ts";
import { activityIn, faultAt } from "../activity/markdown/read.ts";
import { Source } from "../activity/markdown/source.ts";
import { markdownOf } from "../activity/markdown/write.ts";
import { faultsIn } from "../activity/validation.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import type { Draft } from "./draft.ts";
import type { EditorState } from "./editor-state.ts";
import { attachmentsOf, type DroppedFiles } from "./text-files.ts";

const pause = 400;

/** The step that a place in the text is in. One past the last is the ending. */
const stepAt = ({ outline: { steps, recap } }: Source, offset: number): number =>
  recap && offset >= recap.whole[0]
    ? steps.length
    : Math.max(
        0,
        steps.findLastIndex(({ whole }) => whole[0] <= offset),
      );

export class TextView {
  readonly dropped: DroppedFiles = new Map();
  readonly #state: EditorState;
  readonly #redraw: () => void;
  #written: { of: Activity; from: string; text: string } | undefined;
  /** Those of the text that was last read. */
  #checked: { text: string; faults: LineFault[] } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #caret: number | undefined;

  constructor(state: EditorState, redraw: () => void) {
    [this.#state, this.#redraw] = [state, redraw];
  }

  #textOf({ typed, present, original }: Draft): string {
    if (typed !== undefined) return typed;
    if (this.#written?.of !== present || this.#written.from !== original)
      this.#written = { of: present, from: original, text: markdownOf(present, original) };
    return this.#written.text;
  }

  names(file: string): boolean {
    const text = this.#textOf(this.#state.draft);
    return text.includes(`/${file}`) || text.includes(`(${file}`);
  }

  get isBusy(): boolean {
    return this.#checked?.text !== this.#textOf(this.#state.draft);
  }

  /** Makes the draft what its text says, if that can be read. `fresh` has the files that have just been dropped. */
  async read(fresh?: DroppedFiles): Promise<void> {
    const state = this.#state;
    const { draft } = state;
    const text = this.#textOf(draft);
    const isCurrent = (): boolean => draft === state.draft && text === this.#textOf(draft);
    const source = new Source(text);
    const tables = state.lab.workspace.entries.map((entry) => entry.source);
    const { activity, faults } = await activityIn(source, attachmentsOf(draft, this.dropped, fresh, tables));
    if (!isCurrent()) return;
    if (activity && (draft.typed !== undefined || fresh)) {
      [draft.original, draft.typed] = [text, undefined];
      state.replace(
        activity,
        this.#caret === undefined ? Math.min(state.index, activity.steps.length) : stepAt(source, this.#caret),
      );
    }
    const engine = rememberingRemotes(ask)();
    for (const index of activity ? [undefined, ...activity.steps.keys()] : [])
      faults.push(...(await faultsIn(engine, activity as Activity, index)).map((fault) => faultAt(source, fault)));
    if (isCurrent()) this.#checked = { text, faults: faults.sort((a, b) => a.line - b.line) };
    this.#redraw();
  }

  #readSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      void this.read();
    }, pause);
  }

  #typed({ value, selectionStart }: HTMLTextAreaElement): void {
    const { draft } = this.#state;
    // A text box has plain line ends, whatever the file had.
    draft.typed = draft.original.includes("\r\n") ? value.replaceAll("\n", "\r\n") : value;
    draft.keep();
    this.#caret = selectionStart;
    this.#readSoon();
    this.#redraw();
  }

  #moved({ value, selectionStart }: HTMLTextAreaElement): void {
    if (this.#state.draft.typed !== undefined) return;
    const index = stepAt(new Source(value), selectionStart);
    if (index !== this.#state.index) this.#state.goTo(index);
  }

  /** Scrolls to a line. */
  show(root: ParentNode, line: number, selects = true): void {
    const box = root.querySelector<HTMLTextAreaElement>(".markdown textarea");
    if (!box) return;
    const lines = box.value.split("\n");
    const from = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    // Only a caret is scrolled to, and only when the box takes the focus.
    box.blur();
    box.setSelectionRange(from, from);
    box.focus();
    if (selects) box.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
    this.#moved(box);
  }

  showStep(root: ParentNode, index: number): void {
    const source = new Source(this.#textOf(this.#state.draft));
    this.show(root, source.lineOf(index < source.outline.steps.length ? ["steps", index] : ["recap"]), false);
  }

  draw(root: ParentNode): TemplateResult {
    if (this.isBusy && !this.#timer) this.#readSoon();
    const box = ({ target }: Event): HTMLTextAreaElement => target as HTMLTextAreaElement;
    const faults = this.#checked?.faults ?? [];
    const item = ({ line, cause }: LineFault): TemplateResult =>
      html`<li><button class="plain" @click=${() => this.show(root, line)}>Line ${line}</button> ${cause}</li>`;
    return html`<div class="pages markdown">
      <textarea aria-label="The activity as Markdown" spellcheck="false" autocapitalize="off" .value=${live(this.#textOf(this.#state.draft).replaceAll("\r\n", "\n"))}
        @input=${(event: Event) => this.#typed(box(event))} @click=${(event: Event) => this.#moved(box(event))} @keyup=${(event: Event) => this.#moved(box(event))}></textarea>
      <div role="status">${faults.length > 0 ? html`<ul class="faults">${faults.map(item)}</ul>` : nothing}</div>
    </div>`;
  }
}
