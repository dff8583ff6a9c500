import type { Cells } from "./grid.ts";
import { kept } from "./kept.ts";
import type { Ink, Pen } from "./pen.ts";

/** A pixel for each cell, stretched smoothly over the plot. It is kept with `numbers`, under `key`. */
export function drawWash(
  pen: Pen,
  cells: Cells,
  numbers: object,
  inks: Ink[],
  inkAt: (cell: number) => number,
  opacityAt: (cell: number) => number,
  key = "",
): void {
  const { columns, rows, x, y } = cells;
  const picture = kept(numbers, key + inks.map((ink) => pen.colour(ink)).join(), () => {
    const palette = inks.map((ink) => pen.channels(ink));
    const image = new ImageData(columns, rows);
    const { data } = image;
    for (let cell = 0; cell < columns * rows; cell++) {
      const colour = palette[inkAt(cell)] as number[];
      for (let channel = 0; channel < 3; channel++) data[4 * cell + channel] = colour[channel] as number;
      data[4 * cell + 3] = 255 * opacityAt(cell);
    }
    return image;
  });
  // A new canvas for each move of a drag would keep the garbage collector busy.
  const scratch = kept(pen.context, `${columns} ${rows}`, () =>
    Object.assign(document.createElement("canvas"), { width: columns, height: rows }),
  );
  scratch.getContext("2d")?.putImageData(picture, 0, 0);
  const [[left, bottom], [right, top]] = [pen.pixel([x[0], y[0]]), pen.pixel([x[1], y[1]])];
  const [across, up] = [(right - left) / (columns - 1), (top - bottom) / (rows - 1)];
  pen.context.save();
  pen.context.transform(across, 0, 0, up, left - across / 2, bottom - up / 2);
  pen.context.drawImage(scratch, 0, 0);
  pen.context.restore();
}
