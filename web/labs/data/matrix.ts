// A scatterplot matrix as one plot: panel (i, j) is the unit square at x = j, y = −i.

import { max, range, ticks as ticksIn } from "d3-array";
import { at } from "../../core/lists.ts";
import { axisTitle } from "../../data/dataset.ts";
import type { Histogram } from "../../engine/core.ts";
import { writing } from "../../plot/contents.ts";
import type { Axis, Point, Span } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { dots } from "../../plot/marks/dots.ts";
import { label } from "../../plot/marks/labels.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { drawnOf, sampleNote } from "../../plot/sample.ts";
import { along, clamp, extent, tidy, width } from "../../plot/span.ts";
import { grouped, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { classKey, type Labelling } from "../kit/plots/classes.ts";
import { stackedBars } from "../kit/plots/distributions.ts";
import { describeRow, rowNames } from "../kit/plots/points.ts";
import { type Positions, positionsOf } from "../kit/plots/positions.ts";
import type { LabContext, Range } from "./options.ts";

export const mostColumns = 14;

export interface Matrix {
  names: string[];
  histograms: (Histogram | undefined)[];
  columns: Positions[];
  classes: Labelling | undefined;
  /** The rows inside the brush; all of them if there is none. */
  selected: number[];
}

const inset = 0.025;
const sideOf = (start: number): Span => [start + inset, start + 1 - inset];
const share = (value: number, { axis }: Positions): number => (value - axis.domain[0]) / width(axis.domain);

function cloud(lab: LabContext, { names, columns, classes }: Matrix, rows: number[], faded: boolean): Mark {
  const panels = range(names.length).flatMap((i) =>
    range(names.length).flatMap((j) => (i === j ? [] : [[i, j] as const])),
  );
  const sized = (): Float64Array => new Float64Array(panels.length * rows.length);
  const [x, y, codes, ids] = [sized(), sized(), sized(), sized()];
  let next = 0;
  for (const [i, j] of panels) {
    const [across, up, xSide, ySide] = [at(columns, j), at(columns, i), sideOf(j), sideOf(-i)];
    for (const row of rows) {
      x[next] = along(xSide, share(at(across.values, row), across));
      y[next] = along(ySide, share(at(up.values, row), up));
      codes[next] = classes?.codes[row] ?? -1;
      ids[next++] = at(lab.data.ids, row);
    }
  }
  const whole = true;
  const radius = rows.length > 60 || faded ? 4.2 / names.length + 0.9 : 3.5;
  if (faded) return dots({ x, y, radius, whole, ink: "faint", opacity: 0.25 });
  const describe = (k: number): string =>
    describeRow(lab.data, at(rows, k % rows.length), [...names, ...(classes ? [lab.options.colour] : [])]);
  return dots({ x, y, classes: codes, ids, radius, whole, targets: { name: "points", x, y, ids, describe, whole } });
}

/** A column's name, over its histogram. */
function diagonal(lab: LabContext, { names, columns, classes, histograms }: Matrix, i: number): Mark[] {
  const [name, column, across, up] = [at(names, i), at(columns, i), sideOf(i), sideOf(-i)];
  const { breaks = [], groups = [], counts = [] } = histograms[i] ?? {};
  const stacked = stackedBars(counts);
  const tallest = max(stacked, ({ rows }) => rows[1]) ?? 1;
  const edge = (bin: number): number => along(across, clamp(share(at(breaks, bin), column), [0, 1]));
  const height = (rows: number): number => along(up, (0.68 * rows) / tallest);
  const bars = stacked.map(({ group, bin, rows }) => {
    const ink = classes?.names.indexOf(groups[group] ?? "") ?? -1;
    return box({
      x: [edge(bin), edge(bin + 1)],
      y: [height(rows[0]), height(rows[1])],
      ink: ink < 0 ? "faint" : ink,
      opacity: 0.6,
    });
  });
  const title: Mark = {
    contents: writing(axisTitle(lab.data, name)),
    draw(pen) {
      const room = (pen.frame.x(across[1]) - pen.frame.x(across[0])) / 1.08;
      const [long, [x, top]] = [axisTitle(lab.data, name), pen.pixel([along(across, 0.5), up[1]])];
      pen.write(
        pen.fitted(pen.measure(long) < room ? long : long.replace(/ \(.*\)$/, ""), room),
        [x, top + 0.85 * pen.em],
        { bold: true },
      );
    },
  };
  const levels = column.levels ? [" ", plural(column.levels.length, "category", "categories")] : [];
  return [box({ x: across, y: up, ink: "muted", opacity: 0.06, label: levels }), ...bars, title];
}

/** Each panel's own ticks, along the edge of the matrix. */
function edgeOf({ columns }: Matrix, domain: Span, sideAt: (k: number) => Span): Axis {
  const ticks = columns.flatMap((column, k) => {
    const own = column.levels
      ? (column.axis.ticks?.length ?? 9) <= 3 && column.axis.ticks
      : ticksIn(...column.axis.domain, 3).map((value) => ({ value, label: short(value) }));
    const inner = (own || []).filter(({ value }) => Math.abs(share(value, column) - 0.5) < 0.42);
    const kept =
      inner.length > 3 || columns.length > 4 ? inner.filter((_, j) => j === 0 || j === inner.length - 1) : inner;
    return kept.map(({ value, label: text }) => ({ value: along(sideAt(k), share(value, column)), label: text }));
  });
  return columns.length > 8 ? { domain } : { domain, title: "", ticks };
}

export function matrixPlot(lab: LabContext, matrix: Matrix, open: (x: string, y: string) => void): Plot {
  const { names, columns, classes, selected } = matrix;
  const count = names.length;
  const all = range(lab.data.ids.length);
  const some = (rows: number[]): number[] => Array.from(drawnOf(rows.length, 6000 / count), (i) => at(rows, i));
  const panelAt = ([x, y]: Point): [i: number, j: number] => [
    clamp(-Math.floor(y), [0, count - 1]),
    clamp(Math.floor(x), [0, count - 1]),
  ];

  const brush = (from: Point, to: Point): void => {
    const [i, j] = panelAt(from);
    const over = (k: number, side: Span, ends: number[]): Range => {
      const { domain } = at(columns, k).axis;
      const [low, high] = extent(
        ends.map((end) => tidy(along(domain, clamp((end - side[0]) / width(side), [0, 1])), domain)),
      );
      return { column: at(names, k), from: low, to: high };
    };
    if (i !== j)
      lab.set({ brush: [over(j, sideOf(j), [from[0], to[0]]), over(i, sideOf(-i), [from[1], to[1]])], page: 0 });
  };
  const brushed = lab.options.brush.map(({ column, from, to }, axis) => {
    const k = names.indexOf(column);
    const side = sideOf(axis === 0 ? k : -k);
    return k < 0
      ? undefined
      : ([from, to].map((end) => along(side, clamp(share(end, at(columns, k)), [0, 1]))) as unknown as Span);
  });

  return {
    id: "matrix",
    title: "Every pair of columns",
    sampled: sampleNote(some(selected).length, selected.length),
    x: edgeOf(matrix, [0, count], sideOf),
    y: edgeOf(matrix, [1 - count, 1], (k) => sideOf(-k)),
    legend: classes ? classKey(classes.names) : [],
    marks: [
      ...names.flatMap((_, i) => diagonal(lab, matrix, i)),
      ...names.flatMap((_, i) =>
        names.map((_, j) => i !== j && box({ x: sideOf(j), y: sideOf(-i), opacity: 0, outline: "rule" })),
      ),
      selected.length < all.length && cloud(lab, matrix, some(all), true),
      cloud(lab, matrix, some(selected), false),
      brushed[0] &&
        brushed[1] &&
        box({ x: brushed[0], y: brushed[1], opacity: 0.08, outline: "accent", term: "selection" }),
      selected.length === 0 && label({ text: "No rows are selected", at: [count / 2, 1 - count / 2], bold: true }),
    ],
    brush,
    press(place) {
      const [i, j] = panelAt(place);
      if (i !== j) open(at(names, j), at(names, i));
    },
    description: `Scatterplot matrix of ${names.join(", ")}. ${grouped(selected.length)} of ${plural(all.length, "row")} are selected.`,
    numbers: [
      rowNames(lab.data),
      ...lab.data.table.columns
        .filter(({ name }) => names.includes(name))
        .map(({ name, values }) => [name, values] as const),
    ],
  };
}

/** The rows inside the brush; all of them if there is none. */
export function selectedRows({ data, options: { brush } }: Pick<LabContext, "data" | "options">): number[] {
  const limits = brush.map((each) => ({ ...each, values: positionsOf(data, each.column).values }));
  return range(data.ids.length).filter((row) =>
    limits.every(({ values, from, to }) => at(values, row) >= from && at(values, row) <= to),
  );
}
