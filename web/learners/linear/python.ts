import { lines } from "../../code/text.ts";
import type { PythonFormula } from "../../engine/core.ts";
import { type Family, isExact, isSolved } from "../glm/family.ts";
import { byMatrices, highPowers, ridgeFunction, statsmodels, withColumns } from "../glm/python.ts";
import type { Fitted, PythonCode } from "../learner.ts";

const gaussian: Family = {
  inverseLink: (score) => score,
  ridge: ridgeFunction('Ridge(penalty * len(y), solver="svd")'),
  report: 'print("RSS", ((y - fitted) ** 2).sum(), "MSE", ((y - fitted) ** 2).mean())',
};

function code(fitted: Fitted<"linear">): PythonCode {
  if (!isExact(fitted))
    return {
      imports: isSolved(fitted) ? ["from sklearn.linear_model import Ridge"] : [],
      fitting: byMatrices(fitted, gaussian),
      ...(isSolved(fitted) && {
        guess: `guess = lambda X, y, new: (new @ ridge(X, y, ${fitted.options.ridge}), None)`,
      }),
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
    guess: 'guess = lambda X, y, new: (sm.OLS(y, X).fit(method="qr").predict(new), None)',
  };
}

export const python = (fitted: Fitted<"linear">, spelled: PythonFormula): PythonCode =>
  withColumns(fitted, spelled, code(fitted));
