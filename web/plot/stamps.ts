// Dots set pixel by pixel. A canvas takes several times as long to fill as many shapes.

import { at } from "../core/lists.ts";
import type { Point } from "./geometry.ts";
import { outlineOf } from "./shapes.ts";

/** Places within a pixel, each way: for a dot's centre, and for testing how much of a pixel it covers. */
export const fine = 4;

/** For each place of the centre: each covered pixel's column, row and coverage, from 0 to 255. */
type Stamp = Int16Array[];

/** From the centre to beyond the edge of any shape, in pixels. */
const reachOf = (radius: number): number => Math.ceil(radius * 1.6) + 2;

function isInside(corners: Point[], x: number, y: number): boolean {
  const crossings = corners.filter(([x0, y0], i) => {
    const [x1, y1] = at(corners, (i + 1) % corners.length);
    return y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0);
  });
  return crossings.length % 2 === 1;
}

function cut(shape: number, radius: number): Stamp {
  const corners = outlineOf(shape);
  const reach = reachOf(radius);
  const covered: Point[] = [];
  for (let row = -reach * fine; row < reach * fine; row++) {
    for (let column = -reach * fine; column < reach * fine; column++) {
      const [x, y] = [(column + 0.5) / fine / radius, (row + 0.5) / fine / radius];
      if (corners ? isInside(corners, x, y) : x * x + y * y <= 1) covered.push([column, row]);
    }
  }
  const side = 2 * reach + 1;
  return Array.from({ length: fine * fine }, (_, place) => {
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
}

const stamps = new Map<string, Stamp>();

function stampOf(shape: number, radius: number): Stamp {
  const size = Math.round(radius * 8) / 8;
  const key = `${shape} ${size}`;
  if (stamps.size > 200) stamps.clear();
  if (!stamps.has(key)) stamps.set(key, cut(shape, size));
  return stamps.get(key) as Stamp;
}

/** Three numbers for each dot: its centre across and down, in `fine` parts of a pixel, and its brush. */
export type Places = Int32Array;

export interface Look {
  radius: number;
  brushes: { shape: number; channels: number[] }[];
}

/** In pixels. The right and bottom edges are outside it. */
export type Box = [left: number, top: number, right: number, bottom: number];

/** A clear picture with dots on it. Only the part where dots have moved is stamped again. */
export class StampedPicture {
  readonly #image: Pick<ImageData, "data" | "width" | "height">;
  readonly #pixels: Uint32Array;
  #places: Places = new Int32Array();
  #look = "";

  constructor(image: Pick<ImageData, "data" | "width" | "height">) {
    this.#image = image;
    this.#pixels = new Uint32Array(image.data.buffer);
  }

  /** Gives the part that changed, if any. */
  show(places: Places, look: Look): Box | undefined {
    const { width, height } = this.#image;
    const name = JSON.stringify(look);
    const isAlike = name === this.#look && places.length === this.#places.length;
    const box: Box = isAlike ? this.#aroundMoved(places, reachOf(look.radius)) : [0, 0, width, height];
    [this.#places, this.#look] = [places, name];
    if (box[0] >= box[2] || box[1] >= box[3]) return undefined;
    this.#stampWithin(box, look);
    return box;
  }

  #aroundMoved(places: Places, reach: number): Box {
    const { width, height } = this.#image;
    const before = this.#places;
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let i = 0; i < places.length; i += 3) {
      if (places[i] === before[i] && places[i + 1] === before[i + 1] && places[i + 2] === before[i + 2]) continue;
      for (const each of [before, places]) {
        const [column, row] = [Math.floor(at(each, i) / fine), Math.floor(at(each, i + 1) / fine)];
        left = Math.min(left, column - reach);
        top = Math.min(top, row - reach);
        right = Math.max(right, column + reach + 1);
        bottom = Math.max(bottom, row + reach + 1);
      }
    }
    return [Math.max(0, left), Math.max(0, top), Math.min(width, right), Math.min(height, bottom)];
  }

  #stampWithin([left, top, right, bottom]: Box, { radius, brushes }: Look): void {
    const { data, width } = this.#image;
    const [pixels, places, reach] = [this.#pixels, this.#places, reachOf(radius)];
    const shapes = brushes.map(({ shape }) => stampOf(shape, radius));
    const colours = new Uint32Array(Uint8Array.from(brushes.flatMap(({ channels }) => [...channels, 255])).buffer);
    for (let row = top; row < bottom; row++) pixels.fill(0, row * width + left, row * width + right);
    for (let dot = 0; dot < places.length; dot += 3) {
      const across = places[dot] as number;
      const down = places[dot + 1] as number;
      const brush = places[dot + 2] as number;
      const column = Math.floor(across / fine);
      const row = Math.floor(down / fine);
      if (column + reach < left || column - reach >= right || row + reach < top || row - reach >= bottom) continue;
      const stamp = shapes[brush]?.[(down - row * fine) * fine + across - column * fine] as Int16Array;
      for (let i = 0; i < stamp.length; i += 3) {
        const x = column + (stamp[i] as number);
        const y = row + (stamp[i + 1] as number);
        if (x < left || x >= right || y < top || y >= bottom) continue;
        const pixel = y * width + x;
        const cover = stamp[i + 2] as number;
        const beneath = ((data[4 * pixel + 3] as number) * (255 - cover) + 255) >> 8;
        // Where an edge falls on another dot, the one that shows more gives the colour.
        if (cover >= beneath) pixels[pixel] = colours[brush] as number;
        data[4 * pixel + 3] = cover + beneath;
      }
    }
  }
}
