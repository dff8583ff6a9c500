// The model drawn in whichever way its features allow.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { axisTitle } from "../../data/dataset.ts";
import { gather, numbersOf } from "../../data/table.ts";
import type { Grid } from "../../plot/grid.ts";
import { label } from "../../plot/marks/labels.ts";
import { arrow, curve, rule, straightLine } from "../../plot/marks/lines.ts";
import { beads, mesh, rods } from "../../plot/marks/solids.ts";
import type { Plot } from "../../plot/plot.ts";
import { type Point3, space } from "../../plot/space.ts";
import { extent, padded } from "../../plot/span.ts";
import { figure } from "../../text/numbers.ts";
import { classKey, labelsIn } from "../kit/plots/classes.ts";
import { planeOf, planePlot } from "../kit/plots/plane.ts";
import { axisOf, editableCloud, rowNames, scatter } from "../kit/plots/points.ts";
import type { Category, Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

const termFor = ({ columns }: Result, level: string): string =>
  `theta${Math.max(
    0,
    columns.findIndex(([factor, more]) => factor?.level === level && !more),
  )}`;

function groupMeans(lab: LabContext, result: Result, { name, levels }: Category, means: Float64Array): Plot {
  const plane = planeOf(lab.data, { x: name, y: "", target: lab.options.target });
  const plot = planePlot(lab, plane);
  const base = at(means, 0);
  const marks = levels.flatMap((level, k) => {
    const [x, mean] = [plane.across.levels?.indexOf(level) ?? 0, at(means, k)];
    const term = k === 0 ? "theta0" : termFor(result, level);
    const gap = at(result.fit.coefficients, k).estimate;
    const text = k === 0 ? words.amount(mean) : `${gap < 0 ? "" : "+"}${words.amount(gap)}`;
    return [
      curve({ x: [x - 0.36, x + 0.36], y: [mean, mean], width: 3, term }),
      k > 0 && arrow({ from: [x + 0.36, base], to: [x + 0.36, mean], ink: "accent", term }),
      label({
        text,
        at: [x + 0.36, (mean + base) / 2],
        offset: [0.35, k === 0 ? -0.8 : 0],
        ink: "accent",
        bold: true,
        term,
      }),
    ];
  });
  return {
    ...plot,
    title: "Group means, and their differences from the baseline",
    x: { ...plot.x, domain: [-0.5, plot.x.domain[1] + 0.2] },
    marks: [plot.points, rule({ y: base, ink: "accent", dashed: true, term: "theta0" }), ...marks],
    description: `${plot.description} The means are ${levels.map((level, k) => `${level} ${words.amount(at(means, k))}`).join(", ")}.`,
  };
}

function groupLines(lab: LabContext, result: Result, x: string, ends: Float64Array): Plot {
  const { data, options } = lab;
  const [category] = result.categories;
  const classes = category && labelsIn(data, category.name);
  const plot = scatter(lab, x, options.target, classes && { classes: classes.codes, opacity: 0.5 });
  const levels = category?.levels ?? [""];
  const add: Plot["add"] = ([across, up], kind) =>
    lab.addRow({ [x]: across, [options.target]: up, ...classes?.cells[kind] });
  const line = (level: string, k: number, term: string) =>
    curve({
      x: plot.x.domain,
      y: ends.subarray(2 * k, 2 * k + 2),
      ink: classes?.names.indexOf(level) ?? "accent",
      term,
    });
  return {
    ...plot,
    ...(classes && { legend: classKey(classes.names), kinds: classKey(classes.names), add }),
    marks: [
      plot.points,
      // The slope belongs to every line, and the intercept and each dummy to one.
      ...levels.map((level, k) =>
        line(level, k, `theta${result.columns.findIndex(([factor]) => factor?.feature === x)}`),
      ),
      ...levels.map((level, k) => line(level, k, k === 0 ? "theta0" : termFor(result, level))),
    ],
    description: `${plot.description} ${category ? `There is a line for each ${category.name}.` : "A line is fitted."}`,
  };
}

function plane(lab: LabContext, { numbers, fit }: Result, grid: Grid): Plot {
  const { data, options } = lab;
  const [x, y] = numbers.map((name) => gather(numbersOf(data.table, name), fit.cases.rows)) as [
    Float64Array,
    Float64Array,
  ];
  const { observed, fitted } = fit.cases;
  const z = padded(extent(observed, grid.values), 0.02);
  const stems = range(Math.min(x.length, 500)).map((i): [Point3, Point3] => [
    [at(x, i), at(y, i), at(observed, i)],
    [at(x, i), at(y, i), at(fitted, i)],
  ]);
  const corner = (i: number, j: number): Point3 => [
    at(grid.x, i),
    at(grid.y, j),
    at(grid.values, j * (grid.rows - 1) * grid.columns + i * (grid.columns - 1)),
  ];
  const axes = [
    axisOf(data, at(numbers, 0), [...numbers, options.target]),
    axisOf(data, at(numbers, 1), [...numbers, options.target]),
    { title: options.target, domain: z },
  ] as const;
  return {
    id: "plane",
    title: "The fitted plane (drag to turn)",
    ...space(axes, { yaw: options.yaw, pitch: options.pitch, to: lab.set }, [
      mesh({ grid, z, opacity: 0.16, term: "theta0" }),
      rods(stems, { ink: "muted", width: 0.75, opacity: 0.45 }),
      rods([[corner(0, 0), corner(1, 0)]], { ink: "accent", width: 2, term: "theta1" }),
      rods([[corner(0, 0), corner(0, 1)]], { ink: "accent", width: 2, term: "theta2" }),
      beads({ x, y, z: observed }),
    ]),
    description: `${options.target} over ${numbers.join(" and ")} in three dimensions, with the fitted plane. R² is ${figure(fit.metrics.r2, 3)}.`,
    numbers: [
      [at(numbers, 0), x],
      [at(numbers, 1), y],
      [options.target, observed],
      ["Fitted", fitted],
    ],
  };
}

function againstFitted(lab: LabContext, { fit, categories }: Result): Plot {
  const { data, options } = lab;
  const y = numbersOf(data.table, options.target);
  const x = y.map(() => Number.NaN);
  for (const [i, row] of fit.cases.rows.entries()) x[row] = at(fit.cases.fitted, i);
  const classes = categories[0] && labelsIn(data, categories[0].name);
  const { mark } = editableCloud(lab, {
    x,
    y,
    classes: classes?.codes,
    columns: [options.target],
    cellsAt: ([, up]) => ({ [options.target]: up }),
  });
  const axis = axisOf(data, options.target);
  return {
    id: "fitted",
    title: "Observed against predicted",
    x: { title: `predicted ${axisTitle(data, options.target)}`, domain: extent(axis.domain, padded(extent(x))) },
    y: axis,
    legend: classes ? classKey(classes.names) : [],
    marks: [
      { ...mark, ...(mark.targets && { targets: { ...mark.targets, along: "y" } }) },
      straightLine({ theta: [0, 1], width: 2 }),
    ],
    description: `Observed ${options.target} against the model’s prediction, with the line where they agree. R² is ${figure(fit.metrics.r2, 3)}.`,
    numbers: [rowNames(data), ["Predicted", x], ["Observed", y]],
  };
}

export function modelPlot(lab: LabContext, result: Result): Plot {
  const { numbers, categories, lines, surface } = result;
  if (surface) return plane(lab, result, surface);
  if (lines && numbers[0]) return groupLines(lab, result, numbers[0], lines);
  return lines && categories[0] ? groupMeans(lab, result, categories[0], lines) : againstFitted(lab, result);
}
