import type { Point } from "../geometry.ts";
import { newPath } from "../paths.ts";
import { type Ink, segmentPath } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { pixelOf } from "../reach.ts";
import { circlePath } from "../shapes.ts";
import type { Targets } from "../targets.ts";

export interface Handle extends Pick<Targets, "name" | "along" | "spans" | "stride"> {
  at: Point;
  /** What it is and where it stands, for the tooltip and for screen readers. */
  description: string;
  move(to: Point): void;
  ink?: Ink;
  term?: string;
}

/** The one look for all that can be dragged: a ring, with arrowheads for the ways it goes. */
export function handle({ at, description, move, ink = "accent", term, ...targets }: Handle): Mark {
  return {
    term,
    unclipped: true,
    targets: { ...targets, x: [at[0]], y: [at[1]], describe: () => description, move: (_, to) => move(to) },
    contents: [{ kind: "spot", noun: `handle “${targets.name}”`, at }],
    draw(pen) {
      const [x, y] = pixelOf(pen.frame, at);
      const size = (pen.frame.bottom - pen.frame.top < 170 ? 0.85 : 1) * pen.zoom;
      const ring = circlePath([x, y], 9 * size);
      pen.fill(circlePath([x, y], 13 * size), ink, 0.14);
      pen.fill(ring, "paper");
      pen.stroke(ring, { ink, width: 2 });
      pen.isHighlighted = false;
      if (!targets.along) {
        pen.fill(circlePath([x, y], 3.2 * size), ink);
        return;
      }
      const place = (forward: number, sideways: number): Point =>
        targets.along === "x" ? [x + forward * size, y + sideways * size] : [x + sideways * size, y + forward * size];
      const heads = newPath();
      for (const way of [-1, 1]) {
        for (const side of [-2.6, 2.6]) segmentPath(place(5 * way, 0), place(2.4 * way, side), heads);
      }
      pen.stroke(heads, { ink, width: 1.4 });
    },
  };
}
