import type { Learner } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { settings } from "./settings.ts";
import { arithmetic, summary } from "./summary.ts";

export const tree: Learner<"tree"> = {
  title: "Decision tree",
  shortTitle: "Tree",
  predicts: "either",
  hasDummies: false,
  isSmooth: () => false,
  settings,
  summary,
  arithmetic,
  scripts,
};
