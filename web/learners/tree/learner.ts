import type { Learner } from "../learner.ts";
import { python } from "./python.ts";
import { r } from "./r.ts";
import { settings } from "./settings.ts";
import { arithmetic, summary } from "./summary.ts";

export const tree: Learner<"tree"> = {
  title: "Decision tree",
  predicts: "either",
  hasDummies: false,
  isSmooth: () => false,
  settings,
  summary,
  arithmetic,
  r,
  python,
};
