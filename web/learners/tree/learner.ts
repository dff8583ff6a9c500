import type { Learner } from "../learner.ts";
import { python } from "./python.ts";
import { r } from "./r.ts";

export const tree: Learner<"tree"> = {
  title: "Decision tree",
  predicts: "either",
  hasDummies: false,
  isSmooth: () => false,
  r,
  python,
};
