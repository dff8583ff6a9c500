// How a table gets into a script.
import { range } from "d3-array";
import { contentId } from "../data/content.ts";
import { ownSource } from "../data/own.ts";
import { rowCount, type Table, takeRows } from "../data/table.ts";

/** A larger table is read from the exported CSV file. */
export const mostRowsInline = 5000;

/** Named by its content, so that a script cannot be given another export's rows by mistake. */
export const dataFileOf = (table: Table): string =>
  `chalkline-data-${contentId(ownSource("", table).columns).slice(0, 8)}.csv`;

/** A table that repeats few rows, as those rows and how often each occurs. */
export function tallied(table: Table): { distinct: Table; counts: number[] } | undefined {
  const rows = rowCount(table);
  const starts = range(rows).filter(
    (row) => row === 0 || table.columns.some(({ values }) => !Object.is(values[row], values[row - 1])),
  );
  if (starts.length > Math.min(rows / 4, 200)) return undefined;
  return { distinct: takeRows(table, starts), counts: starts.map((start, i) => (starts[i + 1] ?? rows) - start) };
}
