import type { Readings } from "../../lab/lab.ts";
import { estimateOf, numbered } from "../../lab/readings.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";

type From = { result: Result };

export const readings: Readings<typeof options, Result> = {
  r2: ["R²", ({ result }) => result.fit.metrics.r2],
  rss: ["RSS", ({ result }) => result.fit.metrics.rss],
  n: ["Rows", ({ result }) => result.fit.n],
  features: ["Features chosen", ({ options }) => options.features.length],
  coefficients: ["Coefficients estimated", ({ result: { fit } }) => fit.coefficients.length - fit.aliased.length],
  redundant: ["Columns left out as redundant", ({ result }) => result.fit.aliased.length],
  levels: ["Levels of the first category", ({ result }) => result.categories[0]?.levels.length],
  ...numbered("theta#", "θ#", [0, 5], ({ result }: From, j) => estimateOf(result.fit, j)),
  ...numbered("effect#", "θ# per standard deviation", [1, 5], ({ result }: From, j) => result.effects[j]?.estimate),
};
