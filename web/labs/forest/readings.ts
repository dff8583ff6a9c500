import { mean } from "d3-array";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { ranked } from "../../learners/ensembles.ts";
import { trainingError } from "../kit/fits.ts";
import { noiseName, type Result, type SlowAnswer } from "./compute.ts";
import type { options } from "./options.ts";
import { leftOut } from "./plots.ts";

type From = Evidence<typeof options, Result, SlowAnswer>;

async function ranking({ slow }: From): Promise<ReturnType<typeof ranked>> {
  const { features, importance } = (await slow()).forest;
  return ranked(features, importance);
}

export const readings: Readings<typeof options, Result, SlowAnswer> = {
  n: ["Rows", ({ result }) => result.fit.n],
  trees: ["Trees", ({ options }) => options.trees],
  training_error: ["Training error", ({ result }) => trainingError(result.fit)],
  oob_error: ["Out-of-bag error", ({ result }) => result.fit.metrics.oobError],
  validated_error: [
    "Cross-validated error",
    async ({ engine, result }) => (await engine.crossValidate(result.plane.table, result.spec)).error,
  ],
  tree_error: ["One tree’s out-of-bag error, on average", async ({ slow }) => mean((await slow()).forest.treeErrors)],
  final_error: ["Out-of-bag error with all the trees", async ({ slow }) => (await slow()).forest.oobErrors.at(-1)],
  bagged_error: [
    "The same for bagging, among many features",
    async ({ slow }) => (await slow()).bagged?.oobErrors.at(-1),
  ],
  features: ["Features", async ({ slow }) => (await slow()).forest.features.length],
  tried: ["Features at each split", async ({ slow }) => (await slow()).forest.tried],
  noise_importance: [
    "Importance of the noise feature",
    async (from) => (await ranking(from)).find(({ name }) => name === noiseName)?.value,
  ],
  below_noise: [
    "Features that are less important than it",
    async (from) => (await ranking(from)).toReversed().findIndex(({ name }) => name === noiseName),
  ],
  left_out: ["Rows that the picked tree left out", ({ result }) => result.picked && leftOut(result).length],
  prediction: ["Mean of the trees at the probe", ({ result }) => result.probed.values?.[0]],
  ...numbered(
    "p#",
    "Probability of class # at the probe",
    [1, 3],
    ({ result }: From, k) => result.probed.probabilities?.[k - 1],
  ),
  ...numbered("tree#", "Answer of tree # at the probe", [1, 3], ({ result }: From, k) => result.votes[k - 1]),
};
