import { sum } from "d3-array";
import { defineLab, type SlowResult } from "../../lab/lab.ts";
import type { Controls, View } from "../../lab/view.ts";
import { clamp } from "../../plot/span.ts";
import { figure, grouped, percent, short } from "../../text/numbers.ts";
import { highlight, inked, num, plural, type Tex, tex } from "../../text/rich.ts";
import { type Bar, present, type Section } from "../../view/blocks.ts";
import { questionFields } from "../kit/controls/binary-target.ts";
import { sampleFields } from "../kit/controls/fields.ts";
import { ownQuestion, unlessNeeding } from "../kit/controls/own-columns.ts";
import { questionPlanes } from "../kit/controls/presets.ts";
import { onSample } from "../kit/data/sample.ts";
import { notesOn, trainingError } from "../kit/fits.ts";
import { linearForm } from "../kit/formulas/linear-form.ts";
import { labelsFrom } from "../kit/plots/classes.ts";
import { planeOf, planePlot } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { compute, mostSlowRows, type Result, type SlowRequest, slowRequestOf, study, type Trial } from "./compute.ts";
import lesson from "./lesson.md";
import { costs, gammas, type LabContext, options } from "./options.ts";
import { liftPlot, lossPlot, tuningPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import { streetPlot } from "./street.ts";
import * as words from "./words.ts";

const explained = (id: string, title: string, text: typeof words.cost): Section => ({ id, title, blocks: [{ text }] });

function widths({ options: { yours, reveal, standardize } }: LabContext, { street, report }: Result): Section {
  const bar = (label: string, value: number, ink: Bar["ink"], term: string): Bar => ({
    label,
    value,
    text: figure(value, 3),
    ink,
    term,
  });
  const { margin = 0 } = report;
  const bars = present([
    yours && street?.mistakes === 0 && bar("Yours", street.margin, "accent", "yours"),
    reveal && Number.isFinite(margin) && bar("The machine’s", margin, "ink", "kerbs"),
  ]);
  const inside = report.slacks.filter((slack) => slack > 0).length;
  return {
    id: "margins",
    title: standardize ? "Margin, in standard deviations" : "Margin",
    blocks: [
      bars.length > 0 && { bars },
      yours && !street && { text: "Your two handles are in one place. Move one of them." },
      yours &&
        !!street?.mistakes && {
          text: `Your line has ${plural(street.mistakes, "point")} on it or on the wrong side, so it has no street.`,
        },
      reveal
        ? {
            aside: `${plural(report.support.length, "support vector")}${inside > 0 ? `, of which ${grouped(inside)} ${inside === 1 ? "is" : "are"} past a kerb` : ""}.`,
          }
        : { aside: "It is the distance from the line to the nearest point." },
    ],
  };
}

function objective({ options: { cost } }: LabContext, { report: { norm = 0, slacks, objective } }: Result): Tex[] {
  const slack = (part: Tex): Tex => inked("warn", highlight("slack", part));
  return [
    tex`\text{Make least:}\quad \tfrac12 \|w\|^2 + C \cdot ${slack(tex`\textstyle\sum \text{slack}`)}`,
    tex`{} = \tfrac12 \cdot {${num(norm, 3)}}^2 + ${short(cost, 3)} \cdot ${slack(num(sum(slacks), 3))}`,
    tex`{} = ${num(objective, 3)}`,
  ];
}

function street(lab: LabContext, result: Result): View {
  const { reveal, x, y } = lab.options;
  const { theta, margin } = result.report;
  return {
    stage: [streetPlot(lab, result), widths(lab, result), reveal && lossPlot(lab, result)],
    formula: reveal
      ? [
          [
            tex`f(x) = {}`,
            ...linearForm(theta, [x, y]),
            ...(Number.isFinite(margin)
              ? [tex`\qquad ${highlight("kerbs", tex`\text{margin}`)} = 1 / \|w\| = ${num(margin, 3)}`]
              : []),
          ],
          objective(lab, result),
        ]
      : [],
    sections: [
      explained("support", "Only a few points count", words.support(lab.options.standardize)),
      explained("cost", "The cost", words.cost),
    ],
  };
}

function lifted(lab: LabContext, result: Result): View {
  const { lift, report, plane } = result;
  return {
    layout: "pair",
    tryThis: words.tryThis.lift,
    stage: [lift && liftPlot(lab, result, lift), { ...streetPlot(lab, result), title: "Seen from above" }],
    formula: [[tex`f(x) = {}`, ...linearForm(report.theta, [...plane.features, "squared distance"])]],
    sections: [{ ...explained("lift", "Why lift?", words.lift), wide: true }],
  };
}

function kernels(lab: LabContext, result: Result, later: SlowResult<SlowRequest, Trial[]> | undefined): View {
  const { kernel, gamma, degree } = lab.options;
  const { fit, report, plane } = result;
  const g = short(gamma, 3);
  const rule = {
    radial: tex`\exp(-${g}\, \|u - v\|^2)`,
    polynomial: tex`(${g}\; u \cdot v + 1)^{${degree}}`,
    linear: tex`u \cdot v`,
  }[kernel];
  const tuning = tuningPlot(lab, later?.answer, !later?.fresh);
  return {
    layout: "pair",
    tryThis: words.tryThis.kernels,
    stage: [
      streetPlot(lab, result),
      kernel === "radial"
        ? { ...tuning, title: tuning.title + onSample(plane.table, mostSlowRows) }
        : lossPlot(lab, result),
    ],
    formula: [
      [
        tex`\textstyle f(x) = b + \sum_{i=1}^{${highlight("support", tex`${report.support.length}`)}} y_i \alpha_i K(x_i, x)\qquad`,
        tex`K(u, v) = ${rule}`,
      ],
    ],
    readout: [{ aside: `It gets ${percent(trainingError(fit))} of the training points wrong.` }],
    sections: [explained("gamma", "From smooth to islands", words.gamma), explained("cost", "The cost", words.cost)],
  };
}

function controls(lab: LabContext, result: Result | undefined): Controls {
  const { view, kernel } = lab.options;
  const { name } = lab.data.source;
  // Twelve points that a line separates have nothing to show of kernels.
  const show = (to: typeof view): void =>
    to !== "street" && name === "twelve-points"
      ? lab.useData({ name: "circles" }, { view: to })
      : lab.set({ view: to });
  const own = {
    street: [lab.field("yours"), lab.field("reveal")],
    lift: [lab.field("height")],
    kernels: [
      lab.field("kernel"),
      kernel !== "linear" && lab.field("gamma"),
      kernel === "polynomial" && lab.field("degree"),
    ],
  }[view];
  const feature = (option: "x" | "y") =>
    lab.field(option, { set: (to: string) => lab.set({ [option]: to, line: null }) });
  return {
    tabs: lab.field("view", { set: show }),
    main: [lab.dataField(), ...own, lab.field("cost")],
    more: [
      lab.field("standardize"),
      feature("x"),
      feature("y"),
      ...questionFields(lab, "target", "answer", result?.question),
      ...sampleFields(lab),
    ],
  };
}

export const svm = defineLab({
  id: "svm",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: {
    "twelve-points": { x: "x1", y: "x2", target: "class", line: [2, 7, 9, 3] },
    ...questionPlanes,
    penguins: { ...questionPlanes.penguins, standardize: true },
    iris: { ...questionPlanes.iris, standardize: true },
    auto: { ...questionPlanes.auto, standardize: true },
  },
  own: (kinds) =>
    unlessNeeding(ownQuestion(kinds, 2), ({ features: [x = "", y = ""], target, answer }) => ({
      x,
      y,
      target,
      answer,
      standardize: true,
    })),
  shows({ spec, target, classes, numbers: [x, y] }) {
    if (spec.model !== "svm" || classes !== 2 || !x || !y) return false;
    const { kernel = "radial", cost = 1, gamma = 0.5, degree = 3, standardize = true } = spec;
    return {
      view: "kernels" as const,
      x,
      y,
      target,
      kernel,
      standardize,
      degree,
      cost: clamp(cost, costs),
      gamma: clamp(gamma, gammas),
    };
  },
  compute,
  slow: {
    request: ({ options: { view, kernel } }, result: Result) =>
      view === "kernels" && kernel === "radial" ? slowRequestOf(result) : undefined,
    run: study,
  },
  controls,

  view(lab, result, later) {
    const { fit, plane, spec, question } = result;
    return {
      ...{ street, lift: lifted, kernels }[lab.options.view](lab, result, later),
      notices: [
        notesOn(fit),
        result.report.norm === 0 && spec.kernel === "linear" && { tone: "info", text: words.flat(lab.options.target) },
      ],
      models: [
        {
          name: "Support vector machine",
          table: plane.table,
          spec,
          classNames: question.words,
          foldSeed: 1,
          foldCount: 5,
        },
      ],
      dropped: fit.dropped,
    };
  },

  fallbackPlot: (lab, last) =>
    last && planePlot(lab, planeOf(lab.data, lab.options, labelsFrom(lab.data, last.question))),
});
