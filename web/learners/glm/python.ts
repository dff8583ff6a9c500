import { descentInPython } from "../../code/descent.ts";
import { numbers } from "../../code/python.ts";
import { lines } from "../../code/text.ts";
import type { PythonFormula } from "../../engine/core.ts";
import type { PythonCode } from "../learner.ts";
import { type Family, type Glm, hasHighPowers, hasIntercept, stochasticArguments } from "./family.ts";

export const statsmodels = "import statsmodels.api as sm";

export const highPowers = (glm: Glm): string | false =>
  hasHighPowers(glm) && "# With high powers, statsmodels may lose digits that Chalkline keeps.";

/** Leaves out redundant columns, and writes out any basis functions. Those are for the whole table, and no fold. */
export function withColumns(
  { fit, options: { basis, basisSize } }: Glm,
  { columns }: PythonFormula,
  code: PythonCode,
): PythonCode {
  const isKept = ({ name }: { name: string }): boolean => !fit.aliased.includes(name);
  if (basis === "none") return { ...code, columns: columns.filter(isKept) };
  const { from = 0, to = 1 } = fit.predictor.recipe.codings.at(-1) ?? {};
  const u = `(${columns[1]?.expression} - ${from}) / (${to} - ${from})`;
  const phi = (j: number): string =>
    basis === "sine" ? `np.sin(${j - 0.5} * np.pi * ${u})` : `np.exp(-(${basisSize} * ${u} - ${j - 0.5}) ** 2 / 2)`;
  const terms = fit.parts[0]?.coefficients ?? fit.coefficients;
  const { guess: _, ...rest } = code;
  return {
    ...rest,
    columns: terms.map(({ term }, j) => ({ name: term, expression: j === 0 ? "1" : phi(j) })).filter(isKept),
  };
}

export const standardising = (centred: boolean): string =>
  lines(
    "def standardise(X):",
    "    spread = X.std().replace(0, 1)",
    `    centre = X.mean() * ${centred ? '(X.columns != "(Intercept)")' : "0"}`,
    "    def back(t):",
    "        t = t / spread",
    centred && "        t.iloc[0] -= t @ centre",
    "        return t",
    "    return (X - centre) / spread, back\n",
  );

export const ridgeFunction = (estimator: string): string =>
  lines(
    "def ridge(X, y, penalty):",
    '    """Least mean loss + penalty/2 * sum(theta^2), on standardised columns."""',
    "    Z, back = standardise(X)",
    `    model = ${estimator}.fit(Z.iloc[:, 1:], y)`,
    "    return back(np.append(model.intercept_, model.coef_))\n",
  );

function solving(glm: Glm, { inverseLink, ridge: ridgeFunction }: Family): string {
  const { solver, theta, standardize, rate, steps, start, ridge } = glm.options;
  if (solver === "given") return `theta = pd.Series(${numbers(theta)}, X.columns)`;
  if (solver === "descent") {
    const stochastic = stochasticArguments(glm);
    const penalty = ridge ? ` + ${ridge} * np.append(0, t[1:])` : "";
    return lines(
      standardize ? `${standardising(hasIntercept(glm))}\nZ, back = standardise(X)` : "Z = X",
      `t = ${start.length > 0 ? `np.array(${numbers(start)}, float)` : "np.zeros(Z.shape[1])"}`,
      stochastic
        ? lines(
            descentInPython,
            `gradient = lambda t, rows: Z.values[rows].T @ (${inverseLink("Z.values[rows] @ t")} - y.values[rows]) / len(rows)${penalty}`,
            `t = descend(gradient, t, len(y), ${stochastic})`,
          )
        : lines(
            `for step in range(${steps}):`,
            `    t = t - ${rate} * (Z.values.T @ (${inverseLink("Z.values @ t")} - y.values) / len(y)${penalty})`,
          ),
      `theta = ${standardize ? "back(t)" : "pd.Series(t, X.columns)"}`,
    );
  }
  return lines(standardising(true), ridgeFunction, `theta = ridge(X, y, ${ridge})`);
}

/** For what statsmodels does not do: coefficients set by hand, descent, or a ridge. */
export const byMatrices = (glm: Glm, family: Family): string =>
  lines(solving(glm, family), `fitted = ${family.inverseLink("X @ theta")}`, "print(theta)", family.report);
