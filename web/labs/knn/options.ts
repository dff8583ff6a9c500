import type { Context, Inputs } from "../../lab/lab.ts";
import { distance, neighbours, standardize } from "../../learners/knn/settings.ts";
import { slider, toggle } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";

export const options = {
  ...taskOptions,
  k: neighbours(),
  distance,
  standardize,
  unit: slider("Change of units", 1, { min: 0.001, max: 1000, log: true }, { perData: true }),
  cells: toggle("Show the k-d tree’s cells", false),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
