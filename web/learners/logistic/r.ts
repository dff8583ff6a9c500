import { lines, paragraphs } from "../../code/text.ts";
import { type Family, isExact, isSolved, separationRemark } from "../glm/family.ts";
import { byMatrices, highPowers, matrices, ridgeFunction, ridgeScores, standardising, withBasis } from "../glm/r.ts";
import type { Fitted, RCode } from "../learner.ts";

type Logistic = Fitted<"logistic">;

const binomial: Family = {
  inverseLink: (score) => `plogis(${score})`,
  ridge: ridgeFunction("binomial()"),
  report: "print(c(mean_log_loss = -mean(dbinom(y, 1, fitted, log = TRUE)), accuracy = mean((fitted >= 0.5) == y)))",
};

const control = "control = list(epsilon = 1e-12, maxit = 100)";
const asClasses = (y: string): string => `droplevels(factor(${y}))`;

const asZeroOrOne = (y: string): string => `as.numeric(${asClasses(y)}) - 1`;

function guess({ options: { ridge } }: Logistic): string {
  return lines(
    ridge > 0 && ridgeScores(asZeroOrOne),
    "guess <- function(formula, train, test) {",
    ridge
      ? `  score <- ridge_scores(formula, train, test, ${ridge})`
      : "  score <- predict(glm(formula, binomial, train, control = list(epsilon = 1e-9, maxit = 100)), test)",
    `  classes <- levels(${asClasses("model.response(model.frame(formula, train))")})`,
    "  list(answer = classes[1 + (score >= 0)], chance = plogis(score))",
    "}",
  );
}

const byGlm = (fitted: Logistic, formula: string): RCode => ({
  fitting: lines(
    highPowers(fitted),
    separationRemark(fitted),
    // With a finer tolerance, glm() does not notice a redundant column.
    `fit <- glm(${formula}, binomial, d${fitted.fit.aliased.length > 0 ? "" : `, ${control}`})`,
    "theta <- coef(fit)",
    "fitted <- fitted(fit)",
    "print(summary(fit))",
    "print(exp(cbind(odds_ratio = theta, confint.default(fit))))",
  ),
  atProbe: 'print(predict(fit, probe, type = "response"))',
});

const multinom = (formula: string, rows: string): string =>
  `nnet::multinom(${formula}, droplevels(na.omit(${rows})), reltol = 1e-15, abstol = 0, maxit = 1e5, MaxNWts = 1e5, trace = FALSE)`;

const softmax = (fitted: Logistic, formula: string): RCode => ({
  fitting: lines(
    separationRemark(fitted),
    `fit <- ${multinom(formula, "d")}`,
    "fitted <- predict(fit)",
    "theta <- t(coef(fit))",
    "print(theta)",
  ),
  atProbe: 'print(predict(fit, probe, type = "probs"))',
  guess: `guess <- function(formula, train, test) list(answer = predict(${multinom("formula", "train")}, test))`,
});

const oneVsAll = lines(
  "theta <- sapply(seq_len(nlevels(y)), function(k) classifier(X, as.numeric(y) == k))",
  "scores <- function(X) plogis(X %*% theta)",
  'fitted <- levels(y)[max.col(X %*% theta, "first")]',
);

const oneVsOne = lines(
  "pairs <- combn(nlevels(y), 2)",
  "theta <- sapply(seq_len(ncol(pairs)), function(i) { two <- as.numeric(y) %in% pairs[, i]; classifier(X[two, ], as.numeric(y)[two] == pairs[2, i]) })",
  'tally <- function(p) (1 - p) %*% outer(pairs[1, ], seq_len(nlevels(y)), "==") + p %*% outer(pairs[2, ], seq_len(nlevels(y)), "==")',
  "scores <- function(X) tally(X %*% theta >= 0)",
  "# A tied vote goes to the larger sum of probabilities.",
  'fitted <- levels(y)[max.col(scores(X) + tally(plogis(X %*% theta)) / nlevels(y), "first")]',
);

function byClassifiers(fitted: Logistic, formula: string): RCode {
  const { ridge } = fitted.options;
  return {
    fitting: paragraphs(
      matrices(formula, asClasses),
      ridge > 0 && lines(standardising(true), binomial.ridge),
      lines(
        separationRemark(fitted),
        `classifier <- function(X, y) ${ridge ? `ridge(X, y, ${ridge})` : `glm.fit(X, y, family = binomial(), ${control})$coefficients`}`,
        fitted.state.multiclass === "one-vs-one" ? oneVsOne : oneVsAll,
        "print(theta)",
        "print(c(accuracy = mean(fitted == y)))",
      ),
    ),
    atProbe: "print(setNames(drop(scores(model.matrix(delete.response(terms(rows)), probe))), levels(y)))",
  };
}

export const r = (fitted: Logistic): RCode =>
  withBasis(fitted, (formula) => {
    if (fitted.state.classes > 2)
      return (fitted.state.multiclass === "softmax" ? softmax : byClassifiers)(fitted, formula);
    const code = isExact(fitted)
      ? byGlm(fitted, formula)
      : byMatrices(fitted, matrices(formula, asZeroOrOne), binomial);
    return isSolved(fitted) ? { ...code, guess: guess(fitted) } : code;
  });
