import { glmColumns, glmTemplate, glmValues } from "../glm/scripts.ts";
import type { Scripts } from "../learner.ts";
import python from "./linear.py";
import r from "./linear.R";

export const scripts: Scripts<"linear"> = {
  templates: [{ r, python }, glmTemplate],
  values: glmValues,
  design: (fitted, spelled) => ({ columns: glmColumns(fitted, spelled) }),
};
