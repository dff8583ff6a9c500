import { at } from "../../core/lists.ts";
import type { PathErrors } from "../../engine/core.ts";
import type { Axis, Point } from "../../plot/geometry.ts";
import { band, polygon } from "../../plot/marks/areas.ts";
import { ellipse } from "../../plot/marks/ellipse.ts";
import { handle } from "../../plot/marks/handle.ts";
import { labelsApart, marker, starShape } from "../../plot/marks/labels.ts";
import { curve, rule } from "../../plot/marks/lines.ts";
import { namedCurves } from "../../plot/marks/named-curves.ts";
import type { Plot } from "../../plot/plot.ts";
import { clamp, evenlySpaced, extent, padded } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import { rowOf } from "../kit/fits.ts";
import { settingPlot } from "../kit/plots/setting-plot.ts";
import { handValues, type Result } from "./compute.ts";
import type { LabContext } from "./options.ts";

export const lambdaSpan = ({ path, lambda }: Result): Axis["domain"] => extent(path.lambda, [lambda]);

export const setLambda =
  (lab: LabContext, { path }: Result) =>
  (value: number): void =>
    lab.set({ lambda: Number(clamp(value, extent(path.lambda)).toPrecision(3)) });

const alongLambda = (lab: LabContext, result: Result) => {
  const [low, high] = lambdaSpan(result);
  return {
    x: { title: "λ", domain: [low / 1.1, high * 1.3] as const, log: true },
    value: result.lambda,
    set: setLambda(lab, result),
  };
};

export const slopesOf = ({ here }: Result): Float64Array => at(here.standardized, 0).slice(1);

export function pathsPlot(lab: LabContext, result: Result): Plot {
  const { features, path, here, lambda } = result;
  const lines = features.map((name, j) => {
    const [y, isCopy] = [rowOf(path.standardized, j + 1), result.copies.length > 0 && j === features.length - 1];
    // A curve ends where it reaches 0 for good, so that its name is not put among the zeros.
    const from = Math.max(0, y.findIndex((value) => value !== 0) - 1);
    return {
      name,
      x: path.lambda,
      y: y.fill(Number.NaN, 0, from),
      ink: isCopy ? 0 : j,
      width: 1.75,
      dashed: isCopy || j >= 8,
      term: `feature${j}`,
    };
  });
  const domain = padded(extent([0], ...lines.map(({ y }) => y)), 0.1);
  const plot = settingPlot({
    id: "paths",
    title: `${here.kept[0]} of ${features.length} features predict ${lab.options.target}`,
    ...alongLambda(lab, result),
    y: { title: "coefficient, for one SD", domain },
    curves: lines,
    behind: [rule({ y: 0, ink: "muted", width: 1 })],
    height: Number.NaN,
    description: `Each coefficient against λ. At λ = ${short(lambda, 3)}, ${here.kept[0]} of ${features.length} are not 0.`,
  });
  return {
    ...plot,
    numbers: [["λ", path.lambda], ...features.map((name, j) => [name, () => rowOf(path.standardized, j + 1)] as const)],
  };
}

export function errorsPlot(lab: LabContext, result: Result, found: PathErrors | undefined, pending: boolean): Plot {
  const { lambda = new Float64Array(), errors = lambda, standardErrors = lambda, best = 0, simplest = 0 } = found ?? {};
  const [lower, upper] = [-1, 1].map((side) =>
    errors.map((error, i) => error + side * (at(standardErrors, i) || 0)),
  ) as [Float64Array, Float64Array];
  const placeOf = (i: number): Point => [at(lambda, i), at(errors, i)];
  return settingPlot({
    id: "errors",
    title: "Cross-validated error",
    ...alongLambda(lab, result),
    y: { title: "MSE", domain: padded(extent(lower, upper)) },
    pending,
    curves: [{ name: "", x: lambda, y: errors, ink: "accent", width: 2.25 }],
    behind:
      (found && [
        band({ x: lambda, lower, upper }),
        rule({ y: at(upper, best), ink: "muted", width: 1, dashed: true, term: "simplest" }),
        marker({ at: placeOf(best), shape: starShape, radius: 5, term: "best" }),
        marker({ at: placeOf(simplest), ink: "ink", radius: 4, term: "simplest" }),
      ]) ||
      [],
    description: found
      ? `The cross-validated error against λ. It is least at ${short(lambda[best], 3)}, and within one standard error of that up to ${short(lambda[simplest], 3)}.`
      : "The cross-validated error is not known yet.",
  });
}

/** The coefficients whose penalty is the same as that of `theta`. */
function budget(theta: Float64Array, lasso: number, ridge: number): Point[] {
  const parts = (a: number, b: number): Point => [lasso * (Math.abs(a) + Math.abs(b)), (ridge * (a * a + b * b)) / 2];
  const [linear, square] = parts(at(theta, 0), at(theta, 1));
  return Array.from(evenlySpaced([0, 2 * Math.PI], 161), (angle) => {
    const [b, a] = parts(Math.cos(angle), Math.sin(angle));
    const far = (2 * (linear + square)) / (b + Math.sqrt(b * b + 4 * a * (linear + square))) || 0;
    return [far * Math.cos(angle), far * Math.sin(angle)];
  });
}

export function contoursPlot(
  { options: { penalty } }: LabContext,
  result: Result,
  { best, correlation }: NonNullable<Result["pair"]>,
): Plot {
  const { features, path, lambda, spec } = result;
  const theta = slopesOf(result);
  const [u, v] = [at(theta, 0) - at(best, 0), at(theta, 1) - at(best, 1)];
  const touching = Math.sqrt(
    Math.max(0, u * u + 2 * correlation * u * v + v * v) / Math.max(1e-9, 1 - correlation ** 2),
  );
  const size = Math.hypot(...best) || 1;
  const ring = (reach: number, look: object) =>
    ellipse({ centre: best, reach: [reach, reach], correlation: -correlation, term: "rss", ...look });
  const corners = penalty === "ridge" ? budget(theta, 0, 1) : budget(theta, lambda, spec.ridge ?? 0);
  const axis = (j: number, half: number): Axis => ({
    title: `coefficient of ${features[j]}`,
    domain: [at(best, j) / 2 - half * size, at(best, j) / 2 + half * size],
  });
  const places: Point[] = [
    [at(best, 0), at(best, 1)],
    [at(theta, 0), at(theta, 1)],
  ];
  return {
    id: "contours",
    title: `The RSS meets the ${{ lasso: "diamond", ridge: "circle", elastic: "rounded diamond" }[penalty]}`,
    x: axis(0, 1.3),
    y: axis(1, 0.9),
    equalUnits: true,
    legend: [
      { label: "equal RSS", ink: "ink", symbol: "line", term: "rss" },
      { label: "no larger a penalty", ink: "accent", symbol: "area", term: "penalty" },
      { label: "the path", ink: "accent", symbol: "dashes" },
    ],
    marks: [
      rule({ x: 0, ink: "muted", width: 1 }),
      rule({ y: 0, ink: "muted", width: 1 }),
      ...[0.25, 0.5, 0.75, 1, 1.25, 1.5].map((share) => ring(share * size, { ink: "faint", width: 1 })),
      polygon({ corners, opacity: 0.18, term: "penalty" }),
      ring(touching, { ink: "ink", width: 1.75 }),
      curve({
        x: rowOf(path.standardized, 1),
        y: rowOf(path.standardized, 2),
        ink: "accent",
        width: 1.25,
        dashed: true,
      }),
      marker({ at: at(places, 0), ink: "ink", shape: starShape, radius: 5 }),
      marker({ at: at(places, 1), radius: 5 }),
      labelsApart(
        [
          { text: "least squares", at: at(places, 0) },
          { text: "the fit", at: at(places, 1) },
        ],
        "ink",
      ),
    ],
    description: `Least squares gives ${figure(best[0], 3)} and ${figure(best[1], 3)}. With the penalty they are ${figure(theta[0], 3)} and ${figure(theta[1], 3)}.`,
    numbers: [
      ["Feature", features],
      ["Least squares", best],
      ["With the penalty", theta],
    ],
  };
}

export function thresholdPlots(lab: LabContext, { byHand }: Result): Plot[] {
  const { z, penalty } = lab.options;
  const [own, domain] = [byHand[penalty], [-4.5, 4.5] as const];
  const names = { lasso: "lasso", ridge: "ridge", elastic: "elastic net" };
  const others = (["lasso", "ridge"] as const).filter((name) => name !== penalty);
  return [
    {
      id: "threshold",
      title: "What the penalty makes of z",
      x: { title: "least-squares value z", domain },
      y: { title: "coefficient θ", domain },
      marks: [
        rule({ y: 0, ink: "muted", width: 1 }),
        ...namedCurves([
          { name: names[penalty], x: handValues, y: own.bests, ink: "accent", width: 2.5 },
          ...others.map((name) => ({ name, x: handValues, y: byHand[name].bests, ink: "ink" as const, width: 1.25 })),
          { name: "no penalty", x: domain, y: domain, ink: "muted", width: 1, dashed: true },
        ]),
        handle({
          name: "z",
          at: [z, own.best],
          along: "x",
          stride: { x: 0.1 },
          description: `z = ${short(z)} becomes ${short(own.best, 3)}`,
          move: ([to]) => lab.set({ z: Math.round(10 * clamp(to, [-4, 4])) / 10 }),
        }),
      ],
      description: `The ${names[penalty]} turns z = ${short(z)} into ${short(own.best, 3)}.`,
      numbers: [
        ["z", handValues],
        ["θ", own.bests],
      ],
    },
    {
      id: "objective",
      title: "The loss plus the penalty",
      x: { title: "θ", domain },
      y: { title: "", domain: [0, own.least + 10] },
      marks: [
        rule({ x: 0, ink: "muted", width: 1 }),
        curve({ x: handValues, y: own.losses, width: 2.25 }),
        marker({ at: [own.best, own.least], shape: starShape, radius: 5 }),
      ],
      description: `The loss plus the penalty is least at θ = ${short(own.best, 3)}.`,
      numbers: [
        ["θ", handValues],
        ["Loss plus penalty", own.losses],
      ],
    },
  ];
}
