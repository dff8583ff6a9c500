// A scatterplot matrix as one plot: panel (i, j) is the unit square at x = j, y = −i.

import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { Point, Span } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { dots } from "../../plot/marks/dots.ts";
import { label } from "../../plot/marks/labels.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { drawnOf, sampleNote } from "../../plot/sample.ts";
import { along, clamp, extent, tidy, width } from "../../plot/span.ts";
import { grouped, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { classKey, type Labelling } from "../kit/plots/classes.ts";
import { describeRow, rowNames } from "../kit/plots/points.ts";
import { type Positions, positionsOf } from "../kit/plots/positions.ts";
import type { LabContext, Range } from "./options.ts";

export interface Matrix {
  names: string[];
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

function diagonal(lab: LabContext, name: string, { values, levels }: Positions, i: number): Mark[] {
  const [low, high] = extent(values);
  const unit = lab.data.units?.[name];
  const span = levels ? plural(levels.length, "category", "categories") : `${short(low, 4)} to ${short(high, 4)}`;
  return [
    box({ x: sideOf(i), y: sideOf(-i), ink: "muted", opacity: 0.07, label: [name, span, ...(unit ? [unit] : [])] }),
  ];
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
    x: { domain: [0, count] },
    y: { domain: [1 - count, 1] },
    legend: classes ? classKey(classes.names) : [],
    marks: [
      ...names.flatMap((name, i) => diagonal(lab, name, at(columns, i), i)),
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
