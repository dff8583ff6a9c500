import { at } from "../../core/lists.ts";
import { coefficientTable } from "../../learners/glm/summary.ts";
import type { Point } from "../../plot/geometry.ts";
import { band } from "../../plot/marks/areas.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { curve, straightLine } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { clamp, extent, padded } from "../../plot/span.ts";
import { figure, percent, short } from "../../text/numbers.ts";
import { highlight, num, tex } from "../../text/rich.ts";
import type { Cell, Section, Some, TextTable } from "../../view/blocks.ts";
import { classKey } from "../kit/plots/classes.ts";
import { lossByStep } from "../kit/plots/loss-curve.ts";
import { describeRow } from "../kit/plots/points.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

export function confusionTable({ shown: { decisions }, question }: Result): TextTable {
  const [no, yes] = question.words;
  const right = (count: number): Cell => ({ strong: short(count) });
  const wrong = (count: number): Cell => ({ content: short(count), ink: "warn" });
  return {
    caption: "Confusion matrix",
    head: ["Predicted:", no, yes],
    rows: [
      {
        cells: [
          { content: `is ${no}`, ink: 0, symbol: 0 },
          right(decisions.trueNegatives),
          wrong(decisions.falsePositives),
        ],
      },
      {
        cells: [
          { content: `is ${yes}`, ink: 1, symbol: 1 },
          wrong(decisions.falseNegatives),
          right(decisions.truePositives),
        ],
      },
    ],
  };
}

function lossPlot(lab: LabContext, { shown, penalties, question }: Result): Plot {
  const { observed, fitted, error, rows } = shown.fit.cases;
  const ids = Int32Array.from(rows, (row) => at(lab.data.ids, row));
  const { feature, target } = lab.options;
  const describe = (i: number): string =>
    `${describeRow(lab.data, at(rows, i), [feature, target])}, loss ${figure(at(error, i), 3)}`;
  const [, worst] = extent(error);
  return {
    id: "losses",
    title: "Each point’s loss",
    x: { title: `p, the probability given to ${question.words[1]}`, domain: [-0.03, 1.03] },
    y: { title: "loss", domain: padded([0, Math.max(3, worst)], 0.04) },
    legend: classKey(question.words),
    marks: [
      curve({ x: penalties.p, y: penalties.no, ink: 0, width: 1.25, term: "loss-no" }),
      curve({ x: penalties.p, y: penalties.yes, ink: 1, width: 1.25, term: "loss-yes" }),
      dots({
        x: fitted,
        y: error,
        classes: observed,
        ids,
        term: "loss",
        targets: { name: "losses", x: fitted, y: error, ids, describe },
      }),
    ],
    description: `Each point’s loss against its predicted probability. The mean is ${figure(shown.fit.metrics.logLoss)} and the largest ${figure(worst, 3)}.`,
    numbers: [
      ["y", observed],
      ["p", fitted],
      ["Loss", error],
    ],
  };
}

function rocPlot(lab: LabContext, { roc, shown: { decisions } }: Result): Plot {
  const { falsePositiveRate: x, truePositiveRate: y } = roc;
  // The nearest point of the curve gives the threshold. Arrow keys move along it by `stride`.
  const slide = ([across, up]: Point): void => {
    const distances = x.map((value, i) => Math.abs(value + at(y, i) - across - up));
    const nearest = distances.indexOf(extent(distances)[0]);
    const forward = Math.sign(across + up - decisions.falsePositiveRate - decisions.truePositiveRate);
    const wanted = Math.floor(100 * Math.min(1, at(roc.threshold, nearest))) / 100;
    const moved = (wanted - lab.options.threshold) * forward < 0 ? wanted : lab.options.threshold - 0.01 * forward;
    lab.set({ threshold: Number(clamp(moved, [0.01, 0.99]).toFixed(2)) });
  };
  const rates = `${percent(decisions.truePositiveRate)} of events caught, ${percent(decisions.falsePositiveRate)} false alarms`;
  return {
    id: "roc",
    title: `ROC curve: area ${figure(roc.area, 3)}`,
    x: { title: "false positive rate", domain: [-0.03, 1.03] },
    y: { title: "true positive rate", domain: [-0.03, 1.03] },
    equalUnits: true,
    marks: [
      band({ x, lower: x.map(() => 0), upper: y, opacity: 0.08 }),
      straightLine({ theta: [0, 1], ink: "faint", width: 1, dashed: true }),
      curve({ x, y, width: 2 }),
      handle({
        name: "threshold",
        term: "threshold",
        at: [decisions.falsePositiveRate, decisions.truePositiveRate],
        description: `Threshold ${short(lab.options.threshold)}: ${rates}`,
        move: slide,
      }),
    ],
    description: `ROC curve with area ${figure(roc.area, 3)}. At the threshold: ${rates}.`,
    numbers: [
      ["Threshold", roc.threshold],
      ["False positive rate", x],
      ["True positive rate", y],
    ],
  };
}

export function sections(lab: LabContext, result: Result): Some<Section> {
  const { shown, exact, trajectory, step } = result;
  const { logLoss, logLikelihood } = shown.fit.metrics;
  const least = exact.status === "separated" ? undefined : exact.metrics.logLoss;
  return [
    {
      id: "loss",
      title: "What the fit makes small",
      blocks: [
        { text: words.loss },
        {
          math: [
            tex`\text{loss} = -\big[\,${highlight("loss-yes", tex`y \ln p`)} + ${highlight("loss-no", tex`(1 - y)\ln(1 - p)`)}\,\big]`,
          ],
        },
        { plots: [lossPlot(lab, result)] },
        { text: words.likelihood },
        {
          math: [
            tex`\ln L = ${num(logLikelihood)}\qquad`,
            tex`J = -\ln L \,/\, ${shown.fit.n} = ${highlight("loss", num(logLoss))}`,
          ],
        },
      ],
    },
    {
      id: "threshold",
      title: "Where to cut",
      blocks: [
        { text: words.roc },
        { plots: [rocPlot(lab, result)], tall: true },
        { fields: [lab.field("threshold", { id: "threshold-again" })] },
      ],
    },
    {
      id: "scales",
      title: "Three scales for one curve",
      blocks: [
        { text: words.scales },
        {
          math: [tex`\ln\frac{p}{1 - p} = \theta_0 + \theta_1 x \quad`, tex`\iff\quad p = g(z) = \frac{1}{1 + e^{-z}}`],
        },
        { text: words.meaning(result) },
      ],
    },
    { id: "coefficients", title: "The exact fit, as R reports it", blocks: [{ table: coefficientTable(exact) }] },
    trajectory && {
      id: "descent",
      title: "The descent",
      blocks: [{ plots: [lossByStep(trajectory.run, step, (to) => lab.set({ step: to }), least)] }],
    },
  ];
}
