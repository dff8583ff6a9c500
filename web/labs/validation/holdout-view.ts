import { cumsum, range, sum } from "d3-array";
import { at } from "../../core/lists.ts";
import { gather, numbersOf } from "../../data/table.ts";
import type { View } from "../../lab/view.ts";
import { box } from "../../plot/marks/areas.ts";
import { label, marker } from "../../plot/marks/labels.ts";
import { curve, rule, segments } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { clamp, extent, padded } from "../../plot/span.ts";
import { figure } from "../../text/numbers.ts";
import { highlight, num, type Tex, tex } from "../../text/rich.ts";
import { notesOn } from "../kit/fits.ts";
import { scatter } from "../kit/plots/points.ts";
import { specOf } from "./curves.ts";
import { type Deals, deals, type Holdout } from "./holdout.ts";
import type { LabContext } from "./options.ts";
import { levels, strip } from "./plots.ts";
import * as words from "./words.ts";

const [training, testing] = [0, 1];

function dataPlot(
  lab: LabContext,
  { problem: { table, x, y, grid }, held, predicted, curve: values, score, folds }: Holdout,
): Plot {
  const classes = new Int32Array(lab.data.ids.length).fill(training);
  for (const row of held) classes[row] = testing;
  const plot = scatter(lab, x, y, { classes });
  const [across, up] = [gather(numbersOf(table, x), held), gather(numbersOf(table, y), held)];
  return {
    ...plot,
    legend: [
      { label: "training", ink: training, symbol: training },
      { label: folds ? `fold ${folds.at}, held out` : "test", ink: testing, symbol: testing, term: "held" },
    ],
    marks: [
      segments({ x: across, y: up, toX: across, toY: predicted, ink: testing, width: 1, opacity: 0.6, term: "held" }),
      plot.points,
      curve({ x: grid, y: values, width: 3, term: "training" }),
    ],
    description: `${plot.description} The curve was fitted without ${held.length} of them, on which its MSE is ${figure(score.error, 3)}.`,
  };
}

function foldsPlot({ at: reached, sizes, validated }: NonNullable<Holdout["folds"]>): Plot {
  const [ends, rows] = [cumsum(sizes), sum(sizes)];
  const round = (k: number): Plot["marks"] => {
    const [y, isDone] = [[-k - 1.42, -k - 0.58] as const, k < reached];
    const strength = k === reached - 1 ? 1 : isDone ? 0.5 : 0.12;
    return [
      box({ x: [0, rows], y, ink: training, opacity: 0.25 * strength }),
      box({ x: [at(ends, k) - at(sizes, k), at(ends, k)], y, ink: testing, opacity: strength, term: `fold${k + 1}` }),
      isDone &&
        sizes.length <= 12 &&
        label({ at: [1.13 * rows, -k - 1], text: figure(validated.foldErrors[k], 3), offset: [0, 0] }),
    ];
  };
  return {
    id: "folds",
    title: "Each fold’s turn, and its MSE",
    x: {
      title: "rows, as dealt",
      domain: [0, 1.26 * rows],
      ticks: [0, rows].map((value) => ({ value, label: `${value}` })),
    },
    y: { domain: [-sizes.length - 0.6, -0.4] },
    marks: range(sizes.length).flatMap(round),
    description: `The ${rows} rows are dealt into ${sizes.length} folds. Fold ${reached} is held out, and has the MSE ${figure(validated.foldErrors[reached - 1], 3)}.`,
    numbers: [
      ["Fold", range(1, sizes.length + 1)],
      ["Rows", sizes],
      ["MSE", validated.foldErrors],
    ],
  };
}

function dealsPlot(
  { options }: LabContext,
  { score, folds }: Holdout,
  found: Deals | undefined,
  pending: boolean,
): Plot {
  const { split, folds: dealt, leaveOneOut, truth } = found ?? {};
  const present = folds?.validated.error ?? score.error;
  const [low, high] = extent(split?.errors ?? [], dealt?.errors ?? [], [
    present,
    leaveOneOut ?? present,
    truth ?? present,
  ]);
  // A few wild fits must not squeeze all the others together. They stand at the edge.
  const top = Math.min(high, Math.max(6 * low, 1.3 * (truth ?? 0)) || high);
  const within = (values: ArrayLike<number>): number[] => Array.from(values, (value) => clamp(value, [low, top]));
  return {
    id: "deals",
    title: `The estimate from ${deals} deals`,
    x: { title: top < high ? "MSE (larger ones at the edge)" : "MSE", domain: padded([low, top], 0.08) },
    y: levels(["one split", `${options.folds} folds`, "leave one out"]),
    pending,
    legend: [truth !== undefined && { label: "true error", ink: "ink", symbol: "dashes", term: "truth" }],
    marks: [
      truth !== undefined && rule({ x: truth, ink: "ink", width: 1.5, dashed: true, term: "truth" }),
      split && strip(within(split.errors), 2, "muted", "splits"),
      dealt && strip(within(dealt.errors), 1, "muted", "foldings"),
      leaveOneOut !== undefined && marker({ at: [at(within([leaveOneOut]), 0), 0], ink: "muted", radius: 3.5 }),
      marker({
        at: [at(within([present]), 0), folds ? 1 : 2],
        ink: testing,
        shape: testing,
        radius: 6,
        term: "estimate",
      }),
    ],
    description: `This deal gives ${figure(present, 3)}. Over ${deals} deals, one split has the standard deviation ${figure(split?.scatter.sd, 3)}, and cross-validation ${figure(dealt?.scatter.sd, 3)}. Leaving one row out at a time gives ${figure(leaveOneOut, 3)}.`,
    numbers: [
      ["One split", split?.errors ?? []],
      [`${options.folds} folds`, dealt?.errors ?? []],
      ["Leave one out", [leaveOneOut]],
      ["True error", [truth]],
    ],
  };
}

function formula({ trainingError, score, folds }: Holdout): Tex[][] {
  if (!folds) {
    return [
      [
        tex`\text{training MSE} = ${highlight("training", num(trainingError, 4))}\qquad`,
        tex`\text{test MSE} = \frac{1}{${score.n}}\sum_{\text{test}} ${highlight("held", tex`(y - \hat y)^2`)} = ${highlight("estimate", num(score.error, 4))}`,
      ],
    ];
  }
  const { sizes, validated } = folds;
  const term = (k: number): Tex =>
    highlight(`fold${k + 1}`, tex`${at(sizes, k)}\cdot ${num(validated.foldErrors[k], 3)}`);
  const shown = sizes.length <= 4 ? range(1, sizes.length) : [1, -1, sizes.length - 1];
  return [
    [
      tex`\text{cross-validated MSE} = \big(${term(0)}`,
      ...shown.map((k) => (k < 0 ? tex`{}+\dots` : tex`{}+${term(k)}`)),
      tex`\big) \,/\, ${sum(sizes)} = ${highlight("estimate", num(validated.error, 3))}`,
    ],
  ];
}

export function holdoutView(lab: LabContext, result: Holdout, found: Deals | undefined, pending: boolean): View {
  const { problem, fit, held, score, folds } = result;
  const { degree, seed } = lab.options;
  return {
    stage: [dataPlot(lab, result), folds && foldsPlot(folds), dealsPlot(lab, result, found, pending)],
    ...(folds && { tryThis: words.tryFolds }),
    player: folds && { step: folds.at, last: folds.sizes.length, noun: "Fold", set: (step) => lab.set({ step }) },
    formula: formula(result),
    notices: [notesOn(fit), found && !pending && words.spreads(problem.y, lab.options.folds, found)],
    sections: [
      { id: "why", title: "Why hold rows out", blocks: [{ text: words.whyHoldOut }] },
      { id: "ways", title: "Three ways to do it", blocks: [{ text: words.threeWays }, { aside: words.trueError }] },
    ],
    dropped: fit.dropped + held.length - score.n,
    models: [
      {
        name: "The curve through all the rows",
        table: problem.table,
        spec: specOf(problem, degree),
        foldSeed: seed,
        foldCount: lab.options.folds,
      },
    ],
  };
}
