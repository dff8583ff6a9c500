import { at } from "../../core/lists.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { trainingError } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";

type From = Evidence<typeof options, Result>;

/** In the first table of counts: the rows of class k that are like the case, or all its rows. */
function count(
  {
    result: {
      counts: [first],
      row,
      fit,
    },
  }: From,
  k: number,
  isAll: boolean,
): number | undefined {
  const place = first?.columns.indexOf(at(fit.classes, k - 1)) ?? 0;
  return isAll
    ? first?.columnTotals[place]
    : first?.counts[place]?.[first.rows.indexOf(String(row.columns[0]?.values[0]))];
}

export const readings: Readings<typeof options, Result> = {
  n: ["Rows", ({ result }) => result.fit.n],
  training_error: ["Training error", ({ result }) => trainingError(result.fit)],
  validated_error: [
    "Cross-validated error",
    async ({ engine, result }) => (await engine.crossValidate(result.table, result.spec)).error,
  ],
  bayes_error: ["The Bayes error, when its boundary is shown", ({ result }) => result.truth?.error],
  levels: ["Categories of the first feature", ({ result }) => result.counts[0]?.rows.length],
  ...numbered("prior#", "Prior of class #", [1, 3], ({ result }: From, k) => result.working.priors[k - 1]),
  ...numbered(
    "density#",
    "First density or share of class #",
    [1, 3],
    ({ result }: From, k) => result.working.factors[0]?.values[k - 1],
  ),
  ...numbered(
    "p#",
    "Posterior of class #",
    [1, 3],
    ({ result }: From, k) => result.working.probed.probabilities?.[k - 1],
  ),
  ...numbered("count#", "Rows of class # with the case’s first category", [1, 3], (from: From, k) =>
    count(from, k, false),
  ),
  ...numbered("total#", "Rows of class # that were counted", [1, 3], (from: From, k) => count(from, k, true)),
};
