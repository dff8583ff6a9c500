import { at } from "../../core/lists.ts";
import { numbersOf } from "../../data/table.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { trainingError } from "../kit/fits.ts";
import { bestSetting, type ErrorCurves, leastValidated } from "../kit/plots/error-curves.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";
import { neighbourRows } from "./plots.ts";

type From = Evidence<typeof options, Result, ErrorCurves>;

function nearest({ result }: From, j: number): number | undefined {
  const feature = result.plane.features[j - 1];
  return feature === undefined ? undefined : numbersOf(result.plane.table, feature)[at(neighbourRows(result), 0)];
}

export const readings: Readings<typeof options, Result, ErrorCurves> = {
  validated_error: [
    "Cross-validated error",
    async ({ engine, result: { plane, spec }, options: { k } }) =>
      (await engine.crossValidate(plane.table, { ...spec, k })).error,
  ],
  training_error: [
    "Training error",
    async ({ engine, result: { plane, spec }, options: { k } }) =>
      trainingError(await engine.fit(plane.table, { ...spec, k })),
  ],
  best_error: ["Least cross-validated error", async ({ slow }) => leastValidated(await slow())],
  best_k: ["The k that has it", async ({ slow }) => bestSetting(await slow())],
  k: ["k", ({ options }) => options.k],
  n: ["Rows", ({ result }) => result.fit.n],
  unit: ["Change of units", ({ options }) => options.unit],
  neighbours: ["Neighbours of the probe, with any that tie", ({ result }) => result.search.rows.length],
  distance: ["Distance to the nearest", ({ result }) => result.search.distances[0]],
  prediction: ["Mean of the neighbours", ({ result }) => result.probed.values?.[0]],
  ...numbered(
    "p#",
    "Probability of class # at the probe",
    [1, 3],
    ({ result }: From, k) => result.probed.probabilities?.[k - 1],
  ),
  ...numbered("probe#", "x# of the probe", [1, 2], ({ result }: From, j) => result.probe[j - 1]),
  ...numbered("nearest#", "x# of the nearest neighbour", [1, 2], nearest),
};
