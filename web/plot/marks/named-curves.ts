// Curves that carry their own names, so that the eye need not go to a legend.
import { greatest, least, range } from "d3-array";
import type { Numbers } from "../../core/lists.ts";
import type { Point } from "../geometry.ts";
import type { Pen, Stroke } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { isInside } from "../reach.ts";
import { curve } from "./lines.ts";

export interface NamedCurve extends Stroke {
  name: string;
  x: Numbers;
  y: Numbers;
  term?: string;
}

/** Pixels along the part of a curve that is in view, a few apart. */
function pixelsOn({ x, y }: NamedCurve, pen: Pen): Point[] {
  const corners = Array.from(x, (each, i) => pen.pixel([each, y[i] as number]));
  const pixels = corners.slice(1).flatMap((to, i) => {
    const from = corners[i] as Point;
    const count = Math.min(60, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 5)) || 0;
    return range(count).map(
      (k): Point => [from[0] + (k / count) * (to[0] - from[0]), from[1] + (k / count) * (to[1] - from[1])],
    );
  });
  return pixels.filter((pixel) => isInside(pen.frame, pixel));
}

/** Each name lies just clear of its own curve, where the other curves and names are farthest away. */
function writeNames(curves: NamedCurve[], pen: Pen): void {
  const { frame, em } = pen;
  const lines = curves.map((each) => pixelsOn(each, pen));
  const taken: Point[] = [];
  for (const [i, { name, ink }] of curves.entries()) {
    const [own = [], half] = [lines[i], pen.measure(name, true) / 2];
    const others = [...lines.filter((each) => each !== own).flat(), ...taken];
    const places = range(9).flatMap((k): Point[] => {
      const x = frame.left + half + 4 + ((8 - k) / 8) * (frame.right - frame.left - 2 * half - 8);
      const beside = own.filter((pixel) => Math.abs(pixel[0] - x) <= half);
      const [top, foot] = [least(beside, (pixel) => pixel[1]), greatest(beside, (pixel) => pixel[1])];
      if (!top || !foot) return [];
      return [top[1] - 1.1 * em, foot[1] + 1.1 * em]
        .filter((y) => y > frame.top + em / 2 && y < frame.bottom - em / 2)
        .map((y) => [x, y]);
    });
    const distance = ([x, y]: Point, pixels: Point[]): number => {
      let square = (3 * em) ** 2;
      for (const pixel of pixels)
        square = Math.min(square, Math.max(0, Math.abs(pixel[0] - x) - half) ** 2 + (pixel[1] - y) ** 2);
      return Math.sqrt(square);
    };
    const middle = (place: Point): number =>
      Math.abs((least(own, (pixel) => Math.abs(pixel[0] - place[0]))?.[1] ?? 0) - place[1]);
    const place = greatest(places, (each) => distance(each, others) - middle(each) / 2);
    if (!place) continue;
    pen.write(name, place, { ...(ink !== undefined && { ink }), bold: true });
    taken.push([place[0] - half, place[1]], place, [place[0] + half, place[1]]);
  }
}

export const namedCurves = (curves: NamedCurve[]): Mark[] => [
  ...curves.map(({ name, ...each }): Mark => ({ ...curve(each), contents: [{ kind: "curve", name, ...each }] })),
  { contents: [], draw: (pen) => writeNames(curves, pen) },
];
