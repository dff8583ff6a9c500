import { asCode } from "../../code/values.ts";
import type { Scripts } from "../learner.ts";
import python from "./network.py";
import r from "./network.R";

export const scripts: Scripts<"network"> = {
  templates: [{ r, python }],
  values: ({ options, report: { training, firstDraw } }) => ({
    name: asCode("network"),
    epochs: training.diverged ? training.epochs : options.epochs,
    firstDraw,
  }),
};
