import { lines } from "../../code/text.ts";
import { type Family, isExact } from "../glm/family.ts";
import { byMatrices, highPowers, matrices, ridgeFunction, withBasis } from "../glm/r.ts";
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
  guess: "guess <- function(train, test) predict(update(fit, data = train), test)",
});

export const r = (fitted: Fitted<"linear">): RCode =>
  withBasis(fitted, (formula) =>
    isExact(fitted)
      ? byLm(fitted, formula)
      : byMatrices(
          fitted,
          matrices(formula, (y) => `as.numeric(${y})`),
          gaussian,
        ),
  );
