import { range } from "d3-array";
import { pick } from "../../data/table.ts";
import { fingerprint } from "../../engine/remote.ts";
import { defineLab } from "../../lab/lab.ts";
import { coefficientTable } from "../../learners/glm/summary.ts";
import { clamp } from "../../plot/span.ts";
import { highlight, num, type Tex, tex } from "../../text/rich.ts";
import { buttons, sampleFields } from "../kit/controls/fields.ts";
import { ownPair } from "../kit/controls/own-columns.ts";
import { pairs } from "../kit/controls/presets.ts";
import { notesOn, thetaOf } from "../kit/fits.ts";
import { faithfully, linearForm, sizeOf, slackIn } from "../kit/formulas/linear-form.ts";
import { errorPlot } from "../kit/plots/error-curves.ts";
import { scatter } from "../kit/plots/points.ts";
import { code } from "./code.ts";
import { compute, familyOf, type Result, type SlowRequest, specOf, study } from "./compute.ts";
import lesson from "./lesson.md";
import { highestDegree, type LabContext, options } from "./options.ts";
import { curvePlot, partsPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

function formula({ data, options: { x, y, basis, orthogonal } }: LabContext, { fit }: Result): Tex[][] {
  const theta = thetaOf(fit);
  const plainPowers = basis === "powers" && !orthogonal;
  const names = range(1, theta.length).map((j) =>
    plainPowers ? (j === 1 ? tex`x` : tex`x^{${j}}`) : tex`\varphi_{${j}}(x)`,
  );
  const sizes = range(theta.length).map((j) => (plainPowers ? sizeOf(data, x) ** j : 1));
  const [coding] = fit.predictor.recipe.codings.slice(-1);
  const u = tex`\quad u = (x - ${coding?.from ?? 0}) \,/\, (${coding?.to ?? 0} - ${coding?.from ?? 0})`.tex.replaceAll(
    "- -",
    "+ ",
  );
  const definition = {
    powers: plainPowers ? [] : [tex`\quad \varphi_j \text{ is the orthogonal polynomial of degree } j`],
    gaussian: [tex`\quad \varphi_j = e^{-(${theta.length - 1}u - j + 1/2)^2/2}`, { tex: u }],
    sine: [tex`\quad \varphi_j = \sin\big((j - \tfrac12)\pi u\big)`, { tex: u }],
  }[basis];
  return [
    [
      highlight("curve", tex`\hat y`),
      tex`{}={}`,
      ...linearForm(theta, names, undefined, faithfully(theta, sizes, slackIn(data, y))),
    ],
    [tex`R^2 = ${num(fit.metrics.r2, 3)}\qquad`, ...(x === "x" ? [] : [tex`x = ${x}`]), ...definition],
  ];
}

export const polynomial = defineLab({
  id: "polynomial",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: pairs,
  own: ownPair,
  compute,
  slow: {
    request: ({ data, options }, { span }: Result): SlowRequest => ({
      table: pick(data.table, options.x, options.y),
      family: familyOf(options),
      seed: options.seed,
      span,
      others: options.others,
      degree: options.others === "samples" ? options.degree : 0,
    }),
    run: study,
  },

  controls: (lab) => ({
    main: [
      lab.dataField(),
      lab.field("degree", { label: words.sizeName(lab.options.basis) }),
      lab.field("basis"),
      lab.field("others"),
      lab.field("beyond"),
      buttons("reshuffle", [
        { label: "Split and resample afresh", press: () => lab.set(({ seed }) => ({ seed: seed + 1 })) },
      ]),
    ],
    more: [
      lab.field("x"),
      lab.field("y"),
      lab.options.basis === "powers" && lab.field("orthogonal"),
      lab.field("penalised"),
      lab.options.penalised && lab.field("ridge"),
      ...sampleFields(lab),
    ],
  }),

  view(lab, result, later) {
    const { degree, basis, others, beyond } = lab.options;
    const sameView =
      later?.request.others === others &&
      fingerprint([later.request.span, later.request.family]) === fingerprint([result.span, familyOf(lab.options)]);
    const hero = curvePlot(lab, result, sameView ? later.answer.curves : []);
    const verdict = later && words.verdict(later.answer.errors, degree, result.fit);
    const set = (value: number): void => lab.set({ degree: Math.round(clamp(value, [1, highestDegree])) });
    const setting = {
      name: words.sizeName(basis).toLowerCase(),
      axis: { domain: [0.3, highestDegree + 0.7] as const, whole: true },
      value: degree,
      set,
    };
    return {
      stage: [hero, errorPlot(later?.answer.errors, !later?.fresh, false, setting), partsPlot(lab, result, hero.x)],
      formula: formula(lab, result),
      notices: [
        notesOn(result.fit),
        verdict && { tone: verdict.overfitting ? "warn" : "info", text: verdict.text },
        others === "samples" && { tone: "info", text: words.resamples },
        beyond && { tone: "info", text: words.beyond },
      ],
      sections: [
        {
          id: "linear",
          title: "Why this is still a linear model",
          blocks: [{ text: words.linear }, { math: [tex`\hat y = \theta_0 + \sum_j \theta_j\,\varphi_j(x)`] }],
        },
        { id: "errors", title: "Three kinds of error", blocks: [{ text: words.errors }] },
        {
          id: "coefficients",
          title: "The coefficients",
          wide: true,
          blocks: [{ table: coefficientTable(result.fit) }],
        },
      ],
      models: [
        {
          name: "The curve",
          table: pick(lab.data.table, lab.options.x, lab.options.y),
          spec: specOf(familyOf(lab.options), degree),
          foldSeed: lab.options.seed,
        },
      ],
      dropped: result.fit.dropped,
    };
  },

  fallbackPlot: (lab) => scatter(lab, lab.options.x, lab.options.y),
});
