// The student's tables: those of this tab, and those that they chose to keep on this computer.
import { html, nothing, type TemplateResult } from "lit";
import { isEdited, onlySetup } from "../../../data/edits.ts";
import { ownDataset } from "../../../data/own.ts";
import { rowCount } from "../../../data/table.ts";
import { failureText } from "../../../runtime/runner.ts";
import type { RunningLab } from "../../../runtime/running-lab.ts";
import { plural } from "../../../text/rich.ts";
import { dropKept, type Kept, keptKey, keptTables, openKept } from "../../../workspace/kept-tables.ts";
import type { Entry } from "../../../workspace/workspace.ts";
import { checkbox } from "../../controls/checkboxes.ts";

const describe = (title: string, rows: number, edited: boolean): TemplateResult =>
  html`<span class="title"><strong>${title}</strong> <span class="aside">${plural(rows, "row")}${edited ? ", with your edits" : ""}</span></span>`;

export class TableList {
  #kept: Kept[] = [];
  #failure = "";
  readonly #running: RunningLab;
  readonly #redraw: () => void;
  readonly #close: () => void;

  constructor(running: RunningLab, redraw: () => void, close: () => void) {
    [this.#running, this.#redraw, this.#close] = [running, redraw, close];
    void this.#act(() => {});
  }

  async #act(act: () => unknown): Promise<void> {
    try {
      this.#failure = "";
      await act();
    } catch (error) {
      this.#failure =
        error instanceof DOMException
          ? "This browser would not store it. Save a scene file with Share instead."
          : failureText(error);
    }
    this.#kept = await keptTables();
    this.#redraw();
  }

  #ofThisTab(entry: Entry): TemplateResult {
    const running = this.#running;
    const { source, edits } = entry;
    const rows = rowCount(ownDataset(source).table) + edits.added - edits.removed.length;
    const use = (restored: boolean): void => {
      running.useTable(source, restored ? onlySetup(edits) : undefined);
      this.#close();
    };
    const forget = (): unknown =>
      confirm(`Remove “${source.title}” and your edits to it from this browser? That cannot be undone.`) &&
      running.forget(source);
    return html`<li>${describe(source.title, rows, isEdited(edits))}
      ${checkbox("Keep on this computer", entry.isKept, (isKept) => this.#act(() => running.keep(source, isKept)))}
      ${isEdited(edits) ? html`<button @click=${() => use(true)}>Undo all edits</button>` : nothing}
      <button aria-label="Forget ${source.title}" @click=${() => this.#act(forget)}>Forget</button>
      <button aria-label="Use ${source.title}" @click=${() => use(false)}>Use</button></li>`;
  }

  #fromBefore(kept: Kept): TemplateResult {
    const use = async (): Promise<void> => {
      const source = this.#running.bringIn(await openKept(kept), kept.edits);
      await this.#running.keep(source, true);
      this.#close();
    };
    const forget = (): unknown =>
      confirm(`Remove “${kept.title}” from this computer? That cannot be undone.`) && dropKept(kept.key);
    return html`<li>${describe(kept.title, kept.rows + kept.edits.added - kept.edits.removed.length, isEdited(kept.edits))}
      <span class="aside">Kept on this computer</span>
      <button aria-label="Forget ${kept.title}" @click=${() => this.#act(forget)}>Forget</button>
      <button aria-label="Use ${kept.title}" @click=${() => this.#act(use)}>Use</button></li>`;
  }

  render(): unknown {
    const { entries } = this.#running.workspace;
    const others = this.#kept.filter(
      ({ key }) => !entries.some(({ source, isKept }) => isKept && keptKey(source) === key),
    );
    if (entries.length + others.length === 0) return nothing;
    return html`<h4>Your tables</h4>
      <ul class="tables">${entries.map((entry) => this.#ofThisTab(entry))}${others.map((kept) => this.#fromBefore(kept))}</ul>
      <p class="aside" role="status">${this.#failure || "A table lasts until this tab is closed. One that you keep can be opened by anyone who uses this browser."}</p>`;
  }
}
