import { at, type Numbers } from "../../core/lists.ts";
import { isCrowd, layCrowd } from "../crowd.ts";
import { newPath } from "../paths.ts";
import type { Ink, Pen } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { litRow } from "../plot-group.ts";
import { drawnOf } from "../sample.ts";
import { addShape, circlePath } from "../shapes.ts";
import type { Targets } from "../targets.ts";

export interface Dots {
  x: Numbers;
  y: Numbers;
  /** Each point's class, which sets its colour and shape. Below 0 or missing, it has none. */
  classes?: Numbers | undefined;
  /** Lets a point be lit from another plot. */
  ids?: Numbers | undefined;
  ink?: Ink;
  radius?: number;
  /** Each point's area, as a multiple of the usual one. */
  sizes?: Numbers | undefined;
  /** Draw every point, however many. */
  whole?: boolean;
  opacity?: number;
  /** Each point's depth of colour, from 0 to 1, to show a number. */
  shades?: Numbers | undefined;
  term?: string;
  targets?: Targets;
}

/** Smaller in a crowd and in a small plot. */
function dotRadius(pen: Pen, count: number): number {
  const { left, right, top, bottom } = pen.frame;
  const room = Math.sqrt(((right - left) * (bottom - top)) / Math.max(drawnOf(count).length, 1));
  return Math.min(5.5, Math.max(1.4, 0.68 * Math.sqrt(room))) * Math.sqrt(pen.zoom);
}

export function dots({
  x,
  y,
  classes,
  ids,
  ink = "muted",
  radius,
  sizes,
  opacity,
  shades,
  whole,
  term,
  targets,
}: Dots): Mark {
  const classOf = (i: number): number => (classes && at(classes, i) >= 0 ? at(classes, i) : -1);
  const inkOf = (group: number): Ink => (group < 0 ? ink : group);
  return {
    term,
    ...(targets && { targets }),
    contents: [{ kind: "points", x, y, ink, classes, sizes }],
    draw(pen) {
      const { frame } = pen;
      const size = radius ? radius * pen.zoom : dotRadius(pen, x.length);
      const paths = new Map<number, Path2D>();
      const rows = whole ? drawnOf(x.length, x.length) : pen.rows(x.length);
      const depth = opacity ?? (x.length > 60 ? 0.78 : 0.92);
      const areAlike = !shades && (!sizes || rows.every((i) => sizes[i] === 0 || sizes[i] === 1));
      const stamped = areAlike && isCrowd(pen, rows.length);
      if (stamped)
        layCrowd(pen, {
          x,
          y,
          rows: sizes ? rows.filter((i) => sizes[i]) : rows,
          classOf,
          inkOf,
          radius: size,
          opacity: depth,
        });
      for (const i of stamped ? [] : rows) {
        const group = shades ? Math.round(8 * at(shades, i)) || 0 : classOf(i);
        const path = paths.get(group) ?? newPath();
        const own = sizes ? size * Math.sqrt(at(sizes, i)) : size;
        if (own > 0)
          paths.set(group, addShape(path, shades ? 0 : Math.max(0, group), frame.x(at(x, i)), frame.y(at(y, i)), own));
      }
      for (const [group, path] of paths) {
        if (shades) {
          pen.fill(path, "paper");
          pen.fill(path, "accent", group / 8);
          pen.stroke(path, { ink: "muted", width: 0.6 });
        } else pen.fill(path, inkOf(group), depth);
      }
      const row = litRow(pen.spotlight);
      for (let i = 0; row >= 0 && i < (ids?.length ?? 0); i++) {
        if (ids?.[i] !== row) continue;
        const pixel = pen.pixel([at(x, i), at(y, i)]);
        pen.fill(circlePath(pixel, size + 5), "paper", 0.85);
        pen.stroke(circlePath(pixel, size + 5), { ink: "accent", width: 2 });
        pen.fill(addShape(newPath(), Math.max(0, classOf(i)), ...pixel, size + 0.5), inkOf(classOf(i)));
      }
    },
  };
}

/** A ring around each of the `chosen` points. */
export function rings({
  x,
  y,
  chosen,
  ink = "warn",
  term,
}: Pick<Dots, "x" | "y" | "ink" | "term"> & { chosen: Numbers }): Mark {
  return {
    term,
    contents: [{ kind: "rings", x, y, chosen, ink }],
    draw(pen) {
      const size = dotRadius(pen, x.length) + 3;
      const drawn = new Set(drawnOf(x.length));
      // A few rings are all drawn; of many, those whose points are.
      const rows = Array.from(chosen).filter((row) => chosen.length < 200 || drawn.has(row));
      const paths = rows.map((i) => circlePath(pen.pixel([at(x, i), at(y, i)]), size));
      pen.strokeEach(paths, { ink, width: 1.25 });
    },
  };
}
