import { at } from "../../../core/lists.ts";
import { axisTitle } from "../../../data/dataset.ts";
import type { Cells } from "../../../data/edits.ts";
import { ChalklineError } from "../../../data/error.ts";
import { columnOf, labelsOf, numbersOf, pick, rowCount, type Table } from "../../../data/table.ts";
import type { Context, Data } from "../../../lab/lab.ts";
import type { Axis, Point, Span } from "../../../plot/geometry.ts";
import { type Dots, dots } from "../../../plot/marks/dots.ts";
import type { Mark, NumberColumn, Plot } from "../../../plot/plot.ts";
import { extent, padded, width } from "../../../plot/span.ts";
import { short } from "../../../text/numbers.ts";
import { plural } from "../../../text/rich.ts";

export type Editor = Pick<Context, "data" | "editRow" | "addRow" | "removeRow">;

/** It covers the unedited data too, so that axes move only when a point is taken beyond them. */
export const spanOf = (data: Data, column: string, margin?: number): Span => spanBeside(data, column, [], margin);

/** The same for a plot that leaves out any row with a gap in a column `beside` this one. */
export const spanBeside = (data: Data, column: string, beside: string[], margin?: number): Span =>
  padded(extent(...valuesOnAxis(data, column, beside), data.drawing?.span ?? []), margin);

/**
 * Of the original rows and of the present ones. Rows that were removed or are left out count too, so that an axis does
 * not move for a small edit, unless they would stretch it by half.
 */
export function valuesOnAxis(data: Data, column: string, beside: string[] = []): [Float64Array, Float64Array] {
  const all: [Float64Array, Float64Array] = [numbersOf(data.original, column), numbersOf(data.atRest, column)];
  const removed = data.atRest === data.original ? [] : data.edits.removed;
  if (removed.length + beside.length === 0) return all;
  const drawn = (table: Table, gone: number[]): Float64Array => {
    const values = numbersOf(table, column).slice();
    for (const row of gone) if (row < values.length) values[row] = Number.NaN;
    for (const { values: cells } of pick(table, ...beside).columns)
      for (let row = 0; row < cells.length; row++)
        if (cells[row] === null || Number.isNaN(cells[row])) values[row] = Number.NaN;
    return values;
  };
  const kept: typeof all = [drawn(data.original, removed), drawn(data.atRest, [])];
  const reach = width(extent(...kept));
  return reach > 0 && 1.5 * reach < width(extent(...all)) ? kept : all;
}

/** A point is being dragged, so speed matters more than fine detail. */
export const isDragging = (data: Data): boolean => data.table !== data.atRest;

export const levelsIn = (data: Data, column: string): string[] =>
  data.drawing?.classes ?? labelsOf(columnOf(data.original, column));

export const axisOf = (data: Data, column: string, beside: string[] = []): Axis => ({
  title: axisTitle(data, column),
  domain: spanBeside(data, column, beside),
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
    x: axisOf(data, xColumn, [yColumn]),
    y: axisOf(data, yColumn, [xColumn]),
    marks: [mark],
    points: mark,
    add,
    description: `Scatterplot of ${yColumn} against ${xColumn}, with ${plural(x.length, "point")}.`,
    numbers: [rowNames(data), [xColumn, x], [yColumn, y]],
  };
}
