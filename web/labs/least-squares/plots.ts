import { at, type Numbers } from "../../core/lists.ts";
import { gather, numbersOf } from "../../data/table.ts";
import type { Fit } from "../../engine/models.ts";
import type { Point, Span } from "../../plot/geometry.ts";
import { box, squares } from "../../plot/marks/areas.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { label, whenHighlighted } from "../../plot/marks/labels.ts";
import { curve, rule, segments, straightLine } from "../../plot/marks/lines.ts";
import type { Ink } from "../../plot/pen.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { along, extent, padded } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import { present } from "../../view/blocks.ts";
import { thetaOf } from "../kit/fits.ts";
import { axisOf, describeRow, scatter } from "../kit/plots/points.ts";
import { lineThrough, type Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

type Line = "yours" | "best" | "mean";

const inks: Record<Line, Ink> = { yours: "accent", best: "right", mean: "warn" };

function lineMark(result: Result, line: Line): Mark {
  const theta = thetaOf(result[line]);
  const style = { ink: inks[line], term: line };
  return line === "mean"
    ? rule({ y: at(theta, 0), dashed: true, width: 1.5, ...style })
    : straightLine({ theta, ...style });
}

function residualMarks(result: Result, line: Line, style: "segments" | "squares"): Mark {
  const { observed, fitted, error } = result[line].cases;
  const common = { x: result.x, y: observed, toY: fitted, ink: inks[line], term: `${line}-rss` };
  if (style === "segments") return segments({ ...common, opacity: result.x.length > 60 ? 0.3 : 0.7 });
  // Each square stands on the side away from the line.
  const falling = (thetaOf(result[line])[1] ?? 0) < 0;
  return squares({ ...common, side: (i) => (at(error, i) > 0 === falling ? 1 : -1) });
}

function handlesOf(lab: LabContext, theta: Float64Array, span: Span): Mark[] {
  const on = (line: Numbers, share: number): Point => [
    along(span, share),
    at(line, 0) + at(line, 1) * along(span, share),
  ];
  const grip = (name: string, share: number, term: string, moved: (line: Numbers, to: Point) => number[]): Mark =>
    handle({
      name,
      term,
      at: on(theta, share),
      along: "y",
      description: `Your line, ${name}: ${short(on(theta, share)[1], 4)}`,
      move: (to) => lab.set((now) => ({ line: moved(now.line ?? theta, to) })),
    });
  return [
    grip("left end", 0.12, "yours1", (line, to) => lineThrough(to, on(line, 0.82))),
    grip("middle", 0.47, "yours0", (line, [x, y]) => [Number((y - at(line, 1) * x).toPrecision(5)), at(line, 1)]),
    grip("right end", 0.82, "yours1", (line, to) => lineThrough(on(line, 0.12), to)),
  ];
}

/** Rise over run, shown while the slope is pointed at. */
function slopeMarks(theta: Float64Array, span: Span, line: Line): Mark[] {
  const run = 10 ** Math.floor(Math.log10((span[1] - span[0]) / 3));
  const [x, rise] = [along(span, 0.58), at(theta, 1) * run];
  const y = at(theta, 0) + at(theta, 1) * x;
  const style = { ink: inks[line], term: `${line}1` };
  return [
    curve({ x: [x, x + run, x + run], y: [y, y, y + rise], width: 1.5, ...style }),
    label({
      text: `${figure(rise, 3)} for every ${short(run)}`,
      at: [x + run, y + rise / 2],
      offset: [0.7, 0],
      ...style,
    }),
  ].map(whenHighlighted);
}

export function dataPlot(lab: LabContext, result: Result): Plot {
  const { x, y, reveal, residuals, from, yours: showsYours } = lab.options;
  const plot = scatter(lab, x, y);
  const [yours, best] = [thetaOf(result.yours), thetaOf(result.best)];
  const showsBest = reveal || from === "best";
  const rss = (fit: Fit): string => `RSS ${figure(fit.metrics.rss)}`;
  return {
    ...plot,
    legend: [
      showsYours && { label: "your line", ink: inks.yours, symbol: "line", term: "yours" },
      showsBest && { label: "best line", ink: inks.best, symbol: "line", term: "best" },
      from === "mean" && { label: "mean", ink: inks.mean, symbol: "dashes", term: "mean" },
    ],
    marks: [
      residuals !== "none" && residualMarks(result, from, residuals),
      ...(["yours", "best"] as const).map(
        (line) => (line !== from || residuals === "none") && whenHighlighted(residualMarks(result, line, "segments")),
      ),
      plot.points,
      from === "mean" && lineMark(result, "mean"),
      showsBest && lineMark(result, "best"),
      whenHighlighted({ ...lineMark(result, "best"), term: "best0" }),
      showsYours && lineMark(result, "yours"),
      ...slopeMarks(yours, plot.x.domain, "yours"),
      ...slopeMarks(best, plot.x.domain, "best"),
      ...(showsYours ? handlesOf(lab, yours, plot.x.domain) : []),
    ],
    description: `${plot.description} Your line has ${words.lineInWords(yours)}, and ${rss(result.yours)}. The best line has ${showsBest ? `${words.lineInWords(best)}, and ` : ""}${rss(result.best)}.`,
  };
}

export function residualPlot(lab: LabContext, result: Result): Plot {
  const { x, y, from } = lab.options;
  const { rows, error, fitted } = result[from].cases;
  const [low, high] = extent(error);
  const reach = Math.max(-low, high, (result.mean.metrics.rmse ?? 0) / 1000);
  const ids = Int32Array.from(rows, (row) => at(lab.data.ids, row));
  const describe = (i: number): string =>
    `${describeRow(lab.data, at(rows, i), [x, y])}, residual ${figure(at(error, i), 3)}`;
  return {
    id: "residuals",
    title: `Residuals from ${words.lineNames[from]}`,
    x: axisOf(lab.data, x, [lab.options.y]),
    y: { title: "y − ŷ", domain: padded([-reach, reach]) },
    marks: [
      rule({ y: 0, ink: inks[from], width: 1.5, term: from }),
      dots({ x: result.x, y: error, ids, targets: { name: "residuals", x: result.x, y: error, ids, describe } }),
    ],
    description: `Residuals from ${words.lineNames[from]} against ${x}. They run from ${figure(low, 3)} to ${figure(high, 3)}.`,
    numbers: [
      [x, result.x],
      ["Fitted", fitted],
      ["Residual", error],
    ],
  };
}

/** Each line's squares as one square of the same area, side by side. */
export function areaPlot({ options }: LabContext, { yours, best }: Result): Plot {
  const { tss = 0, rss = 0, r2 } = best.metrics;
  const own = yours.metrics.rss ?? 0;
  const sums = present<[line: Line, name: string, area: number, term: string]>([
    ["mean", "TSS", tss, "r2"],
    options.yours && ["yours", "Your RSS", own, "yours-rss"],
    ["best", "Best RSS", rss, "best-rss"],
  ]);
  // TSS keeps its size until your square is the larger; past that, they shrink together.
  const unit = Math.max(tss, options.yours ? own : 0) || 1;
  const marks = sums.flatMap(([line, name, area, term], i) => {
    const [half, middle, ink] = [Math.sqrt(area / unit) / 2, 1.1 * i, inks[line]];
    return [
      box({ x: [middle - half, middle + half], y: [0, 2 * half], ink, opacity: 0.2, outline: ink, term }),
      label({ text: name, at: [middle, 0], offset: [0, 1], ink, bold: true, term }),
      label({ text: figure(area), at: [middle, 0], offset: [0, 2.2], ink, term }),
    ];
  });
  return {
    id: "areas",
    title: "All the squares, added up",
    x: { domain: [-0.55, 1.1 * sums.length - 0.55] },
    y: { domain: [-0.55, 1.04] },
    equalUnits: true,
    marks,
    description: `Squares of the same area as the sums. TSS is ${figure(tss)}, your RSS ${figure(own)} and the best RSS ${figure(rss)}, so R² is ${figure(r2, 3)}.`,
    numbers: [
      ["Sum", ["TSS", "Your RSS", "Best RSS"]],
      ["Area", [tss, own, rss]],
    ],
  };
}

/** The squares about one line, with their average drawn in a corner. */
export function squaresPlot(lab: LabContext, result: Result, line: "best" | "mean"): Plot {
  const [x, y] = [axisOf(lab.data, lab.options.x, [lab.options.y]), axisOf(lab.data, lab.options.y, [lab.options.x])];
  const { metrics, cases } = result[line];
  const falling = (thetaOf(result.best)[1] ?? 0) < 0;
  const corner: Point = [along(x.domain, falling ? 0.97 : 0.03), along(y.domain, 0.88)];
  const name = line === "best" ? "RSS" : "TSS";
  return {
    id: `squares-${line}`,
    title: `${name} = ${figure(metrics.rss)}: squares about ${words.lineNames[line]}`,
    x,
    y,
    marks: [
      residualMarks(result, line, "squares"),
      dots({ x: result.x, y: gather(numbersOf(lab.data.table, lab.options.y), cases.rows) }),
      lineMark(result, line),
      squares({
        x: [corner[0]],
        y: [corner[1]],
        toY: [corner[1] - (metrics.rmse ?? 0)],
        side: () => (falling ? -1 : 1),
        opacity: 0.3,
        term: "mse",
      }),
      label({
        text: `average square${line === "best" ? ": MSE" : ""} ${figure(metrics.mse)}`,
        at: corner,
        offset: [falling ? -0.01 : 0.01, -0.8],
        ink: "accent",
        term: "mse",
      }),
    ],
    description: `A square on each residual from ${words.lineNames[line]}. They add up to ${figure(metrics.rss)} and average ${figure(metrics.mse)}.`,
    numbers: [
      [lab.options.x, result.x],
      ["Residual", cases.error],
    ],
  };
}

export function anscombePlot({ table, fit }: Result["anscombe"][number], numeral: string): Plot {
  const [x, y] = [numbersOf(table, "x"), numbersOf(table, "y")];
  const theta = thetaOf(fit);
  const summary = `${figure(at(theta, 0), 3)} + ${figure(at(theta, 1), 3)} x, R² ${figure(fit.metrics.r2, 2)}`;
  return {
    id: `anscombe-${numeral}`,
    title: `${numeral}: ${summary}`,
    x: { title: "x", domain: [2, 20] },
    y: { title: "y", domain: [2, 14] },
    marks: [straightLine({ theta, ink: inks.best, width: 2 }), dots({ x, y })],
    description: `Anscombe’s set ${numeral}, with the line ${summary}.`,
    numbers: [
      ["x", x],
      ["y", y],
    ],
  };
}
