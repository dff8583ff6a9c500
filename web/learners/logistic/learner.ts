import type { Fit } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import type { NumberColumn } from "../../plot/plot.ts";
import { coefficientColumns } from "../glm/coefficients.ts";
import { lasso } from "../glm/lasso.ts";
import { ridge } from "../glm/summary.ts";
import type { Learner } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { arithmetic, oddsEffects, summary } from "./summary.ts";

async function coefficients(engine: Remote, { parts, coefficients, status }: Fit): Promise<NumberColumn[]> {
  const rows = parts.length > 0 ? parts.flatMap((part) => part.coefficients) : coefficients;
  const columns = coefficientColumns(rows, "z");
  if (parts.length > 0)
    columns.unshift(["classifier", parts.flatMap((part) => part.coefficients.map(() => part.name))]);
  const effects = await oddsEffects(engine, rows, status);
  if (effects.length === 0) return columns;
  return [
    ...columns,
    ["odds ratio", effects.map((effect) => effect?.ratio)],
    ["odds ratio lower", effects.map((effect) => effect?.interval?.lower)],
    ["odds ratio upper", effects.map((effect) => effect?.interval?.upper)],
  ];
}

export const logistic: Learner<"logistic"> = {
  title: "Logistic regression",
  shortTitle: "Logistic",
  predicts: "classes",
  hasDummies: true,
  // One-vs-all is smooth, but the regions that are hatched on it are not.
  isSmooth: ({ multiclass = "softmax" }) => multiclass === "softmax",
  scoresAre: ({ multiclass }) => (multiclass === "one-vs-one" ? "votes" : "score"),
  settings: (classes) => (classes > 2 ? [] : [ridge, lasso]),
  // Only softmax gives probabilities that add up to 1.
  fixed: (classes) => (classes > 2 ? { multiclass: "softmax" } : {}),
  summary,
  arithmetic,
  coefficients,
  scripts,
};
