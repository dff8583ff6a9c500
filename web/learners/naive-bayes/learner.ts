import { slider } from "../../scene/options.ts";
import type { Learner } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { arithmetic, summary } from "./summary.ts";

export const naiveBayes: Learner<"naive-bayes"> = {
  title: "Naive Bayes",
  predicts: "classes",
  hasDummies: false,
  isSmooth: ({ likelihoods }) => likelihoods.every(({ levels }) => levels.length === 0),
  settings: () => [
    {
      name: "laplace",
      option: slider("Added to each count", 1, { min: 0, max: 20, step: 0.5 }),
      sweep: () => [0.5, 1, 2, 5, 10, 20],
    },
  ],
  summary,
  arithmetic,
  scripts,
};
