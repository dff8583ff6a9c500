import { type Grid, type Outline, outlinesAt } from "../grid.ts";
import type { Pen } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { extent } from "../span.ts";

/** The outlines as a region to fill, and as lines that stop at the edge of the grid. */
export function tracedOutlines(pen: Pen, outlines: Outline[]): { region: Path2D; lines: Path2D } {
  const region = new Path2D();
  const lines = new Path2D();
  for (const { points, outside } of outlines) {
    for (const [i, point] of points.entries()) {
      const pixel = pen.pixel(point);
      region[i === 0 ? "moveTo" : "lineTo"](...pixel);
      if (!outside[i]) lines[i === 0 || outside[i - 1] ? "moveTo" : "lineTo"](...pixel);
    }
  }
  return { region, lines };
}

const levelled = new WeakMap<Grid, Outline[][]>();

/** A height map, darker where it is higher. Its levels crowd towards the bottom, so a bowl gets even rings. */
export function heightMap({ grid, term }: { grid: Grid; term?: string }): Mark {
  const count = 14;
  return {
    term,
    draw(pen) {
      if (!levelled.has(grid)) {
        const [low, high] = extent(grid.values);
        const levels = Array.from({ length: count }, (_, k) => low + (high - low) * ((k + 1) / (count + 1)) ** 2);
        levelled.set(
          grid,
          levels.map((level) => outlinesAt(grid, level)),
        );
      }
      const traced = (levelled.get(grid) ?? []).map((outlines) => tracedOutlines(pen, outlines));
      for (const [k, { region, lines }] of traced.entries()) {
        // Only the band up to the next level, so that each pixel is painted once.
        const next = traced[k + 1]?.region;
        if (next) region.addPath(next);
        pen.fill(region, "muted", 1 - 0.978 ** (k + 1), "evenodd");
        pen.stroke(lines, { ink: "muted", width: 1, opacity: 0.5 });
      }
    },
  };
}
