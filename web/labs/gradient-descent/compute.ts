import { at, type Numbers } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { pick, type Table, tableOf } from "../../data/table.ts";
import type { GradientWork, LossGeometry, Trajectory } from "../../engine/core.ts";
import { formulaOf, rName } from "../../engine/formulas.ts";
import type { Progress } from "../../engine/host.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Span } from "../../plot/geometry.ts";
import type { Grid } from "../../plot/grid.ts";
import { along, evenlySpaced, width } from "../../plot/span.ts";
import { askOf } from "../kit/controls/binary-target.ts";
import { eventChances, rowOf } from "../kit/fits.ts";
import { isDragging, requireDifferent, spanOf } from "../kit/plots/points.ts";
import { type LabInputs, usesData } from "./options.ts";
import { type Problem, type Race, raceOf } from "./race.ts";

/** The model at the current step, and at the exact solution, along the feature's axis. */
interface Curves {
  now: Fit;
  x: Float64Array;
  y: Numbers;
  best: Numbers | undefined;
  work: GradientWork;
}

export interface Result extends Problem, Trajectory {
  geometry: LossGeometry;
  /** The part of the loss that is drawn, which holds still while data is dragged. */
  window: Span[];
  rate: number;
  step: number;
  /** The index of the first θ: 1 when θ₀ is held at 0. */
  first: number;
  curves: Curves | undefined;
  grid: Grid | undefined;
  race: Race | undefined;
}

async function problemOf(engine: Remote, inputs: LabInputs, table: Table): Promise<Problem> {
  const { loss, view, standardize, x, y, feature, target, answer } = inputs.options;
  const slopeOnly = view === "slope" ? " - 1" : "";
  if (!usesData(inputs)) return { table: tableOf(), landscape: { loss, formula: "", standardize: false } };
  if (loss === "squared") {
    requireDifferent(x, y);
    return { table: pick(table, x, y), landscape: { loss, standardize, formula: formulaOf(y, x) + slopeOnly } };
  }
  requireDifferent(feature, target);
  const question = await askOf(engine, inputs.data, target, answer);
  const formula = `I(${question.test}) ~ ${rName(feature)}${slopeOnly}`;
  return { table: pick(table, feature, target), landscape: { loss, standardize, formula }, question };
}

export interface SurfaceRequest extends Problem {
  window: Span[];
  cells: number;
}

/** A few rows at a time, so that it can give way to other work. */
export async function surfaceOf(
  engine: Remote,
  { table, landscape, window, cells }: SurfaceRequest,
  rowsAtOnce: number,
  onProgress?: Progress,
): Promise<Grid> {
  const [x = [0, 1], y] = window;
  const rows = y ? cells : 1;
  const values = new Float64Array(cells * rows);
  for (let first = 0; first < rows; first += rowsAtOnce) {
    onProgress?.(first / rows);
    const count = Math.min(rowsAtOnce, rows - first);
    const [from = 0, to = 0] = [first, first + count - 1].map((row) => (y ? along(y, row / (rows - 1)) : 0));
    values.set(
      await engine.lossSurface(table, landscape, { from: x[0], to: x[1], cells }, { from, to, cells: count }),
      first * cells,
    );
  }
  return { x, y: y ?? [0, 1], columns: cells, rows, values };
}

/** The log loss costs a pass over the data at every point of a grid, so its contours are slow work. */
export const isSlow = ({ landscape, window }: Omit<SurfaceRequest, "cells">): boolean =>
  landscape.loss === "log" && window.length === 2;

async function curvesOf(
  engine: Remote,
  inputs: LabInputs,
  problem: Problem,
  geometry: LossGeometry,
  trajectory: Trajectory,
  step: number,
): Promise<Curves> {
  const { table, landscape, question } = problem;
  const feature = question ? inputs.options.feature : inputs.options.x;
  const x = evenlySpaced(spanOf(inputs.data, feature), question ? 120 : 2);
  const curveAt = async (theta: Float64Array): Promise<[Fit, Numbers]> => {
    const fit = await engine.fit(table, {
      model: question ? "logistic" : "linear",
      formula: landscape.formula,
      solver: "given",
      theta,
    });
    const predicted = await engine.predict(fit, tableOf([feature, x]));
    return [fit, predicted.values ?? eventChances(predicted)];
  };
  const [[now, y], best, work] = await Promise.all([
    curveAt(rowOf(trajectory.coefficients, step)),
    geometry.minima[0] && curveAt(geometry.minima[0].coefficients),
    engine.gradientWork(table, landscape, rowOf(trajectory.run.path.theta, step)),
  ]);
  return { now, x, y, best: best?.[1], work };
}

/** A round bowl is drawn to scale, so its window is cut to the wide shape of the plot. */
function windowOf({ from, to }: LossGeometry, wide: boolean): Span[] {
  const window = Array.from(from, (low, j): Span => [low, at(to, j)]);
  if (!wide) return window;
  const [x = 0, y = 0] = window.map((span) => along(span, 0.5));
  const reach = Math.max(width(at(window, 0)) / 3, 1.2 * Math.abs(y));
  return [
    [x - 1.5 * reach, x + 1.5 * reach],
    [y - reach, y + reach],
  ];
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { options, data } = inputs;
  const [problem, resting] = await Promise.all([
    problemOf(engine, inputs, data.table),
    problemOf(engine, inputs, data.atRest),
  ]);
  const { table, landscape } = problem;
  const [geometry, held] = await Promise.all([
    engine.lossGeometry(table, landscape),
    unlessRefused(engine.lossGeometry(resting.table, landscape)),
  ]);
  const window = windowOf(held ?? geometry, usesData(inputs) && options.standardize && options.view === "contours");

  const rate = options.rate ?? geometry.stepSizes[options.pace];
  const start = options.start?.length === window.length ? Float64Array.from(options.start) : geometry.start;
  // Looser than the engine's defaults: a run ends where the eye can no longer see it move.
  const descent = { rate, steps: options.steps, start, tolerance: 1e-6, blowUp: 1e9 };
  const cells = window.length === 1 ? 161 : isDragging(data) ? 25 : 73;
  const [trajectory, grid] = await Promise.all([
    engine.trajectory(table, landscape, descent),
    isSlow({ ...problem, window }) ? undefined : surfaceOf(engine, { ...problem, window, cells }, 73),
  ]);
  const step = Math.min(options.step, trajectory.run.steps);
  const curves = usesData(inputs) ? await curvesOf(engine, inputs, problem, geometry, trajectory, step) : undefined;
  return {
    ...problem,
    ...trajectory,
    geometry,
    window,
    rate,
    step,
    first: curves && window.length === 1 ? 1 : 0,
    curves,
    grid,
    race: options.part === "steps" ? undefined : await raceOf(engine, inputs, problem, start),
  };
}
