import { drawAxes } from "./axes.ts";
import { type Frame, frameFor } from "./frame.ts";
import { newPath } from "./paths.ts";
import { Pen } from "./pen.ts";
import { marksOf, type Plot } from "./plot.ts";

export interface Easel {
  canvas: HTMLCanvasElement;
  /** In CSS pixels. */
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  /** Gives the type and the inks. */
  style: CSSStyleDeclaration;
}

/** Draws a plot, in `held` if its axes must not move. Gives the frame that it used, and a note if it drew a sample. */
export function paint(
  plot: Plot,
  easel: Easel,
  spotlight?: string,
  held?: Frame,
): { frame: Frame; sampled: string | undefined } {
  const { canvas, ratio, style } = easel;
  const [columns, rows] = [Math.round(easel.width * ratio), Math.round(easel.height * ratio)];
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // Not stretched to make up for the rounding: a line a shade over one pixel wide takes twenty times as long.
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, columns / ratio, rows / ratio);
  context.font = `${style.fontSize} ${style.fontFamily}`;

  const frame =
    held ?? frameFor(plot, easel, Number.parseFloat(style.fontSize), (text) => context.measureText(text).width);
  const pen = new Pen(context, frame, style, spotlight);
  drawAxes(pen, plot);
  const area = newPath();
  // On whole pixels: all that is drawn through a soft-edged clip takes longer.
  const whole = (place: number): number => Math.round(place * ratio) / ratio;
  const [left, top] = [whole(frame.left), whole(frame.top)];
  area.rect(left, top, whole(frame.right) - left, whole(frame.bottom) - top);
  for (const mark of marksOf(plot)) {
    pen.isHighlighted = mark.term !== undefined && mark.term === spotlight;
    context.save();
    if (!mark.unclipped) context.clip(area);
    mark.draw(pen);
    context.restore();
  }
  return { frame, sampled: plot.sampled ?? pen.sampled };
}
