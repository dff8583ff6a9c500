import { at, type Numbers } from "../../core/lists.ts";
import { sentence, writing } from "../contents.ts";
import type { Point } from "../geometry.ts";
import { newPath } from "../paths.ts";
import type { Ink, Pen } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { drawWash } from "../wash.ts";

/** A square of values, from the top left, row by row. */
export interface Picture {
  values: Numbers & object;
  /** The size of value that has the deepest colour. */
  reach: number;
  /** For values from 0 up, and for those below. */
  inks: Ink[];
  deepest?: number;
  /** Each value is a square pixel, and is not blended with the next. */
  isCrisp?: boolean;
}

/** Positive and negative, wherever they are not classes. */
export const signInks: Ink[] = ["accent", "warn"];

/** Between two corners, in pixels. */
export function drawPicture(pen: Pen, picture: Picture, [left, top]: Point, [right, bottom]: Point): void {
  const { values, reach, inks, deepest = 1, isCrisp = false } = picture;
  const side = Math.sqrt(values.length);
  const [across, down] = [(right - left) / side / 2, (bottom - top) / side / 2];
  const { x, y } = pen.frame;
  pen.context.imageSmoothingEnabled = !isCrisp;
  drawWash(
    pen,
    {
      x: [x.invert(left + across), x.invert(right - across)],
      y: [y.invert(top + down), y.invert(bottom - down)],
      columns: side,
      rows: side,
    },
    values,
    inks,
    (cell) => (at(values, cell) < 0 ? inks.length - 1 : 0),
    (cell) => deepest * Math.min(1, Math.abs(at(values, cell)) / reach || 0),
    `${reach} ${deepest}`,
  );
}

/** Framed pictures in rows, as large as will fit, each with any caption under it. The plot's axes play no part. */
export const gallery = (pictures: (Picture & { caption?: string })[]): Mark => ({
  unclipped: true,
  contents: [
    ...sentence(`There ${pictures.length === 1 ? "is one small picture" : `are ${pictures.length} small pictures`}.`),
    ...writing(...pictures.map(({ caption = "" }) => caption)),
  ],
  draw(pen) {
    const { left, right, top, bottom } = pen.frame;
    const [gap, foot] = [0.5 * pen.em, pictures.some(({ caption }) => caption) ? 1.3 * pen.em : 0];
    const sizeIn = (columns: number): number =>
      Math.min((right - left + gap) / columns, (bottom - top + gap) / Math.ceil(pictures.length / columns) - foot) -
      gap;
    const columns = pictures.reduce((best, _, i) => (sizeIn(i + 1) > sizeIn(best) ? i + 1 : best), 1);
    const size = Math.floor(sizeIn(columns));
    const start = (left + right + gap - columns * (size + gap)) / 2;
    for (const [i, picture] of pictures.entries()) {
      const [x, y] = [start + (i % columns) * (size + gap), top + Math.floor(i / columns) * (size + gap + foot)];
      drawPicture(pen, picture, [x, y], [x + size, y + size]);
      const frame = newPath();
      frame.rect(x, y, size, size);
      pen.stroke(frame, { ink: "faint", width: 1 });
      if (picture.caption)
        pen.write(pen.fitted(picture.caption, size + gap), [x + size / 2, y + size + 0.8 * pen.em], { bare: true });
    }
  },
});
