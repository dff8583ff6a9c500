import type { Context, Inputs } from "../../lab/lab.ts";
import { answer, choice, slider } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";

export const mostRounds = 300;

export const options = {
  ...taskOptions,
  answer: answer("Counts as yes"),
  /** A number is always fitted by its residuals. */
  method: choice("Learn from", { adaboost: "Weights (AdaBoost)", gradient: "Residuals" }),
  rounds: slider("Rounds", 3, { min: 0, max: mostRounds, step: 1 }, { skipsUndo: true }),
  rate: slider("Rate", 0.3, { min: 0.01, max: 1, log: true }),
  depth: slider("Depth of each tree", 2, { min: 1, max: 6, step: 1 }),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
