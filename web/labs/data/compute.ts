import { pick, takeRows } from "../../data/table.ts";
import type { ColumnSummary } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Inputs } from "../kit/definition/lab.ts";
import { selectedRows } from "./matrix.ts";
import type { options } from "./options.ts";

export interface Result {
  summaries: ColumnSummary[];
  /** Of the first column shown, if that holds numbers. */
  selectedMean: number | undefined;
}

export async function compute(engine: Remote, inputs: Inputs<typeof options>): Promise<Result> {
  const { table } = inputs.data;
  const { shown, brush } = inputs.options;
  const first = pick(table, ...shown.slice(0, 1));
  const [summaries, [selected]] = await Promise.all([
    engine.summarize(table),
    engine.summarize(brush.length > 0 ? takeRows(first, selectedRows(inputs)) : first),
  ]);
  return { summaries, selectedMean: selected?.spread?.mean };
}
