import { at, type Numbers } from "../../core/lists.ts";
import type { Fit } from "../../engine/models.ts";
import type { About } from "../../lab/lab.ts";
import { figure, percent } from "../../text/numbers.ts";
import { type Prose, prose } from "../../text/rich.ts";

export const about: About = {
  title: "Least squares",
  chapter: "Regression",
  terms:
    "linear regression, residual, RSS, MSE, R², R squared, slope, intercept, normal equations, outlier, Anscombe, OLS",
  summary: "Residuals, their squares, and the line that makes them least.",
  tryThis:
    "Drag the handles until the line misses the points by as little as you can. The RSS adds up the squared misses.",
  mainControls: ["residuals", "reveal"],
};

export const lineNames = { yours: "your line", best: "the best line", mean: "the mean" };

export const lineInWords = (theta: Numbers): string =>
  `intercept ${figure(at(theta, 0), 4, 3)} and slope ${figure(at(theta, 1), 4, 3)}`;

export function verdict(yours: Fit, best: Fit): string {
  const excess = (yours.metrics.rss as number) / (best.metrics.rss as number) - 1;
  if (!(excess > 5e-4)) return "You have found the best line.";
  if (excess > 9) return "Your RSS is more than ten times the best.";
  return `Your RSS is ${percent(excess)} above the best.`;
}

export const squaresExplained = ({ metrics, n }: Fit): Prose =>
  prose`With no feature, the best guess for every row is the mean, and the squares of its misses add up to
    the **total sum of squares**, ${figure(metrics.tss)}. The best line leaves the **residual sum of squares**,
    ${figure(metrics.rss)}. Shared among the ${n} rows, that is an average square of area **MSE**, whose side,
    ${figure(metrics.rmse, 3)}, is a typical miss. $R^2$ is the share of the total that the line removes.`;

export const normalEquations = prose`No search is needed. At the least RSS its slope in every direction is zero, which gives the
  **normal equations** $X^{\top}X\,\Theta = X^{\top}y$. The column of ones in $X$ carries the intercept.`;

export const cost = prose`Forming $X^{\top}X$ takes about $n(m+1)^2$ multiplications and inverting it $(m+1)^3$. Ten times the
  columns cost a thousand times as much to invert, which is one reason for gradient descent.`;

export const anscombe = prose`Anscombe made four small data sets with the same line and the same $R^2$. The line suits only the
  first. Open one and look at its residuals: a curve, a stray point or a lone lever shows there at once.`;

export const singular = prose`Here $X^{\top}X$ has no inverse, because the feature is the same in every row.`;
