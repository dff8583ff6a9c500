import { maxIndex } from "d3-array";
import { numbersOf } from "../../data/table.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { type ByK, meanSilhouette, type Result, study } from "./compute.ts";
import type { options } from "./options.ts";

type From = Evidence<typeof options, Result, ByK>;

const byK = ({ engine, result: { table, how } }: From): Promise<ByK> => study(engine, { table, how }, () => {});

/** The x₁ of each point of the first cluster. */
const members = ({ result, data, options: { x } }: From): Float64Array =>
  numbersOf(data.table, x).filter((_, row) => result.clusters[row] === 0);

export const readings: Readings<typeof options, Result, ByK> = {
  n: ["Rows", ({ result }) => result.rows.length],
  k: ["Clusters", ({ result }) => result.k],
  within: [
    "Sum of squares now",
    ({ result: { steps, best } }) => (steps ? steps.within[steps.step - 1] : best?.withinSS),
  ],
  final_within: ["Sum of squares where this start ends", ({ result }) => result.steps?.within.at(-1)],
  best_within: ["Sum of squares of the best of ten starts", ({ result }) => result.best?.withinSS],
  settled: ["It has settled", ({ result: { steps } }) => steps && steps.step === steps.within.length],
  steps: ["Steps that this start takes", ({ result }) => result.steps?.within.length],
  empty: ["Empty clusters", ({ result }) => result.steps?.sizes.filter((size) => size === 0).length],
  silhouette: ["Mean silhouette", ({ result }) => meanSilhouette(result)],
  best_k: ["The k with the best silhouette", async (from) => maxIndex((await byK(from)).silhouette) + 1],
  cut: ["Height of the cut", ({ result }) => result.tree?.cut],
  agreement: ["Share of rows in their cluster’s commonest class", ({ result }) => result.against?.purity],
  ...numbered(
    "size#",
    "Points in cluster #",
    [1, 4],
    ({ result }: From, c) => result.codes.filter((code) => code === c - 1).length,
  ),
  ...numbered("centre#", "x₁ of centre #", [1, 4], ({ result }: From, c) => result.steps?.now[0]?.[c - 1]),
  ...numbered("member#", "x₁ of point # of the first cluster", [1, 4], (from: From, i) => members(from)[i - 1]),
};
