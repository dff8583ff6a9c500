import { at } from "../../core/lists.ts";
import { fingerprint } from "../../engine/remote.ts";
import type { Grid } from "../../plot/grid.ts";
import type { Plot } from "../../plot/plot.ts";
import { figure } from "../../text/numbers.ts";
import { lit, num, tex } from "../../text/rich.ts";
import type { Field, Some } from "../../view/blocks.ts";
import { buttons, sampleFields, thetaFields } from "../kit/controls/fields.ts";
import { ownPair, ownQuestion, unlessNeeding } from "../kit/controls/own-columns.ts";
import { pairs, questions } from "../kit/controls/presets.ts";
import { questionFields } from "../kit/controls/question.ts";
import { defineLab, type Later } from "../kit/definition/lab.ts";
import { lossByStep } from "../kit/plots/loss-curve.ts";
import { rowOf } from "../kit/results/fits.ts";
import { modelNow, sections, updates } from "./arithmetic.ts";
import { code } from "./code.ts";
import { compute, isSlow, type Result, type SurfaceRequest, surfaceOf } from "./compute.ts";
import { dataPlot, pointsPlot } from "./data-plot.ts";
import { exportsOf } from "./exports.ts";
import lesson from "./lesson.json" with { type: "json" };
import { contourPlot, curvePlot, surfacePlot } from "./loss-plots.ts";
import { type LabContext, options, usesData } from "./options.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

type Options = LabContext["options"];

const logData = Object.keys(questions) as (keyof typeof questions)[];

/** A start and a step size belong to one loss in one set of coordinates. */
const afresh = { start: null, rate: null };

function chooseLoss(lab: LabContext, loss: Options["loss"]): void {
  const changes = { loss, ...afresh };
  if (loss === "log" && lab.data.source.name !== "own" && !(lab.data.source.name in questions))
    lab.useData({ name: "auto" }, changes);
  else lab.set(changes);
}

function rateFields(lab: LabContext, { geometry, rate }: Result): Field[] {
  const limit = geometry.stabilityLimit;
  const labels = { small: "Too small", good: "Good", overshooting: "Overshooting", diverging: "Diverging" };
  const paces = Object.keys(labels) as Options["pace"][];
  const power = Math.log10(limit);
  return [
    lab.field("rate", {
      value: lab.options.rate ?? rate,
      min: 10 ** Math.floor(power - 3),
      max: 10 ** (Math.ceil(2 * power + 1) / 2),
      mark: { at: limit, label: `too large past ${figure(limit, 3)}` },
    }),
    buttons(
      "pace",
      paces.map((pace) => ({
        label: labels[pace],
        down: lab.options.rate === null && lab.options.pace === pace,
        press: () => lab.set({ pace, rate: null }),
      })),
    ),
  ];
}

function viewField(lab: LabContext): Field | undefined {
  const { loss, view } = lab.options;
  if (loss === "two-valleys") return undefined;
  const set = (next: Options["view"]): void => lab.set({ view: next, ...([view, next].includes("slope") && afresh) });
  const field = lab.field("view", { set });
  if (usesData(lab) || field.kind !== "choice") return field;
  return { ...field, choices: field.choices.slice(0, 2), value: view === "slope" ? "contours" : view };
}

function columnFields(lab: LabContext, result: Result | undefined): Some<Field> {
  const column = (name: "x" | "y" | "feature", half = true): Field =>
    lab.field(name, { half, set: (value: string) => lab.set({ [name]: value, ...afresh }) });
  if (lab.options.loss === "squared") return [column("x"), column("y")];
  return lab.options.loss === "log"
    ? [column("feature", false), ...questionFields(lab, "target", "answer", result?.question)]
    : [];
}

function lossPlot(lab: LabContext, result: Result, later: Later<SurfaceRequest, Grid> | undefined): Plot {
  const sameGround =
    fingerprint([later?.request.landscape, later?.request.window]) === fingerprint([result.landscape, result.window]);
  const grid = result.grid ?? (sameGround ? later?.answer : undefined);
  if (grid && result.window.length === 1) return curvePlot(lab, result, grid);
  const plot = (lab.options.view === "surface" ? surfacePlot : contourPlot)(lab, result, grid);
  return { ...plot, pending: !result.grid && !later?.fresh };
}

export const gradientDescent = defineLab({
  id: "gradient-descent",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: {
    ...pairs,
    ...Object.fromEntries(
      logData.map((name) => [name, { ...{ ...pairs, blobs: { x: "x1", y: "x2" } }[name], ...questions[name] }]),
    ),
  },
  own: (kinds) => {
    const question = unlessNeeding(ownQuestion(kinds, 1), ({ target, answer, features: [feature = ""] }) => ({
      target,
      answer,
      feature,
    }));
    const pair = ownPair(kinds);
    if (typeof question === "string") return pair;
    // One number and a yes or no, such as a dose and a cure, suit only the log loss.
    const logOnly = { x: question.feature, y: question.feature, loss: "log" as const };
    return { ...question, ...(typeof pair === "string" ? logOnly : pair) };
  },
  compute,
  slow: {
    request: (_, { table, landscape, window }: Result): SurfaceRequest | undefined =>
      isSlow({ table, landscape, window }) ? { table, landscape, window, cells: 49 } : undefined,
    run: (engine, request, onProgress) => surfaceOf(engine, request, 2, onProgress),
  },

  controls: (lab, result) => ({
    main: [
      lab.field("loss", { set: (loss: string) => chooseLoss(lab, loss as Options["loss"]) }),
      viewField(lab),
      ...(result ? rateFields(lab, result) : []),
      usesData(lab) && lab.field("standardize", { set: (standardize: boolean) => lab.set({ standardize, ...afresh }) }),
      usesData(lab) && lab.dataField(lab.options.loss === "log" ? logData : undefined),
    ],
    more: [
      ...columnFields(lab, result),
      ...(result
        ? thetaFields(
            lab,
            rowOf(result.run.path.theta, 0),
            ({ start }) => start,
            (start) => ({ start }),
            { label: "Start ", first: result.first },
          )
        : []),
      lab.field("steps", { kind: "number" }),
      ...(usesData(lab) ? sampleFields(lab) : []),
    ],
  }),

  view(lab, result, later) {
    const { run, step, geometry, curves } = result;
    const goTo = (to: number): void => lab.set({ step: to });
    const failed = ["diverged", "unstable", "bouncing"].includes(run.stop);
    const loss = lit("loss", tex`J = ${num(at(run.path.loss, step), 5)}`);
    return {
      stage: [
        lossPlot(lab, result, later),
        dataPlot(lab, result),
        lossByStep(run, step, goTo, geometry.minima[0]?.loss),
      ],
      player: { step, last: run.steps, set: goTo },
      formula: [...updates(result), curves ? [...modelNow(lab, result), tex`\qquad ${loss}`] : [loss]],
      notices: [
        {
          tone: run.stop === "converged" ? "info" : "warn",
          text: words.whyItStopped(result),
          action: failed ? { label: "Use a good α", press: () => lab.set({ pace: "good", rate: null }) } : undefined,
        },
      ],
      sections: sections(lab, result),
      ...exportsOf(result),
      dropped: curves?.now.dropped ?? 0,
      withoutData: !curves,
    };
  },

  bare: (lab, last) => pointsPlot(lab, lab.options.loss === "log" ? last?.question : undefined),
});
