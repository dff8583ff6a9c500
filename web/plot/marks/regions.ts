// A model's answers over the plane: a soft wash of colour, with smooth lines between the classes.

import { blur2, group, least, mean, range } from "d3-array";
import type { Numbers } from "../../core/lists.ts";
import { sentence, writing } from "../contents.ts";
import type { Point, Span } from "../geometry.ts";
import { type Cells, type Grid, gridOf, type Outline, outlinesAt } from "../grid.ts";
import { kept } from "../kept.ts";
import type { Ink, Pen, Stroke } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { along, clamp, width } from "../span.ts";
import { drawWash } from "../wash.ts";
import { drawRelief, linesOf, regionOf } from "./contours.ts";
import { label } from "./labels.ts";

export interface ClassMap extends Cells {
  /** The ink of each class. */
  inks: Ink[];
  /** The class of each cell. */
  codes: Numbers;
  /** From 0 to 1, for each class in each cell. */
  shares: Numbers;
  /** For each class in each cell, something smooth whose largest wins. It places the lines exactly. */
  strengths?: Numbers | undefined;
  /** The borders are known to be straight, so they can be smoothed harder. */
  straight?: boolean;
}

/** By how much class k beats the best of the others in a cell. */
function lead(values: Numbers, count: number, cell: number, k: number): number {
  let rival = Number.NEGATIVE_INFINITY;
  for (let other = 0; other < count; other++)
    if (other !== k) rival = Math.max(rival, values[cell * count + other] as number);
  return (values[cell * count + k] as number) - rival;
}

/** Each cell in the colour of its class, deeper where that class is farther ahead. */
export function classWash(map: ClassMap): Mark {
  const { codes, shares, inks } = map;
  const opacityAt = (cell: number): number =>
    (inks.length > 3 ? 0.14 : 0.035) + 0.185 * Math.max(0, lead(shares, inks.length, cell, codes[cell] as number));
  return {
    contents: [{ kind: "regions", cells: map, inkAt: (cell) => inks[codes[cell] as number] ?? "paper" }],
    draw: (pen) => drawWash(pen, map, codes, inks, (cell) => codes[cell] as number, opacityAt),
  };
}

/** A number over the plane, deeper where it is higher within `span`. */
export function valueWash(grid: Grid, span: Span): Mark {
  const levels = [1, 2, 3, 4, 5].map((k) => along(span, k / 6));
  return {
    contents: sentence("The background is darker where the prediction is higher."),
    draw: (pen) => drawRelief(pen, grid, "accent", levels, (value) => shadeOf(value, span), span.join()),
  };
}

/** The opacity that stands for a value. */
export const shadeOf = (value: number, span: Span): number =>
  0.02 + 0.5 * clamp((value - span[0]) / width(span), [0, 1]);

/** The outlines of the cells that pass a test, blurred so that they show no steps. */
function smoothOutlines(cells: Cells, passes: (cell: number) => boolean, straight = true): Outline[] {
  const grid = gridOf(cells, (cell) => (passes(cell) ? 1 : -1));
  blur2({ data: grid.values, width: cells.columns, height: cells.rows }, straight ? 1.2 : 0.6);
  return outlinesAt(grid, 0);
}

function borderOutlines(map: ClassMap): Outline[] {
  const { codes, strengths, inks } = map;
  // The last class's border is made of the others'.
  return inks.slice(1).flatMap((_, k) => {
    if (!strengths) return smoothOutlines(map, (cell) => codes[cell] === k, !!map.straight);
    const leads = gridOf(map, (cell) => lead(strengths, inks.length, cell, k));
    return outlinesAt(leads, 0);
  });
}

/** The decision boundary. */
export function borders(map: ClassMap, { term, ...stroke }: Stroke & { term?: string } = {}): Mark {
  const outlines = (): Outline[] => kept(map.codes, "borders", () => borderOutlines(map));
  return {
    term,
    contents: sentence("Lines mark the borders between the predicted classes."),
    draw: (pen) => pen.stroke(linesOf(pen, outlines()), { ink: "ink", width: 1.75, ...stroke }),
    covers: (frame, [px, py]) =>
      outlines().some(({ points, outside }) =>
        points.some(([x, y], i) => !outside[i] && Math.hypot(frame.x(x) - px, frame.y(y) - py) < 7),
      ),
  };
}

function stripes(pen: Pen, ink: Ink, lean: number): CanvasPattern | string {
  const scale = pen.context.getTransform().a;
  const size = Math.round(7 * scale);
  const tile = kept(stripes, `${pen.colour(ink)} ${size} ${lean} ${pen.zoom}`, () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    Object.assign(context, { strokeStyle: pen.colour(ink), lineWidth: scale * pen.zoom });
    for (const x of [-size, 0, size, 2 * size]) {
      context.moveTo(x - lean * size, 2 * size);
      context.lineTo(x + 2 * lean * size, -size);
    }
    context.stroke();
    return canvas;
  });
  const pattern = pen.context.createPattern(tile, "repeat");
  pattern?.setTransform({ a: 1 / scale, d: 1 / scale });
  return pattern ?? "transparent";
}

/** Slanted lines over the cells whose number passes a test. `lean` is 1 or −1. */
export function hatching(
  cells: Cells,
  numbers: Numbers,
  passes: (value: number) => boolean,
  lean: number,
  term: string,
): Mark {
  return {
    term,
    contents: sentence("Any region that the legend names with stripes is striped."),
    draw(pen) {
      const outlines = kept(numbers, term, () => smoothOutlines(cells, (cell) => passes(numbers[cell] as number)));
      const { context } = pen;
      context.fillStyle = stripes(pen, lean > 0 ? "muted" : "warn", lean);
      context.globalAlpha = pen.opacityOf(0.55);
      context.fill(regionOf(pen, outlines));
    },
  };
}

/** Each class's name, in the cell of its region that is nearest to that region's middle. */
export function regionNames({ codes, columns, rows, x, y }: ClassMap, names: string[]): Mark {
  const places = (): Point[] => {
    const members = group(range(codes.length), (cell) => codes[cell]);
    return names.map((_, k) => {
      const cells = members.get(k) ?? [];
      const [across, up] = [
        (cell: number) => (cell % columns) / (columns - 1),
        (cell: number) => Math.floor(cell / columns) / (rows - 1),
      ];
      const middle = [mean(cells, across) ?? 0, mean(cells, up) ?? 0] as const;
      const cell =
        cells.length > codes.length / 100
          ? least(cells, (each) => Math.hypot(across(each) - middle[0], up(each) - middle[1]))
          : undefined;
      return cell === undefined ? [Number.NaN, Number.NaN] : [along(x, across(cell)), along(y, up(cell))];
    });
  };
  return {
    contents: writing(...names),
    draw(pen) {
      for (const [k, at] of kept(codes, "names", places).entries())
        if (!Number.isNaN(at[0])) label({ text: pen.fitted(names[k] ?? "", 9 * pen.em), at, bold: true }).draw(pen);
    },
  };
}
