import { slider, toggle } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";
import type { Context, Inputs } from "../kit/definition/lab.ts";

export const options = {
  ...taskOptions,
  rescale: toggle("Rescale x₁ by 100", false),
  log: toggle("Take the log of x₁", false),
  product: toggle("Add a product", false),
  noise: toggle("Add a noise feature", false),
  slice: slider("Slice at noise", 0, { min: -2.5, max: 2.5, step: 0.1 }),
  angle: slider("Rotate by (degrees)", 0, { min: 0, max: 90, step: 5 }),
  k: slider("Neighbours k", 9, { min: 1, max: 50, step: 1 }),
  standardize: toggle("Standardise for the neighbours", false),
  depth: slider("Tree depth", 4, { min: 1, max: 10, step: 1 }),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
