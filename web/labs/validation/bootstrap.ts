// The slope of a straight line, fitted again to resamples of the rows.
import { range } from "d3-array";
import { asCode } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import { ChalklineError } from "../../data/error.ts";
import { numbersOf, rowCount } from "../../data/table.ts";
import type { Fit, Interval, Scatter } from "../../engine/core.ts";
import { formulaOf } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import type { View } from "../../lab/view.ts";
import type { Span } from "../../plot/geometry.ts";
import { rings } from "../../plot/marks/dots.ts";
import { rule, straightLine } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { along, extent, padded } from "../../plot/span.ts";
import { figure } from "../../text/numbers.ts";
import { highlight, num, plural, tex } from "../../text/rich.ts";
import { rowOf } from "../kit/fits.ts";
import { intervalPlot } from "../kit/plots/interval-plot.ts";
import { scatter } from "../kit/plots/points.ts";
import python from "./bootstrap.py";
import r from "./bootstrap.R";
import { type Problem, specOf } from "./curves.ts";
import type { LabContext, Options } from "./options.ts";
import { bars } from "./plots.ts";
import * as words from "./words.ts";

const resamples = 200;

export interface Bootstrap {
  view: "bootstrap";
  problem: Problem;
  fit: Fit;
  /** How many resamples have been drawn, and the rows of the latest. */
  drawn: number;
  rows: Int32Array;
  /** The intercepts and the slopes. */
  estimates: Float64Array[];
  scatter: Scatter;
  span: Span;
  counts: Float64Array;
  tallest: number;
}

export async function resample(engine: Remote, problem: Problem, { seed, step }: Options): Promise<Bootstrap> {
  const [{ table }, spec, drawn] = [problem, specOf(problem, 1), Math.max(1, Math.min(step, resamples))];
  const [fit, estimates, rows] = await Promise.all([
    engine.fit(table, spec),
    engine.bootstrap(table, spec, resamples, resamples * seed),
    engine.bootstrapRows(rowCount(table), resamples * seed + drawn - 1),
  ]);
  if (fit.status !== "ok") throw new ChalklineError("constant-column", fit.notes.join(" "));
  const slopes = at(estimates, 1);
  const span = padded(extent(slopes), 0.04);
  const [spread, counts, all] = await Promise.all([
    engine.scatterOf(slopes.slice(0, drawn)),
    engine.binCounts(slopes.slice(0, drawn), ...span, 24),
    engine.binCounts(slopes, ...span, 24),
  ]);
  return {
    view: "bootstrap",
    problem,
    fit,
    drawn,
    rows,
    estimates,
    scatter: spread,
    span,
    counts,
    tallest: Math.max(1, ...all),
  };
}

function dataPlot(lab: LabContext, { problem: { table, x, y }, drawn, rows, estimates }: Bootstrap): Plot {
  const times = new Int32Array(rowCount(table));
  for (const row of rows) times[row] = at(times, row) + 1;
  const plot = scatter(lab, x, y, { classes: times.map((count) => (count > 0 ? 0 : -1)) });
  const line = (i: number): { theta: Float64Array } => ({ theta: rowOf(estimates, i) });
  const repeated = range(times.length).filter((row) => at(times, row) > 1);
  return {
    ...plot,
    legend: [
      { label: `in resample ${drawn}`, ink: 0, symbol: 0 },
      { label: "more than once", ink: 0, symbol: "ring" },
    ],
    marks: [
      ...range(Math.max(0, drawn - 40), drawn - 1).map((i) => straightLine({ ...line(i), width: 1, opacity: 0.15 })),
      plot.points,
      times.length <= 1000 && rings({ x: numbersOf(table, x), y: numbersOf(table, y), chosen: repeated, ink: 0 }),
      straightLine({ ...line(drawn - 1), width: 3, term: "slope" }),
    ],
    description: `${plot.description} Resample ${drawn} has ${repeated.length} of them more than once.`,
  };
}

function slopesPlot({ drawn, estimates, span, counts, tallest }: Bootstrap): Plot {
  const latest = at(at(estimates, 1), drawn - 1);
  return {
    id: "slopes",
    title: `The slopes of ${plural(drawn, "resample")}`,
    x: { title: "slope θ₁", domain: span },
    y: { title: "count", domain: [0, 1.08 * tallest], whole: true },
    marks: [
      ...bars(counts, span, "accent", "spread"),
      !Number.isNaN(latest) && rule({ x: latest, width: 2, term: "slope" }),
    ],
    description: `A histogram of ${drawn} slopes. The latest is ${figure(latest, 3)}.`,
    numbers: [
      ["Middle of the bin", counts.map((_, i) => along(span, (i + 0.5) / counts.length))],
      ["Resamples", counts],
    ],
  };
}

function scripts({ problem: { x, y } }: Bootstrap): View["scripts"] {
  return [
    {
      templates: [{ r, python }],
      part: "bootstrap",
      values: { resamples, formula: asCode(formulaOf(y, x)), names: [x, y] },
    },
  ];
}

export function bootstrapView(lab: LabContext, result: Bootstrap): View {
  const { problem, fit, drawn, estimates, scatter: spread } = result;
  const slope = at(fit.coefficients, 1);
  const known = (interval: Interval): Interval | undefined => (Number.isNaN(interval.lower) ? undefined : interval);
  const intervals = intervalPlot("95 % intervals", "slope θ₁", [
    { name: "bootstrap", value: slope.estimate, interval: known(spread), ink: "accent", term: "spread" },
    { name: "formula", value: slope.estimate, interval: known(slope), ink: "ink", term: "formula" },
  ]);
  const domain = padded(extent(result.span, [slope.lower, slope.upper]), 0.03);
  return {
    stage: [dataPlot(lab, result), slopesPlot(result), { ...intervals, x: { ...intervals.x, domain } }],
    tryThis: words.tryBootstrap,
    player: { step: drawn, last: resamples, noun: "Resample", set: (step) => lab.set({ step }) },
    formula: [
      [
        tex`\text{this resample: } \theta_1 = ${highlight("slope", num(at(estimates, 1)[drawn - 1], 3))}\qquad`,
        tex`\text{their standard deviation} = ${highlight("spread", num(spread.sd, 3))}\qquad`,
        tex`\text{by the formula, } ${highlight("formula", num(slope.se, 3))}`,
      ],
    ],
    sections: [
      { id: "bootstrap", title: "What the bootstrap does", wide: true, blocks: [{ text: words.bootstrap(problem) }] },
    ],
    models: [{ name: "The line", table: problem.table, spec: specOf(problem, 1) }],
    scripts: scripts(result),
    dropped: fit.dropped,
  };
}
