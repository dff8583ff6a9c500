import { lines } from "../../code/text.ts";
import type { Fitted, PythonCode, RCode } from "../learner.ts";
import * as inR from "../r-columns.ts";
import { byFunction } from "../scikit-learn.ts";

type Svm = Fitted<"svm">;

const remark = ({ state, options }: Svm): string | false =>
  state.classes === 0
    ? options.standardize && "# The target is standardised too, so epsilon is in its standard deviations."
    : state.classes === 2
      ? "# It has no probabilities. In the place of a chance it gives the margin, which is positive for the second class."
      : "# libsvm gives a tied vote to the first class, and Chalkline to the class with the larger margins.";

export function r(svm: Svm): RCode {
  const { classifies } = svm;
  const { kernel, cost, gamma, degree, standardize, epsilon = 0.1 } = svm.options;
  const definition = lines(
    remark(svm),
    `machine <- function(formula, train, test, cost = ${cost}, gamma = ${gamma ?? "1 / ncol(X)"}${classifies ? "" : `, epsilon = ${epsilon}`}) {`,
    inR.asMatrices(classifies),
    `  fit <- e1071::svm(X, y, scale = ${standardize ? "TRUE" : "FALSE"}, kernel = "${kernel}", cost = cost, gamma = gamma, ${kernel === "polynomial" ? `degree = ${degree}, coef0 = 1, ` : ""}${classifies ? "" : "epsilon = epsilon, "}tolerance = 1e-8)`,
    classifies
      ? lines(
          "  made <- predict(fit, new, decision.values = TRUE)",
          '  margin <- attr(made, "decision.values")[, 1] * if (fit$labels[1] == 1) -1 else 1',
          "  list(answer = as.character(made), chance = unname(margin))",
        )
      : "  list(answer = unname(predict(fit, new)))",
    "}",
  );
  return inR.byFunction(svm, "machine", definition);
}

export function python(svm: Svm): PythonCode {
  const { classifies } = svm;
  const { kernel, cost, gamma, degree, standardize, epsilon = 0.1 } = svm.options;
  const name = { radial: '"rbf"', linear: '"linear"', polynomial: `"poly", degree=${degree}, coef0=1` }[kernel];
  const settings = `kernel=${name}, C=cost, gamma=gamma or 1 / X.shape[1], tol=1e-8`;
  const definition = lines(
    remark(svm),
    `def machine(X, y, new, cost=${cost}, gamma=${gamma ?? "None"}${classifies ? "" : `, epsilon=${epsilon}`}):`,
    "    X = X.loc[:, X.nunique() > 1]",
    standardize
      ? "    X, new = (X - X.mean()) / X.std(), (new[X.columns] - X.mean()) / X.std()"
      : "    new = new[X.columns]",
    classifies
      ? lines(
          `    model = SVC(${settings}).fit(X, y)`,
          `    return model.predict(new), ${svm.state.classes === 2 ? "model.decision_function(new)" : "None"}`,
        )
      : lines(
          `    centre, unit = ${standardize ? "y.mean(), y.std()" : "0, 1"}`,
          `    model = SVR(${settings}, epsilon=epsilon).fit(X, (y - centre) / unit)`,
          "    return centre + unit * model.predict(new), None",
        ),
  );
  return byFunction(classifies, "machine", [`from sklearn.svm import ${classifies ? "SVC" : "SVR"}`], definition);
}
