import * as py from "../../code/python.ts";
import { numbers, vector } from "../../code/r.ts";
import { lines, literal } from "../../code/text.ts";
import type { PythonFormula } from "../../engine/core.ts";
import type { Fitted, PythonCode, RCode } from "../learner.ts";
import * as inR from "../r-columns.ts";
import { byFunction } from "../scikit-learn.ts";

type Discriminant = Fitted<"lda" | "qda">;

export function r(fitted: Discriminant): RCode {
  const { fit, options } = fitted;
  const definition = lines(
    "discriminant <- function(formula, train, test) {",
    inR.asMatrices(true),
    fit.aliased.length > 0 &&
      `  kept <- setdiff(colnames(X), ${vector(fit.aliased.map(literal), "    ")}); X <- X[, kept, drop = FALSE]; new <- new[, kept, drop = FALSE]`,
    `  chances <- predict(MASS::${fit.model}(X, y${options.priors.length > 0 ? `, prior = ${numbers(options.priors)}` : ""}), new)$posterior`,
    '  list(answer = levels(y)[max.col(chances, "first")], chance = unname(chances[, nlevels(y)]))',
    "}",
  );
  return inR.byFunction(fitted, "discriminant", definition);
}

export function python({ fit, options }: Discriminant, { columns }: PythonFormula): PythonCode {
  const definition = lines(
    "# scikit-learn divides its covariances by n, so the rule is written out.",
    "def discriminant(X, y, new):",
    "    X = X.loc[:, X.nunique() > 1]",
    "    X, new = (X - X.mean()) / X.std(), (new[X.columns] - X.mean()) / X.std()",
    "    classes, counts = np.unique(y, return_counts=True)",
    '    gaps = X - X.groupby(y).transform("mean")',
    fit.model === "lda"
      ? "    covariance = lambda k: gaps.T @ gaps / (len(X) - len(classes))"
      : "    covariance = lambda k: gaps[y == k].cov()",
    "    logs = np.column_stack([multivariate_normal(X[y == k].mean(), covariance(k)).logpdf(new) for k in classes])",
    `    chances = softmax(logs + np.log(${options.priors.length > 0 ? py.numbers(options.priors) : "counts"}), axis=1)`,
    "    return classes[chances.argmax(axis=1)], chances[:, -1]",
  );
  return {
    ...byFunction(
      true,
      "discriminant",
      ["from scipy.special import softmax", "from scipy.stats import multivariate_normal"],
      definition,
    ),
    columns: columns.filter(({ name }) => !fit.aliased.includes(name)),
  };
}
