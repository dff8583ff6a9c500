import { lines } from "../../code/text.ts";
import { type Family, isExact, isSolved } from "../glm/family.ts";
import { byMatrices, highPowers, matrices, ridgeFunction, ridgeScores, withBasis } from "../glm/r.ts";
import type { Fitted, RCode } from "../learner.ts";

const gaussian: Family = {
  inverseLink: (score) => score,
  ridge: ridgeFunction("gaussian()"),
  report: "print(c(RSS = sum((y - fitted)^2), MSE = mean((y - fitted)^2)))",
};

const byLm = (fitted: Fitted<"linear">, formula: string): RCode => ({
  fitting: lines(
    highPowers(fitted),
    `fit <- lm(${formula}, d)`,
    "theta <- coef(fit)",
    "fitted <- fitted(fit)",
    "print(summary(fit))",
    "print(confint(fit))",
    "print(c(RSS = deviance(fit), MSE = mean(residuals(fit)^2)))",
  ),
  atProbe: "print(predict(fit, probe))",
  guess: "guess <- function(formula, train, test) list(answer = predict(lm(formula, train), test))",
});

const asNumbers = (y: string): string => `as.numeric(${y})`;

export const r = (fitted: Fitted<"linear">): RCode =>
  withBasis(fitted, (formula) => {
    if (isExact(fitted)) return byLm(fitted, formula);
    const guess = lines(
      ridgeScores(asNumbers),
      `guess <- function(formula, train, test) list(answer = ridge_scores(formula, train, test, ${fitted.options.ridge}))`,
    );
    return { ...byMatrices(fitted, matrices(formula, asNumbers), gaussian), ...(isSolved(fitted) && { guess }) };
  });
