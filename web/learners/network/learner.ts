import type { Learner } from "../learner.ts";
import { python } from "./python.ts";
import { r } from "./r.ts";
import { settings } from "./settings.ts";
import { arithmetic, summary } from "./summary.ts";

export const network: Learner<"network"> = {
  title: "Neural network",
  predicts: "either",
  hasDummies: true,
  isSmooth: () => true,
  settings: () => settings,
  objection: ({ start }) =>
    !!start?.length &&
    "The workbench’s networks start from random weights. Press New weights, and open the model again.",
  summary,
  arithmetic,
  r,
  python,
};
