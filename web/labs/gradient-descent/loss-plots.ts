// The loss over θ, with the path on it: as a curve, as contours, or as a surface.
import { range } from "d3-array";
import { at, type Numbers } from "../../core/lists.ts";
import type { Axis, Point, Span } from "../../plot/geometry.ts";
import type { Grid } from "../../plot/grid.ts";
import { heightMap } from "../../plot/marks/contours.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { marker, starShape } from "../../plot/marks/labels.ts";
import { arrow, curve, straightLine } from "../../plot/marks/lines.ts";
import { beads, mesh, rods } from "../../plot/marks/solids.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { type Point3, space } from "../../plot/space.ts";
import { along, evenlySpaced, extent, padded, width } from "../../plot/span.ts";
import { figure } from "../../text/numbers.ts";
import type { Some } from "../../view/blocks.ts";
import { rowOf } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

const axisFor = (result: Result, j: number): Axis => ({
  title: words.thetaName(result, j),
  domain: at(result.window, j),
});

function common(result: Result): Pick<Plot, "id" | "title" | "legend" | "description" | "numbers"> {
  const { run, step, geometry, curves } = result;
  const { theta, gradient, loss } = run.path;
  const lowest = geometry.minima[0];
  const name = (j: number): string => words.thetaName(result, j);
  return {
    id: "loss",
    title: "The loss J",
    legend: [
      { label: "path", ink: "accent", symbol: "line", term: "path" },
      lowest && { label: curves ? "exact solution" : "minima", ink: "ink", symbol: starShape, term: "best" },
    ],
    description: `The path of descent on the loss. At step ${step}, ${words.placeOf(result, rowOf(theta, step))} and the loss is ${figure(at(loss, step))}. ${lowest ? `The minimum is at ${words.placeOf(result, lowest.theta)}.` : "There is no minimum."}`,
    numbers: [
      ["Step", run.path.step],
      ...theta.map((values, j) => [name(j), values] as const),
      ["J", loss],
      ...gradient.map((values, j) => [`∂J/∂${name(j)}`, values] as const),
    ],
  };
}

/** The whole path faintly, and firmly as far as it has been walked. */
function pathMarks(x: Float64Array, y: Float64Array, step: number): Some<Mark> {
  const [walkedX, walkedY] = [x.subarray(0, step + 1), y.subarray(0, step + 1)];
  const next: Point | undefined = step + 1 < x.length ? [at(x, step + 1), at(y, step + 1)] : undefined;
  return [
    curve({ x, y, width: 1.4, opacity: 0.35 }),
    dots({ x: x.subarray(0, 60), y: y.subarray(0, 60), ink: "accent", radius: 2, opacity: 0.35 }),
    curve({ x: walkedX, y: walkedY, width: 2, term: "path" }),
    dots({ x: walkedX.subarray(0, 300), y: walkedY.subarray(0, 300), ink: "accent", radius: 3, opacity: 1 }),
    next && arrow({ from: [at(x, step), at(y, step)], to: next, ink: "accent", width: 2.5, term: "next" }),
  ];
}

export function startHandle(lab: LabContext, result: Result, place: Point): Mark {
  const size = result.window.length;
  return handle({
    name: "start",
    at: place,
    ...(size === 1 && { along: "x" }),
    description: `Start: ${words.placeOf(result, rowOf(result.run.path.theta, 0))}`,
    move: (to) => lab.set({ start: to.slice(0, size) }),
  });
}

/** The valleys' walls are so high that the floors would be lost beside them. */
function heightsOf(result: Result, grid: Grid): Span {
  const [, highest] = extent(grid.values);
  return [0, result.curves ? highest : 0.85 * highest];
}

/** At the bottom there is no gradient left to draw. */
const gradientArrow = ({ run, step }: Result, from: Point, to: Point): Mark | false =>
  (run.stop !== "converged" || step < run.steps) &&
  arrow({ from, to, length: 45, ink: "warn", label: "∇J", term: "gradient" });

export function curvePlot(lab: LabContext, result: Result, grid: Grid): Plot {
  const { step, run, geometry } = result;
  const { loss } = run.path;
  const theta = at(run.path.theta, 0);
  const slope = at(at(run.path.gradient, 0), step);
  const here: Point = [at(theta, step), at(loss, step)];
  return {
    ...common(result),
    x: axisFor(result, 0),
    y: { title: "J", domain: [0, padded(heightsOf(result, grid))[1]] },
    marks: [
      curve({ x: evenlySpaced(grid.x, grid.columns), y: grid.values, ink: "muted", width: 2, term: "loss" }),
      straightLine({
        theta: [here[1] - slope * here[0], slope],
        ink: "warn",
        width: 1.25,
        dashed: true,
        term: "gradient",
      }),
      ...pathMarks(theta, loss, step),
      ...geometry.minima.map((lowest) =>
        marker({ at: [at(lowest.theta, 0), lowest.loss], shape: starShape, term: "best" }),
      ),
      gradientArrow(result, here, [here[0] + Math.sign(slope), here[1]]),
      startHandle(lab, result, [at(theta, 0), at(loss, 0)]),
      marker({ at: here, ink: "accent", term: "now" }),
    ],
    legend: [...(common(result).legend ?? []), { label: "tangent", ink: "warn", symbol: "dashes", term: "gradient" }],
    press: ([x]) => lab.set({ start: [x] }),
  };
}

export function contourPlot(lab: LabContext, result: Result, grid: Grid | undefined): Plot {
  const { step, run, geometry, landscape, curves } = result;
  const [x, y] = run.path.theta as [Float64Array, Float64Array];
  const [dx = 0, dy = 0] = rowOf(run.path.gradient, step);
  const here: Point = [at(x, step), at(y, step)];
  const size = Math.hypot(dx, dy) / width(at(result.window, 1));
  const round = landscape.standardize || !curves;
  return {
    ...common(result),
    x: axisFor(result, 0),
    y: axisFor(result, 1),
    equalUnits: round,
    marks: [
      grid && heightMap({ grid, term: "loss" }),
      ...pathMarks(x, y, step),
      ...geometry.minima.map(({ theta }) =>
        marker({ at: [at(theta, 0), at(theta, 1)], shape: starShape, term: "best" }),
      ),
      gradientArrow(result, here, [here[0] + dx / size, here[1] + dy / size]),
      startHandle(lab, result, [at(x, 0), at(y, 0)]),
      marker({ at: here, ink: "accent", term: "now" }),
    ],
    press: (start) => lab.set({ start: [...start] }),
  };
}

export function surfacePlot(lab: LabContext, result: Result, grid: Grid | undefined): Plot {
  const { step, run, geometry, window } = result;
  const { loss } = run.path;
  const [x, y] = run.path.theta as [Float64Array, Float64Array];
  const z: Span = grid ? [0, along(heightsOf(result, grid), result.curves ? 1 : 0.8)] : [0, 1];
  const point = (i: number): Point3 => [at(x, i), at(y, i), at(loss, i)];
  const isIn = (i: number): boolean =>
    [...window, z].every(([from, to], j) => at(point(i), j) >= from && at(point(i), j) <= to);
  const legs = (from: number, to: number): [Point3, Point3][] =>
    range(from, Math.min(to, 400))
      .filter((i) => isIn(i) && isIn(i + 1))
      .map((i) => [point(i), point(i + 1)]);
  const cloud = (points: Numbers[]): { x: number[]; y: number[]; z: number[]; inFront: true } => {
    const [xs = [], ys = [], zs = []] = [0, 1, 2].map((j) => points.map((each) => at(each, j)));
    return { x: xs, y: ys, z: zs, inFront: true };
  };
  const { yaw, pitch } = lab.options;
  return {
    ...common(result),
    ...space([axisFor(result, 0), axisFor(result, 1), { title: "J", domain: z }], { yaw, pitch, to: lab.set }, [
      grid && mesh({ grid, z, ink: 5, edges: 0.8, solid: true, term: "loss" }),
      rods(legs(step, run.steps), { ink: "accent", opacity: 0.4, inFront: true }),
      rods(legs(0, step), { ink: "accent", width: 2.5, inFront: true, term: "path" }),
      beads({
        ...cloud(geometry.minima.map(({ theta, loss }) => [...theta, loss])),
        ink: "ink",
        shape: starShape,
        term: "best",
      }),
      beads({ ...cloud(range(Math.min(step, 400)).filter(isIn).map(point)), ink: "accent", radius: 2.8 }),
      isIn(step) && beads({ ...cloud([point(step)]), ink: "accent", radius: 5.5, term: "now" }),
    ]),
    title: "The loss J (drag to turn)",
  };
}
