import { at, type Numbers } from "../../core/lists.ts";
import type { Stroke } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { evenlySpaced } from "../span.ts";
import { curve } from "./lines.ts";

const angles = evenlySpaced([0, 2 * Math.PI], 121);

/** A contour of a normal density: it reaches `reach` to each side of its centre, and leans by the correlation. */
export function ellipse({
  centre,
  reach,
  correlation,
  ...style
}: Stroke & { centre: Numbers; reach: Numbers; correlation: number; term?: string }): Mark {
  const lag = Math.acos(Math.max(-1, Math.min(1, correlation)));
  return curve({
    x: angles.map((angle) => at(centre, 0) + at(reach, 0) * Math.cos(angle)),
    y: angles.map((angle) => at(centre, 1) + at(reach, 1) * Math.cos(angle - lag)),
    ...style,
  });
}
