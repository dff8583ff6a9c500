import * as v from "valibot";
import type { ChosenSplit } from "../../engine/core.ts";
import type { Context, Inputs } from "../../lab/lab.ts";
import { smallestLeaf } from "../../learners/ensembles.ts";
import { choice, currentStep, seed, slider, structured, toggle, typedText, viewpoint } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";

export const allSplits = 1_000_000;

export const options = {
  ...taskOptions,
  criterion: choice(
    "Impurity",
    { gini: "Gini", entropy: "Entropy", misclassification: "Misclassification" },
    { menu: true },
  ),
  depth: slider("Greatest depth", 3, { min: 1, max: 12, step: 1 }),
  leaf: smallestLeaf(5).option,
  alpha: slider("Price of a leaf α", 0, { min: 0, max: 1e300 }, { perData: true }),
  step: currentStep(allSplits),
  /** The way from the root to the split that is being looked at, as in "LR". */
  node: typedText("Split", { perData: true, skipsUndo: true }),
  chosen: structured<ChosenSplit[]>(
    "Your splits",
    [],
    v.array(v.object({ path: v.string(), feature: v.pipe(v.number(), v.integer()), threshold: v.number() })),
  ),
  beneath: choice("Under the tree, show", { splits: "Its splits", pruning: "Pruning" }, { skipsUndo: true }),
  surface: toggle("Show as a stepped surface", false),
  seed: seed("Seed for resamples"),
  ...viewpoint,
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
