// The polynomial that most of the views put to the test.
import { sampleOf } from "../../data/sources.ts";
import { numbersOf, pick, type Table, tableOf } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Fitted } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { evenlySpaced, extent } from "../../plot/span.ts";
import { requireDifferent, spanOf } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

export interface Problem {
  table: Table;
  x: string;
  y: string;
  grid: Float64Array;
  /** Of generated data, where more can be drawn and the truth is known. */
  sample: { size: number; noise: number; seed: number } | undefined;
}

export function problemOf({ data, options: { x, y } }: LabInputs): Problem {
  requireDifferent(x, y);
  const sample = data.source.name === "wave" && x === "x" ? sampleOf(data.source) : undefined;
  return { table: pick(data.table, x, y), x, y, grid: evenlySpaced(spanOf(data, x, 0), 160), sample };
}

export const powersOf = (x: string, degree: number): string =>
  degree === 1 ? rName(x) : `poly(${rName(x)}, ${degree}, raw = TRUE)`;

export const specOf = ({ x, y }: Problem, degree: number): Spec => ({
  model: "linear",
  formula: `${rName(y)} ~ ${powersOf(x, degree)}`,
});

/** An error that is only the rounding of an exact fit is 0. */
export const withoutRounding = (error: number, { table, y }: Problem): number =>
  error < 1e-20 * Math.max(...extent(numbersOf(table, y)).map(Math.abs)) ** 2 ? 0 : error;

export const curveOf = async (engine: Remote, fit: Fitted, x: string, at: Float64Array): Promise<Float64Array> =>
  Float64Array.from((await engine.predict(fit, tableOf([x, at]))).values ?? []);
