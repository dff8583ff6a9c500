import type { Learner } from "../learner.ts";
import { python } from "./python.ts";
import { r } from "./r.ts";

export const naiveBayes: Learner<"naive-bayes"> = {
  title: "Naive Bayes",
  predicts: "classes",
  hasDummies: false,
  isSmooth: ({ likelihoods }) => likelihoods.every(({ levels }) => levels.length === 0),
  r,
  python,
};
