// The student's tables: those of this tab, and those that they chose to keep on this computer.
import { html, nothing, type TemplateResult } from "lit";
import { isEdited, onlySetup } from "../../../data/edits.ts";
import { ownDataset } from "../../../data/own.ts";
import { rowCount } from "../../../data/table.ts";
import { failureText } from "../../../runtime/runner.ts";
import type { RunningLab } from "../../../runtime/running-lab.ts";
import { type Kept, keptTables } from "../../../storage/kept-tables.ts";
import { dateText } from "../../../text/dates.ts";
import { plural } from "../../../text/rich.ts";
import { present } from "../../../view/blocks.ts";
import { checkbox } from "../../../view/checkbox.ts";
import { KeptTable, type TableWork } from "../../../workspace/kept-table.ts";
import type { Entry } from "../../../workspace/workspace.ts";

function describe(
  title: string,
  rows: number,
  { edits, analysis = {} }: Pick<Entry, "edits" | "analysis">,
): TemplateResult {
  const work = present([isEdited(edits) && "edits", Object.keys(analysis).length > 0 && "work in the workbench"]);
  return html`<span class="title"><strong>${title}</strong> <span class="aside">${plural(rows + edits.added - edits.removed.length, "row")}${work.length > 0 ? `, with your ${work.join(" and ")}` : ""}</span></span>`;
}

async function workOn(kept: Kept): Promise<[Kept, TableWork]> {
  const table = new KeptTable(kept);
  await table.store.ready;
  void table.store.close();
  return [kept, table.read()];
}

export class TableList {
  #kept: [Kept, TableWork][] = [];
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
          ? "This browser would not store it, and may be full. Save a scene file with Share instead."
          : failureText(error);
    }
    this.#kept = await Promise.all((await keptTables()).map(workOn));
    this.#redraw();
  }

  #ofThisTab(entry: Entry): TemplateResult {
    const running = this.#running;
    const { source, edits } = entry;
    const use = (restored: boolean): void => {
      running.useTable(source, restored ? onlySetup(edits) : undefined);
      this.#close();
    };
    const forget = (): unknown =>
      confirm(`Remove “${source.title}” and your work on it from this browser? That cannot be undone.`) &&
      running.forget(source);
    return html`<li>${describe(source.title, rowCount(ownDataset(source).table), entry)}
      ${checkbox("Keep on this computer", !!entry.keptAs, (isKept) => this.#act(() => running.workspace.keep(source, isKept)))}
      ${isEdited(edits) ? html`<button @click=${() => use(true)}>Undo all edits</button>` : nothing}
      <button aria-label="Forget ${source.title}" @click=${() => this.#act(forget)}>Forget</button>
      <button aria-label="Use ${source.title}" @click=${() => use(false)}>Use</button></li>`;
  }

  #fromBefore([kept, work]: [Kept, TableWork]): TemplateResult {
    const use = async (): Promise<void> => {
      this.#running.useTable(await this.#running.workspace.reopen(kept));
      this.#close();
    };
    const forget = (): unknown =>
      confirm(`Remove “${kept.title}” from this computer? That cannot be undone.`) && new KeptTable(kept).drop();
    return html`<li>${describe(kept.title, kept.rows, work)}
      <span class="aside">Kept on this computer${kept.keptAt ? ` since ${dateText(kept.keptAt)}` : ""}</span>
      <button aria-label="Forget ${kept.title}" @click=${() => this.#act(forget)}>Forget</button>
      <button aria-label="Use ${kept.title}" @click=${() => this.#act(use)}>Use</button></li>`;
  }

  render(): unknown {
    const { entries } = this.#running.workspace;
    const others = this.#kept.filter(([{ key }]) => !entries.some(({ keptAs }) => keptAs === key));
    if (entries.length + others.length === 0) return nothing;
    return html`<h4>Your tables</h4>
      <ul class="tables">${entries.map((entry) => this.#ofThisTab(entry))}${others.map((kept) => this.#fromBefore(kept))}</ul>
      <p class="aside" role="status">${this.#failure || "A table lasts until this tab is closed. One that you keep can be opened by anyone who uses this browser. A private window forgets it, and Safari does after a week without a visit."}</p>`;
  }
}
