import { at } from "../../core/lists.ts";
import { sentence } from "../contents.ts";
import type { Point } from "../geometry.ts";
import { type Grid, type Outline, outlinesAt } from "../grid.ts";
import { kept } from "../kept.ts";
import { newPath } from "../paths.ts";
import type { Ink, Pen, Stroke } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { along, extent } from "../span.ts";
import { drawWash } from "../wash.ts";

/** Lines that stop at the edge of the grid. */
export function linesOf({ frame }: Pen, outlines: Outline[]): Path2D {
  const path = newPath();
  for (const { points, outside } of outlines) {
    points.forEach(([x, y], i) => {
      if (outside[i]) return;
      if (i === 0 || outside[i - 1]) path.moveTo(frame.x(x), frame.y(y));
      else path.lineTo(frame.x(x), frame.y(y));
    });
  }
  return path;
}

export const regionOf = (pen: Pen, outlines: Outline[]): Path2D =>
  linesOf(
    pen,
    outlines.map(({ points }) => ({ points, outside: [] })),
  );

/** A wash as deep as `opacityOf` each value, with a line at each level. `key` tells one shading from another. */
export function drawRelief(
  pen: Pen,
  grid: Grid,
  ink: Ink,
  levels: number[],
  opacityOf: (value: number) => number,
  key: string,
): void {
  const opacityAt = (cell: number): number => opacityOf(at(grid.values, cell));
  drawWash(pen, grid, grid.values, [ink], () => 0, opacityAt, key);
  levelLines(grid, levels, { ink, width: 1, opacity: ink === "accent" ? 0.5 : 0.9 }).draw(pen);
}

const placeOf = ({ x, y, columns, rows }: Grid, cell: number): Point => [
  along(x, (cell % columns) / (columns - 1)),
  along(y, Math.floor(cell / columns) / (rows - 1)),
];

/** A height map, deeper in colour where it is lower. Its levels crowd towards the bottom, so a bowl gets even rings. */
export function heightMap({ grid, term }: { grid: Grid; term?: string }): Mark {
  const count = 14;
  const [low, high] = extent(grid.values);
  const levels = Array.from({ length: count }, (_, k) => low + (high - low) * ((k + 1) / (count + 1)) ** 2);
  return {
    term,
    contents: [
      ...sentence("Contour lines surround the lowest place."),
      { kind: "spot", noun: "lowest place", at: placeOf(grid, grid.values.indexOf(low)) },
    ],
    draw(pen) {
      const deepest = pen.opacityOf(0.5);
      const opacityOf = (value: number): number => deepest * (1 - Math.sqrt((value - low) / (high - low))) ** 2 + 0.02;
      drawRelief(pen, grid, 5, levels, opacityOf, `${deepest}`);
    },
  };
}

/** Where the grid has any of these values. */
export function levelLines(grid: Grid, levels: number[], { term, ...stroke }: Stroke & { term?: string }): Mark {
  const outlines = (): Outline[] =>
    kept(grid.values, `levels ${levels}`, () => levels.flatMap((level) => outlinesAt(grid, level)));
  return {
    term,
    contents: sentence("Contour lines are drawn."),
    draw: (pen) => pen.stroke(linesOf(pen, outlines()), stroke),
  };
}
