import { tableOf } from "../../data/table.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { pixelNames } from "../kit/plots/digits.ts";

export interface Reading {
  pixels: Float64Array;
  /** None for a blank pad. */
  answer: { digit: string; chances: Float64Array } | undefined;
}

/** A 3, until the student draws. */
export const example = [
  [30, 78, 40, 86, 54, 87, 65, 79, 65, 66, 56, 56, 45, 53, 58, 50, 69, 40, 69, 26, 58, 16, 43, 14, 29, 21],
];

export async function readDigit(engine: Remote, fit: Fit, strokes: number[][] | null): Promise<Reading> {
  const pixels = await engine.pixelsOfStrokes((strokes ?? example).map((stroke) => Float64Array.from(stroke)));
  if (!pixels.some((count) => count > 0)) return { pixels, answer: undefined };
  const row = tableOf(...pixelNames.map((name, j): [string, Float64Array] => [name, pixels.slice(j, j + 1)]));
  const { labels, probabilities = new Float64Array() } = await engine.predict(fit, row);
  return { pixels, answer: { digit: labels?.[0] ?? "", chances: probabilities } };
}
