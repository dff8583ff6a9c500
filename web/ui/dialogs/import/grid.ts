// A table to type into. Its first row is the header.
import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import Papa from "papaparse";
import type { ColumnType } from "../../../data/read/options.ts";
import { tidied } from "../../../data/read/tidying.ts";
import { isNumeric, rowCount, type Table } from "../../../data/table.ts";
import { recall, remember } from "../../../storage/tab-storage.ts";

const perPage = 8;

export const mostCellsTyped = 200_000;

const storedAs = "typed table";

interface Left {
  cells: string[][];
  types: (ColumnType | undefined)[];
  isCopy: boolean;
}

export class Grid {
  /** Of a table that has been read once already, so that nothing about it need be guessed again. */
  readonly isCopy: boolean;
  #cells: string[][];
  /** By position, so that a column keeps its type when it is renamed. */
  #types: (ColumnType | undefined)[];
  #first = 1;
  readonly #changed: () => void;

  /** With no table, it is as it was left. */
  constructor(table: Table | undefined, changed: () => void) {
    const text = (value: number | string | null | undefined): string =>
      value == null || Number.isNaN(value) ? "" : String(value);
    const left = recall(storedAs) as Left | null;
    this.#cells = table
      ? [
          table.columns.map(({ name }) => name),
          ...range(rowCount(table)).map((row) => table.columns.map(({ values }) => text(values[row]))),
        ]
      : (left?.cells ?? [["x", "y"]]);
    this.#types = table?.columns.map((column) => (isNumeric(column) ? "number" : "text")) ?? left?.types ?? [];
    this.isCopy = !!table || !!left?.isCopy;
    this.#changed = () => {
      remember(storedAs, { cells: this.#cells, types: this.#types, isCopy: this.isCopy } satisfies Left);
      changed();
    };
  }

  static forget(): void {
    remember(storedAs, undefined);
  }

  get names(): string[] {
    return (this.#cells[0] ?? []).map(tidied);
  }

  get types(): Record<string, ColumnType> {
    const names = this.names;
    const typed = (name: string, column: number): [string, ColumnType][] => {
      const type = this.#types[column];
      return type && name !== "" && names.indexOf(name) === column ? [[name, type]] : [];
    };
    return Object.fromEntries(names.flatMap(typed));
  }

  set types(types: Record<string, ColumnType>) {
    const byName = new Map(Object.entries(types));
    this.#types = this.names.map((name) => byName.get(name));
  }

  get rowCount(): number {
    return this.#cells.length - 1;
  }

  get isEmpty(): boolean {
    return !this.#cells.slice(1).flat().some(Boolean);
  }

  /** As tab-separated text, so that it is read as any file is. */
  get text(): string {
    return Papa.unparse(this.#cells, { delimiter: "\t", newline: "\n" });
  }

  #write(row: number, column: number, text: string): void {
    const width = this.#cells[0]?.length ?? 0;
    while (this.#cells.length <= row) this.#cells.push(Array(width).fill(""));
    (this.#cells[row] as string[])[column] = text;
    this.#changed();
  }

  #act(change: () => void): () => void {
    return () => {
      change();
      this.#changed();
    };
  }

  render(moreButtons: TemplateResult): TemplateResult {
    const names = this.#cells[0] ?? [];
    const box = (row: number, column: number): TemplateResult =>
      html`<input type="text" spellcheck="false" aria-label=${row === 0 ? `Name of column ${column + 1}` : `${names[column]}, row ${row}`}
        .value=${live(this.#cells[row]?.[column] ?? "")} @input=${(event: Event) => this.#write(row, column, (event.target as HTMLInputElement).value)} />`;
    const addColumn = (): void => {
      this.#cells = this.#cells.map((cells, row) => [...cells, row === 0 ? `column ${cells.length + 1}` : ""]);
    };
    const turn = (by: number) =>
      this.#act(() => {
        this.#first += by * perPage;
      });
    return html`<div class="scrolls" role="region" aria-label="Your table" tabindex="0"><table class="typed">
        <thead><tr><td></td>${names.map((_, column) => html`<td>${box(0, column)}</td>`)}</tr></thead>
        <tbody>${range(this.#first, this.#first + perPage).map((row) => html`<tr><th scope="row">${row}</th>${names.map((_, column) => html`<td>${box(row, column)}</td>`)}</tr>`)}</tbody>
      </table></div>
      <div class="row">
        <button ?disabled=${this.#first === 1} @click=${turn(-1)}>Earlier rows</button>
        <button ?disabled=${this.#first + perPage > this.#cells.length} @click=${turn(1)}>Later rows</button>
        <button @click=${this.#act(addColumn)}>Add a column</button>
        ${moreButtons}
      </div>`;
  }
}
