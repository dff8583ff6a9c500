import { asCode } from "../../code/values.ts";
import type { Scripts } from "../learner.ts";
import python from "./discriminant.py";
import r from "./discriminant.R";

export const scripts: Scripts<"lda" | "qda"> = {
  templates: [{ r, python }],
  values: ({ fit, state }) => ({
    name: asCode("discriminant"),
    model: fit.model,
    redundant: fit.aliased,
    ridge: state.gaussians.ridge,
  }),
  design: ({ fit }, { columns }) => ({ columns: columns.filter(({ name }) => !fit.aliased.includes(name)) }),
};
