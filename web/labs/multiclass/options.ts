import type { Context, Inputs } from "../../lab/lab.ts";
import { column, toggle } from "../../scene/options.ts";
import { planeOptions } from "../kit/controls/tasks.ts";

export const options = {
  ...planeOptions,
  target: column("Target", "categories"),
  softmax: toggle("Compare softmax", false),
  hatched: toggle("Hatch doubtful regions", true),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
