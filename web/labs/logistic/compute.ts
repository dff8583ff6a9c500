import { at } from "../../core/lists.ts";
import { columnOf, gather, numbersOf, pick, type Table, tableOf } from "../../data/table.ts";
import type { Decisions, Roc, Trajectory } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Fit, Prediction } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Span } from "../../plot/geometry.ts";
import { along, evenlySpaced, width } from "../../plot/span.ts";
import { answersTo, askOf, type BinaryTarget } from "../kit/controls/binary-target.ts";
import { rowOf, thetaOf } from "../kit/fits.ts";
import { shiftedSpan } from "../kit/plots/binary-scatter.ts";
import { requireDifferent, spanOf } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

/** A fit, and what comes of cutting it at a level. */
export interface Classifier {
  fit: Fit;
  decisions: Decisions;
  /** The x at which its prediction changes. */
  boundary: number | undefined;
}

export interface Result {
  question: BinaryTarget;
  table: Table;
  shifts: Float64Array;
  /** Of the rows that were fitted. */
  x: Float64Array;
  exact: Fit;
  shown: Classifier;
  straight: Classifier;
  trajectory: Trajectory | undefined;
  step: number;
  roc: Roc;
  /** The threshold on the scale of log-odds. */
  cut: number;
  grid: Float64Array;
  curve: Prediction;
  probe: number;
  probed: Prediction;
  /** The loss of a yes and of a no, by probability. */
  penalties: { p: Float64Array; yes: Float64Array; no: Float64Array };
}

/** The sigmoid that is ½ at `middle` and has log-odds of 1 at `middle + reach`. */
export function sigmoidThrough(middle: number, reach: number): number[] {
  const slope = Number((1 / reach).toPrecision(3));
  return [Number((-slope * middle).toPrecision(5)), slope];
}

function firstGuess({ data, options }: LabInputs, exact: Fit): number[] {
  const span = spanOf({ ...data, atRest: data.original }, options.feature);
  return sigmoidThrough(along(span, 0.55), ((at(thetaOf(exact), 1) < 0 ? -1 : 1) * width(span)) / 6);
}

async function shiftsOf(engine: Remote, inputs: LabInputs, question: BinaryTarget): Promise<Float64Array> {
  const { feature, apart } = inputs.options;
  if (apart === 0) return new Float64Array(2);
  const table = inputs.data.atRest;
  return engine.separatingShifts(numbersOf(table, feature), answersTo(question, table), apart);
}

function shifted(table: Table, feature: string, target: string, outcomes: Float64Array, shifts: Float64Array): Table {
  if (shifts.every((shift) => shift === 0)) return pick(table, feature, target);
  const values = numbersOf(table, feature).map((value, row) => value + (shifts[at(outcomes, row)] ?? 0));
  return { columns: [{ name: feature, values }, columnOf(table, target)] };
}

async function penaltiesOf(engine: Remote): Promise<Result["penalties"]> {
  const p = evenlySpaced([0.002, 0.998], 250);
  const lossOf = (expression: string): Promise<Float64Array> => engine.evaluateColumn(tableOf(["p", p]), expression);
  const [yes, no] = await Promise.all([lossOf("-log(p)"), lossOf("-log(1 - p)")]);
  return { p, yes, no };
}

/** A round number where the curve is still on its way up or down. */
function firstProbe(span: Span): number {
  const unit = 10 ** Math.floor(Math.log10(width(span) / 10));
  return Number((Math.round(along(span, 0.27) / unit) * unit).toPrecision(12));
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { options, data } = inputs;
  const { feature, target, threshold } = options;
  requireDifferent(feature, target);
  const question = await askOf(engine, data, target, options.answer);
  const shifts = await shiftsOf(engine, inputs, question);
  const table = shifted(data.table, feature, target, answersTo(question, data.table), shifts);
  const formula = `I(${question.test}) ~ ${rName(feature)}`;
  const descent = { rate: options.rate, steps: 300, tolerance: 1e-4 };
  const [exact, line, cut, trajectory] = await Promise.all([
    engine.fit(table, { model: "logistic", formula }),
    engine.fit(table, { model: "linear", formula }),
    engine.logit(threshold),
    options.fit === "descent"
      ? engine.trajectory(table, { loss: "log", formula, standardize: true }, descent)
      : undefined,
  ]);

  const step = Math.min(options.step, trajectory?.run.steps ?? 0);
  const theta = trajectory ? rowOf(trajectory.coefficients, step) : (options.theta ?? firstGuess(inputs, exact));
  const fit =
    options.fit === "exact" ? exact : await engine.fit(table, { model: "logistic", formula, solver: "given", theta });
  const classifier = async (each: Fit, level: number, onItsScale: number): Promise<Classifier> => {
    const [decisions, boundary] = await Promise.all([
      engine.decide(each.cases.observed, each.cases.fitted, level),
      engine.crossing(thetaOf(each), onItsScale),
    ]);
    return { fit: each, decisions, boundary };
  };
  const grid = evenlySpaced(shiftedSpan(data, feature, shifts), 280);
  const probe = options.probe ?? firstProbe(spanOf({ ...data, atRest: data.original }, feature));
  const [shown, straight, roc, curve, probed, penalties] = await Promise.all([
    classifier(fit, threshold, cut),
    classifier(line, 0.5, 0.5),
    engine.roc(fit.cases.observed, fit.cases.fitted),
    engine.predict(fit, tableOf([feature, grid])),
    engine.predict(fit, tableOf([feature, Float64Array.of(probe)])),
    penaltiesOf(engine),
  ]);
  const x = gather(numbersOf(table, feature), fit.cases.rows);
  return {
    question,
    table,
    shifts,
    x,
    exact,
    shown,
    straight,
    trajectory,
    step,
    roc,
    cut,
    grid,
    curve,
    probe,
    probed,
    penalties,
  };
}
