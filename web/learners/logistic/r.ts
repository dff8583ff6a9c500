import { numbers } from "../../code/r.ts";
import { lines, paragraphs } from "../../code/text.ts";
import { type Family, faintRidge, isExact, isSolved, mayBeSeparated, penaltyOf } from "../glm/family.ts";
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

function guess(fitted: Logistic): string {
  const { ridge } = fitted.options;
  const glm = (epsilon: string): string =>
    `glm(formula, binomial, train, control = list(epsilon = ${epsilon}, maxit = 100))`;
  const isWary = !ridge && mayBeSeparated(fitted);
  return lines(
    isWary && isExact(fitted) && lines(standardising(true), binomial.ridge),
    (isWary || ridge > 0) && ridgeScores(asZeroOrOne),
    "guess <- function(formula, train, test) {",
    ridge
      ? `  score <- ridge_scores(formula, train, test, ${ridge})`
      : `  fit <- ${glm("1e-9")}\n  score <- predict(fit, test)`,
    isWary &&
      lines(
        "  # Scores that keep growing mean that the classes are separated. Chalkline then uses a faint ridge.",
        `  if (max(abs(predict(fit) - predict(${glm("1e-6")}))) > 1)`,
        `    score <- ridge_scores(formula, train, test, ${faintRidge}, kept = !is.na(coef(fit)))`,
      ),
    `  classes <- levels(${asClasses("model.response(model.frame(formula, train))")})`,
    "  list(answer = classes[1 + (score >= 0)], chance = plogis(score))",
    "}",
  );
}

const byGlm = (fitted: Logistic, formula: string): RCode => ({
  fitting: lines(
    highPowers(fitted),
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

const softmax = ({ fit }: Logistic, formula: string): RCode => ({
  fitting: lines(
    fit.status === "separated" &&
      "# Some classes are separated. nnet stops at large coefficients where Chalkline uses a faint ridge, so their borders differ.",
    `fit <- ${multinom(formula, "d")}`,
    "fitted <- predict(fit)",
    "theta <- t(coef(fit))",
    "print(theta)",
  ),
  atProbe: 'print(predict(fit, probe, type = "probs"))',
  guess: `guess <- function(formula, train, test) list(answer = predict(${multinom("formula", "train")}, test))`,
});

const oneVsAll = lines(
  "theta <- sapply(seq_len(nlevels(y)), function(k) classifier(X, as.numeric(y) == k, k))",
  "scores <- function(X) plogis(X %*% theta)",
  'fitted <- levels(y)[max.col(X %*% theta, "first")]',
);

const oneVsOne = lines(
  "pairs <- combn(nlevels(y), 2)",
  "theta <- sapply(seq_len(ncol(pairs)), function(i) { two <- as.numeric(y) %in% pairs[, i]; classifier(X[two, ], as.numeric(y)[two] == pairs[2, i], i) })",
  'tally <- function(p) (1 - p) %*% outer(pairs[1, ], seq_len(nlevels(y)), "==") + p %*% outer(pairs[2, ], seq_len(nlevels(y)), "==")',
  "scores <- function(X) tally(X %*% theta >= 0)",
  "# A tied vote goes to the larger sum of probabilities.",
  'fitted <- levels(y)[max.col(scores(X) + tally(plogis(X %*% theta)) / nlevels(y), "first")]',
);

function byClassifiers(fitted: Logistic, formula: string): RCode {
  const lambdas = fitted.fit.parts.map(({ status }) => penaltyOf(fitted, status));
  const penalised = lambdas.some(Boolean);
  return {
    fitting: paragraphs(
      matrices(formula, asClasses),
      penalised &&
        lines(
          !fitted.options.ridge &&
            "# A separated classifier has no finite answer, so it gets a faint ridge, as in Chalkline.",
          `lambda <- ${numbers(lambdas)}`,
          standardising(true),
          binomial.ridge,
        ),
      lines(
        `classifier <- function(X, y, i) ${penalised ? "if (lambda[i] > 0) ridge(X, y, lambda[i]) else " : ""}glm.fit(X, y, family = binomial(), ${control})$coefficients`,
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
