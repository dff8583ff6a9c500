// One step of descent written out, so that a hand calculation can be checked.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { figure, short } from "../../text/numbers.ts";
import { bracketed, highlight, inked, num, signed, type Tex, tex } from "../../text/rich.ts";
import type { Block, Section, Some } from "../../view/blocks.ts";
import { rowOf } from "../kit/fits.ts";
import { faithfully, linearForm, sizeOf, slackIn, slackInLogOdds } from "../kit/formulas/linear-form.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

const thetaTex = (result: Result, j: number): Tex =>
  words.thetaName(result, j) === "θ" ? tex`\theta` : tex`\theta_${result.first + j}`;

/** θ ← θ − α·∂J/∂θ with its numbers. At the end of the run it is the step that led there. */
export function updates(result: Result): Tex[][] {
  const { run, rate } = result;
  const from = Math.max(0, Math.min(result.step, run.steps - 1));
  return run.path.theta.map((values, j) => {
    const theta = thetaTex(result, j);
    const slope = bracketed(num(at(at(run.path.gradient, j), from), 5));
    const ended = from < result.step;
    return [
      tex`${theta} \leftarrow ${theta} - \alpha\,\partial J/\partial ${theta}`,
      tex`{}= ${highlight(ended ? "path" : "now", num(at(values, from), 5))} - ${rate} \times ${inked("warn", highlight("gradient", slope))}`,
      tex`{}= ${highlight(ended ? "now" : "next", num(values[from + 1] ?? values[from], 5))}`,
    ];
  });
}

/** The model at the current step, in the data's own units. */
export function modelNow(lab: LabContext, { coefficients, step, question }: Result): Tex[] {
  const [theta, feature] = [rowOf(coefficients, step), question ? lab.options.feature : lab.options.x];
  const sizes = [1, sizeOf(lab.data, feature)].slice(-theta.length);
  const written = faithfully(theta, sizes, question ? slackInLogOdds : slackIn(lab.data, lab.options.y));
  const form = linearForm(theta, [feature], () => "now", written);
  return [question ? tex`\operatorname{logit} p ={}` : tex`\hat y ={}`, ...form];
}

function lossFormula({ landscape }: Result): Tex[] {
  return {
    squared: [tex`J(\Theta) = \frac{1}{2n}\sum_i (f_i - y_i)^2 = \frac{\text{RSS}}{2n}`],
    log: [tex`J(\Theta) = -\frac{1}{n}\sum_i \big[y_i \ln f_i + (1 - y_i)\ln(1 - f_i)\big]`],
    "two-valleys": [tex`J(\theta) = (\theta^2 - 1)^2 + 0.3\,\theta + 0.5`],
    "four-valleys": [
      tex`J(\Theta) = (\theta_0^2 - 1)^2 + (\theta_1^2 - 1)^2`,
      tex`{}+ 0.4\,\theta_0 + 0.2\,\theta_1 - 0.15\,\theta_0\theta_1 + 1`,
    ],
  }[landscape.loss];
}

function sumsOverRows(result: Result): Some<Block> {
  const { curves, first, step, run, landscape } = result;
  if (!curves) return [];
  const { x, y, fitted, error, terms, sums } = curves.work;
  const { n } = curves.now;
  const feature = landscape.standardize ? "z" : "x";
  const names = terms.map((_, j) => (first + j === 0 ? "f − y" : `(f − y) ${feature}`));
  const columns = [x.at(-1) as Float64Array, y, fitted, ...(first === 1 ? [error] : []), ...terms];
  const blank = Array<string>(columns.length - terms.length).fill("");
  const rows = range(y.length).map((i) => ({
    cells: [short(at(curves.now.cases.rows, i) + 1), ...columns.map((values) => short(at(values, i), 5))],
  }));
  return [
    { text: words.sums(landscape.loss === "log") },
    {
      table: {
        caption: "The sums behind the gradient",
        head: ["Row", feature, "y", "f", ...(first === 1 ? ["f − y"] : []), ...names],
        rows: [
          ...rows,
          ...(n > y.length ? [{ cells: [`${short(n - y.length)} more`, ...columns.map(() => "⋮")] }] : []),
          { cells: ["Sum", ...blank, ...Array.from(sums, (sum) => ({ strong: short(sum, 5) }))] },
        ],
      },
    },
    {
      math: Array.from(sums, (sum, j) => {
        const slope = highlight("gradient", num(at(at(run.path.gradient, j), step), 5));
        return tex`\frac{\partial J}{\partial ${thetaTex(result, j)}} = \frac{${num(sum, 5)}}{${n}} = ${inked("warn", slope)}\qquad`;
      }),
    },
  ];
}

function standardising(lab: LabContext, result: Result): Some<Block> {
  const { geometry, landscape, question } = result;
  if (!landscape.standardize) return [result.window.length === 2 && !!result.curves && { aside: words.stretched }];
  const [centre = 0, spread] = [geometry.scaling.centre.at(-1), geometry.scaling.spread.at(-1)];
  const feature = question ? lab.options.feature : lab.options.x;
  const shift = centre === 0 ? tex`` : signed(num(-centre, 5));
  return [{ text: words.standardised }, { math: [tex`z = \frac{${feature} ${shift}}{${num(spread, 5)}}`] }];
}

export function sections(lab: LabContext, result: Result): Section[] {
  const { geometry, curves, step, landscape } = result;
  const minima: Block = {
    table: {
      caption: "Minima",
      head: ["Valley", ...result.window.map((_, j) => words.thetaName(result, j)), "J"],
      rows: geometry.minima.map(({ theta, loss }, i) => ({
        cells: [
          i === 0 ? "Deepest" : `Local minimum${geometry.minima.length > 2 ? ` ${i}` : ""}`,
          ...[...theta, loss].map((value) => figure(value)),
        ],
      })),
    },
  };
  return [
    {
      id: "gradient",
      title: curves ? `The gradient at step ${short(step)}, by hand` : "The function",
      blocks: [
        { math: lossFormula(result) },
        ...sumsOverRows(result),
        !curves && { text: words.nonConvex },
        !curves && minima,
      ],
    },
    {
      id: "step-size",
      title: "Why the step size matters",
      blocks: [
        { text: words.rule },
        { text: words.limit(landscape.loss !== "squared") },
        {
          math: [
            tex`\alpha < \frac{2}{\lambda_{\max}} = \frac{2}{${num(geometry.curvature)}} = ${num(geometry.stabilityLimit, 3)}`,
          ],
        },
        ...standardising(lab, result),
        curves && { text: words.convex },
      ],
    },
  ];
}
