import { lines } from "../../code/text.ts";
import type { Fitted, PythonCode, RCode } from "../learner.ts";
import * as inR from "../r-columns.ts";
import { byFunction } from "../scikit-learn.ts";

type Svm = Fitted<"svm">;

const remark = ({ state }: Svm): string =>
  state.classes === 2
    ? "# It has no probabilities. In the place of a chance it gives the margin, which is positive for the second class."
    : "# libsvm gives a tied vote to the first class, and Chalkline to the class with the larger margins.";

export function r(svm: Svm): RCode {
  const { kernel, cost, gamma, degree, standardize } = svm.options;
  const definition = lines(
    remark(svm),
    `machine <- function(formula, train, test, cost = ${cost}, gamma = ${gamma ?? "1 / ncol(X)"}) {`,
    inR.asMatrices(true),
    `  fit <- e1071::svm(X, y, scale = ${standardize ? "TRUE" : "FALSE"}, kernel = "${kernel}", cost = cost, gamma = gamma, ${kernel === "polynomial" ? `degree = ${degree}, coef0 = 1, ` : ""}tolerance = 1e-8)`,
    "  made <- predict(fit, new, decision.values = TRUE)",
    '  margin <- attr(made, "decision.values")[, 1] * if (fit$labels[1] == 1) -1 else 1',
    "  list(answer = as.character(made), chance = unname(margin))",
    "}",
  );
  return inR.byFunction(svm, "machine", definition);
}

export function python(svm: Svm): PythonCode {
  const { kernel, cost, gamma, degree, standardize } = svm.options;
  const name = { radial: '"rbf"', linear: '"linear"', polynomial: `"poly", degree=${degree}, coef0=1` }[kernel];
  const definition = lines(
    remark(svm),
    `def machine(X, y, new, cost=${cost}, gamma=${gamma ?? "None"}):`,
    "    X = X.loc[:, X.nunique() > 1]",
    standardize
      ? "    X, new = (X - X.mean()) / X.std(), (new[X.columns] - X.mean()) / X.std()"
      : "    new = new[X.columns]",
    `    model = SVC(kernel=${name}, C=cost, gamma=gamma or 1 / X.shape[1], tol=1e-8).fit(X, y)`,
    `    return model.predict(new), ${svm.state.classes === 2 ? "model.decision_function(new)" : "None"}`,
  );
  return byFunction(true, "machine", ["from sklearn.svm import SVC"], definition);
}
