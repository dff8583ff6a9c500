import { at } from "../../core/lists.ts";
import { tableOf } from "../../data/table.ts";
import type { ExportedModel } from "../../export/model.ts";
import { defineLab } from "../../lab/lab.ts";
import { along } from "../../plot/span.ts";
import { digitsApart, percent } from "../../text/numbers.ts";
import { bracketed, highlight, num, type Tex, tex } from "../../text/rich.ts";
import type { Some } from "../../view/blocks.ts";
import { questionFields } from "../kit/controls/binary-target.ts";
import { buttons, sampleFields, thetaFields } from "../kit/controls/fields.ts";
import { ownQuestion, unlessNeeding } from "../kit/controls/own-columns.ts";
import { questions } from "../kit/controls/presets.ts";
import { eventChances, notesOn, thetaOf } from "../kit/fits.ts";
import { faithfully, linearForm, sizeOf, slackInLogOdds } from "../kit/formulas/linear-form.ts";
import { binaryScatter } from "../kit/plots/binary-scatter.ts";
import { spanOf } from "../kit/plots/points.ts";
import { code } from "./code.ts";
import { compute, type Result } from "./compute.ts";
import { logitPlot, oddsPlot, probabilityPlot } from "./curve-plots.ts";
import lesson from "./lesson.md";
import { type LabContext, options } from "./options.ts";
import { readings } from "./readings.ts";
import { confusionTable, sections } from "./sections.ts";
import * as words from "./words.ts";

function formula(lab: LabContext, { shown, probe, probed, question }: Result): Tex[][] {
  const theta = thetaOf(shown.fit);
  const { threshold, feature } = lab.options;
  const p = at(eventChances(probed), 0);
  const isEvent = p >= threshold;
  const term = (j: number): string => (lab.options.fit === "hand" ? `theta${j}` : "curve");
  return [
    [
      tex`\Pr(${question.named[1]}) = g(z),\quad`,
      tex`z ={}`,
      ...linearForm(theta, [feature], term, faithfully(theta, [1, sizeOf(lab.data, feature)], slackInLogOdds)),
    ],
    [
      tex`\text{At } ${highlight("x", bracketed(tex`${probe}`))}\text{:}\quad z = ${highlight("z", num(probed.logOdds?.[0], 3))}`,
      tex`\;\to\; e^z = ${highlight("odds", num(probed.odds?.[0], 3))}`,
      tex`\;\to\; g(z) = ${highlight("p", num(p, digitsApart([p, threshold], 3)))}`,
      tex`${isEvent ? tex`{}\ge{}` : tex`{}<{}`} ${highlight("threshold", tex`${threshold}`)}`,
      tex`\;\to\; ${at(question.words, Number(isEvent))}`,
    ],
  ];
}

/** Far out on the right, in the class that the curve already predicts there. */
function addFarPoint(lab: LabContext, { exact, question }: Result): void {
  const { feature } = lab.options;
  const far = along(spanOf({ ...lab.data, atRest: lab.data.original }, feature), 50);
  lab.asOneStep(() => {
    lab.addRow({ ...question.cells[at(thetaOf(exact), 1) > 0 ? 1 : 0], [feature]: Number(far.toPrecision(1)) });
    lab.set({ line: true });
  });
}

function modelsOf(
  { options }: LabContext,
  { table, exact, shown, step, probe, question }: Result,
): Some<ExportedModel> {
  const { formula } = exact.predictor.recipe;
  const how = {
    exact: {},
    descent: { solver: "descent", rate: options.rate, steps: step },
    hand: { solver: "given", theta: thetaOf(shown.fit) },
  } as const;
  return [
    {
      name: "The logistic curve",
      table,
      spec: { model: "logistic", formula, ...how[options.fit] },
      classNames: question.named,
      probe: tableOf([options.feature, Float64Array.of(probe)]),
    },
    options.line && { name: "The straight line", table, spec: { model: "linear", formula } },
  ];
}

export const logistic = defineLab({
  id: "logistic",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: questions,
  own: (kinds) =>
    unlessNeeding(ownQuestion(kinds, 1), ({ target, answer, features: [feature = ""] }) => ({
      target,
      answer,
      feature,
    })),
  shows: ({ spec, target, classes, numbers: [feature] }) =>
    spec.model === "logistic" && classes === 2 && !!feature && { feature, target, answer: null },
  compute,

  controls: (lab, result) => ({
    main: [
      lab.dataField(),
      lab.field("fit"),
      lab.options.fit === "descent" && lab.field("rate"),
      lab.field("line"),
      result && buttons("far", [{ label: "Add one far point", press: () => addFarPoint(lab, result) }]),
      lab.field("apart"),
    ],
    more: [
      lab.field("losses"),
      lab.field("threshold"),
      lab.field("feature", { set: (feature: string) => lab.set({ feature, theta: null, probe: null }) }),
      lab.field("probe", { half: true, value: lab.options.probe ?? result?.probe ?? Number.NaN }),
      ...questionFields(lab, "target", "answer", result?.question),
      ...(result
        ? thetaFields(
            lab,
            thetaOf(result.shown.fit),
            ({ fit, theta }) => (fit === "hand" ? theta : null),
            (theta) => ({ theta, fit: "hand" as const }),
          )
        : []),
      ...sampleFields(lab),
    ],
  }),

  view(lab, result) {
    const hero = probabilityPlot(lab, result);
    const { trajectory, step, shown, exact } = result;
    return {
      stage: [hero, oddsPlot(lab, result, hero.x), logitPlot(lab, result, hero.x)],
      player: trajectory && { step, last: trajectory.run.steps, set: (to) => lab.set({ step: to }) },
      formula: formula(lab, result),
      notices: [
        notesOn(exact),
        lab.options.fit !== "exact" && { tone: "info", text: words.progress(result) },
        lab.options.line && { tone: "info", text: words.lineAgainstCurve(result) },
      ],
      readout: [
        { table: confusionTable(result) },
        { aside: `${percent(shown.decisions.accuracy)} right at this threshold.` },
      ],
      sections: sections(lab, result),
      models: modelsOf(lab, result),
      dropped: exact.dropped,
    };
  },

  fallbackPlot: (lab, last) => last && binaryScatter(lab, lab.options.feature, last.question, last.shifts),
});
