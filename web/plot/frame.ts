import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import { grouped, roundShort, superscript, written } from "../text/numbers.ts";
import type { Axes, Axis } from "./geometry.ts";
import { width } from "./span.ts";

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Tick {
  value: number;
  label: string;
}

/** The one transform between data and CSS pixels, and the plotting area it fills. */
export interface Frame {
  x: Scale;
  y: Scale;
  left: number;
  right: number;
  top: number;
  bottom: number;
  xTicks: Tick[];
  yTicks: Tick[];
  /** From the plotting area out to the y axis's title. */
  gutter: number;
}

const scaleOf = (axis: Axis): Scale => (axis.log ? scaleLog() : scaleLinear()).domain(axis.domain);

function tickLabel(value: number): string {
  const rounded = roundShort(value, 10);
  return rounded.digits === "1" && rounded.exponent ? `10${superscript(rounded.exponent)}` : written(rounded);
}

function logTicks([from, to]: Axis["domain"], room: number): Tick[] {
  const [low, high] = [Math.floor(Math.log10(from)), Math.ceil(Math.log10(to))];
  const stride = Math.max(1, Math.ceil((high - low) / (room + 1)));
  const multiples = Math.log10(to / from) * 2.2 <= room + 1 ? [1, 2, 5] : [1];
  const values: number[] = [];
  for (let power = Math.floor(low / stride) * stride; power <= high; power += stride) {
    values.push(...multiples.map((multiple) => Number(`${multiple}e${power}`)));
  }
  const inside = values.filter((value) => value >= from && value <= to);
  const large = to > 1e5 && multiples.length === 1;
  return (inside.length >= 2 ? inside : scaleLinear([from, to], [0, 1]).ticks(room)).map((value) => ({
    value,
    label: large && value > 10 ? `10${superscript(Math.round(Math.log10(value)))}` : tickLabel(value),
  }));
}

function ticksOf(axis: Axis, room: number): Tick[] {
  if (axis.title === undefined) return [];
  if (axis.ticks) return axis.ticks;
  if (axis.log) return logTicks(axis.domain, room);
  const values = scaleOf(axis).ticks(Math.max(3, room));
  const ticks = values
    .filter((value) => !axis.whole || Number.isInteger(value))
    .map((value) => ({ value, label: tickLabel(value * (axis.times ?? 1)) }));
  // Beside 10,000, four digits are no year.
  const hasThousands = ticks.some(({ label }) => label.includes(","));
  return hasThousands
    ? ticks.map(({ value, label }) => ({ value, label: label.replace(/^−?\d{4}$/, grouped) }))
    : ticks;
}

/** `em` is the size of the axes' type, and `measure` gives the width of a label in it. */
export function frameFor(
  plot: Axes,
  size: { width: number; height: number },
  em: number,
  measure: (text: string) => number,
): Frame {
  let top = 0.6 * em;
  let bottom = size.height - (plot.x.title === undefined ? 0.3 : plot.x.title ? 3.1 : 1.8) * em;
  const yTicks = ticksOf(plot.y, Math.round((bottom - top) / (3.8 * em)));
  const gutter = Math.max(0, ...yTicks.map(({ label }) => measure(label))) + 0.55 * em;
  let left = plot.y.title ? gutter + 1.55 * em : gutter;
  let right = size.width - 0.7 * em;
  if (plot.equalUnits) {
    const shape = (Number(plot.equalUnits) * width(plot.x.domain)) / width(plot.y.domain);
    const spareWidth = Math.max(0, right - left - (bottom - top) * shape) / 2;
    const spareHeight = Math.max(0, bottom - top - (right - left) / shape) / 2;
    [left, right, top, bottom] = [left + spareWidth, right - spareWidth, top + spareHeight, bottom - spareHeight];
  }
  const widest = Math.max(0, ...ticksOf(plot.x, 6).map(({ label }) => measure(label)));
  const xTicks = ticksOf(plot.x, Math.floor((right - left) / Math.max(5.5 * em, 1.9 * widest)));
  const x = scaleOf(plot.x).range([left, right]);
  const y = scaleOf(plot.y).range([bottom, top]);
  return { x, y, left, right, top, bottom, xTicks, yTicks, gutter };
}
