import { curve } from "../../plot/marks/lines.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { figure } from "../../text/numbers.ts";
import type { BinaryTarget } from "../kit/controls/binary-target.ts";
import { rowOf } from "../kit/fits.ts";
import { binaryScatter } from "../kit/plots/binary-scatter.ts";
import { scatter } from "../kit/plots/points.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

export const pointsPlot = (lab: LabContext, question: BinaryTarget | undefined): Plot & { points: Mark } =>
  question ? binaryScatter(lab, lab.options.feature, question) : scatter(lab, lab.options.x, lab.options.y);

export function dataPlot(lab: LabContext, { curves, question, coefficients, step }: Result): Plot | undefined {
  if (!curves) return undefined;
  const { x, y, best } = curves;
  const plot = pointsPlot(lab, question);
  const title = `The ${question ? "curve" : "line"} at step ${step}`;
  return {
    ...plot,
    title,
    legend: [],
    marks: [
      plot.points,
      best && curve({ x, y: best, ink: "ink", width: 1.25, dashed: true, term: "best" }),
      curve({ x, y, term: "now" }),
    ],
    description: `${plot.description} ${title} has coefficients ${Array.from(rowOf(coefficients, step), (value) => figure(value, 4, 3)).join(" and ")}.`,
  };
}
