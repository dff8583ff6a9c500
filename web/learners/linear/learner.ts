import { coefficientColumns } from "../glm/family.ts";
import { lasso, lassoInPython, lassoInR } from "../glm/lasso.ts";
import { ridge, scoreOf, summaryOf } from "../glm/summary.ts";
import type { Learner } from "../learner.ts";
import { python } from "./python.ts";
import { r } from "./r.ts";

export const linear: Learner<"linear"> = {
  title: "Linear regression",
  predicts: "numbers",
  hasDummies: true,
  isSmooth: () => true,
  settings: () => [ridge, lasso],
  summary: summaryOf,
  arithmetic: async (engine, fitted, row) =>
    scoreOf(engine, fitted, row, ["Prediction", (await engine.predict(fitted.fit, row)).values?.[0]]),
  coefficients: async (_, fit) => coefficientColumns(fit.coefficients, "t"),
  r: (fitted) => (fitted.options.lasso > 0 ? lassoInR : r)(fitted),
  python: (fitted, spelled) => (fitted.options.lasso > 0 ? lassoInPython : python)(fitted, spelled),
};
