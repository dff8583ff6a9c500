import { at } from "../../../core/lists.ts";
import { axisTitle } from "../../../data/dataset.ts";
import type { Cells } from "../../../data/edits.ts";
import { ChalklineError } from "../../../data/error.ts";
import { columnOf, labelsOf, numbersOf, rowCount } from "../../../data/table.ts";
import type { Axis, Point, Span } from "../../../plot/geometry.ts";
import { type Dots, dots } from "../../../plot/marks/dots.ts";
import type { Mark, NumberColumn, Plot } from "../../../plot/plot.ts";
import { extent, padded } from "../../../plot/span.ts";
import { short } from "../../../text/numbers.ts";
import { plural } from "../../../text/rich.ts";
import type { Context, Data } from "../definition/lab.ts";

export type Editor = Pick<Context, "data" | "editRow" | "addRow" | "removeRow">;

/** It covers the unedited data too, so that axes move only when a point is taken beyond them. */
export const spanOf = (data: Data, column: string, margin?: number): Span =>
  padded(extent(numbersOf(data.original, column), numbersOf(data.atRest, column), data.drawing?.span ?? []), margin);

/** A point is being dragged, so speed matters more than fine detail. */
export const isDragging = (data: Data): boolean => data.table !== data.atRest;

export const levelsIn = (data: Data, column: string): string[] =>
  data.drawing?.classes ?? labelsOf(columnOf(data.original, column));

export const axisOf = (data: Data, column: string): Axis => ({
  title: axisTitle(data, column),
  domain: spanOf(data, column),
});

export function rowName(data: Data, row: number): string {
  const id = at(data.ids, row);
  if (id >= rowCount(data.original)) return "Added point";
  return String((data.namedBy && columnOf(data.table, data.namedBy).values[row]) ?? `Row ${id + 1}`);
}

export const rowNames = (data: Data): NumberColumn => [
  "Row",
  () => Array.from(data.ids, (_, row) => rowName(data, row)),
];

export function describeRow(data: Data, row: number, columns: string[]): string {
  const cells = [...new Set(columns)].map((name) => {
    const value = columnOf(data.table, name).values[row] ?? undefined;
    return `${name} ${typeof value === "string" ? value : short(value)}`;
  });
  return `${rowName(data, row)}: ${cells.join(", ")}`;
}

export function requireDifferent(...columns: string[]): void {
  const repeated = columns.find((name, i) => columns.indexOf(name) !== i);
  if (repeated) throw new ChalklineError("option", `“${repeated}” is chosen twice. Choose different columns.`);
}

export interface Cloud {
  mark: Mark;
  add(place: Point, kind: number): number;
}

/** The data's rows as points that can be dragged, added and removed. `cellsAt` says what a place means. */
export function editableCloud(
  lab: Editor,
  options: Omit<Dots, "ids" | "targets"> & {
    columns: string[];
    cellsAt(place: Point, row: number | undefined, kind?: number): Cells;
  },
): Cloud {
  const { data } = lab;
  const { columns, cellsAt, ...look } = options;
  const { ids } = data;
  const targets = {
    name: "points",
    x: look.x,
    y: look.y,
    ids,
    isData: true,
    describe: (row: number) => describeRow(data, row, columns),
    move: (row: number, to: Point) => lab.editRow(at(ids, row), cellsAt(to, row)),
    kindOf: (row: number) => look.classes?.[row],
    remove: (row: number) => lab.removeRow(at(ids, row)),
  };
  return { mark: dots({ ...look, ids, targets }), add: (place, kind) => lab.addRow(cellsAt(place, undefined, kind)) };
}

/** One numeric column against another, with editable points, for a lab to add its own marks to. */
export function scatter(
  lab: Editor,
  xColumn: string,
  yColumn: string,
  look: Partial<Dots> = {},
): Plot & { points: Mark } {
  const { data } = lab;
  const [x, y] = [numbersOf(data.table, xColumn), numbersOf(data.table, yColumn)];
  const cellsAt = ([across, up]: Point): Cells => ({ [xColumn]: across, [yColumn]: up });
  const { mark, add } = editableCloud(lab, { ...look, x, y, columns: [xColumn, yColumn], cellsAt });
  return {
    id: "data",
    title: `${yColumn} against ${xColumn}`,
    x: axisOf(data, xColumn),
    y: axisOf(data, yColumn),
    marks: [mark],
    points: mark,
    add,
    description: `Scatterplot of ${yColumn} against ${xColumn}, with ${plural(x.length, "point")}.`,
    numbers: [rowNames(data), [xColumn, x], [yColumn, y]],
  };
}
