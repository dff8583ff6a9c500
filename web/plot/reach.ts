// Finding what is under a pointer, and moving it.

import { at } from "../core/lists.ts";
import type { Frame, Scale } from "./frame.ts";
import type { Point, Span } from "./geometry.ts";
import { marksOf, type Plot, targetsOf, type Viewpoint } from "./plot.ts";
import { reachable } from "./sample.ts";
import { clamp, tidy } from "./span.ts";
import type { Targets } from "./targets.ts";

export interface Hit {
  targets: Targets;
  index: number;
}

export const placeOf = ({ targets, index }: Hit): Point => [at(targets.x, index), at(targets.y, index)];

/** Where a target is shown. A handle that lies beyond the axes waits at their edge. */
export function pixelOf(frame: Frame, [x, y]: Point): Point {
  return [clamp(frame.x(x), [frame.left, frame.right]), clamp(frame.y(y), [frame.top, frame.bottom])];
}

export const isInside = (frame: Frame, [x, y]: Point): boolean =>
  x >= frame.left && x <= frame.right && y >= frame.top && y <= frame.bottom;

/** The nearest target within `radius` pixels. Handles beat points, and points beat lines. */
export function targetNear(
  plot: Plot,
  frame: Frame,
  [px, py]: Point,
  radius: number,
  isWanted = (_: Hit) => true,
): Hit | undefined {
  let best: Hit | undefined;
  let least = Number.POSITIVE_INFINITY;
  const consider = (hit: Hit, distance: number, rank: number): void => {
    if (distance <= radius && distance + rank * radius < least && isWanted(hit))
      [best, least] = [hit, distance + rank * radius];
  };
  for (const targets of targetsOf(plot)) {
    if (targets.ids) {
      const extra = targets.reach ?? 0;
      for (const index of reachable(targets)) {
        const dx = frame.x(at(targets.x, index)) - px;
        if (Math.abs(dx) <= radius + extra)
          consider({ targets, index }, Math.hypot(dx, frame.y(at(targets.y, index)) - py) - extra, 1);
      }
      continue;
    }
    const hit = { targets, index: 0 };
    const [x, y] = pixelOf(frame, placeOf(hit));
    consider(hit, Math.hypot(x - px, y - py) - 4, 0);
    if (targets.spans && isInside(frame, [px, py]))
      consider(hit, 1.5 * Math.abs(targets.along === "x" ? x - px : y - py), 2);
  }
  return best;
}

export const termAt = (plot: Plot, frame: Frame, pixel: Point): string | undefined =>
  isInside(frame, pixel) ? marksOf(plot).findLast((mark) => mark.term && mark.covers?.(frame, pixel))?.term : undefined;

function valueAt(scale: Scale, pixel: number): number {
  const domain = scale.domain() as unknown as Span;
  const value = scale.invert(pixel);
  return clamp("base" in scale ? Number(value.toPrecision(3)) : tidy(value, domain), domain);
}

/** The data point at a pixel, kept within the axes. */
export const dataAt = (frame: Frame, [x, y]: Point): Point => [valueAt(frame.x, x), valueAt(frame.y, y)];

/** A place for a target, leaving alone the coordinate that it cannot move along. */
export const alongAxis = ({ along }: Targets, [oldX, oldY]: Point, [x, y]: Point): Point => [
  along === "y" ? oldX : x,
  along === "x" ? oldY : y,
];

export function turned(from: Viewpoint, [right, down]: Point): Viewpoint {
  const yaw = ((((from.yaw + right + 180) % 360) + 360) % 360) - 180;
  return { yaw: Math.round(yaw), pitch: Math.round(clamp(from.pitch + down, [0, 90])) };
}
