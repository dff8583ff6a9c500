import { range } from "d3-array";
import { unlessRefused } from "../../data/error.ts";
import { pick, rowCount, type Table, tableOf, takeRows } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import { formulaOf, rName } from "../../engine/formulas.ts";
import type { Progress } from "../../engine/host.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Span } from "../../plot/geometry.ts";
import { evenlySpaced, padded } from "../../plot/span.ts";
import { thetaOf } from "../kit/fits.ts";
import type { ErrorCurves } from "../kit/plots/error-curves.ts";
import { requireDifferent, spanBeside } from "../kit/plots/points.ts";
import { highestDegree, type LabInputs } from "./options.ts";

type Options = LabInputs["options"];

/** A kind of model, whatever its degree. */
export type Family = Pick<Options, "x" | "y" | "basis" | "orthogonal" | "ridge">;

export const familyOf = ({ x, y, basis, orthogonal, penalised, ridge }: Options): Family => ({
  x,
  y,
  basis,
  orthogonal,
  ridge: penalised ? ridge : 0,
});

export function specOf({ x, y, basis, orthogonal, ridge }: Family, degree: number): Spec {
  if (basis !== "powers") return { model: "linear", formula: formulaOf(y, x), basis, basisSize: degree, ridge };
  return {
    model: "linear",
    formula: `${rName(y)} ~ poly(${rName(x)}, ${degree}${orthogonal ? "" : ", raw = TRUE"})`,
    ridge,
  };
}

export interface Result {
  fit: Fit;
  span: Span;
  grid: Float64Array;
  curve: Float64Array;
  /** θⱼ·φⱼ(x) along the grid, the constant first. */
  parts: Float64Array[];
}

const gridOver = (span: Span): Float64Array => evenlySpaced(span, 260);

async function curveOf(engine: Remote, fit: Fit, x: string, span: Span): Promise<Float64Array> {
  return (await engine.predict(fit, tableOf([x, gridOver(span)]))).values as Float64Array;
}

export async function compute(engine: Remote, { data, options }: LabInputs): Promise<Result> {
  const { x, y, degree, beyond } = options;
  requireDifferent(x, y);
  const fit = await engine.fit(pick(data.table, x, y), specOf(familyOf(options), degree));
  const own = spanBeside(data, x, [y]);
  const span = beyond ? padded(own, 0.35) : own;
  const grid = gridOver(span);
  const [curve, parts] = await Promise.all([
    curveOf(engine, fit, x, span),
    engine.weightedColumns(tableOf([x, grid]), fit.predictor.recipe, thetaOf(fit)),
  ]);
  return { fit, span, grid, curve, parts };
}

export interface SlowRequest {
  table: Table;
  family: Family;
  seed: number;
  span: Span;
  others: Options["others"];
  /** Of the resamples, if they are wanted. */
  degree: number;
}

export interface SlowAnswer {
  errors: ErrorCurves;
  curves: { degree: number; values: Float64Array }[];
}

const overlaidDegrees = [1, 2, 5, 12];

async function otherCurves(
  engine: Remote,
  { table, family, seed, span, others, degree }: SlowRequest,
): Promise<SlowAnswer["curves"]> {
  const curves: SlowAnswer["curves"] = [];
  const wanted = { none: [], degrees: overlaidDegrees, samples: Array<number>(20).fill(degree) }[others];
  for (const [k, size] of wanted.entries()) {
    const rows =
      others === "samples" ? takeRows(table, await engine.bootstrapRows(rowCount(table), 100 * seed + k)) : table;
    const fit = await unlessRefused(engine.fit(rows, specOf(family, size)));
    if (fit) curves.push({ degree: size, values: await curveOf(engine, fit, family.x, span) });
  }
  return curves;
}

export async function study(engine: Remote, request: SlowRequest, onProgress: Progress): Promise<SlowAnswer> {
  const { table, family, seed } = request;
  const errors: Required<ErrorCurves> = {
    settings: range(1, highestDegree + 1),
    training: [],
    test: [],
    validated: [],
  };
  const split = await unlessRefused(engine.split(table, { seed }));
  for (const degree of errors.settings) {
    onProgress(degree / (highestDegree + 1));
    const spec = specOf(family, degree);
    const fit = split && (await unlessRefused(engine.fit(split.train, spec)));
    // A degree that the rows cannot pin down has no error worth drawing.
    const usable = split && fit?.status === "ok";
    errors.training.push(usable ? (fit.metrics.mse as number) : Number.NaN);
    errors.test.push((usable ? await unlessRefused(engine.score(fit, split.test)) : undefined)?.error ?? Number.NaN);
    errors.validated.push(
      (usable ? await unlessRefused(engine.crossValidate(table, spec, { seed })) : undefined)?.error ?? Number.NaN,
    );
  }
  return { errors, curves: await otherCurves(engine, request) };
}
