// Positions as closely as an eye can read them off an axis.
import { least, pairs, tickStep } from "d3-array";
import { scaleLinear } from "d3-scale";
import { short } from "../text/numbers.ts";
import type { Axis } from "./geometry.ts";
import type { Plot } from "./plot.ts";

/** Into how many parts an axis is read: by eye, and for what the reader has placed themselves. */
export const parts = { eye: 25, hand: 500 };

/** Between ticks that are numbers, a number; among names, the nearest. Several scales along one axis cannot be read. */
function amongTicks(ticks: NonNullable<Axis["ticks"]>, value: number): string | undefined {
  const numbers = ticks.map(({ label }) =>
    /^[−\d.,]+( %)?$/.test(label) ? Number.parseFloat(label.replace("−", "-").replaceAll(",", "")) : Number.NaN,
  );
  if (ticks.length < 2 || numbers.some(Number.isNaN))
    return least(ticks, (tick) => Math.abs(tick.value - value))?.label;
  if (pairs(numbers).some(([a, b]) => a >= b)) return undefined;
  const scale = scaleLinear(
    ticks.map((tick) => tick.value),
    numbers,
  );
  const exact = ticks.find((tick) => tick.value === value)?.label;
  return exact ?? `${short(scale(value), 2)}${ticks[0]?.label.endsWith("%") ? " %" : ""}`;
}

/** Nothing, where the axis has no ticks. */
export function readOff(axis: Axis, value: number, count = parts.eye): string | undefined {
  if (axis.title === undefined || !Number.isFinite(value)) return undefined;
  const rounded = (step: number): number => step * Math.round(value / step) + 0;
  if (axis.ticks)
    return amongTicks(
      axis.ticks,
      axis.log || axis.ticks.some((tick) => tick.value === value)
        ? value
        : rounded(Math.abs(tickStep(...axis.domain, count))),
    );
  if (axis.whole && Number.isInteger(value)) return short(value);
  const scaled = value * (axis.times ?? 1);
  if (axis.log) return short(scaled, count > parts.eye ? 3 : 2);
  const step = Math.abs(tickStep(...axis.domain, count) * (axis.times ?? 1));
  return short(step * Math.round(scaled / step) + 0);
}

export const axisName = (plot: Plot, side: "x" | "y"): string => plot[side].title || (side === "x" ? "across" : "up");

const withoutUnit = (name: string): string => name.replace(/ \(.*\)$/, "");

/** "weight 2500, mpg 20", without any side that cannot be read; or for short, "(2500, 20)". */
export function placeText(plot: Plot, place: readonly (number | undefined)[], count?: number, isShort = false): string {
  const sides = (["x", "y"] as const).flatMap((side, j) => {
    const text = readOff(plot[side], place[j] ?? Number.NaN, count);
    return text === undefined ? [] : { text, name: plot[side].title ? `${withoutUnit(plot[side].title)} ` : "" };
  });
  if (isShort && sides.length === 2) return `(${sides.map(({ text }) => text).join(", ")})`;
  return sides.map(({ name, text }) => name + text).join(", ");
}
