import { numbers } from "../../code/r.ts";
import { lines, paragraphs } from "../../code/text.ts";
import { type Family, isExact, penaltyOf } from "../glm/family.ts";
import { byMatrices, highPowers, matrices, ridgeFunction, standardising, withBasis } from "../glm/r.ts";
import type { Fitted, RCode } from "../learner.ts";

type Logistic = Fitted<"logistic">;

const binomial: Family = {
  inverseLink: (score) => `plogis(${score})`,
  ridge: ridgeFunction("binomial()"),
  report: "print(c(mean_log_loss = -mean(dbinom(y, 1, fitted, log = TRUE)), accuracy = mean((fitted >= 0.5) == y)))",
};

const control = "control = list(epsilon = 1e-12, maxit = 100)";
const asClasses = (y: string): string => `droplevels(factor(${y}))`;

const byGlm = (fitted: Logistic, formula: string): RCode => ({
  fitting: lines(
    highPowers(fitted),
    `fit <- glm(${formula}, binomial, d, ${control})`,
    "theta <- coef(fit)",
    "fitted <- fitted(fit)",
    "print(summary(fit))",
    "print(exp(cbind(odds_ratio = theta, confint.default(fit))))",
  ),
  atProbe: 'print(predict(fit, probe, type = "response"))',
  guess: lines(
    `classes <- levels(${asClasses("model.response(fit$model)")})`,
    "guess <- function(train, test) classes[1 + (predict(update(fit, data = train), test) >= 0)]",
  ),
});

const softmax = ({ fit }: Logistic, formula: string): RCode => ({
  fitting: lines(
    fit.status === "separated" &&
      "# Some classes are separated. nnet stops at large coefficients where Chalkline uses a faint ridge, so their borders differ.",
    `fit <- nnet::multinom(${formula}, droplevels(na.omit(d)), reltol = 1e-15, abstol = 0, maxit = 1e5, MaxNWts = 1e5, trace = FALSE)`,
    "fitted <- predict(fit)",
    "theta <- t(coef(fit))",
    "print(theta)",
  ),
  atProbe: 'print(predict(fit, probe, type = "probs"))',
  guess: "guess <- function(train, test) predict(update(fit, data = train), test)",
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
    if (isExact(fitted)) return byGlm(fitted, formula);
    return byMatrices(
      fitted,
      matrices(formula, (y) => `as.numeric(${asClasses(y)}) - 1`),
      binomial,
    );
  });
