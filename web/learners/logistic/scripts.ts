import { quoted } from "../../code/values.ts";
import { glmColumns, glmTemplate, glmValues } from "../glm/scripts.ts";
import type { Scripts } from "../learner.ts";
import python from "./logistic.py";
import r from "./logistic.R";

export const scripts: Scripts<"logistic"> = {
  templates: [{ r, python }, glmTemplate],
  prefix: ({ state }) => (state.classes > 2 ? "multiclass " : ""),
  values(fitted) {
    const { fit, state, refits = [] } = fitted;
    return {
      ...glmValues(fitted),
      classes: fit.classes,
      multiclass: state.multiclass,
      status: fit.status,
      separated: [fit.status, ...refits].includes("separated"),
    };
  },
  design(fitted, spelled) {
    const { state, table, fit } = fitted;
    const columns = glmColumns(fitted, spelled);
    if (state.classes > 2) return { columns };
    const isText = table.columns.some(
      ({ name, values }) => Array.isArray(values) && spelled.target === `d[${quoted(name)}]`,
    );
    return {
      columns,
      target: `${isText ? `(${spelled.target} == ${quoted(fit.classes[1] ?? "")})` : spelled.target}.astype(float)`,
    };
  },
};
