import { builtin } from "../../data/builtins.ts";
import { gather, numbersOf, pick, type Table } from "../../data/table.ts";
import type { NormalEquations, SolvingCost } from "../../engine/core.ts";
import { formulaOf } from "../../engine/formulas.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Point } from "../../plot/geometry.ts";
import { along } from "../../plot/span.ts";
import { requireDifferent, spanBeside } from "../kit/plots/points.ts";
import type { LabInputs } from "./options.ts";

export const quartet = ["anscombe-1", "anscombe-2", "anscombe-3", "anscombe-4"] as const;

export const featureCounts = [1, 9, 99, 999];

export interface Result {
  yours: Fit;
  best: Fit;
  mean: Fit;
  /** Of the rows that were fitted. */
  x: Float64Array;
  equations: NormalEquations;
  costs: SolvingCost[];
  anscombe: { table: Table; fit: Fit }[];
}

/** With few enough digits that the formula shows the line exactly. */
export function lineThrough([x0, y0]: Point, [x1, y1]: Point): number[] {
  const slope = Number(((y1 - y0) / (x1 - x0)).toPrecision(4));
  return [Number((y0 - slope * x0).toPrecision(5)), slope];
}

function firstGuess({ data, options: { x, y } }: LabInputs): number[] {
  const unedited = { ...data, atRest: data.original };
  const place = (across: number, up: number): Point => [
    along(spanBeside(unedited, x, [y]), across),
    along(spanBeside(unedited, y, [x]), up),
  ];
  return lineThrough(place(0.2, 0.45), place(0.8, 0.3)).map((value) => Number(value.toPrecision(3)));
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { x, y, line } = inputs.options;
  requireDifferent(x, y);
  const table = pick(inputs.data.table, x, y);
  const formula = formulaOf(y, x);
  const [best, yours, mean, equations, anscombe] = await Promise.all([
    engine.fit(table, { model: "linear", formula }),
    engine.fit(table, { model: "linear", formula, solver: "given", theta: line ?? firstGuess(inputs) }),
    // Subtracting x, not leaving it out, drops the same incomplete rows.
    engine.fit(table, { model: "linear", formula: `${formulaOf(y)} - .` }),
    engine.normalEquations(table, formula),
    Promise.all(
      quartet.map(async (name) => {
        const set = builtin(name).table;
        return { table: set, fit: await engine.fit(set, { model: "linear", formula: "y ~ x" }) };
      }),
    ),
  ]);
  const costs = await Promise.all(featureCounts.map((m) => engine.solvingCost(best.n, m)));
  return { yours, best, mean, x: gather(numbersOf(table, x), best.cases.rows), equations, costs, anscombe };
}
