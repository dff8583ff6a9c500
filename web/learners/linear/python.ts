import { lines } from "../../code/text.ts";
import type { PythonFormula } from "../../engine/core.ts";
import { type Family, isExact } from "../glm/family.ts";
import { byMatrices, highPowers, ridgeFunction, statsmodels, usesRidge, withColumns } from "../glm/python.ts";
import type { Fitted, PythonCode } from "../learner.ts";

const gaussian: Family = {
  inverseLink: (score) => score,
  ridge: ridgeFunction('Ridge(penalty * len(y), solver="svd")'),
  report: 'print("RSS", ((y - fitted) ** 2).sum(), "MSE", ((y - fitted) ** 2).mean())',
};

function code(fitted: Fitted<"linear">): PythonCode {
  if (!isExact(fitted))
    return {
      imports: usesRidge(fitted) ? ["from sklearn.linear_model import Ridge"] : [],
      fitting: byMatrices(fitted, gaussian),
    };
  return {
    imports: [statsmodels],
    fitting: lines(
      highPowers(fitted),
      'fit = sm.OLS(y, X).fit(method="qr")',
      "theta, fitted = fit.params, fit.predict(X)",
      "print(fit.summary())",
      'print("RSS", fit.ssr, "MSE", fit.ssr / len(y))',
    ),
    atProbe: "print(fit.predict(columns(probe)))",
    guess: 'guess = lambda train: sm.OLS(y[train], X[train]).fit(method="qr").predict(X[~train])',
  };
}

export const python = (fitted: Fitted<"linear">, spelled: PythonFormula): PythonCode =>
  withColumns(fitted, spelled, code(fitted));
