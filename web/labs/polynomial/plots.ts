import { maxIndex } from "d3-array";
import { numbersOf } from "../../data/table.ts";
import type { Point } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { labelsApart } from "../../plot/marks/labels.ts";
import { curve, rule } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { figure, subscript, superscript } from "../../text/numbers.ts";
import { scatter } from "../kit/plots/points.ts";
import type { Result, SlowAnswer } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

export function curvePlot(
  lab: LabContext,
  { fit, span, grid, curve: values }: Result,
  others: SlowAnswer["curves"],
): Plot {
  const { x, y, beyond, degree, basis } = lab.options;
  const plot = scatter(lab, x, y);
  const [low, high] = extent(numbersOf(lab.data.table, x));
  const byDegree = lab.options.others === "degrees";
  const name = (size: number): string => `${words.sizeName(basis).toLowerCase()} ${size}`;
  return {
    ...plot,
    x: { ...plot.x, domain: span },
    y: { ...plot.y, domain: beyond ? padded(plot.y.domain, 0.45) : plot.y.domain },
    legend: [
      { label: name(degree), ink: "accent", symbol: "line", term: "curve" },
      ...(byDegree
        ? others.map((other, k) => ({ label: `${other.degree}`, ink: k, symbol: "line" as const, term: `degree${k}` }))
        : []),
    ],
    marks: [
      beyond && box({ x: [span[0], low], ink: "muted", opacity: 0.08 }),
      beyond && box({ x: [high, span[1]], ink: "muted", opacity: 0.08 }),
      plot.points,
      ...others.map((other, k) =>
        curve({
          x: grid,
          y: other.values,
          ...(byDegree ? { ink: k, width: 2, term: `degree${k}` } : { width: 1, opacity: 0.35 }),
        }),
      ),
      curve({ x: grid, y: values, width: 3, term: "curve" }),
    ],
    description: `${plot.description} The curve, ${name(degree)}, has R² ${figure(fit.metrics.r2, 3)}.`,
  };
}

export function partsPlot(lab: LabContext, { grid, curve: values, parts }: Result, x: Plot["x"]): Plot {
  const [low, high] = extent(numbersOf(lab.data.table, lab.options.x));
  const within = (part: Float64Array): Float64Array =>
    part.filter((_, i) => (grid[i] as number) >= low && (grid[i] as number) <= high);
  const isPowers = lab.options.basis === "powers" && !lab.options.orthogonal;
  const nameOf = (j: number): string =>
    `θ${subscript(j)}${j === 0 ? "" : isPowers ? `x${j > 1 ? superscript(j) : ""}` : `φ${subscript(j)}`}`;
  // Where it is farthest from 0; the constant, at the left.
  const labelled = (part: Float64Array, j: number): Point => {
    const i = j === 0 ? 0 : maxIndex(within(part), Math.abs);
    return [within(grid)[i] ?? 0, within(part)[i] ?? 0];
  };
  return {
    id: "parts",
    title: "The parts",
    x,
    y: { title: "", domain: padded(extent([0], ...[values, ...parts].map(within))) },
    legend: [{ label: "their sum", ink: "accent", symbol: "line", term: "curve" }],
    marks: [
      rule({ y: 0, ink: "faint", width: 1 }),
      ...parts.map((y, j) => curve({ x: grid, y, ink: j % 7, width: 1.6, term: `theta${j}` })),
      curve({ x: grid, y: values, term: "curve" }),
      parts.length <= 7 &&
        labelsApart(
          parts.map((y, j) => ({ text: nameOf(j), at: labelled(y, j) })),
          "ink",
        ),
    ],
    description: `The ${parts.length} weighted basis functions that add up to the curve.`,
    numbers: [
      [lab.options.x, grid],
      ...parts.map((part, j) => [`θ${subscript(j)}φ${subscript(j)}`, part] as const),
      ["Sum", values],
    ],
  };
}
