import { columnOf, isNumeric, pick, rowCount } from "../../data/table.ts";
import type { Spread } from "../../engine/core.ts";
import { formulaOf } from "../../engine/formulas.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { estimateOf } from "../../lab/readings.ts";
import type { Result } from "./compute.ts";
import { selectedRows } from "./matrix.ts";
import type { options } from "./options.ts";

type From = Evidence<typeof options, Result>;

const spreadOf = ({ result, options }: From): Spread | undefined =>
  result.summaries.find(({ name }) => name === options.shown[0])?.spread;

/** Of the first column on the second, with any `others` held fixed. */
async function slope({ engine, data, options }: From, ...others: string[]): Promise<number | undefined> {
  const [y = "", x = ""] = options.shown;
  if ([y, x, ...others].includes("") || !isNumeric(columnOf(data.table, y))) return undefined;
  const formula = formulaOf(y, x, ...others);
  return estimateOf(await engine.fit(pick(data.table, y, x, ...others), { model: "linear", formula }), 1);
}

export const readings: Readings<typeof options, Result> = {
  n: ["Rows", ({ data }) => rowCount(data.table)],
  columns: ["Columns", ({ result }) => result.summaries.length],
  mean: ["Mean of the first column shown", (from) => spreadOf(from)?.mean],
  median: ["Median of the first column shown", (from) => spreadOf(from)?.median],
  sd: ["Standard deviation of the first column shown", (from) => spreadOf(from)?.sd],
  selected: ["Rows selected", (from) => selectedRows(from).length],
  selected_mean: ["Mean of the first column shown, in the rows selected", ({ result }) => result.selectedMean],
  slope: ["Slope of the first column on the second", (from) => slope(from)],
  slope_within: ["The same slope within the colours", (from) => slope(from, from.options.colour)],
};
