// Lays a crowd of stamped dots over a canvas.

import type { Numbers } from "../core/lists.ts";
import type { Scale } from "./frame.ts";
import { isTracing } from "./paths.ts";
import type { Ink, Pen } from "./pen.ts";
import { fine, type Look, type Places, StampedPicture } from "./stamps.ts";

interface Crowd {
  x: Numbers;
  y: Numbers;
  /** Which of them to draw. */
  rows: Int32Array;
  /** Below 0, a dot has no class. */
  classOf(row: number): number;
  inkOf(group: number): Ink;
  radius: number;
  opacity: number;
}

interface Layer {
  image: ImageData;
  picture: StampedPicture;
  canvas: HTMLCanvasElement;
}

/** Whether stamping is the quicker way. Its cost follows the canvas's pixels and the cutting of stamps, and not the dots. */
export const isCrowd = ({ context: { canvas } }: Pen, dots: number): boolean =>
  !isTracing() && dots > Math.max(500, (canvas.width * canvas.height) / 1200);

/** Each crowd of a canvas has its own, so that one which stands still is not stamped again. */
const layers = new WeakMap<object, Layer[]>();

function layerOver(beneath: HTMLCanvasElement, crowd: number): Layer {
  const { width, height } = beneath;
  const all = layers.get(beneath) ?? [];
  const known = all[crowd];
  if (known?.image.width === width && known.image.height === height) return known;
  const image = new ImageData(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const layer = { image, canvas, picture: new StampedPicture(image) };
  all[crowd] = layer;
  layers.set(beneath, all);
  return layer;
}

/** Where a dot that is missing, or too far off for a whole number to say, is put. */
const nowhere = -1e6;

/** From data to `fine` parts of a pixel. A linear scale is worked out here, in a fraction of the time. */
function placing(scale: Scale, ratio: number): (value: number) => number {
  const [from = 0, to = 1] = scale.domain();
  const [start, end] = [scale(from), scale(to)];
  const isLinear = !("base" in scale) && from !== to;
  return (value) => {
    const place = (isLinear ? start + ((value - from) / (to - from)) * (end - start) : scale(value)) * ratio * fine;
    return Math.abs(place) < -nowhere ? Math.round(place) : nowhere;
  };
}

function arranged(pen: Pen, { x, y, rows, classOf, inkOf, radius }: Crowd): [Places, Look] {
  const { a: across, d: down } = pen.context.getTransform();
  const [toAcross, toDown] = [placing(pen.frame.x, across), placing(pen.frame.y, down)];
  const places = new Int32Array(3 * rows.length);
  const groups: number[] = [];
  rows.forEach((row, i) => {
    const group = classOf(row);
    if (!groups.includes(group)) groups.push(group);
    places[3 * i] = toAcross(x[row] as number);
    places[3 * i + 1] = toDown(y[row] as number);
    places[3 * i + 2] = groups.indexOf(group);
  });
  const brushes = groups.map((group) => ({
    shape: Math.max(0, group),
    channels: pen.channels(inkOf(group)),
  }));
  return [places, { radius: radius * across, brushes }];
}

export function layCrowd(pen: Pen, crowd: Crowd): void {
  const { context } = pen;
  const { image, picture, canvas } = layerOver(context.canvas, pen.crowds++);
  const changed = picture.show(...arranged(pen, crowd));
  if (changed) {
    const [left, top, right, bottom] = changed;
    canvas.getContext("2d")?.putImageData(image, 0, 0, left, top, right - left, bottom - top);
  }
  context.save();
  context.resetTransform();
  context.globalAlpha = pen.opacityOf(crowd.opacity);
  context.drawImage(canvas, 0, 0);
  context.restore();
}
