import { at } from "../../core/lists.ts";
import { pick } from "../../data/table.ts";
import { defineLab } from "../../lab/lab.ts";
import { subscript } from "../../text/numbers.ts";
import { highlight, joined, num, type Tex, tex } from "../../text/rich.ts";
import type { Field } from "../../view/blocks.ts";
import { questionFields } from "../kit/controls/binary-target.ts";
import { buttons, sampleFields } from "../kit/controls/fields.ts";
import { ownQuestion, unlessNeeding } from "../kit/controls/own-columns.ts";
import { linearForm } from "../kit/formulas/linear-form.ts";
import { planeOf, planePlot } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { allTheta, compute, featureCount, type Result, wholeProbe } from "./compute.ts";
import lesson from "./lesson.md";
import { type LabContext, options, presets } from "./options.ts";
import { flatPlot, marginPlot, spacePlot } from "./plots.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

function thetaSliders(lab: LabContext): Field[] {
  const theta = allTheta(lab);
  return theta.slice(0, featureCount(lab) + 1).map((value, j) => ({
    id: `theta${j}`,
    term: j === 0 ? "theta0" : "normal",
    label: `θ${subscript(j)}`,
    kind: "slider",
    min: -Math.max(4, Math.ceil(Math.abs(value))),
    max: Math.max(4, Math.ceil(Math.abs(value))),
    step: 0.01,
    value,
    set: (to) => lab.set({ theta: theta.with(j, to) }),
  }));
}

function probeFields(lab: LabContext): Field[] {
  const probe = wholeProbe(lab);
  return probe.slice(0, featureCount(lab)).map((value, j) => ({
    id: `probe${j}`,
    label: `Probe x${subscript(j + 1)}`,
    kind: "number",
    half: true,
    value,
    set: (to) => lab.set({ probe: probe.with(j, to) }),
  }));
}

function formula({ theta, probe, probed, plane }: Result): Tex[][] {
  const side = probed.score >= 0 ? 1 : 0;
  const form = linearForm(
    theta,
    probe.map((_, j) => tex`x_${j + 1}`),
    (j) => (j === 0 ? "theta0" : "normal"),
    (value) => tex`${value}`,
  );
  return [
    [highlight("boundary", tex`\Theta^{\top}x`), tex`{}={}`, ...form],
    [
      tex`\text{At } ${highlight(
        "probe",
        tex`(${joined(
          probe.map((value) => tex`${value}`),
          ",\\;",
        )})`,
      )}\text{:}\quad`,
      tex`\text{score} = ${num(probed.score, 3)} ${side ? tex`\ge` : tex`<`} 0 \;\to\; ${side}\text{, } ${at(plane.classes?.names ?? [], side)}\qquad`,
      tex`\text{distance} = ${num(probed.score, 3)} \,/\, ${highlight("normal", num(probed.norm, 3))} = ${highlight("distance", num(probed.distance, 3))}`,
    ],
  ];
}

export const hyperplane = defineLab({
  id: "hyperplane",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: presets,
  own: (kinds) =>
    unlessNeeding(ownQuestion(kinds, 2), ({ target, answer, features: [x = "", y = "", z = ""] }) => ({
      target,
      answer,
      x,
      y,
      z,
    })),
  compute,

  controls(lab, result) {
    const count = lab.field("m");
    const suggest = (): void =>
      result && lab.set({ theta: allTheta(lab).toSpliced(0, result.suggestion.length, ...result.suggestion) });
    const ordered = count.kind === "choice" ? count.choices.toSorted((a, b) => a.label.localeCompare(b.label)) : [];
    return {
      main: [
        lab.dataField(),
        { ...count, choices: ordered } as Field,
        ...thetaSliders(lab),
        buttons("suggest", [{ label: "Find a good one for me", press: suggest }]),
      ],
      more: [
        ...(["x", "y", "z"] as const).slice(0, featureCount(lab)).map((name) => lab.field(name, { half: false })),
        ...questionFields(lab, "target", "answer", result?.question),
        ...probeFields(lab),
        ...sampleFields(lab),
      ],
    };
  },

  view: (lab, result) => ({
    stage: [result.map ? flatPlot(lab, result, result.map) : spacePlot(lab, result), marginPlot(result)],
    formula: formula(result),
    notices: [{ tone: "info", text: { term: "mistakes", text: words.progress(result) } }],
    sections: [
      { id: "geometry", title: "What θ does", blocks: [{ text: words.geometry }, { text: words.convention }] },
      { id: "separation", title: "A test for separation", blocks: [{ text: words.test }] },
    ],
    models: [
      {
        name: "Your boundary",
        classNames: result.question.named,
        table: pick(result.data.table, ...result.features, lab.options.target),
        spec: { model: "logistic", formula: result.fit.predictor.recipe.formula, solver: "given", theta: result.theta },
      },
    ],
    dropped: result.fit.dropped,
  }),

  fallbackPlot: (lab) =>
    planePlot(lab, planeOf(lab.data, { ...lab.options, y: lab.options.m === "one" ? "" : lab.options.y })),
});
