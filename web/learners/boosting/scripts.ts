import { asCode } from "../../code/values.ts";
import type { Scripts } from "../learner.ts";
import python from "./boosting.py";
import r from "./boosting.R";

export const scripts: Scripts<"boosting"> = {
  templates: [{ r, python }],
  values: ({ options: { bins, maxDepth } }) => ({ name: asCode("boost"), bins, rpartDepth: Math.min(30, maxDepth) }),
};
