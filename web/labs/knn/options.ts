import type { Context, Inputs } from "../../lab/lab.ts";
import { choice, slider, toggle } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";

export const largestK = 150;

export const options = {
  ...taskOptions,
  k: slider("Neighbours k", 15, { min: 1, max: largestK, step: 1 }),
  distance: choice(
    "Distance",
    { euclidean: "Euclidean", manhattan: "Manhattan", chebyshev: "Chebyshev" },
    { menu: true },
  ),
  standardize: toggle("Standardise the features", true),
  unit: slider("Change of units", 1, { min: 0.001, max: 1000, log: true }, { perData: true }),
  cells: toggle("Show the k-d tree’s cells", false),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
