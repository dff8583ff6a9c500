import { paint } from "../plot/paint.ts";
import { newPath } from "../plot/paths.ts";
import { Pen, segmentPath } from "../plot/pen.ts";
import { type LegendEntry, marksOf, type Plot } from "../plot/plot.ts";
import { addShape } from "../plot/shapes.ts";

const [width, height] = [800, 500];

const inPixels = { ratio: 3, newCanvas: (): HTMLCanvasElement => document.createElement("canvas") };

function drawSymbol(pen: Pen, { ink, symbol }: LegendEntry, x: number, y: number): void {
  if (typeof symbol === "number") {
    pen.fill(addShape(newPath(), symbol, x, y, 4.5), ink);
    return;
  }
  const path = newPath();
  if (symbol === "line" || symbol === "dashes") segmentPath([x - 8, y], [x + 8, y], path);
  else if (symbol === "ring") addShape(path, 0, x, y, 4.5);
  else if (symbol === "area") path.rect(x - 6, y - 5, 12, 10);
  else
    for (const shift of [-4, 0, 4])
      segmentPath(
        [x + shift - 3, y + (symbol === "hatch" ? 5 : -5)],
        [x + shift + 3, y + (symbol === "hatch" ? -5 : 5)],
        path,
      );
  if (symbol === "area") pen.fill(path, ink, 0.3);
  pen.stroke(path, { ink, width: symbol === "line" ? 2.5 : 1.4, dashed: symbol === "dashes" });
}

/** The plot with its title and legend, 2,400 pixels wide or more, in the colours and type of `style`. */
export function pictureOf(
  plot: Plot,
  key: LegendEntry[],
  style: CSSStyleDeclaration,
  { ratio, newCanvas } = inPixels,
): HTMLCanvasElement {
  // Handles are for dragging, not for print.
  const marks = marksOf(plot).filter(({ targets }) => !targets || targets.ids);
  const inner = newCanvas();
  const { frame, sampled } = paint({ ...plot, marks }, { canvas: inner, width, height, ratio, style });
  const canvas = newCanvas();
  const pen = new Pen(canvas.getContext("2d") as CanvasRenderingContext2D, frame, style);
  const title = sampled ? `${plot.title} (${sampled})` : plot.title;
  const [margin, lead] = [16, 1.6 * pen.em];

  let [x, y] = [margin + pen.measure(title, true) + pen.em, margin + lead / 2];
  const places = key.map((entry) => {
    const room = pen.measure(entry.label) + 24 + pen.em;
    if (x + room > width + margin) [x, y] = [margin, y + lead];
    x += room;
    return { entry, left: x - room, middle: y };
  });
  const top = y + lead / 2;
  Object.assign(canvas, { width: (width + 2 * margin) * ratio, height: Math.round(top + height + margin) * ratio });
  pen.context.scale(ratio, ratio);
  pen.context.fillStyle = pen.colour("paper");
  pen.context.fillRect(0, 0, canvas.width / ratio, canvas.height / ratio);
  pen.context.drawImage(inner, margin, Math.round(top), width, height);
  pen.write(title, [margin, margin + lead / 2], { align: "left", bold: true, bare: true });
  for (const { entry, left, middle } of places) {
    drawSymbol(pen, entry, left + 9, middle);
    pen.write(entry.label, [left + 22, middle], { align: "left", ink: "muted", bare: true });
  }
  return canvas;
}
