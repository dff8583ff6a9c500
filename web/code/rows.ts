// How a table gets into a script.
import { range } from "d3-array";
import { contentId } from "../data/content.ts";
import { ownSource } from "../data/own.ts";
import { isNumeric, labelsOf, rowCount, type Table, takeRows } from "../data/table.ts";
import { rName } from "../engine/formulas.ts";
import python from "./rows.py";
import r from "./rows.R";
import type { Snippet, Values } from "./script.ts";
import { frameIn, joined, quoted, written } from "./values.ts";

/** A larger table is read from the exported CSV file. */
export const mostRowsInline = 5000;

/** Named by its content, so that a script cannot be given another export's rows by mistake. */
export const dataFileOf = (table: Table): string =>
  `chalkline-data-${contentId(ownSource("", table).columns).slice(0, 8)}.csv`;

/** A table that repeats few rows, as those rows and how often each occurs. */
function tallied(table: Table): { distinct: Table; counts: number[] } | undefined {
  const rows = rowCount(table);
  const starts = range(rows).filter(
    (row) => row === 0 || table.columns.some(({ values }) => !Object.is(values[row], values[row - 1])),
  );
  if (starts.length > Math.min(rows / 4, 200)) return undefined;
  return { distinct: takeRows(table, starts), counts: starts.map((start, i) => (starts[i + 1] ?? rows) - start) };
}

/** What a script must know to read a table from a file, and to check that it is the right one. */
export const shapeOf = (table: Table): Values => ({
  rowCount: rowCount(table),
  names: table.columns.map(({ name }) => name),
  types: () =>
    `{${joined(
      table.columns.map((column) => `${quoted(column.name)}: ${isNumeric(column) ? "float" : "str"}`),
      "    ",
    )}}`,
});

const conversionsOf = ({ columns }: Table): string[] =>
  columns.map((column) => {
    const name = `d$${rName(column.name)}`;
    return `${name} <- ${isNumeric(column) ? `as.numeric(${name})` : `factor(as_typed(${name}), levels = ${written("r", labelsOf(column))})`}`;
  });

/** Leaves the table in `d`. */
export function rowsOf(table: Table): Snippet {
  const [templates, tally] = [[{ r, python }], tallied(table)];
  if (tally || rowCount(table) <= mostRowsInline) {
    const values: Values = { frame: (language) => frameIn(language, tally?.distinct ?? table), counts: tally?.counts };
    return { templates, part: "inline", values };
  }
  const values = {
    ...shapeOf(table),
    file: () => dataFileOf(table),
    conversions: () => conversionsOf(table).join("\n"),
  };
  return { templates, part: "exported", values };
}
