import type { Learner } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { settings } from "./settings.ts";
import { arithmetic, summary } from "./summary.ts";

export const network: Learner<"network"> = {
  title: "Neural network",
  shortTitle: "Network",
  predicts: "either",
  hasDummies: true,
  isSmooth: () => true,
  settings: () => settings,
  objection: ({ start }) =>
    !!start?.length &&
    "The workbench’s networks start from random weights. Press New weights, and open the model again.",
  summary,
  arithmetic,
  scripts,
};
