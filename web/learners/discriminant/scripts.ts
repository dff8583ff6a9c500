import * as py from "../../code/python.ts";
import { numbers, vector } from "../../code/r.ts";
import { lines, literal } from "../../code/text.ts";
import type { PythonFormula } from "../../engine/core.ts";
import type { Fitted, PythonCode, RCode } from "../learner.ts";
import * as inR from "../r-columns.ts";
import { byFunction } from "../scikit-learn.ts";

type Discriminant = Fitted<"lda" | "qda">;

/** MASS refuses a singular covariance, so the rule is written out. */
const regularised = ({ fit, options, state }: Discriminant): string =>
  lines(
    "  # A covariance is singular, so a little is added to each variance.",
    '  X <- scale(X); new <- scale(new, attr(X, "scaled:center"), attr(X, "scaled:scale"))',
    "  means <- rowsum(X, y) / tabulate(y); gaps <- X - means[y, , drop = FALSE]",
    "  logs <- matrix(sapply(levels(y), function(k) {",
    `    S <- ${fit.model === "lda" ? "crossprod(gaps) / (nrow(X) - nlevels(y))" : "cov(gaps[y == k, , drop = FALSE])"} + diag(${state.gaussians.ridge}, ncol(X))`,
    "    -(mahalanobis(new, means[k, ], S) + c(determinant(S)$modulus)) / 2",
    `  }), nrow(new)) + rep(log(${options.priors.length > 0 ? numbers(options.priors) : "tabulate(y)"}), each = nrow(new))`,
    "  chances <- prop.table(exp(logs - apply(logs, 1, max)), 1)",
  );

export function r(fitted: Discriminant): RCode {
  const { fit, options, state } = fitted;
  const { ridge } = state.gaussians;
  const definition = lines(
    "discriminant <- function(formula, train, test) {",
    inR.asMatrices(true),
    fit.aliased.length > 0 &&
      `  kept <- setdiff(colnames(X), ${vector(fit.aliased.map(literal), "    ")}); X <- X[, kept, drop = FALSE]; new <- new[, kept, drop = FALSE]`,
    ridge > 0
      ? regularised(fitted)
      : `  chances <- predict(MASS::${fit.model}(X, y${options.priors.length > 0 ? `, prior = ${numbers(options.priors)}` : ""}), new)$posterior`,
    '  list(answer = levels(y)[max.col(chances, "first")], chance = unname(chances[, nlevels(y)]))',
    "}",
  );
  return inR.byFunction(fitted, "discriminant", definition);
}

export function python({ fit, options, state }: Discriminant, { columns }: PythonFormula): PythonCode {
  const { ridge } = state.gaussians;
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
    ridge > 0 && "    # A covariance is singular, so a little is added to each variance.",
    `    logs = np.column_stack([multivariate_normal(X[y == k].mean(), covariance(k)${ridge > 0 ? ` + ${ridge} * np.eye(X.shape[1])` : ""}).logpdf(new) for k in classes])`,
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
