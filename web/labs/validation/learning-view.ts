import { range } from "d3-array";
import type { View } from "../../lab/view.ts";
import { handle } from "../../plot/marks/handle.ts";
import { curve, rule } from "../../plot/marks/lines.ts";
import { type NamedCurve, namedCurves } from "../../plot/marks/named-curves.ts";
import type { Plot } from "../../plot/plot.ts";
import { clamp, extent, padded } from "../../plot/span.ts";
import { figure } from "../../text/numbers.ts";
import { highlight, num, tex } from "../../text/rich.ts";
import { present } from "../../view/blocks.ts";
import { scatter } from "../kit/plots/points.ts";
import { specOf } from "./curves.ts";
import { type Learning, type Samples, samples } from "./learning.ts";
import { highestDegree, type LabContext } from "./options.ts";
import * as words from "./words.ts";

function fitsPlot(lab: LabContext, { problem }: Learning, found: Samples | undefined): Plot {
  const plot = scatter(lab, problem.x, problem.y, { opacity: 0.4 });
  const { x = [], truth } = found ?? {};
  const { fits = [], meanFit = [] } = found?.degrees[lab.options.degree - 1] ?? {};
  return {
    ...plot,
    title: `Fits to ${samples} ${problem.sample ? "other samples" : "resamples"}`,
    legend: [
      { label: "their mean", ink: "accent", symbol: "line", term: "mean" },
      truth && { label: "the truth", ink: "ink", symbol: "dashes", term: "bias" },
    ],
    marks: [
      plot.points,
      ...fits.map((y) => curve({ x, y, width: 1, opacity: 0.3, term: "variance" })),
      truth && curve({ x, y: truth, ink: "ink", width: 2, dashed: true, term: "bias" }),
      meanFit.length > 0 && curve({ x, y: meanFit, width: 3, term: "mean" }),
    ],
  };
}

function tradePlot(lab: LabContext, found: Samples | undefined, pending: boolean): Plot {
  const { degree } = lab.options;
  const all = found?.degrees ?? [];
  const [degrees, bias, variance] = [
    range(1, all.length + 1),
    all.map((each) => each.squaredBias),
    all.map((each) => each.variance),
  ];
  const knowsBias = found?.truth !== undefined;
  // The variance can grow without bound, and would flatten the rest.
  const top = Math.min(
    extent(bias, variance)[1],
    knowsBias ? 1.3 * extent(bias.slice(0, 1), variance.slice(0, 1))[1] : 12 * (variance[0] ?? 1),
  );
  return {
    id: "trade",
    title: knowsBias ? "Bias and variance" : "Variance",
    x: { title: "degree", domain: [0.5, highestDegree + 0.5], whole: true },
    y: { title: "squared error", domain: padded([0, top]) },
    pending,
    marks: [
      rule({ x: degree, width: 1, opacity: 0.5 }),
      ...namedCurves(
        present<NamedCurve>([
          knowsBias && { name: "bias²", x: degrees, y: bias, ink: "ink", width: 1.75, dashed: true, term: "bias" },
          { name: "variance", x: degrees, y: variance, ink: "accent", term: "variance" },
        ]),
      ),
      handle({
        name: "degree",
        at: [degree, Math.min(top, variance[degree - 1] || 0)],
        along: "x",
        spans: true,
        stride: { x: 1 },
        description: `degree: ${degree}`,
        move: ([to]) => lab.set({ degree: Math.round(clamp(to, [1, highestDegree])) }),
      }),
    ],
    description: `At degree ${degree} the variance is ${figure(variance[degree - 1], 3)}.`,
    numbers: [
      ["Degree", degrees],
      ["Squared bias", bias],
      ["Variance", variance],
    ],
  };
}

function learningPlot({ curve: { sizes, training, heldOut } }: Learning): Plot {
  const top = Math.min(extent(training, heldOut)[1], 3 * extent(training, [extent(heldOut)[0]])[1]);
  return {
    id: "learning",
    title: "Learning curve",
    x: { title: "training rows", domain: sizes.length > 1 ? extent(sizes) : [1, 10], log: true },
    y: { title: "MSE", domain: padded([0, top]) },
    marks: namedCurves([
      { name: "held out", x: sizes, y: heldOut, ink: 1 },
      { name: "training", x: sizes, y: training, ink: "muted", width: 1.75, dashed: true },
    ]),
    description:
      sizes.length > 0
        ? `With ${sizes.at(-1)} training rows the training error is ${figure(training.at(-1), 3)}, and the held-out error ${figure(heldOut.at(-1), 3)}.`
        : "There are too few rows for a learning curve.",
    numbers: [
      ["Training rows", sizes],
      ["Training MSE", training],
      ["Held-out MSE", heldOut],
    ],
  };
}

export function learningView(lab: LabContext, result: Learning, found: Samples | undefined, pending: boolean): View {
  const { problem, fit, curve: learned } = result;
  const here = found?.degrees[lab.options.degree - 1];
  const bias = problem.sample ? num(here?.squaredBias, 3) : tex`\text{bias}^2`;
  return {
    stage: [fitsPlot(lab, result, found), tradePlot(lab, found, pending), learningPlot(result)],
    tryThis: words.tryLearning,
    formula: [
      [
        tex`\text{error on new rows} = \text{bias}^2 + \text{variance} + \text{noise}`,
        tex`{} = ${highlight("bias", bias)} + ${highlight("variance", num(here?.variance, 3))} + \text{noise}`,
      ],
    ],
    notices: [
      learned.sizes.length === 0 && { tone: "info", text: words.tooFewToLearn },
      !problem.sample && {
        tone: "info",
        text: words.biasUnknown(problem.y),
        action: { label: "Use generated data", press: () => lab.useData({ name: "wave", size: 40 }) },
      },
    ],
    sections: [
      { id: "trade", title: "Bias and variance", blocks: [{ text: words.biasAndVariance }] },
      { id: "learning", title: "Would more rows help?", blocks: [{ text: words.learningCurve }] },
    ],
    models: [
      { name: "The curve through all the rows", table: problem.table, spec: specOf(problem, lab.options.degree) },
    ],
    dropped: fit.dropped,
  };
}
