import { at } from "../../core/lists.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import type { TreeNode } from "../../learners/tree/nodes.ts";
import { extent } from "../../plot/span.ts";
import { trainingError } from "../kit/fits.ts";
import { bestSetting, leastValidated } from "../kit/plots/error-curves.ts";
import type { Result, SlowAnswer } from "./compute.ts";
import type { options } from "./options.ts";
import { bestGain } from "./plots.ts";

type From = Evidence<typeof options, Result, SlowAnswer>;

const child = ({ nodes, selected }: Result, side: number): TreeNode | undefined =>
  selected.left < 0 ? undefined : nodes[selected.left + side];

function ofNode(
  prefix: string,
  where: string,
  find: (result: Result) => TreeNode | undefined,
): Readings<typeof options, Result, SlowAnswer> {
  const firstShare = ({ result }: From): number | undefined =>
    result.fit.predictor.tree?.value[0]?.[find(result)?.index ?? -1];
  return {
    [`${prefix}rows`]: [`Rows ${where}`, ({ result }) => find(result)?.rows],
    [`${prefix}impurity`]: [`Impurity ${where}`, ({ result }) => find(result)?.impurity],
    [`${prefix}share`]: [`Share of the first class, or the mean, ${where}`, firstShare],
  };
}

function bestThreshold({ result: { candidates, selected } }: From): number | undefined {
  const { gain, thresholds } = candidates[selected.feature] ?? {};
  return gain && thresholds?.[gain.indexOf(extent(gain)[1])];
}

async function bestAlpha({ slow }: From): Promise<number> {
  const { errors, alphas } = await slow();
  return at(alphas, errors.settings.indexOf(bestSetting(errors) ?? 0));
}

export const readings: Readings<typeof options, Result, SlowAnswer> = {
  gain: ["Gain of the chosen split", ({ result }) => result.selected.gain],
  best_gain: ["Best gain there", ({ result }) => bestGain(result)],
  threshold: ["Threshold of the chosen split", ({ result }) => result.selected.threshold],
  best_threshold: ["Best threshold for its feature", bestThreshold],
  ...ofNode("", "at the chosen split", ({ selected }) => selected),
  ...ofNode("left_", "on its yes side", (result) => child(result, 0)),
  ...ofNode("right_", "on its no side", (result) => child(result, 1)),
  leaves: ["Leaves", ({ result }) => result.fit.metrics.leaves],
  depth: ["Greatest depth", ({ options }) => options.depth],
  training_error: ["Training error", ({ result }) => trainingError(result.fit)],
  validated_error: [
    "Cross-validated error",
    async ({ engine, result: { plane, spec }, options: { alpha, step, chosen } }) =>
      (await engine.crossValidate(plane.table, { ...spec, alpha, maxSplits: step, chosen })).error,
  ],
  best_error: ["Least cross-validated error with pruning", async ({ slow }) => leastValidated((await slow()).errors)],
  best_alpha: ["The price of a leaf that gives it", bestAlpha],
};
