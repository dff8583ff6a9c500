import type { Learner } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { settings } from "./settings.ts";
import { arithmetic, summary } from "./summary.ts";

export const knn: Learner<"knn"> = {
  title: "Nearest neighbours",
  shortTitle: "Neighbours",
  predicts: "either",
  hasDummies: true,
  isSmooth: () => false,
  settings,
  fixed: () => ({ scored: false }),
  summary,
  arithmetic,
  scripts,
};
