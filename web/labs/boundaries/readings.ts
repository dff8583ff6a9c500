import type { Readings } from "../../lab/lab.ts";
import { estimateOf, numbered } from "../../lab/readings.ts";
import { eventChances, trainingError } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";

type From = { result: Result };

export const readings: Readings<typeof options, Result> = {
  mistakes: ["Mistakes", ({ result }) => result.shown.cases.mistakes.length],
  training_error: ["Training error", ({ result }) => trainingError(result.shown)],
  validated_error: [
    "Cross-validated error",
    async ({ engine, result: { model } }) => (await engine.crossValidate(model.table, model.spec)).error,
  ],
  loss: ["Mean log loss", ({ result }) => result.shown.metrics.logLoss],
  n: ["Rows", ({ result }) => result.shown.n],
  coefficients: ["Coefficients", ({ result }) => result.shown.coefficients.length],
  separated: ["The classes are separated", ({ result }) => result.fitted.status === "separated"],
  ridge: ["Penalty λ", ({ options }) => (options.penalised ? options.ridge : 0)],
  z: ["Score at the probe", ({ result }) => result.probed.logOdds?.[0]],
  p: ["Probability at the probe", ({ result }) => eventChances(result.probed)[0]],
  ...numbered("probe#", "x# of the probe", [1, 2], ({ result }: From, j) => result.probe[j - 1]),
  ...numbered("theta#", "θ#", [0, 5], ({ result }: From, j) => estimateOf(result.shown, j)),
};
