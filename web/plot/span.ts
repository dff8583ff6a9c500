import { at, type Numbers } from "../core/lists.ts";
import type { Span } from "./geometry.ts";

/** From the least to the greatest finite value; [0, 1] if there are none. */
export function extent(...lists: Numbers[]): Span {
  let from = Number.POSITIVE_INFINITY;
  let to = Number.NEGATIVE_INFINITY;
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      const value = at(list, i);
      if (!Number.isFinite(value)) continue;
      if (value < from) from = value;
      if (value > to) to = value;
    }
  }
  return from <= to ? [from, to] : [0, 1];
}

/** With a margin at each end, and never of zero width. */
export function padded([from, to]: Span, share = 0.06): Span {
  const margin = to - from > 1e-12 * Math.abs(to) ? (to - from) * share : Math.abs(to) * 0.1 || 1;
  return [from - margin, to + margin];
}

/** The value a share of the way along a span. */
export const along = ([from, to]: Span, share: number): number => from + (to - from) * share;

export const clamp = (value: number, [from, to]: Span): number => Math.min(Math.max(value, from), to);

export const evenlySpaced = (span: Span, count: number): Float64Array =>
  new Float64Array(count).map((_, i) => along(span, i / (count - 1)));

export const width = ([from, to]: Span): number => to - from;

/** Widens one of two spans, so that their plot is `shape` times as wide as high when a unit of x is drawn as long as `ratio` units of y. */
export function shaped(x: Span, y: Span, ratio: number, shape: number): [Span, Span] {
  const height = Math.max(width(y), (width(x) * ratio) / shape);
  const around = (span: Span, size: number): Span => [along(span, 0.5) - size / 2, along(span, 0.5) + size / 2];
  return [around(x, (height * shape) / ratio), around(y, height)];
}

/** Rounded to about a thousandth of the span, so that dragged values have few digits. */
export function tidy(value: number, span: Span): number {
  const power = Math.floor(Math.log10(Math.abs(width(span)) / 600));
  return Number(`${Math.round(value / 10 ** power)}e${power}`);
}
