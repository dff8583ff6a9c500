// The polynomial that most of the views put to the test.
import { sampleOf } from "../../data/sources.ts";
import { numbersOf, pick, type Table, tableOf } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Fitted } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { evenlySpaced, extent } from "../../plot/span.ts";
import { requireDifferent, spanBeside } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

export interface Problem {
  table: Table;
  x: string;
  y: string;
  grid: Float64Array;
  /** An error below this is only the rounding of an exact fit. */
  rounding: number;
  /** Of generated data, where more can be drawn and the truth is known. */
  sample: { size: number; noise: number; seed: number } | undefined;
}

export function problemOf({ data, options: { x, y } }: LabInputs): Problem {
  requireDifferent(x, y);
  const sample = data.source.name === "wave" && x === "x" ? sampleOf(data.source) : undefined;
  const rounding = 1e-20 * Math.max(...extent(numbersOf(data.table, y)).map(Math.abs)) ** 2;
  return {
    table: pick(data.table, x, y),
    x,
    y,
    grid: evenlySpaced(spanBeside(data, x, [y], 0), 160),
    rounding,
    sample,
  };
}

export const specOf = ({ x, y }: Problem, degree: number): Spec => ({
  model: "linear",
  formula: `${rName(y)} ~ ${degree === 1 ? rName(x) : `poly(${rName(x)}, ${degree}, raw = TRUE)`}`,
});

export const withoutRounding = (error: number, { rounding }: Problem): number => (error < rounding ? 0 : error);

export const curveOf = async (engine: Remote, fit: Fitted, x: string, at: Float64Array): Promise<Float64Array> =>
  Float64Array.from((await engine.predict(fit, tableOf([x, at]))).values ?? []);
