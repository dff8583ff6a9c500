import { choice, type Option, slider, toggle } from "../../scene/options.ts";
import type { Setting } from "../learner.ts";

export const largestK = 200;

export const neighbours = (initial = 15): Option<number> =>
  slider("Neighbours k", initial, { min: 1, max: largestK, step: 1 });

export const distance = choice(
  "Distance",
  { euclidean: "Euclidean", manhattan: "Manhattan", chebyshev: "Chebyshev" },
  { menu: true },
);

export const standardize = toggle("Standardise the features", true);

export const settings = (): Setting<"knn">[] => [
  {
    name: "k",
    argument: "k",
    option: neighbours(),
    sweep: ({ n }) => [1, 3, 5, 7, 10, 15, 20, 30, 50, 75, 100, 150].filter((k) => 2 * k <= n),
  },
  { name: "distance", option: distance },
  { name: "standardize", option: standardize },
];
