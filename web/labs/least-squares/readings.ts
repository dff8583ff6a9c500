import type { Readings } from "../../lab/lab.ts";
import { estimateOf, numbered } from "../../lab/readings.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";

type From = { result: Result };

export const readings: Readings<typeof options, Result> = {
  rss: ["Your RSS", ({ result }) => result.yours.metrics.rss],
  mse: ["Your MSE", ({ result }) => result.yours.metrics.mse],
  intercept: ["Your intercept", ({ result }) => estimateOf(result.yours, 0)],
  slope: ["Your slope", ({ result }) => estimateOf(result.yours, 1)],
  best_rss: ["Best RSS", ({ result }) => result.best.metrics.rss],
  best_mse: ["Best MSE", ({ result }) => result.best.metrics.mse],
  best_intercept: ["Best intercept", ({ result }) => estimateOf(result.best, 0)],
  best_slope: ["Best slope", ({ result }) => estimateOf(result.best, 1)],
  tss: ["TSS", ({ result }) => result.best.metrics.tss],
  r2: ["R² of the best line", ({ result }) => result.best.metrics.r2],
  n: ["Rows", ({ result }) => result.best.n],
  mean_y: ["Mean of y", ({ result }) => estimateOf(result.mean, 0)],
  ...numbered("x#", "x in row #", [1, 4], ({ result }: From, i) => result.x[i - 1]),
  ...numbered("y#", "y in row #", [1, 4], ({ result }: From, i) => result.yours.cases.observed[i - 1]),
  ...numbered("residual#", "Your residual in row #", [1, 4], ({ result }: From, i) => result.yours.cases.error[i - 1]),
};
