import type { Point } from "../geometry.ts";
import { newPath } from "../paths.ts";
import type { Ink, Lettering } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { isInside } from "../reach.ts";
import { addShape } from "../shapes.ts";
import { clamp } from "../span.ts";

/** Text beside a point, `offset` type sizes away, and moved in if it would leave the plot. */
export function label(
  options: Pick<Lettering, "ink" | "bold"> & { text: string; at: Point; offset?: Point; term?: string },
): Mark {
  const { text, offset: [dx, dy] = [0, 0], term, ...lettering } = options;
  return {
    term,
    unclipped: true,
    contents: [{ kind: "writing", text, at: options.at }],
    draw(pen) {
      const { frame, em } = pen;
      const [x, y] = pen.pixel(options.at);
      if (!isInside(frame, [x - Math.sign(x - frame.left - 1), y - Math.sign(y - frame.top - 1)])) return;
      const half = pen.measure(text, options.bold) / 2;
      const centre = clamp(x + dx * em + Math.sign(dx) * half, [frame.left + half + 3, frame.right - half - 3]);
      pen.write(text, [centre, clamp(y + dy * em, [frame.top + 0.6 * em, frame.bottom - 0.7 * em])], lettering);
    },
  };
}

/** A few words, each on whichever side of its point the earlier ones have left free. */
export function labelsApart(points: { text: string; at: Point }[], ink: Ink): Mark {
  const sides: Point[] = [
    [0.4, -0.7],
    [-0.4, -0.7],
    [-0.4, 0.7],
    [0, -1],
    [0, 1],
    [0.4, -1],
    [0.4, 1],
  ];
  return {
    unclipped: true,
    contents: points.map((point) => ({ kind: "writing", ...point })),
    draw(pen) {
      const taken: { x: number; y: number; half: number }[] = [];
      for (const { text, at } of points) {
        const [[x, y], half] = [pen.pixel(at), pen.measure(text) / 2];
        const placeAt = ([dx, dy]: Point) => ({ x: x + dx * pen.em + Math.sign(dx) * half, y: y + dy * pen.em, half });
        const isFree = (place: (typeof taken)[number]): boolean =>
          place.x + half < pen.frame.right &&
          place.x - half > pen.frame.left &&
          taken.every(
            (other) => Math.abs(other.x - place.x) > other.half + half || Math.abs(other.y - place.y) > 0.9 * pen.em,
          );
        const offset = sides.find((side) => isFree(placeAt(side)));
        if (!offset) continue;
        taken.push(placeAt(offset));
        label({ text, at, offset, ink }).draw(pen);
      }
    },
  };
}

/** One point that matters: a minimum, the current step. */
export function marker(options: { at: Point; ink?: Ink; shape?: number; radius?: number; term?: string }): Mark {
  const { ink = "ink", shape = 0, radius = 5, term } = options;
  return {
    term,
    unclipped: true,
    contents: [{ kind: "spot", noun: shape === starShape ? "star" : "marked point", at: options.at, ink }],
    draw(pen) {
      const pixel = pen.pixel(options.at);
      if (!isInside(pen.frame, pixel)) return;
      const sized = (extra: number): Path2D => addShape(newPath(), shape, ...pixel, (radius + extra) * pen.zoom);
      if (pen.isHighlighted) pen.fill(sized(7), ink, 0.16);
      pen.fill(sized(1.5), "paper");
      pen.fill(sized(0), ink);
    },
    covers: (frame, [x, y]) => Math.hypot(frame.x(options.at[0]) - x, frame.y(options.at[1]) - y) < radius + 4,
  };
}

export const starShape = 5;

/** A mark that is drawn only while its term is being pointed at. */
export const whenHighlighted = (mark: Mark): Mark => ({
  term: mark.term,
  isOnlyWhenHighlighted: true,
  contents: mark.contents.filter(({ kind }) => kind === "writing"),
  draw: (pen) => pen.isHighlighted && mark.draw(pen),
});
