import type { Measurement, Metric } from "../../engine/core.ts";
import { figure, percent } from "../../text/numbers.ts";

export const isShare = (metric: Metric): boolean =>
  ["error-rate", "balanced-error", "precision", "recall"].includes(metric);

export const isMoreBetter = (metric: Metric): boolean => ["auc", "r2", "precision", "recall"].includes(metric);

export const valueText = (metric: Metric, value: number | undefined): string =>
  isShare(metric)
    ? percent(value)
    : figure(
        value !== undefined && metric === "r2" && Math.abs(value) < 1e-12 ? 0 : value,
        ["auc", "r2", "log-loss"].includes(metric) ? 3 : 4,
      );

export function measurementText(metric: Metric, { value, standardError }: Measurement): string {
  if (Number.isNaN(value) || Number.isNaN(standardError)) return valueText(metric, value);
  return isShare(metric)
    ? `${percent(value).replace(" %", "")} ± ${percent(standardError)}`
    : `${valueText(metric, value)} ± ${figure(standardError, 2)}`;
}

/** The first of the best; −1 if none has a value. */
export function bestOf(metric: Metric, values: (number | undefined)[]): number {
  const losses = values.map((value) =>
    value === undefined ? Number.POSITIVE_INFINITY : isMoreBetter(metric) ? -value : value,
  );
  const least = Math.min(...losses);
  return Number.isFinite(least) ? losses.findIndex((loss) => loss <= least + 1e-12 * Math.abs(least)) : -1;
}
