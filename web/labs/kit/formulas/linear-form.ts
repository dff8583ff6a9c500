import { sum } from "d3-array";
import { at, type Numbers } from "../../../core/lists.ts";
import { columnOf, isNumeric } from "../../../data/table.ts";
import type { Data } from "../../../lab/lab.ts";
import { width } from "../../../plot/span.ts";
import { coefficient, highlight, num, signed, type Tex, tex } from "../../../text/rich.ts";
import { spanOf } from "../plots/points.ts";

/** θ₀ + θ₁·x + … with its numbers, a piece to a term. `termOf` ties each coefficient to a mark. */
export function linearForm(
  theta: Numbers,
  columns: (string | Tex)[],
  termOf: (j: number) => string = (j) => `theta${j}`,
  written: (value: number) => Tex = coefficient,
): Tex[] {
  const first = theta.length - columns.length;
  return Array.from(theta, (value, j) => {
    const number = highlight(termOf(j), j === 0 ? written(value) : signed(written(value)));
    return j < first ? number : tex`${number}\cdot ${at(columns, j - first)}`;
  });
}

/** How large a column gets. A category's dummies get to 1. */
export const sizeOf = (data: Data, column: string): number =>
  isNumeric(columnOf(data.table, column)) ? Math.max(...spanOf(data, column, 0).map(Math.abs)) : 1;

/** How far a formula worked by hand may be from the model: in the target's units, or in log-odds. */
export const slackIn = (data: Data, target: string): number => width(spanOf(data, target)) / 200;
export const slackInLogOdds = 0.02;

/**
 * Writes coefficients with the digits that it takes for the formula, as printed, to give the model's own predictions.
 * Terms that nearly cancel, as powers or years do, need many. `sizes` says how large each column gets, the 1 first.
 */
export function faithfully(theta: Numbers, sizes: number[], slack: number, least = 4): (value: number) => Tex {
  const error = (digits: number): number =>
    sum(sizes, (size, j) => size * Math.abs(Number((theta[j] ?? 0).toPrecision(digits)) - (theta[j] ?? 0)));
  let digits = least;
  while (digits < 17 && error(digits) > slack) digits++;
  return (value) => num(value, digits, least - 1);
}
