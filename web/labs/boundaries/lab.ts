import { at } from "../../core/lists.ts";
import { defineLab } from "../../lab/lab.ts";
import { coefficientTable } from "../../learners/glm/summary.ts";
import { highlight, joined, num, type Tex, tex } from "../../text/rich.ts";
import { questionFields } from "../kit/controls/binary-target.ts";
import { buttons, sampleFields, thetaFields } from "../kit/controls/fields.ts";
import { ownQuestion, unlessNeeding } from "../kit/controls/own-columns.ts";
import { questionPlanes } from "../kit/controls/presets.ts";
import { eventChances, notesOn, thetaOf } from "../kit/fits.ts";
import { faithfully, linearForm, sizeOf, slackInLogOdds } from "../kit/formulas/linear-form.ts";
import { labelsFrom } from "../kit/plots/classes.ts";
import { lossByStep } from "../kit/plots/loss-curve.ts";
import { planeOf, planePlot } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { compute, type Powers, type Result } from "./compute.ts";
import lesson from "./lesson.md";
import { type LabContext, options, unitCircle } from "./options.ts";
import { boundaryPlot, straightenedPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

const mostShown = 10;

const monomial = (powers: Powers): Tex =>
  joined(powers.flatMap((power, j) => (power === 0 ? [] : [power === 1 ? tex`x_${j + 1}` : tex`x_${j + 1}^${power}`])));

function formula(lab: LabContext, { shown, powers, probe, probed, question }: Result): Tex[][] {
  const theta = thetaOf(shown).slice(0, mostShown);
  const typed = lab.options.typed.trim() !== "";
  // Typed terms can reorder or remove the others, so then every term goes by the engine's name for it.
  const names = shown.coefficients.slice(1, mostShown).map(({ term }, j) => (typed ? term : monomial(at(powers, j))));
  const intercept = shown.coefficients[0]?.term === "(Intercept)" ? [] : [shown.coefficients[0]?.term ?? ""];
  const more = shown.coefficients.length - mostShown;
  const [across, up] = [sizeOf(lab.data, lab.options.x), sizeOf(lab.data, lab.options.y)];
  const sizes = [1, ...powers.map(([a, b]) => across ** a * up ** b)];
  const written =
    lab.options.fit === "hand" ? (value: number) => tex`${value}` : faithfully(theta, sizes, slackInLogOdds);
  return [
    [
      highlight("boundary", tex`z`),
      tex`{}={}`,
      ...linearForm(theta, [...intercept, ...names], () => "boundary", written),
      ...(more > 0 ? [tex`{}+ \text{${more} more terms}`] : []),
    ],
    [
      tex`\text{At } ${highlight("probe", tex`(${probe[0]},\; ${probe[1]})`)}\text{:}\quad z = ${num(probed.logOdds?.[0], 3)}\qquad`,
      tex`\Pr(${question.named[1]}) = g(z) = ${num(eventChances(probed)[0], 3)}`,
    ],
  ];
}

export const boundaries = defineLab({
  id: "boundaries",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: questionPlanes,
  own: (kinds) =>
    unlessNeeding(ownQuestion(kinds, 2), ({ target, answer, features: [x = "", y = ""] }) => ({
      target,
      answer,
      x,
      y,
    })),
  compute,

  controls(lab, result) {
    const { fit, penalised, degree, squares, product } = lab.options;
    const term = (name: "squares" | "product", on: boolean) =>
      lab.field(name, {
        half: true,
        value: on || degree > 2,
        set: (value: boolean) => lab.set({ [name]: value, degree: 2, theta: null }),
      });
    const byHand = result
      ? thetaFields(
          lab,
          thetaOf(result.shown),
          ({ theta }) => theta,
          (theta) => ({ theta }),
        )
      : [];
    const few = byHand.length <= 6;
    return {
      main: [
        lab.dataField(),
        term("squares", squares),
        term("product", product),
        lab.field("degree"),
        lab.field("fit"),
        fit === "descent" && lab.field("rate"),
        ...(fit === "hand" && few ? byHand : []),
        fit !== "hand" && lab.field("penalised"),
        fit !== "hand" && penalised && lab.field("ridge"),
        buttons("circle", [
          { label: "Show the unit circle", press: () => lab.useData({ name: "circles" }, unitCircle) },
        ]),
      ],
      more: [
        lab.field("typed"),
        ...(["x", "y"] as const).map((name) =>
          lab.field(name, { set: (value: string) => lab.set({ [name]: value, probe: null, theta: null }) }),
        ),
        ...questionFields(lab, "target", "answer", result?.question),
        ...sampleFields(lab),
        ...(fit === "hand" && !few ? byHand : []),
      ],
    };
  },

  view(lab, result) {
    const { fitted, shown, step } = result;
    const run = fitted.descent?.run;
    const goTo = (to: number): void => lab.set({ step: to });
    const unfinished = run && fitted.status === "step-limit";
    const notes = lab.options.fit === "hand" || unfinished ? undefined : notesOn(fitted);
    const tame =
      fitted.status === "separated" ? { label: words.addRidge, press: () => lab.set({ penalised: true }) } : undefined;
    return {
      stage: [boundaryPlot(lab, result), straightenedPlot(lab, result), run && lossByStep(run, step, goTo)],
      player: run && { step, last: run.steps, set: goTo },
      formula: formula(lab, result),
      notices: [notes && { ...notes, action: tame }, unfinished && { tone: "info", text: fitted.notes.join(" ") }],
      sections: [
        {
          id: "linear",
          title: "Curved, and still linear",
          blocks: [{ text: words.stillLinear }, { aside: words.typedNames }],
        },
        { id: "ridge", title: "Taming a high degree", blocks: [{ text: words.ridge }] },
        { id: "coefficients", title: "The coefficients", wide: true, blocks: [{ table: coefficientTable(shown) }] },
      ],
      models: [result.model],
      dropped: fitted.dropped,
    };
  },

  fallbackPlot: (lab, last) =>
    planePlot(lab, planeOf(lab.data, lab.options, last && labelsFrom(lab.data, last.question))),
});
