import { newPath } from "./paths.ts";
import { type Pen, segmentPath } from "./pen.ts";
import type { Plot } from "./plot.ts";

export function drawAxes(pen: Pen, { x, y }: Pick<Plot, "x" | "y">): void {
  const { frame, context, em } = pen;
  const { left, right, top, bottom } = frame;
  const lettering = { ink: "muted", bare: true } as const;
  const grid: [x: number, y: number, width: number, height: number][] = [];
  const thickness = pen.thicknessOf(1);
  const lines = newPath();
  const crisp = (position: number): number => Math.round(position - 0.5) + 0.5;
  const edge = right + 0.7 * em;

  let taken = Number.NEGATIVE_INFINITY;
  for (const { value, label } of frame.xTicks) {
    const across = crisp(frame.x(value));
    grid.push([across - thickness / 2, top, thickness, bottom - top]);
    const isNumber = /^[−\d.,]+$/.test(label);
    const text = x.ticks && !isNumber ? pen.fitted(label, (right - left) / frame.xTicks.length + em / 2) : label;
    const centre = Math.min(across, edge - pen.measure(text) / 2);
    // A number can be told from its neighbours, so it may give way. A name cannot.
    if (centre - pen.measure(text) / 2 < taken && isNumber) continue;
    taken = centre + pen.measure(text) / 2 + 0.3 * em;
    pen.write(text, [centre, bottom + 0.95 * em], lettering);
  }
  for (const { value, label } of frame.yTicks) {
    const up = crisp(frame.y(value));
    grid.push([left, up - thickness / 2, right - left, thickness]);
    pen.write(label, [left - 0.45 * em, up], { ...lettering, align: "right" });
  }
  if (x.title !== undefined) segmentPath([left, crisp(bottom)], [right, crisp(bottom)], lines);
  if (y.title !== undefined) segmentPath([crisp(left), top], [crisp(left), bottom], lines);
  // As strips, which are painted several times as fast as lines.
  Object.assign(context, { fillStyle: pen.colour("rule"), globalAlpha: 0.5 });
  for (const strip of grid) context.fillRect(...strip);
  context.globalAlpha = 1;
  pen.stroke(lines, { ink: "faint", width: 1 });

  if (x.title)
    pen.write(pen.fitted(x.title, right - left + em), [(left + right) / 2, bottom + 2.35 * em], { bare: true });
  if (y.title) {
    const room = bottom - top + 2.5 * em;
    // The unit is the first thing to go.
    const title = pen.fitted(pen.measure(y.title) > room ? y.title.replace(/ \(.*\)$/, "") : y.title, room);
    context.save();
    context.translate(left - frame.gutter - 0.85 * em, Math.max((top + bottom) / 2, top + pen.measure(title) / 2));
    context.rotate(-Math.PI / 2);
    pen.write(title, [0, 0], { bare: true });
    context.restore();
  }
}
