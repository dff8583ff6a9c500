import { columnOf, pick, rowCount, type Table, takeRows } from "../../data/table.ts";
import type { ColumnSummary, Spread } from "../../engine/core.ts";
import { formulaOf } from "../../engine/formulas.ts";
import type { Evidence, Readings } from "../kit/lab.ts";
import { estimateOf } from "../kit/readings.ts";
import { selectedRows } from "./matrix.ts";
import type { options } from "./options.ts";

type From = Evidence<typeof options, ColumnSummary[]>;

const firstColumn = ({ data, options }: From): Table => ({ columns: [columnOf(data.table, options.shown[0] ?? "")] });

const spreadOf = ({ result, options }: From): Spread | undefined =>
  result.find(({ name }) => name === options.shown[0])?.spread;

/** Of the first column on the second, with any `others` held fixed. */
async function slope({ engine, data, options }: From, ...others: string[]): Promise<number | undefined> {
  const [y = "", x = ""] = options.shown;
  const formula = formulaOf(y, x, ...others);
  return estimateOf(await engine.fit(pick(data.table, y, x, ...others), { model: "linear", formula }), 1);
}

export const readings: Readings<typeof options, ColumnSummary[]> = {
  n: ["Rows", ({ data }) => rowCount(data.table)],
  columns: ["Columns", ({ result }) => result.length],
  mean: ["Mean of the first column shown", (from) => spreadOf(from)?.mean],
  median: ["Median of the first column shown", (from) => spreadOf(from)?.median],
  sd: ["Standard deviation of the first column shown", (from) => spreadOf(from)?.sd],
  selected: ["Rows selected", (from) => selectedRows(from).length],
  selected_mean: [
    "Mean of the first column shown, in the rows selected",
    async (from) => (await from.engine.summarize(takeRows(firstColumn(from), selectedRows(from))))[0]?.spread?.mean,
  ],
  slope: ["Slope of the first column on the second", (from) => slope(from)],
  slope_within: ["The same slope within the colours", (from) => slope(from, from.options.colour)],
};
