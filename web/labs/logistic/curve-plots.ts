// The fitted curve on its three scales, tied together by the probe.
import { at, type Numbers } from "../../core/lists.ts";
import type { Axis, Span } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { handle } from "../../plot/marks/handle.ts";
import { label } from "../../plot/marks/labels.ts";
import { curve, rule, segments, straightLine } from "../../plot/marks/lines.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { along, clamp, extent, padded, width } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import type { Some } from "../../view/blocks.ts";
import { eventChances, thetaOf } from "../kit/fits.ts";
import { binaryScatter } from "../kit/plots/binary-scatter.ts";
import { type Result, sigmoidThrough } from "./compute.ts";
import type { LabContext } from "./options.ts";

function probeMarks(lab: LabContext, { probe }: Result, value: number, name: string, term: string, span: Span): Mark[] {
  return [
    curve({ x: [span[0], probe], y: [value, value], width: 1, dashed: true, term }),
    rule({ x: probe, ink: "accent", width: 1, opacity: 0.55, term: "x" }),
    handle({
      name: "probe",
      term,
      at: [probe, value],
      along: "x",
      spans: true,
      description: `Probe: ${lab.options.feature} ${short(probe)}, ${name} ${figure(value, 3)}`,
      move: ([x]) => lab.set({ probe: x }),
    }),
  ];
}

/** Each side of the boundary, tinted as the class that is predicted there. */
function sides({ shown }: Result, span: Span): Mark[] {
  const { boundary, fit } = shown;
  if (boundary === undefined) return [];
  const rising = at(thetaOf(fit), 1) > 0;
  return [
    box({ x: [span[0], Math.max(span[0], boundary)], ink: rising ? 0 : 1, opacity: 0.07 }),
    box({ x: [Math.min(span[1], boundary), span[1]], ink: rising ? 1 : 0, opacity: 0.07 }),
  ];
}

function handGrips(lab: LabContext, { shown, grid, curve: predicted }: Result, span: Span): Mark[] {
  const shapeOf = ([intercept = 0, slope = 0]: Iterable<number>) => ({
    slope,
    middle: slope === 0 ? along(span, 0.5) : -intercept / slope,
    reach: clamp(1 / slope, [-width(span), width(span)]),
  });
  const { slope, middle, reach } = shapeOf(thetaOf(shown.fit));
  const reshape = (change: (shape: ReturnType<typeof shapeOf>) => number[]): void =>
    lab.set((now) => ({ theta: change(shapeOf(now.theta ?? thetaOf(shown.fit))) }));
  const shoulder = clamp(middle + 2 * Math.abs(reach), span);
  const height = at(eventChances(predicted), Math.round(((shoulder - span[0]) / width(span)) * (grid.length - 1)));
  const steepen = (gap: number): number => (Math.abs(gap) < width(span) / 200 ? width(span) / 200 : gap) / 2;
  return [
    handle({
      name: "middle",
      term: "theta0",
      ink: "ink",
      at: [middle, 0.5],
      along: "x",
      description: `Middle of the curve: ${figure(middle)}`,
      move: ([x]) => reshape((now) => sigmoidThrough(x, now.reach)),
    }),
    handle({
      name: "steepness",
      term: "theta1",
      ink: "ink",
      at: [shoulder, height],
      along: "x",
      description: `Steepness: θ₁ = ${figure(slope)}`,
      move: ([x]) => reshape((now) => sigmoidThrough(now.middle, Math.sign(now.reach) * steepen(x - now.middle))),
    }),
  ];
}

function lineMarks({ straight }: Result): Some<Mark> {
  const { boundary, fit } = straight;
  return [
    ...(
      [
        [1, 9],
        [-9, 0],
      ] as const
    ).map((y) => box({ y, ink: "muted", opacity: 0.1 })),
    straightLine({ theta: thetaOf(fit), ink: "ink", width: 2, term: "straight" }),
    boundary !== undefined && rule({ x: boundary, ink: "ink", dashed: true, term: "straight" }),
    boundary !== undefined && label({ text: "line’s cut", at: [boundary, -0.2], offset: [0.3, 0], term: "straight" }),
  ];
}

export function probabilityPlot(lab: LabContext, result: Result): Plot {
  const { feature, threshold, line, losses } = lab.options;
  const { question, shifts, shown, grid, probed } = result;
  const { observed, fitted } = shown.fit.cases;
  const plot = binaryScatter(lab, feature, question, shifts);
  const span = plot.x.domain;
  // The threshold's handle stands on the side where the curve is farther from it.
  const edge = along(span, (shown.boundary ?? span[0]) < along(span, 0.5) ? 0.95 : 0.05);
  return {
    ...plot,
    y: { ...plot.y, domain: line ? [-0.3, 1.3] : plot.y.domain },
    legend: [...(plot.legend ?? []), line && { label: "straight line", ink: "ink", symbol: "line", term: "straight" }],
    marks: [
      ...sides(result, span),
      ...(line ? lineMarks(result) : []),
      losses && segments({ x: result.x, y: observed, toY: fitted, ink: "warn", opacity: 0.45, term: "loss" }),
      rule({ y: threshold, dashed: true, term: "threshold" }),
      label({
        text: `threshold ${short(threshold)}`,
        at: [edge, threshold],
        offset: [edge > along(span, 0.5) ? -1 : 1, threshold > 0.8 ? 0.8 : -0.8],
        ink: "muted",
        term: "threshold",
      }),
      plot.points,
      curve({ x: grid, y: eventChances(result.curve), term: "curve" }),
      handle({
        name: "threshold",
        term: "threshold",
        ink: "muted",
        at: [edge, threshold],
        along: "y",
        spans: true,
        stride: { y: 0.01 },
        description: `Threshold: ${short(threshold)}`,
        move: ([, y]) => lab.set({ threshold: Number(clamp(y, [0.01, 0.99]).toFixed(2)) }),
      }),
      ...probeMarks(lab, result, at(eventChances(probed), 0), "probability", "p", span),
      ...(lab.options.fit === "hand" ? handGrips(lab, result, span) : []),
    ],
    description: `${plot.description} The curve ${shown.boundary === undefined ? "is flat" : `reaches the threshold of ${short(threshold)} at ${figure(shown.boundary)}`}, and makes ${shown.decisions.mistakes} mistakes. At the probe, ${short(result.probe)}, the probability is ${figure(eventChances(probed)[0], 3)}.`,
    numbers: [
      [feature, result.x],
      ["y", observed],
      ["p", fitted],
      ["Loss", shown.fit.cases.error],
    ],
  };
}

function scalePlot(lab: LabContext, result: Result, x: Axis, scale: "odds" | "logOdds", y: Axis, marks: Mark[]): Plot {
  const name = scale === "odds" ? "odds" : "log-odds";
  const values: Numbers = result.curve[scale] ?? [];
  const value = result.probed[scale]?.[0] ?? 0;
  return {
    id: name,
    title: scale === "odds" ? "Odds" : "Log-odds: a straight line",
    x,
    y,
    marks: [...marks, ...probeMarks(lab, result, value, name, scale === "odds" ? "odds" : "z", x.domain)],
    description: `The ${name} against ${lab.options.feature}. At the probe they are ${figure(value, 3)}.`,
    numbers: [
      [lab.options.feature, result.grid],
      [name, values],
    ],
  };
}

export function oddsPlot(lab: LabContext, result: Result, x: Axis): Plot {
  const odds = result.curve.odds ?? [];
  const top = Math.min(12, Math.max(1.2, extent(odds)[1]));
  return scalePlot(lab, result, x, "odds", { title: "p / (1 − p)", domain: padded([0, top]) }, [
    curve({ x: result.grid, y: odds, term: "curve" }),
  ]);
}

export function logitPlot(lab: LabContext, result: Result, x: Axis): Plot {
  const domain = padded(extent(result.curve.logOdds ?? [], [-1, 1]));
  const line = straightLine({ theta: thetaOf(result.shown.fit), term: "curve" });
  return scalePlot(lab, result, x, "logOdds", { title: "z", domain }, [
    rule({ y: result.cut, dashed: true, term: "threshold" }),
    line,
  ]);
}
