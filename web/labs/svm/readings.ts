import { sum } from "d3-array";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { trainingError } from "../kit/fits.ts";
import { type Result, slowRequestOf, study, type Trial } from "./compute.ts";
import type { options } from "./options.ts";
import { bestOf } from "./plots.ts";

type From = Evidence<typeof options, Result, Trial[]>;

const best = async ({ engine, result }: From): Promise<Trial | undefined> =>
  bestOf(await study(engine, slowRequestOf(result), () => {}));

export const readings: Readings<typeof options, Result, Trial[]> = {
  n: ["Rows", ({ result }) => result.fit.n],
  margin: ["Your line’s margin, below 0 if it makes a mistake", ({ result }) => result.street?.margin],
  mistakes: ["Points on the wrong side of your line", ({ result }) => result.street?.mistakes],
  best_margin: ["The machine’s margin", ({ result }) => result.report.margin],
  support: ["Support vectors", ({ result }) => result.report.support.length],
  slack: ["Sum of the slacks", ({ result }) => sum(result.report.slacks)],
  cost: ["Cost", ({ options }) => options.cost],
  gamma: ["γ", ({ options }) => options.gamma],
  training_error: ["Training error", ({ result }) => trainingError(result.fit)],
  validated_error: [
    "Cross-validated error",
    async ({ engine, result }) => (await engine.crossValidate(result.plane.table, result.spec, { folds: 5 })).error,
  ],
  best_error: ["Least error on the map of cost and γ", async (from) => (await best(from))?.error],
  best_cost: ["The cost that has it", async (from) => (await best(from))?.cost],
  best_gamma: ["The γ that has it", async (from) => (await best(from))?.gamma],
  ...numbered("theta#", "θ# of a linear machine", [0, 2], ({ result }: From, j) => result.report.theta[j]),
};
