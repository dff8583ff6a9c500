// Classes differ by shape as well as by colour. Corners are for a radius of 1, sized to equal weight.

import type { Point } from "./geometry.ts";
import { newPath } from "./paths.ts";

const ring = (count: number, turn: number, radius: (i: number) => number): Point[] =>
  Array.from({ length: count }, (_, i) => {
    const angle = 2 * Math.PI * (i / count + turn);
    return [radius(i) * Math.sin(angle), -radius(i) * Math.cos(angle)];
  });

const outlines: (Point[] | undefined)[] = [
  undefined,
  ring(3, 0, () => 1.38),
  ring(4, 1 / 8, () => 1.22),
  ring(4, 0, () => 1.3),
  ring(3, 1 / 2, () => 1.38),
  ring(10, 0, (i) => (i % 2 ? 0.65 : 1.5)),
  ring(8, 1 / 8, (i) => (i % 2 ? 0.55 : 1.55)),
];

/** The corners of a class's shape; none for the circle. Seven shapes against eight colours give 56 pairs. */
export const outlineOf = (shape: number): Point[] | undefined => outlines[shape % outlines.length];

export function addShape(path: Path2D, shape: number, x: number, y: number, radius: number): Path2D {
  const corners = outlineOf(shape);
  if (!corners) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
    return path;
  }
  // Back to the first corner by a line: closePath() slows down as a path grows.
  const [lastX, lastY] = corners.at(-1) as Point;
  path.moveTo(x + lastX * radius, y + lastY * radius);
  for (const [dx, dy] of corners) path.lineTo(x + dx * radius, y + dy * radius);
  return path;
}

export const circlePath = ([x, y]: Point, radius: number): Path2D => addShape(newPath(), 0, x, y, radius);
