import { at } from "../../core/lists.ts";
import { writing } from "../contents.ts";
import type { Point } from "../geometry.ts";
import { newPath } from "../paths.ts";
import { type Ink, type Pen, segmentPath } from "../pen.ts";
import type { Mark } from "../plot.ts";
import { addShape } from "../shapes.ts";
import type { Targets } from "../targets.ts";
import { label } from "./labels.ts";

export interface DiagramNode {
  /** Leaves stand one unit apart, and so do levels. */
  at: Point;
  parent: number;
  /** On the link from the parent. */
  answer: string;
  lines: string[];
  /** The same, where there is room for only one. */
  line: string;
  /** How many units wide it may be. */
  room: number;
  ink: Ink;
  tint: number;
  term: string;
  /** On the path that is being followed. */
  followed: boolean;
  selected: boolean;
}

/** Whether it had room for its words. */
function drawNode(pen: Pen, node: DiagramNode, unit: Point): boolean {
  const [x, y] = pen.pixel(node.at);
  const room = node.room * unit[0] - 4;
  // A word may be cut short, but a number that is would mislead.
  const last = node.lines.at(-1) ?? "";
  const legible = room > 2.2 * pen.em && (!/\d$/.test(last) || pen.measure(last) <= room - 6);
  const isFlat = unit[1] < 2.9 * pen.em;
  const whole = isFlat ? [node.line] : node.lines;
  const lines =
    legible && (!isFlat || pen.measure(whole[0] ?? "") <= room - 6)
      ? whole.map((line) => pen.fitted(line, room - 6))
      : [];
  const path = newPath();
  if (lines.length === 0 || unit[1] < 1.7 * pen.em) {
    lines.length = 0;
    addShape(
      path,
      typeof node.ink === "number" ? node.ink : 0,
      x,
      y,
      Math.max(1.5, Math.min(6, unit[0] / 2.4, unit[1] / 3)),
    );
  } else {
    const width = Math.max(...lines.map((line) => pen.measure(line, true))) + 8;
    const height = (1.15 * lines.length + 0.35) * pen.em;
    path.roundRect(x - width / 2, y - height / 2, width, height, 5);
  }
  pen.fill(path, "paper");
  pen.fill(path, node.ink, lines.length ? node.tint : 2.5 * node.tint);
  pen.stroke(path, node.selected ? { ink: "accent", width: 2.25 } : { ink: node.ink, width: 1.3, opacity: 0.8 });
  for (const [i, line] of lines.entries())
    pen.write(line, [x, y + (i - (lines.length - 1) / 2) * 1.15 * pen.em], { bare: true });
  return lines.length > 0;
}

/** A tree of labelled nodes. Labels give way to dots where there is no room, but for those on the path. */
export function diagram(nodes: DiagramNode[], targets: Targets): Mark {
  return {
    targets,
    unclipped: true,
    contents: writing(
      ...nodes.map(
        ({ parent, answer, lines }) =>
          `${parent < 0 ? "" : `${at(nodes, parent).line} ${answer}: `}${lines.join(", ")}`,
      ),
    ),
    draw(pen) {
      const { x, y } = pen.frame;
      const unit: Point = [x(1) - x(0), y(0) - y(1)];
      for (const node of nodes.slice(1)) {
        const [from, to] = [pen.pixel(at(nodes, node.parent).at), pen.pixel(node.at)];
        pen.stroke(segmentPath(from, to), node.followed ? { ink: "accent", width: 3 } : { ink: "faint", width: 1.3 });
        if (node.parent === 0 && unit[1] > 3.6 * pen.em)
          pen.write(node.answer, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], { ink: "muted" });
      }
      const isCrowded = nodes.length > 15 && unit[1] < 2.9 * pen.em;
      const bare = nodes.filter((node) => {
        pen.isHighlighted = node.term === pen.spotlight;
        return !drawNode(pen, isCrowded ? { ...node, room: 0 } : node, unit);
      });
      pen.isHighlighted = false;
      // The path has one node on each level, so its words always find room beside it. Its end matters most.
      const path = bare.filter(({ followed, parent }) => followed || parent < 0).sort((a, b) => a.at[1] - b.at[1]);
      const stride = Math.ceil((1.05 * pen.em) / unit[1]);
      for (const { at: place, line } of path.filter((_, i) => i % stride === 0)) {
        const side = x(place[0]) > (pen.frame.left + pen.frame.right) / 2 ? -1 : 1;
        label({ text: line, at: place, offset: [0.7 * side, 0], ink: "accent" }).draw(pen);
      }
    },
  };
}
