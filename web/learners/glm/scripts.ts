// What the scripts of linear and logistic regression share.
import type { Values } from "../../code/script.ts";
import { asCode } from "../../code/values.ts";
import type { PythonColumn, PythonFormula } from "../../engine/core.ts";
import type { Fitted } from "../learner.ts";
import python from "./glm.py";
import r from "./glm.R";

export type Glm = Fitted<"linear" | "logistic">;

export const glmTemplate = { r, python };

export function glmValues({ formula, options, fit, classifies }: Glm): Values {
  const { solver, ridge, basis } = options;
  const [target = "", x = ""] = formula.split(" ~ ");
  const solved = solver !== "given" && solver !== "descent";
  return {
    ...(basis !== "none" && { formula: asCode(`${target} ~ phi(${x})`), x: asCode(x) }),
    family: asCode(classifies ? "binomial" : "gaussian"),
    solved,
    // A library's own fitting function gives this fit.
    exact: solved && !ridge,
    highPowers: /raw = TRUE|\^[3-9]/.test(formula),
    centred: solved || fit.coefficients[0]?.term === "(Intercept)",
    redundant: fit.aliased,
    kept: fit.coefficients.flatMap(({ estimate }, j) => (Number.isNaN(estimate) ? [] : j + 1)),
    firstDraw: fit.descent?.run.firstDraw,
  };
}

/** Without redundant columns, and with any basis functions written out. Those are for the whole table, and no fold. */
export function glmColumns({ fit, options: { basis, basisSize } }: Glm, { columns }: PythonFormula): PythonColumn[] {
  const isKept = ({ name }: PythonColumn): boolean => !fit.aliased.includes(name);
  if (basis === "none") return columns.filter(isKept);
  const { from = 0, to = 1 } = fit.predictor.recipe.codings.at(-1) ?? {};
  const u = `(${columns[1]?.expression} - ${from}) / (${to} - ${from})`;
  const phi = (j: number): string =>
    basis === "sine" ? `np.sin(${j - 0.5} * np.pi * ${u})` : `np.exp(-(${basisSize} * ${u} - ${j - 0.5}) ** 2 / 2)`;
  const terms = fit.parts[0]?.coefficients ?? fit.coefficients;
  return terms.map(({ term }, j) => ({ name: term, expression: j === 0 ? "1" : phi(j) })).filter(isKept);
}
