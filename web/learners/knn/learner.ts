import type { Learner } from "../learner.ts";
import { python } from "./python.ts";
import { r } from "./r.ts";

export const knn: Learner<"knn"> = {
  title: "Nearest neighbours",
  predicts: "either",
  hasDummies: true,
  isSmooth: () => false,
  r,
  python,
};
