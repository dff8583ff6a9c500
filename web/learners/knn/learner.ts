import { choice, slider, toggle } from "../../scene/options.ts";
import type { Learner } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { arithmetic, summary } from "./summary.ts";

export const knn: Learner<"knn"> = {
  title: "Nearest neighbours",
  predicts: "either",
  hasDummies: true,
  isSmooth: () => false,
  settings: () => [
    {
      name: "k",
      argument: "k",
      option: slider("Neighbours k", 15, { min: 1, max: 200, step: 1 }),
      sweep: ({ n }) => [1, 3, 5, 7, 10, 15, 20, 30, 50, 75, 100, 150].filter((k) => 2 * k <= n),
    },
    {
      name: "distance",
      option: choice(
        "Distance",
        { euclidean: "Euclidean", manhattan: "Manhattan", chebyshev: "Chebyshev" },
        { menu: true },
      ),
    },
    { name: "standardize", option: toggle("Standardise the features", true) },
  ],
  fixed: () => ({ scored: false }),
  summary,
  arithmetic,
  scripts,
};
