import type { Measurement, Metric } from "../engine/core.ts";
import { figure, percent, written } from "../text/numbers.ts";

export const isShare = (metric: Metric): boolean =>
  ["error-rate", "balanced-error", "precision", "recall"].includes(metric);

export const isMoreBetter = (metric: Metric): boolean => ["auc", "r2", "precision", "recall"].includes(metric);

/** The nine digits of a squared error in prices would only look exact. */
const isHuge = (value: number | undefined): value is number => Math.abs(value ?? 0) >= 1e7 && Number.isFinite(value);

const powerOf = (value: number): number => Math.floor(Math.log10(Math.abs(value)));

export const valueText = (metric: Metric, value: number | undefined): string =>
  isShare(metric)
    ? percent(value)
    : isHuge(value)
      ? written({ digits: figure(value / 10 ** powerOf(value)), exponent: powerOf(value) })
      : figure(
          value !== undefined && metric === "r2" && Math.abs(value) < 1e-12 ? 0 : value,
          ["auc", "r2", "log-loss"].includes(metric) ? 3 : 4,
        );

export function measurementText(metric: Metric, { value, standardError }: Measurement): string {
  if (Number.isNaN(value) || Number.isNaN(standardError)) return valueText(metric, value);
  const exponent = powerOf(value);
  if (isHuge(value))
    return written({
      digits: `(${figure(value / 10 ** exponent)} ± ${figure(standardError / 10 ** exponent, 2)})`,
      exponent,
    });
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
