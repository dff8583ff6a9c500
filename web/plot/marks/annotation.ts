import { writing } from "../contents.ts";
import { segmentPath } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { circlePath } from "../shapes.ts";
import { label } from "./labels.ts";

/** A teacher's pointer: a ring at a place, or a line at one x or one y, with a few words. */
export const annotation = ({ x, y, label: text }: { x?: number; y?: number; label: string }): Mark => ({
  contents: [
    ...(x !== undefined && y !== undefined ? [{ kind: "spot", noun: "ring", at: [x, y] } as const] : []),
    ...((x === undefined) !== (y === undefined) ? [{ kind: "rule", x, y, dashed: true } as const] : []),
    ...writing(text),
  ],
  draw(pen) {
    const { frame, em } = pen;
    const [across, up] = [
      x === undefined ? frame.right - em / 2 : frame.x(x),
      y === undefined ? frame.top + em : frame.y(y),
    ];
    const isRing = x !== undefined && y !== undefined;
    const line =
      x === undefined
        ? segmentPath([frame.left, up], [frame.right, up])
        : segmentPath([across, frame.top], [across, frame.bottom]);
    if (x !== undefined || y !== undefined)
      pen.stroke(isRing ? circlePath([across, up], 1.1 * em) : line, { ink: "warn", width: 2, dashed: !isRing });
    const side = across > (frame.left + frame.right) / 2 ? -1 : 1;
    const offset = [side * (isRing ? 1.5 : 0.5), x === undefined ? -0.9 : 0] as const;
    label({ text, at: [frame.x.invert(across), frame.y.invert(up)], offset, ink: "warn", bold: true }).draw(pen);
  },
});
