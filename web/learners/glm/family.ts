// What linear and logistic regression share.
import type { Coefficient } from "../../engine/core.ts";
import type { NumberColumn } from "../../plot/plot.ts";
import type { Fitted } from "../learner.ts";

export type Glm = Fitted<"linear" | "logistic">;

/** How the model is written in one language. */
export interface Family {
  /** The prediction, from the score. */
  inverseLink(score: string): string;
  /** Defines `ridge(X, y, penalty)`, given `standardise`. */
  ridge: string;
  /** Prints how well `fitted` does. */
  report: string;
}

/** Whether a library's own fitting function gives this fit. */
export const isExact = (glm: Glm): boolean => isSolved(glm) && !glm.options.ridge;

/** Whether it is fitted, and not set by hand or left part of the way down. */
export const isSolved = ({ options: { solver } }: Glm): boolean => solver !== "given" && solver !== "descent";

/** The last arguments of the scripts' `descend`, unless each step is the plain one over all the rows. */
export function stochasticArguments({ options: { steps, rate, optimizer, batch }, fit }: Glm): string | undefined {
  if (optimizer === "sgd" && batch === 0) return undefined;
  return `${steps}, ${rate}, "${optimizer}", ${batch}, lehmer(${fit.descent?.run.firstDraw})`;
}

export const separationRemark = ({ fit, refits = [] }: Glm): string | false =>
  [fit.status, ...refits].includes("separated") &&
  "# The classes are separated. A coefficient with no finite estimate is wherever each tool stops, and predictions that depend on it can differ.";

export const hasHighPowers = ({ formula }: Glm): boolean => /raw = TRUE|\^[3-9]/.test(formula);

export const hasIntercept = ({ fit }: Glm): boolean => fit.coefficients[0]?.term === "(Intercept)";

export function coefficientColumns(rows: Coefficient[], statistic: string): NumberColumn[] {
  const read = (name: string, key: Exclude<keyof Coefficient, "separated">): NumberColumn => [
    name,
    rows.map((row) => row[key]),
  ];
  return [
    read("term", "term"),
    read("estimate", "estimate"),
    ...(rows.some(({ separated }) => separated)
      ? [["separated", rows.map(({ separated }) => (separated ? "yes" : "no"))] as NumberColumn]
      : []),
    read("std. error", "se"),
    read(statistic, "statistic"),
    read("p", "p"),
    read("lower 95 %", "lower"),
    read("upper 95 %", "upper"),
  ];
}
