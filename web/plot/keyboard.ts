import { at } from "../core/lists.ts";
import type { Frame } from "./frame.ts";
import type { Point, Span } from "./geometry.ts";
import type { Stage } from "./pointer.ts";
import { dataAt, type Hit, pixelOf, placeOf, turned } from "./reach.ts";
import { reachable } from "./sample.ts";
import { clamp } from "./span.ts";

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const jumps: Record<string, number> = {
  PageDown: 1,
  n: 1,
  PageUp: -1,
  p: -1,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

export function keyHelp({ targets }: Hit, canAdd: boolean): string {
  return [
    targets.ids && "N and P: the next and the previous one.",
    targets.move && "Arrows move it, faster with Shift.",
    targets.remove && "Delete removes it.",
    targets.ids && canAdd && "A adds one.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Another member of the same cloud, counting from left to right. */
export function neighbour({ targets, index }: Hit, places: number): Hit {
  const order = [...new Set([...reachable(targets), index])]
    .filter((i) => !Number.isNaN(at(targets.x, i) + at(targets.y, i)))
    .sort((a, b) => at(targets.x, a) - at(targets.x, b) || at(targets.y, a) - at(targets.y, b));
  return { targets, index: order[clamp(order.indexOf(index) + places, [0, order.length - 1])] ?? index };
}

function nudged(hit: Hit, place: Point, frame: Frame, [right, down]: Point, times: number): Point {
  const [px, py] = pixelOf(frame, place);
  const [x, y] = dataAt(frame, [
    px + (right * times * (frame.right - frame.left)) / 100,
    py + (down * times * (frame.bottom - frame.top)) / 100,
  ]);
  const { stride } = hit.targets;
  const strode = (axis: "x" | "y", from: number, steps: number): number | undefined =>
    stride?.[axis] && clamp(from + steps * times * stride[axis], frame[axis].domain() as unknown as Span);
  return right ? [strode("x", place[0], right) ?? x, place[1]] : [place[0], strode("y", place[1], -down) ?? y];
}

const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** A key pressed on a handle or a point. */
export function keyOnTarget(stage: Stage, hit: Hit, event: KeyboardEvent): void {
  const { frame, plot, plotGroup } = stage;
  const { targets } = hit;
  if (!frame || isShortcut(event)) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const arrow = arrows[key];
  const times = event.shiftKey ? 10 : 1;
  // A row that lacks one of the two values is nowhere on the plot.
  const isPlaced = placeOf(hit).every(Number.isFinite);
  const jump = jumps[key] ?? (arrow && !(targets.move && isPlaced) ? arrow[0] + arrow[1] : undefined);
  if (jump !== undefined && targets.ids) {
    stage.choose(neighbour(hit, jump * times));
  } else if (arrow && targets.move) {
    plotGroup.beginGesture();
    const [right, down] = arrow;
    const directions = { x: [right - down, 0], y: [0, down - right], both: arrow } as const;
    stage.move(hit, nudged(hit, stage.placeNow(hit), frame, directions[targets.along ?? "both"], times));
  } else if ((key === "Delete" || key === "Backspace") && targets.remove) {
    const next = neighbour(hit, 1);
    stage.choose(next.index === hit.index ? neighbour(hit, -1) : next);
    targets.remove(hit.index);
  } else if ((key === "a" || key === "Insert") && plot.add && isPlaced) {
    const [x, y] = pixelOf(frame, placeOf(hit));
    stage.add(dataAt(frame, [x + 14, y]));
  } else {
    return;
  }
  event.preventDefault();
}

export function keyOnTurntable({ plot }: Stage, event: KeyboardEvent): void {
  const arrow = arrows[event.key];
  if (!arrow || !plot.turn || isShortcut(event)) return;
  plot.turn.to((now) => turned(now, [6 * arrow[0], 6 * arrow[1]]));
  event.preventDefault();
}
