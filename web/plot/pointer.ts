import { at } from "../core/lists.ts";
import type { Frame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { marksOf, type Plot } from "./plot.ts";
import { type PlotGroup, rowTerm } from "./plot-group.ts";
import { dataAt, type Hit, isInside, pixelOf, targetNear, termAt, turned } from "./reach.ts";

/** What the pointer and the keyboard need of the element that shows a plot. */
export interface Stage {
  plot: Plot;
  frame: Frame | undefined;
  plotGroup: PlotGroup;
  /** Makes a target the one that the keyboard and the Remove button act on. */
  choose(hit: Hit): void;
  /** Names a target in a tooltip. */
  point(hit: Hit | undefined): void;
  add(place: Point): void;
  /** The point that a finger has picked, and may now drag. */
  isPicked(hit: Hit): boolean;
  pick(hit: Hit | undefined): void;
  move(hit: Hit, to: Point): void;
  /** Where a target is, or is about to be drawn. */
  placeNow(hit: Hit): Point;
}

export const termOf = (plot: Plot, { targets, index }: Hit): string | undefined =>
  targets.termOf?.(index) ??
  (targets.ids ? rowTerm(at(targets.ids, index)) : marksOf(plot).find((mark) => mark.targets === targets)?.term);

const reach = (pointerType: string): number => (pointerType === "touch" ? 20 : 9);

function cursorFor(plot: Plot, hit: Hit | undefined): string {
  if (hit?.targets.select) return "pointer";
  if (!hit?.targets.move) return plot.turn ? "grab" : plot.press ? "crosshair" : "";
  return { x: "ew-resize", y: "ns-resize", both: "grab" }[hit.targets.along ?? "both"];
}

/** How long a finger must rest on a point to pick it up, in milliseconds. */
const hold = 350;

/**
 * Mouse, pen and touch on one plot. A finger is mostly there to scroll, so it drags only a handle's knob at once.
 * A point, or a line away from its knob, must first be picked by a tap or by resting on it.
 */
export class Pointer {
  readonly #stage: Stage;
  readonly #area: HTMLElement;
  #drag: { pointer: number; start: Point; begun: boolean; follow(pixel: Point): void } | undefined;
  #resting: { start: Point; timer: ReturnType<typeof setTimeout> } | undefined;
  #claimed = false;
  #isTouch = false;
  /** The press has done its work, and is no click on the plot. */
  #spent = false;

  constructor(stage: Stage, area: HTMLElement) {
    this.#stage = stage;
    this.#area = area;
    area.addEventListener("pointerdown", (event) => this.#down(event));
    area.addEventListener("pointermove", (event) => this.#move(event));
    area.addEventListener("lostpointercapture", () => this.release());
    area.addEventListener("pointerup", () => this.#stopResting());
    area.addEventListener("pointercancel", () => this.#stopResting());
    area.addEventListener("pointerleave", () => this.#isTouch || this.#hover(undefined, undefined));
    area.addEventListener("click", (event) => this.#click(event));
    area.addEventListener("dblclick", (event) => this.#doubleClick(event));
    for (const type of ["touchstart", "touchmove", "contextmenu"])
      area.addEventListener(
        type,
        (event) => this.#isTouch && this.#claimed && event.cancelable && event.preventDefault(),
        { passive: false },
      );
  }

  #stopResting(): void {
    clearTimeout(this.#resting?.timer);
    this.#resting = undefined;
  }

  release(): void {
    if (this.#drag?.begun) this.#stage.plotGroup.endGesture();
    this.#drag = undefined;
    this.#stopResting();
  }

  /** Right also inside a slide that CSS has scaled. */
  #pixel(event: MouseEvent): Point {
    const box = this.#area.getBoundingClientRect();
    const scale = this.#area.offsetWidth / box.width;
    return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  }

  #down(event: PointerEvent): void {
    const { plot, frame } = this.#stage;
    if (!frame || event.button !== 0 || this.#drag || event.target instanceof HTMLButtonElement) return;
    const start = this.#pixel(event);
    const hit = targetNear(plot, frame, start, reach(event.pointerType));
    [this.#isTouch, this.#claimed, this.#spent] = [event.pointerType === "touch", false, false];
    if (!hit || !this.#isTouch) {
      this.#grab(hit, start, event.pointerId);
      return;
    }
    const isNear = (each: Hit): boolean => {
      const [x, y] = pixelOf(frame, this.#stage.placeNow(each));
      return Math.hypot(x - start[0], y - start[1]) <= reach("touch") + 4;
    };
    const picked = targetNear(plot, frame, start, reach("touch"), (each) => this.#stage.isPicked(each));
    if (!hit.targets.ids && hit.targets.move && isNear(hit)) this.#grab(hit, start, event.pointerId);
    else if (picked?.targets.move) this.#grab(picked, start, event.pointerId);
    else {
      this.#grab(undefined, start, event.pointerId);
      const pickUp = (): void => {
        this.#stage.pick(hit);
        this.#grab(hit, start, event.pointerId);
      };
      if (hit.targets.move) this.#resting = { start, timer: setTimeout(pickUp, hold) };
    }
  }

  #grab(hit: Hit | undefined, start: Point, pointer: number): void {
    const { plot, frame } = this.#stage;
    const { turn, brush } = plot;
    if (!frame) return;
    let follow: ((pixel: Point) => void) | undefined;
    this.#spent = this.#claimed = hit?.targets.move !== undefined;
    if (hit) {
      this.#stage.choose(hit);
      this.#hover(hit, termOf(plot, hit));
      const [x, y] = pixelOf(frame, this.#stage.placeNow(hit));
      if (this.#claimed)
        follow = (pixel) => this.#stage.move(hit, dataAt(frame, [x + pixel[0] - start[0], y + pixel[1] - start[1]]));
    } else if (turn) {
      follow = (pixel) => turn.to(() => turned(turn, [(pixel[0] - start[0]) / 2, (pixel[1] - start[1]) / 2]));
    }
    if (!follow && brush) follow = (pixel) => brush(dataAt(frame, start), dataAt(frame, pixel));
    if (!follow) return;
    if (plot.isPad) this.#claimed = true;
    this.#drag = { pointer, start, begun: false, follow };
    this.#area.setPointerCapture(pointer);
  }

  #move(event: PointerEvent): void {
    const { plot, frame, plotGroup } = this.#stage;
    const pixel = this.#pixel(event);
    const drag = this.#drag;
    const from = ([x, y]: Point): Point => [Math.abs(pixel[0] - x), Math.abs(pixel[1] - y)];
    if (this.#resting && Math.hypot(...from(this.#resting.start)) > 8) this.#stopResting();
    if (drag) {
      // A hand that shakes while clicking must not change the data.
      const [across, down] = from(drag.start);
      // Nor may a finger that sets off downwards, which the browser is about to take for scrolling.
      const isUnsure =
        this.#isTouch && !this.#claimed ? across < Math.max(8, 1.5 * down) : Math.hypot(across, down) < 3;
      if ((isUnsure && !drag.begun) || event.pointerId !== drag.pointer) return;
      drag.begun = true;
      this.#spent = true;
      plotGroup.beginGesture();
      drag.follow(pixel);
    } else if (frame && event.pointerType !== "touch") {
      this.#isTouch = false;
      const hit = targetNear(plot, frame, pixel, reach(event.pointerType));
      this.#hover(hit, hit ? termOf(plot, hit) : termAt(plot, frame, pixel));
      this.#area.style.cursor = cursorFor(plot, hit);
    }
  }

  #hover(hit: Hit | undefined, term: string | undefined): void {
    this.#stage.point(hit);
    this.#stage.plotGroup.light(term);
  }

  #click(event: MouseEvent): void {
    const { plot, frame } = this.#stage;
    const pixel = this.#pixel(event);
    // A click that the keyboard made has no position.
    if (!frame || event.detail === 0 || this.#spent || event.target instanceof HTMLButtonElement) return;
    if (this.#isTouch) {
      // A finger has no hover, so its tap names what it is on.
      const hit = targetNear(plot, frame, pixel, this.#stage.plotGroup.drawing ? 10 : reach("touch"));
      this.#stage.pick(hit);
      this.#hover(hit, hit ? termOf(plot, hit) : termAt(plot, frame, pixel));
      if (hit) return;
    }
    if (!isInside(frame, pixel)) return;
    if (plot.press) plot.press(dataAt(frame, pixel));
    else if (this.#stage.plotGroup.drawing) this.#stage.add(dataAt(frame, pixel));
  }

  #doubleClick(event: MouseEvent): void {
    const { plot, frame } = this.#stage;
    const pixel = this.#pixel(event);
    // Two taps are more likely a try at zooming, or at picking a point.
    if (!frame || !isInside(frame, pixel) || this.#stage.plotGroup.drawing || this.#isTouch) return;
    const hit = targetNear(plot, frame, pixel, 6);
    if (hit?.targets.remove) hit.targets.remove(hit.index);
    else this.#stage.add(dataAt(frame, pixel));
  }
}
