// Rows as points that name themselves, and cannot be moved.
import { at, type Numbers } from "../core/lists.ts";
import { axisTitle } from "../data/dataset.ts";
import { asNumbers, columnOf, gather, labelsOf, type Table } from "../data/table.ts";
import type { Data } from "../lab/lab.ts";
import { classKey } from "../labs/kit/plots/classes.ts";
import { rowName } from "../labs/kit/plots/points.ts";
import { categoryPositions, type Positions } from "../labs/kit/plots/positions.ts";
import { type Dots, dots } from "../plot/marks/dots.ts";
import type { Mark, NumberColumn, Plot } from "../plot/plot.ts";
import { extent, padded } from "../plot/span.ts";
import { briefly } from "../text/labels.ts";
import { short } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import type { Analysis } from "./analysis.ts";

/** With the row's number, even where it has a name. */
export const nameOf = (data: Data, position: number): string =>
  data.namedBy ? `${rowName(data, position)} (row ${at(data.ids, position) + 1})` : rowName(data, position);

export const namesOf = (data: Data, positions: Numbers): NumberColumn => [
  "Row",
  () => Array.from(positions, (position) => nameOf(data, position)),
];

/** `positions` are the points' rows in the data set. */
export function namedDots(data: Data, positions: Numbers, look: Dots, told: (i: number) => string): Mark {
  const ids = Int32Array.from(positions, (position) => at(data.ids, position));
  return dots({
    ...look,
    ids,
    targets: {
      name: "points",
      x: look.x,
      y: look.y,
      ids,
      describe: (i) => `${nameOf(data, at(positions, i))}: ${told(i)}`,
    },
  });
}

function codesOf(table: Table, name: string, labels = labelsOf(columnOf(table, name))): Float64Array {
  const codes = new Map<unknown, number>(labels.map((label, k) => [label, k]));
  return asNumbers<unknown>(columnOf(table, name).values, (label) => codes.get(label));
}

export function positionsIn({ data, train }: Analysis, name: string, upright = false): Positions {
  const column = columnOf(train.table, name);
  const { values } = column;
  if (values instanceof Float64Array)
    return {
      axis: { title: axisTitle(data, name), domain: padded(extent(values)) },
      values,
      levels: undefined,
      cellAt: (place) => place,
    };
  const ids = Int32Array.from(gather(Float64Array.from(data.ids), train.positions));
  return categoryPositions({ ...data, ids }, name, labelsOf(column), codesOf(train.table, name), upright);
}

/** Of the training rows. `group` may be "". */
export function scatterPlot(id: string, analysis: Analysis, x: string, y: string, group: string): Plot {
  const { data, train } = analysis;
  const [across, up] = [positionsIn(analysis, x), positionsIn(analysis, y, true)];
  const columns = [...new Set([x, y, ...(group ? [group] : [])])].map((name) => columnOf(train.table, name));
  const told = (i: number): string =>
    columns
      .map(
        ({ name, values: { [i]: value } }) =>
          `${name} ${typeof value === "string" ? value : short(value ?? undefined)}`,
      )
      .join(", ");
  return {
    id,
    title: `${y} against ${x}`,
    x: across.axis,
    y: up.axis,
    legend: group ? classKey(labelsOf(columnOf(train.table, group)).map((label) => briefly(group, label))) : [],
    marks: [
      namedDots(
        data,
        train.positions,
        { x: across.values, y: up.values, classes: group ? codesOf(train.table, group) : undefined },
        told,
      ),
    ],
    description: `Scatter plot of ${y} against ${x}, on ${plural(train.positions.length, "row")}.`,
    numbers: [namesOf(data, train.positions), ...columns.map(({ name, values }) => [name, values] as const)],
  };
}
