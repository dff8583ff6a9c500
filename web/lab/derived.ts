// A table with the columns that its set-up gives it.
import { attempt, isFault } from "../data/error.ts";
import { asCategory, type Derived, type Setup } from "../data/setup.ts";
import { type Column, rowCount, type Table } from "../data/table.ts";
import { decodeColumn } from "../engine/encode.ts";
import { namesIn } from "../engine/formulas.ts";
import type { Remote } from "../engine/remote.ts";

/** Those that an expression reads; or all, so that a slip can be told which was meant. */
export function columnsFor(table: Table, expression: string): Table {
  const read = namesIn(expression);
  const columns = table.columns.filter(({ name }) => read.includes(name));
  return columns.length === read.length && read.length > 0 ? { columns } : table;
}

export async function columnBy(engine: Remote, table: Table, name: string, rule: string): Promise<Column> {
  const made = await engine.deriveColumn(columnsFor(table, rule), rule);
  return { ...decodeColumn(made), name, ...(made.levels && { levels: made.levels }) };
}

export interface Extended {
  table: Table;
  /** Why a derived column is empty, by its name. */
  faults: Map<string, string>;
}

/** A rule that fails leaves its column empty, and the others as they are. */
export async function withDerived(engine: Remote, table: Table, derived: Derived[] = []): Promise<Extended> {
  const [columns, faults] = [[...table.columns], new Map<string, string>()];
  for (const { name, rule } of derived) {
    if (columns.some((column) => column.name === name)) continue;
    const made = await attempt(columnBy(engine, { columns: [...columns] }, name, rule));
    if (isFault(made)) faults.set(name, made.fault);
    columns.push(isFault(made) ? { name, values: new Float64Array(rowCount(table)).fill(Number.NaN) } : made);
  }
  return { table: { columns }, faults };
}

export const withCategories = ({ columns }: Table, { categories = [] }: Setup): Table => ({
  columns: columns.map((column) => (categories.includes(column.name) ? asCategory(column) : column)),
});
