import { maxIndex } from "d3-array";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { bestAngle, type Result } from "./compute.ts";
import type { options } from "./options.ts";
import { keptShares } from "./plots.ts";

type From = Evidence<typeof options, Result>;

export const readings: Readings<typeof options, Result> = {
  n: ["Rows", ({ result }) => result.pca.rows.length],
  columns: ["Columns", ({ result }) => result.pca.columns.length],
  along: ["Variance along your line", ({ result }) => result.line?.along],
  across: ["Variance across it", ({ result }) => result.line?.across],
  best_angle: ["Angle of the first component", ({ result }) => result.line && bestAngle(result.pca)],
  best_slope: [
    "Its slope",
    ({ result: { line, pca } }) =>
      line &&
      (Math.tan((bestAngle(pca) * Math.PI) / 180) * (pca.scaling.spread[1] ?? 1)) / (pca.scaling.spread[0] ?? 1),
  ],
  regression_slope: ["Slope of the regression line, if shown", ({ result }) => result.line?.regression?.[1]],
  k: ["Components kept", ({ result }) => result.rebuilt?.k],
  kept: ["Share of the variance kept", ({ result: { rebuilt, pca } }) => rebuilt && keptShares(pca)[rebuilt.k]],
  best_link: [
    "The component that goes best with the compared column",
    ({ result }) => result.links && maxIndex(result.links) + 1,
  ],
  ...numbered(
    "variance#",
    "Variance of component #",
    [1, 4],
    ({ result }: From, k) => (result.pca.sd[k - 1] ?? Number.NaN) ** 2,
  ),
  ...numbered("share#", "Its share, for component #", [1, 4], ({ result }: From, k) => result.pca.shares[k - 1]),
  ...numbered(
    "link#",
    "R² of component # with the compared column",
    [1, 4],
    ({ result }: From, k) => result.links?.[k - 1],
  ),
  ...numbered("loading#", "The first component’s loading of column #", [1, 4], ({ result }: From, j) =>
    j <= result.pca.columns.length ? result.pca.loadings[j - 1] : undefined,
  ),
  ...numbered("mean#", "Mean of column #", [1, 4], ({ result }: From, j) => result.pca.scaling.centre[j - 1]),
};
