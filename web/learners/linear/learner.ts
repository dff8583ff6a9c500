import { coefficientColumns } from "../glm/coefficients.ts";
import { lasso } from "../glm/lasso.ts";
import { ridge, scoreOf, summaryOf } from "../glm/summary.ts";
import type { Learner } from "../learner.ts";
import { scripts } from "./scripts.ts";

export const linear: Learner<"linear"> = {
  title: "Linear regression",
  shortTitle: "Least squares",
  predicts: "numbers",
  hasDummies: true,
  isSmooth: () => true,
  settings: () => [ridge, lasso],
  summary: summaryOf,
  arithmetic: async (engine, fitted, row) =>
    scoreOf(engine, fitted, row, ["Prediction", (await engine.predict(fitted.fit, row)).values?.[0]]),
  coefficients: async (_, fit) => coefficientColumns(fit.coefficients, "t"),
  scripts,
};
