// A crowd of dots, set pixel by pixel. A canvas takes several times as long to fill as many shapes.
import type { Pen } from "./pen.ts";
import { at, type Point } from "./plot.ts";
import { outlineOf } from "./shapes.ts";

/** Places within a pixel, each way: for a dot's centre, and for testing how much of a pixel it covers. */
const fine = 4;

interface Stamp {
  /** From the centre to the edge, in pixels. */
  reach: number;
  /** For each place of the centre: each covered pixel's column, row and coverage, from 0 to 255. */
  pixels: Int16Array[];
}

function isInside(corners: Point[], x: number, y: number): boolean {
  const crossings = corners.filter(([x0, y0], i) => {
    const [x1, y1] = at(corners, (i + 1) % corners.length);
    return y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0);
  });
  return crossings.length % 2 === 1;
}

function cut(shape: number, radius: number): Stamp {
  const corners = outlineOf(shape);
  const reach = Math.ceil(radius * (corners ? 1.6 : 1)) + 1;
  const covered: Point[] = [];
  for (let row = -reach * fine; row < reach * fine; row++) {
    for (let column = -reach * fine; column < reach * fine; column++) {
      const [x, y] = [(column + 0.5) / fine / radius, (row + 0.5) / fine / radius];
      if (corners ? isInside(corners, x, y) : x * x + y * y <= 1) covered.push([column, row]);
    }
  }
  const side = 2 * reach + 1;
  const pixels = Array.from({ length: fine * fine }, (_, place) => {
    const counts = new Uint8Array(side * side);
    for (const point of covered) {
      const across = Math.floor((point[0] + (place % fine)) / fine) + reach;
      const down = Math.floor((point[1] + Math.floor(place / fine)) / fine) + reach;
      counts[down * side + across] = at(counts, down * side + across) + 1;
    }
    const found: number[] = [];
    counts.forEach((count, i) => {
      if (count > 0)
        found.push((i % side) - reach, Math.floor(i / side) - reach, Math.round((255 * count) / fine ** 2));
    });
    return Int16Array.from(found);
  });
  return { reach, pixels };
}

const stamps = new Map<string, Stamp>();

function stampOf(shape: number, radius: number): Stamp {
  const size = Math.round(radius * 8) / 8;
  const key = `${shape} ${size}`;
  if (stamps.size > 200) stamps.clear();
  if (!stamps.has(key)) stamps.set(key, cut(shape, size));
  return stamps.get(key) as Stamp;
}

/** Whether stamping is the quicker way. Its cost follows the canvas's pixels, and not the dots. */
export const isCrowd = ({ context: { canvas } }: Pen, dots: number): boolean =>
  dots > Math.max(200, (canvas.width * canvas.height) / 1200);

const layers = new WeakMap<object, { image: ImageData; canvas: HTMLCanvasElement }>();

/** Panels side by side often show the same dots in the same places. */
let latest: { key: unknown[]; canvas: HTMLCanvasElement } | undefined;

/** Lays dots over the pen's canvas. `key` holds all that their look depends on, apart from the pen. */
export function layCrowd(pen: Pen, key: unknown[], opacity: number, stamp: (stamper: Stamper) => void): void {
  const { context, frame } = pen;
  // One point along a scale tells a logarithmic one from a linear one.
  const scales = [frame.x, frame.y].flatMap((scale) => [...scale.domain(), ...scale.range(), scale.invert(1)]);
  const whole = [
    ...key,
    ...scales,
    ...pen.palette,
    context.canvas.width,
    context.canvas.height,
    context.getTransform().a,
  ];
  if (latest?.key.length !== whole.length || latest.key.some((part, i) => part !== whole[i])) {
    const stamper = new Stamper(pen);
    stamp(stamper);
    latest = { key: whole, canvas: stamper.finish() };
    // Only within one drawing of the page, so that nothing is held on to.
    setTimeout(() => {
      latest = undefined;
    });
  }
  context.save();
  context.resetTransform();
  context.globalAlpha = pen.opacityOf(opacity);
  context.drawImage(latest.canvas, 0, 0);
  context.restore();
}

/** A clear layer the size of the pen's canvas, to stamp on. */
class Stamper {
  readonly #scale: DOMMatrix;
  readonly #layer: { image: ImageData; canvas: HTMLCanvasElement };

  constructor({ context }: Pen) {
    const { width, height } = context.canvas;
    const known = layers.get(context.canvas);
    const fits = known?.image.width === width && known.image.height === height;
    this.#layer = fits
      ? known
      : {
          image: new ImageData(width, height),
          canvas: Object.assign(document.createElement("canvas"), { width, height }),
        };
    layers.set(context.canvas, this.#layer);
    this.#layer.image.data.fill(0);
    this.#scale = context.getTransform();
  }

  /** Gives a function that stamps this kind of dot at a place in CSS pixels. */
  brush(shape: number, radius: number, [red = 0, green = 0, blue = 0]: number[]): (x: number, y: number) => void {
    const { data, width, height } = this.#layer.image;
    const whole = new Uint32Array(data.buffer);
    const [solid = 0] = new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer);
    const { a: across, d: down } = this.#scale;
    const { reach, pixels } = stampOf(shape, radius * across);
    return (x, y) => {
      const left = Math.round(x * across * fine);
      const top = Math.round(y * down * fine);
      const column = Math.floor(left / fine);
      const row = Math.floor(top / fine);
      if (!(column > -reach && column < width + reach && row > -reach && row < height + reach)) return;
      const stamp = pixels[(top - row * fine) * fine + left - column * fine] as Int16Array;
      for (let i = 0; i < stamp.length; i += 3) {
        const c = column + (stamp[i] as number);
        const pixel = (row + (stamp[i + 1] as number)) * width + c;
        const cover = stamp[i + 2] as number;
        if (c < 0 || c >= width || pixel < 0 || pixel >= whole.length) continue;
        const beneath = ((data[4 * pixel + 3] as number) * (255 - cover) + 255) >> 8;
        // Where an edge falls on another dot, the one that shows more gives the colour.
        if (cover >= beneath) whole[pixel] = solid;
        data[4 * pixel + 3] = cover + beneath;
      }
    };
  }

  finish(): HTMLCanvasElement {
    const { image, canvas } = this.#layer;
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  }
}
