import { unlessRefused } from "../../data/error.ts";
import { pick, takeRows } from "../../data/table.ts";
import type { ColumnSummary, Histogram } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Inputs } from "../../lab/lab.ts";
import { mostColumns, selectedRows } from "./matrix.ts";
import type { options } from "./options.ts";

export interface Result {
  summaries: ColumnSummary[];
  /** Of the first column shown, if that holds numbers. */
  selectedMean: number | undefined;
  /** Of each column shown that has numbers, unless the rows are too few to have a shape. */
  histograms: (Histogram | undefined)[];
}

export async function compute(engine: Remote, inputs: Inputs<typeof options>): Promise<Result> {
  const { table } = inputs.data;
  const { shown, brush, colour } = inputs.options;
  const first = pick(table, ...shown.slice(0, 1));
  const [summaries, [selected]] = await Promise.all([
    engine.summarize(table),
    engine.summarize(brush.length > 0 ? takeRows(first, selectedRows(inputs)) : first),
  ]);
  const histogramOf = async (name: string): Promise<Histogram | undefined> => {
    const group = colour === name ? "" : colour;
    if (inputs.data.ids.length < 12 || !summaries.find((each) => each.name === name)?.spread) return undefined;
    // A column may have no value in any row that has a colour.
    return unlessRefused(engine.histogram(pick(table, name, ...(group ? [group] : [])), name, group, 16));
  };
  return {
    summaries,
    selectedMean: selected?.spread?.mean,
    histograms: await Promise.all(shown.slice(0, mostColumns).map(histogramOf)),
  };
}
