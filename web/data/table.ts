import { ChalklineError } from "./error.ts";

export type Column = {
  name: string;
  /** A missing value is NaN or null. */
  values: Float64Array | (string | null)[];
  /** The order of the labels, if it is not alphabetical. */
  levels?: string[];
  /** An R expression in the columns before it, by which it is worked out afresh when rows are held out. */
  rule?: string;
};
export type Table = { columns: Column[] };

export const rowCount = (table: Table): number => table.columns[0]?.values.length ?? 0;

export const isNumeric = (column: Column): boolean => column.values instanceof Float64Array;

export function columnOf(table: Table, name: string): Column {
  const found = table.columns.find((column) => column.name === name);
  if (!found) throw new ChalklineError("unknown-column", `There is no column called “${name}”. Choose another.`);
  return found;
}

export function numbersOf(table: Table, name: string): Float64Array {
  const { values } = columnOf(table, name);
  if (values instanceof Float64Array) return values;
  throw new ChalklineError("not-numeric", `“${name}” holds categories, where numbers are needed.`);
}

/** Just these columns, so that no more is sent to the engine than it needs. */
export const pick = (table: Table, ...names: string[]): Table => ({
  columns: [...new Set(names)].map((name) => columnOf(table, name)),
});

export const tableOf = (...columns: [string, Column["values"]][]): Table => ({
  columns: columns.map(([name, values]) => ({ name, values })),
});

/** A number for each cell, or a missing value. `Float64Array.from` takes several times as long. */
export function asNumbers<T>(cells: ArrayLike<T>, numberOf: (cell: T) => number | null | undefined): Float64Array {
  const numbers = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) numbers[i] = numberOf(cells[i] as T) ?? Number.NaN;
  return numbers;
}

/** The values at `rows`. A row past the end is missing. */
export function gather(values: Float64Array, rows: ArrayLike<number>): Float64Array;
export function gather(values: Column["values"], rows: ArrayLike<number>): Column["values"];
export function gather(values: Column["values"], rows: ArrayLike<number>): Column["values"] {
  if (!(values instanceof Float64Array)) return Array.from(rows, (row) => values[row] ?? null);
  const numbers = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) numbers[i] = values[rows[i] as number] ?? Number.NaN;
  return numbers;
}

export const takeRows = (table: Table, rows: ArrayLike<number>): Table => ({
  columns: table.columns.map((column) => ({ ...column, values: gather(column.values, rows) })),
});

// ICU's English order is the one R uses, whatever language the browser speaks.
let collator: Intl.Collator | undefined;

/** The distinct labels, sorted as R sorts them. */
export function levelsOf(labels: Iterable<string | null>): string[] {
  const distinct = [...new Set(labels)].filter((label) => label !== null);
  // Made when first needed, since that takes a while.
  collator ??= new Intl.Collator("en");
  const { compare } = collator;
  return distinct.sort((a, b) => compare(a, b) || (a < b ? -1 : 1));
}

/** The labels that a column of text has, in its own order. */
export function labelsOf({ values, levels }: Column): string[] {
  if (!levels) return levelsOf(values as (string | null)[]);
  const present = new Set<unknown>(values);
  const known = levels.filter((level) => present.delete(level));
  return [...known, ...levelsOf(present as Set<string | null>)];
}

export const cellCount = (table: Table): number => rowCount(table) * table.columns.length;
