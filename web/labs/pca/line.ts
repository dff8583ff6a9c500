// A line through the mean of two columns, turned by hand.
import { range } from "d3-array";
import { at, none } from "../../core/lists.ts";
import { gather, numbersOf } from "../../data/table.ts";
import type { View } from "../../lab/view.ts";
import type { Point } from "../../plot/geometry.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { marker } from "../../plot/marks/labels.ts";
import { curve, segments, straightLine } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { drawnOf } from "../../plot/sample.ts";
import { clamp, shaped, width } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import { highlight, inked, num, signed, tex } from "../../text/rich.ts";
import { scatter } from "../kit/plots/points.ts";
import { settingPlot } from "../kit/plots/setting-plot.ts";
import { bestAngle, type Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

type Line = NonNullable<Result["line"]>;

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

const turn = (lab: LabContext, degrees: number): void =>
  lab.set({ angle: Math.round(2 * clamp(degrees, [-90, 90])) / 2 || 0 });

function linePlot(lab: LabContext, { pca, table }: Result, { feet, regression, units }: Line): Plot {
  const { x, y, angle, best } = lab.options;
  const { points, ...plot } = scatter(lab, x, y);
  const [[midX = 0, midY = 0], [unitX = 1, unitY = 1]] = [pca.scaling.centre, pca.scaling.spread];
  const ratio = at(units, 1) / at(units, 0);
  const [across, up] = shaped(plot.x.domain, plot.y.domain, ratio, 1.45);
  const reach = width(up) / unitY;
  const towards = (degrees: number, length: number): Point => [
    midX + length * unitX * Math.cos(radians(degrees)),
    midY + length * unitY * Math.sin(radians(degrees)),
  ];
  const through = (degrees: number): { x: number[]; y: number[] } => {
    const [from, to] = [towards(degrees, -2 * reach), towards(degrees, 2 * reach)];
    return { x: [from[0], to[0]], y: [from[1], to[1]] };
  };
  // More distances than these would only be a smear.
  const drawn = drawnOf(pca.rows.length, 400);
  const [xs = none, ys = none] = [x, y].map((name) => gather(gather(numbersOf(table, name), pca.rows), drawn));
  const [toX = none, toY = none] = feet.map((values) => gather(values, drawn));
  return {
    ...plot,
    x: { ...plot.x, domain: across },
    y: { ...plot.y, domain: up },
    equalUnits: ratio,
    sampled: drawn.length < pca.rows.length ? `${short(drawn.length)} distances drawn; all rows are used` : undefined,
    legend: [
      { label: "your line", ink: "accent", symbol: "line", term: "along" },
      best && { label: "first component", ink: "ink", symbol: "line", term: "best" },
      regression && { label: "regression", ink: "right", symbol: "dashes", term: "regression" },
    ],
    marks: [
      segments({ x: xs, y: ys, toX, toY, ink: "warn", opacity: xs.length > 300 ? 0.15 : 0.4, term: "across" }),
      points,
      best && curve({ ...through(bestAngle(pca)), ink: "ink", width: 1.5, term: "best" }),
      regression && straightLine({ theta: regression, ink: "right", dashed: true, width: 2, term: "regression" }),
      curve({ ...through(angle), width: 1.75, term: "along" }),
      dots({ x: toX, y: toY, ink: "accent", radius: 2.5, opacity: 0.6, term: "along" }),
      marker({ at: [midX, midY], radius: 3.5 }),
      handle({
        name: "line",
        at: towards(angle, 0.4 * reach),
        description: `The line, at ${short(angle)} degrees`,
        move: ([toward, upward]) =>
          turn(lab, (Math.atan((upward - midY) / unitY / ((toward - midX) / unitX)) * 180) / Math.PI || 0),
      }),
    ],
  };
}

export function lineView(lab: LabContext, result: Result, line: Line): View {
  const { along, across, alongByAngle, acrossByAngle } = line;
  const { x, y, angle } = lab.options;
  const { centre, spread } = result.pca.scaling;
  const angles = range(-90, 91);
  const total = along + across;
  const scaled = (name: string, j: number) =>
    result.standardize
      ? tex`\tfrac{${name} ${signed(num(-at(centre, j), 3))}}{${num(spread[j], 3)}}`
      : tex`(${name} ${signed(num(-at(centre, j), 3))})`;
  const weight = (value: number) => num(Math.abs(value) < 1e-9 ? 0 : value, 3);
  const bars = [
    { label: "Along", value: along / total, text: figure(along, 3), ink: "accent", term: "along" },
    { label: "Across", value: across / total, text: figure(across, 3), ink: "warn", term: "across" },
  ] as const;
  return {
    stage: [
      linePlot(lab, result, line),
      { id: "variance", title: "Variance", blocks: [{ bars: [...bars], areShares: true }] },
      settingPlot({
        id: "by-angle",
        title: "At every angle",
        x: {
          title: "angle",
          domain: [-90, 90],
          ticks: [-90, -45, 0, 45, 90].map((value) => ({ value, label: `${short(value)}°` })),
        },
        y: { title: "variance", domain: [0, 1.1 * total] },
        curves: [
          { name: "along", x: angles, y: alongByAngle, ink: "accent", term: "along" },
          { name: "across", x: angles, y: acrossByAngle, ink: "warn", dashed: true, width: 1.75, term: "across" },
        ],
        value: angle,
        set: (to) => turn(lab, to),
        description: `The variance along the line and across it add up to ${figure(total, 3)} at every angle.`,
      }),
    ],
    formula: [
      [
        tex`\text{score} = ${weight(Math.cos(radians(angle)))}\,${scaled(x, 0)}`,
        tex`${signed(weight(Math.sin(radians(angle))))}\,${scaled(y, 1)}`,
      ],
      [
        tex`\text{along} + \text{across} = ${highlight("along", num(along, 3))} + ${inked("warn", highlight("across", num(across, 3)))} = ${num(total, 3)}`,
      ],
    ],
    sections: [
      { id: "trade", title: "Two ways to say one thing", blocks: [{ text: words.trade }] },
      { id: "regression", title: "It is not regression", blocks: [{ text: words.regression }] },
    ],
  };
}
