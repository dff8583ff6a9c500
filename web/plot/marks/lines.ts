import { at, type Numbers } from "../../core/lists.ts";
import { type Content, writing } from "../contents.ts";
import type { Frame } from "../frame.ts";
import type { Point } from "../geometry.ts";
import { distanceToSegment, type Stroke, segmentPath } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { drawnOf } from "../sample.ts";

type Styled = Stroke & { term?: string };

const near = 6;

const pixelAt = (frame: Frame, x: Numbers, y: Numbers, i: number): Point => [frame.x(at(x, i)), frame.y(at(y, i))];

/** A line through the points in order. */
export function curve({ x, y, term, ...stroke }: Styled & { x: Numbers; y: Numbers }): Mark {
  return {
    term,
    contents: [{ kind: "curve", x, y, ink: "accent", ...stroke }],
    draw: (pen) => pen.stroke(pen.trace(x, y), { ink: "accent", width: 2.5, ...stroke }),
    covers(frame, pixel) {
      for (let i = 1; i < x.length; i++) {
        if (distanceToSegment(pixel, pixelAt(frame, x, y, i - 1), pixelAt(frame, x, y, i)) < near) return true;
      }
      return false;
    },
  };
}

function acrossFrame(content: Content, ends: (frame: Frame) => [Point, Point], { term, ...stroke }: Styled): Mark {
  return {
    term,
    contents: [content],
    draw: (pen) => pen.stroke(segmentPath(...ends(pen.frame)), stroke),
    covers: (frame, pixel) => distanceToSegment(pixel, ...ends(frame)) < near,
  };
}

/** y = θ₀ + θ₁x, from edge to edge. */
export function straightLine({ theta, ...style }: Styled & { theta: Numbers }): Mark {
  const end = (frame: Frame, pixel: number): Point => [
    pixel,
    frame.y(at(theta, 0) + at(theta, 1) * frame.x.invert(pixel)),
  ];
  return acrossFrame(
    { kind: "straight", theta, ink: "accent", ...style },
    (frame) => [end(frame, frame.left), end(frame, frame.right)],
    {
      ink: "accent",
      width: 2.5,
      ...style,
    },
  );
}

/** An upright line at `x`, or a level one at `y`. */
export function rule(options: Styled & ({ x: number } | { y: number })): Mark {
  const ends = ({ x, y, left, right, top, bottom }: Frame): [Point, Point] =>
    "x" in options
      ? [
          [x(options.x), top],
          [x(options.x), bottom],
        ]
      : [
          [left, y(options.y)],
          [right, y(options.y)],
        ];
  return acrossFrame({ kind: "rule", ink: "muted", ...options }, ends, { ink: "muted", width: 1.25, ...options });
}

/** A separate segment from each (x, y) to its (toX, toY). */
export function segments({
  x,
  y,
  toX = x,
  toY = y,
  term,
  ...stroke
}: Styled & { x: Numbers; y: Numbers; toX?: Numbers; toY?: Numbers }): Mark {
  return {
    term,
    contents: [{ kind: "segments", x, y, toX, toY, ink: "accent", ...stroke }],
    draw(pen) {
      const { frame } = pen;
      if (toX === x && !stroke.dashed) {
        const lines = Array.from(pen.rows(x.length), (i): [number, number, number] => [
          frame.x(at(x, i)),
          frame.y(at(y, i)),
          frame.y(at(toY, i)),
        ]);
        pen.strokeUprights(lines, { ink: "accent", width: 1, ...stroke });
        return;
      }
      const paths = Array.from(pen.rows(x.length), (i) =>
        segmentPath(pixelAt(frame, x, y, i), pixelAt(frame, toX, toY, i)),
      );
      pen.strokeEach(paths, { ink: "accent", width: 1, ...stroke });
    },
    covers: (frame, pixel) =>
      drawnOf(x.length).some(
        (i) => distanceToSegment(pixel, pixelAt(frame, x, y, i), pixelAt(frame, toX, toY, i)) < near / 2,
      ),
  };
}

/** An arrow between two points or, given a `length` in pixels, from one point towards the other. */
export function arrow({
  from,
  to,
  length,
  label,
  term,
  ...stroke
}: Styled & { from: Point; to: Point; length?: number; label?: string }): Mark {
  const ends = (frame: Frame): [Point, Point] => {
    const [x0, y0, x1, y1] = [frame.x(from[0]), frame.y(from[1]), frame.x(to[0]), frame.y(to[1])];
    const share = length ? length / Math.hypot(x1 - x0, y1 - y0) : 1;
    return [
      [x0, y0],
      [x0 + share * (x1 - x0), y0 + share * (y1 - y0)],
    ];
  };
  return {
    term,
    contents: [
      { kind: "segments", noun: "arrow", x: [from[0]], y: [from[1]], toX: [to[0]], toY: [to[1]], ...stroke },
      ...writing(label ?? ""),
    ],
    draw(pen) {
      const [tail, tip] = ends(pen.frame);
      const size = Math.hypot(tip[0] - tail[0], tip[1] - tail[1]);
      if (!(size > 2)) return;
      const heading = Math.atan2(tip[1] - tail[1], tip[0] - tail[0]);
      const from = (angle: number, distance: number): Point => [
        tip[0] + distance * Math.cos(heading + angle),
        tip[1] + distance * Math.sin(heading + angle),
      ];
      const path = segmentPath(tail, tip);
      for (const side of [-0.45, 0.45]) segmentPath(tip, from(side, -Math.min(9 * pen.zoom, size / 2)), path);
      pen.stroke(path, { ink: "ink", width: 2, ...stroke });
      // Beside the tip, clear of whatever the arrow points along.
      const aside = from((Math.cos(heading) > 0 ? -1 : 1) * (Math.PI / 2), 1.15 * pen.em);
      if (label) pen.write(label, aside, { ink: stroke.ink ?? "ink", bold: true });
    },
    covers: (frame, pixel) => distanceToSegment(pixel, ...ends(frame)) < near,
  };
}
