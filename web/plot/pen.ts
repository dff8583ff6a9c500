import { at, type Numbers } from "../core/lists.ts";
import { inNotation } from "../text/notation.ts";
import type { Frame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { newPath } from "./paths.ts";
import { drawnOf, sampleNote } from "./sample.ts";

/** A colour by its role, read from the CSS property of the same name. A number is a class. */
export type Ink = "ink" | "muted" | "faint" | "rule" | "paper" | "accent" | "warn" | "right" | number;

const classColours = 8;

export const inkProperty = (ink: Ink): string =>
  typeof ink === "number" ? `--class-${ink % classColours}` : `--${ink}`;

export interface Stroke {
  ink?: Ink;
  width?: number;
  opacity?: number;
  dashed?: boolean;
}

export interface Lettering {
  ink?: Ink;
  align?: CanvasTextAlign;
  baseline?: CanvasTextBaseline;
  bold?: boolean;
  /** Leave out the outline in the paper's colour that keeps text legible over marks. */
  bare?: boolean;
}

/** The part of a segment within a wide border around the canvas. A canvas loses lines that run far off. */
function nearby([x0, y0]: Point, [x1, y1]: Point): [Point, Point] | undefined {
  const far = 8000;
  let [from, to] = [0, 1];
  for (const [start, change] of [
    [x0, x1 - x0],
    [y0, y1 - y0],
  ] as const) {
    const ends = [(-far - start) / change, (far - start) / change];
    from = Math.max(from, Math.min(...ends));
    to = Math.min(to, Math.max(...ends));
  }
  const point = (share: number): Point => [x0 + share * (x1 - x0), y0 + share * (y1 - y0)];
  return from < to ? [point(from), point(to)] : undefined;
}

/** What marks draw with. Its own coordinates are CSS pixels. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly frame: Frame;
  readonly em: number;
  /** The term that is being pointed at. */
  readonly spotlight: string | undefined;
  /** Whether that is the term of the mark being drawn. */
  isHighlighted = false;
  /** Says so, once a mark has drawn only some of its rows. */
  sampled: string | undefined;
  /** How many crowds of dots it has laid. */
  crowds = 0;
  readonly #style: CSSStyleDeclaration;
  readonly #family: string;
  /** Lines are thicker still in projector mode. */
  readonly #weight: number;
  readonly #colours = new Map<Ink, string>();

  constructor(context: CanvasRenderingContext2D, frame: Frame, style: CSSStyleDeclaration, spotlight?: string) {
    this.context = context;
    this.frame = frame;
    this.spotlight = spotlight;
    this.em = Number.parseFloat(style.fontSize);
    this.#style = style;
    this.#family = style.fontFamily;
    this.#weight = Number(style.getPropertyValue("--weight")) || 1;
  }

  /** Lines and points grow with the type, so that one setting suits a projector. */
  get zoom(): number {
    return this.em / 13;
  }

  thicknessOf(width: number): number {
    const thickness = width * this.zoom * this.#weight;
    // A line of just one pixel has a far quicker way of being drawn.
    return thickness > 1 && thickness < 1.2 ? 1 : thickness;
  }

  colour(ink: Ink): string {
    if (!this.#colours.has(ink)) this.#colours.set(ink, this.#style.getPropertyValue(inkProperty(ink)).trim());
    return this.#colours.get(ink) as string;
  }

  /** Red, green and blue, from 0 to 255. */
  channels(ink: Ink): number[] {
    // The canvas writes any opaque colour back as #rrggbb.
    this.context.fillStyle = this.colour(ink);
    return [1, 3, 5].map((start) => Number.parseInt(String(this.context.fillStyle).slice(start, start + 2), 16));
  }

  /** Which of `count` rows to draw. */
  rows(count: number): Int32Array {
    const drawn = drawnOf(count);
    this.sampled ??= sampleNote(drawn.length, count);
    return drawn;
  }

  pixel([x, y]: Point): Point {
    return [this.frame.x(x), this.frame.y(y)];
  }

  /** A line through data points, broken at any that is missing. */
  trace(xs: Numbers, ys: Numbers, path = newPath()): Path2D {
    let last: Point | undefined;
    let joined = false;
    for (let i = 0; i < xs.length; i++) {
      const point = this.pixel([at(xs, i), at(ys, i)]);
      const reach = Math.abs(point[0]) + Math.abs(point[1]);
      if (joined && reach < 8000) path.lineTo(...point);
      else if (last && Number.isFinite(reach)) {
        const part = nearby(last, point);
        if (part) path.moveTo(...part[0]);
        if (part) path.lineTo(...part[1]);
      } else if (reach < 8000) path.moveTo(...point);
      joined = reach < 8000;
      last = Number.isFinite(reach) ? point : undefined;
    }
    return path;
  }

  /** Upright lines, from each [x, y] to its other y. As one path, a thousand would take three frames. */
  strokeUprights(
    lines: Iterable<[x: number, from: number, to: number]>,
    { ink = "ink", width = 1.5, opacity = 1 }: Stroke,
  ): void {
    const { context, frame } = this;
    const thickness = width * this.zoom * this.#weight * (this.isHighlighted ? 1.5 : 1);
    const within = (y: number): number => Math.min(frame.bottom + 1, Math.max(frame.top - 1, y));
    context.fillStyle = this.colour(ink);
    context.globalAlpha = this.isHighlighted ? 1 : opacity;
    for (const [x, from, to] of lines)
      context.fillRect(x - thickness / 2, within(from), thickness, within(to) - within(from));
    context.globalAlpha = 1;
  }

  stroke(path: Path2D, stroke: Stroke = {}): void {
    this.strokeEach([path], stroke);
  }

  /** Many small paths are painted several times as fast as one that holds them all. */
  strokeEach(paths: Path2D[], { ink = "ink", width = 1.5, opacity = 1, dashed = false }: Stroke): void {
    const { context, zoom } = this;
    context.strokeStyle = this.colour(ink);
    context.lineCap = "round";
    context.lineJoin = "round";
    if (this.isHighlighted) {
      context.globalAlpha = 0.22;
      context.lineWidth = (width < 1.3 ? 2.5 : width + 7) * zoom;
      for (const path of paths) context.stroke(path);
    }
    context.globalAlpha = this.isHighlighted ? 1 : opacity;
    context.lineWidth = this.thicknessOf(width);
    context.setLineDash(dashed ? [5 * zoom, (4 + width) * zoom] : []);
    for (const path of paths) context.stroke(path);
    context.setLineDash([]);
    context.globalAlpha = 1;
  }

  /** Deeper for a mark that is pointed at. */
  opacityOf(opacity: number): number {
    return this.isHighlighted ? Math.min(1, opacity * 1.7) : opacity;
  }

  fill(path: Path2D, ink: Ink, opacity = 1): void {
    this.context.fillStyle = this.colour(ink);
    this.context.globalAlpha = this.opacityOf(opacity);
    this.context.fill(path);
    this.context.globalAlpha = 1;
  }

  #setFont(bold: boolean): void {
    this.context.font = `${bold ? 600 : 400} ${this.em}px ${this.#family}`;
  }

  measure(text: string, bold = false): number {
    this.#setFont(bold);
    return this.context.measureText(text).width;
  }

  /** `text`, cut short with an ellipsis if it is wider than `room`. */
  fitted(text: string, room: number): string {
    const full = this.measure(text);
    return full <= room ? text : `${text.slice(0, Math.max(1, Math.floor((text.length * room) / full) - 1))}…`;
  }

  write(
    text: string,
    [x, y]: Point,
    { ink = "ink", align = "center", baseline = "middle", bold, bare }: Lettering = {},
  ): void {
    const { context } = this;
    this.#setFont(bold || this.isHighlighted);
    context.textAlign = align;
    context.textBaseline = baseline;
    if (!bare) {
      context.lineJoin = "round";
      context.lineWidth = 4 * this.zoom;
      context.strokeStyle = this.colour("paper");
      context.strokeText(inNotation(text), x, y);
    }
    context.fillStyle = this.colour(ink);
    context.fillText(inNotation(text), x, y);
  }
}

export function segmentPath(from: Point, to: Point, path = newPath()): Path2D {
  const part = nearby(from, to);
  if (part) path.moveTo(...part[0]);
  if (part) path.lineTo(...part[1]);
  return path;
}

export function distanceToSegment([x, y]: Point, [x0, y0]: Point, [x1, y1]: Point): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const share = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x - x0 - share * dx, y - y0 - share * dy);
}
