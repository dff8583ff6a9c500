import { choice, slider } from "../../scene/options.ts";
import { smallestLeaf } from "../ensembles.ts";
import type { Learner, Setting } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { arithmetic, summary } from "./summary.ts";

const method: Setting<"boosting"> = {
  name: "method",
  option: choice("Method", { gradient: "Gradient", adaboost: "AdaBoost" }),
};

export const boosting: Learner<"boosting"> = {
  title: "Boosting",
  predicts: "either",
  hasDummies: false,
  isSmooth: () => false,
  settings: (classes) => [
    {
      name: "trees",
      argument: "trees",
      option: slider("Rounds", 100, { min: 1, max: 1000, step: 1 }),
      sweep: () => [3, 10, 20, 50, 100, 200, 500],
    },
    {
      name: "rate",
      argument: "rate",
      option: slider("Rate", 0.1, { min: 0.001, max: 1, log: true }),
      sweep: () => [0.01, 0.03, 0.1, 0.3, 1],
    },
    {
      name: "maxDepth",
      argument: "depth",
      option: slider("Depth of each tree", 3, { min: 1, max: 10, step: 1 }),
      sweep: () => [1, 2, 3, 4, 6],
    },
    smallestLeaf(1),
    ...(classes === 2 ? [method] : []),
  ],
  summary,
  arithmetic,
  scripts,
};
