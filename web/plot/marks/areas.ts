import { range } from "d3-array";
import { at, type Numbers } from "../../core/lists.ts";
import { grouped } from "../../text/numbers.ts";
import type { Frame } from "../frame.ts";
import type { Point, Span } from "../geometry.ts";
import { newPath } from "../paths.ts";
import type { Ink } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { clamp, extent, padded } from "../span.ts";

interface Shaded {
  ink?: Ink;
  opacity?: number;
  term?: string | undefined;
}

function edges(
  frame: Frame,
  x: Span | undefined,
  y: Span | undefined,
): [left: number, top: number, right: number, bottom: number] {
  // Just beyond the axes, so that an open side shows no outline.
  const pixels = (scale: Frame["x"], span: Span | undefined): number[] => {
    const limits = padded(scale.domain() as unknown as Span, 0.03);
    return span ? span.map((value) => scale(clamp(value, limits))) : scale.range();
  };
  const [across, up] = [pixels(frame.x, x), pixels(frame.y, y)];
  return [Math.min(...across), Math.min(...up), Math.max(...across), Math.max(...up)];
}

/** A rectangle. Without `x` or `y` it spans the plot that way. Its label is left out if it does not fit. */
export function box(options: Shaded & { x?: Span; y?: Span; outline?: Ink; dashed?: boolean; label?: string[] }): Mark {
  const { x, y, ink = "accent", opacity = 0.15, outline, dashed = false, label = [], term } = options;
  return {
    term,
    contents: [{ kind: "area", x, y, ink, text: label }],
    draw(pen) {
      const [left, top, right, bottom] = edges(pen.frame, x, y);
      const path = newPath();
      path.rect(left, top, right - left, bottom - top);
      pen.fill(path, ink, opacity);
      if (outline !== undefined) pen.stroke(path, { ink: outline, width: 1.5, dashed });
      const lead = 1.3 * pen.em;
      const room = right - left - 6;
      const fitting = label
        .slice(0, Math.floor((bottom - top) / lead))
        .filter((line, i) => i === 0 || pen.measure(line) < room);
      const lines = room < 2 * pen.em ? [] : fitting.map((line, i) => (i === 0 ? pen.fitted(line, room / 1.08) : line));
      for (const [i, line] of lines.entries()) {
        pen.write(line, [(left + right) / 2, (top + bottom) / 2 + (i - (lines.length - 1) / 2) * lead], {
          bare: true,
          bold: i === 0,
        });
      }
    },
    covers(frame, [px, py]) {
      const [left, top, right, bottom] = edges(frame, x, y);
      return px >= left && px <= right && py >= top && py <= bottom;
    },
  };
}

/** More would be one smudge. */
const mostSquares = 30;

/** A square on each upright segment from y to toY, on the side given by `side` (1 is right). */
export function squares(
  options: Shaded & { x: Numbers; y: Numbers; toY: Numbers; side?: (index: number) => number },
): Mark {
  const { x, y, toY, side = () => 1, ink = "accent", term } = options;
  return {
    term,
    contents: [{ kind: "segments", noun: "square", x, y, toX: x, toY, ink }],
    draw(pen) {
      const { context, frame } = pen;
      const opacity = (options.opacity ?? 0.11) * (pen.isHighlighted ? 1.7 : 1);
      const rows = range(0, x.length, x.length > mostSquares ? Math.ceil(x.length / 14) : 1);
      if (rows.length < x.length) pen.sampled ??= `Squares for ${rows.length} of the ${grouped(x.length)} rows`;
      context.fillStyle = pen.colour(ink);
      context.strokeStyle = pen.colour(ink);
      context.lineWidth = 1;
      // One by one, so that overlapping squares darken.
      for (const i of rows) {
        const [left, top] = pen.pixel([at(x, i), at(y, i)]);
        const height = clamp(frame.y(at(toY, i)) - top, [-4000, 4000]);
        const square = [left, top, side(i) * Math.abs(height), height] as const;
        context.globalAlpha = opacity;
        context.fillRect(...square);
        context.globalAlpha = Math.min(0.7, 0.1 + 4 * opacity);
        context.strokeRect(...square);
      }
    },
  };
}

/** The area between two curves. */
export function band({
  x,
  lower,
  upper,
  ink = "accent",
  opacity = 0.14,
  term,
}: Shaded & { x: Numbers; lower: Numbers; upper: Numbers }): Mark {
  return {
    term,
    contents: [
      { kind: "curve", name: "lower edge of a band", x, y: lower },
      { kind: "curve", name: "upper edge of a band", x, y: upper },
    ],
    draw(pen) {
      const { frame } = pen;
      const path = newPath();
      const reach = (i: number, y: Numbers): void =>
        path.lineTo(frame.x(at(x, i)), clamp(frame.y(at(y, i)), [-4000, 4000]));
      for (let i = 0; i < x.length; i++) reach(i, lower);
      for (let i = x.length - 1; i >= 0; i--) reach(i, upper);
      pen.fill(path, ink, opacity);
    },
  };
}

/** A closed shape. */
export function polygon({ corners, ink = "accent", opacity = 0.1, term }: Shaded & { corners: Point[] }): Mark {
  return {
    term,
    contents: [
      { kind: "area", x: extent(corners.map(([x]) => x)), y: extent(corners.map(([, y]) => y)), ink, text: [] },
    ],
    draw(pen) {
      const path = newPath();
      for (const corner of corners)
        path.lineTo(...(pen.pixel(corner).map((pixel) => clamp(pixel, [-1e5, 1e5])) as [number, number]));
      path.closePath();
      pen.fill(path, ink, opacity);
      pen.stroke(path, { ink, width: 1.75 });
    },
  };
}
