import { contours } from "d3-contour";
import type { Point, Span } from "./geometry.ts";
import { along } from "./span.ts";

/** Values at evenly spaced points, both ends included, running along x first. */
export interface Grid {
  x: Span;
  y: Span;
  columns: number;
  rows: number;
  values: Float64Array;
}

export type Cells = Omit<Grid, "values">;

export function gridOf({ x, y, columns, rows }: Cells, valueAt: (cell: number) => number): Grid {
  const values = new Float64Array(columns * rows);
  for (let cell = 0; cell < values.length; cell++) values[cell] = valueAt(cell);
  return { x, y, columns, rows, values };
}

export interface Outline {
  points: Point[];
  /** For each point, whether it lies beyond the grid, where an outline only closes its region. */
  outside: boolean[];
}

/** The outlines, in data units, of the region where the grid is at least `level`. */
export function outlinesAt({ x, y, columns, rows, values }: Grid, level: number): Outline[] {
  const polygons = contours()
    .size([columns, rows])
    .contour(values as unknown as number[], level).coordinates;
  return polygons.flat().map((ring) => ({
    // d3 puts each value at the middle of a cell.
    points: ring.map(([i = 0, j = 0]) => [along(x, (i - 0.5) / (columns - 1)), along(y, (j - 0.5) / (rows - 1))]),
    outside: ring.map(([i = 0, j = 0]) => i <= 0 || j <= 0 || i >= columns || j >= rows),
  }));
}
