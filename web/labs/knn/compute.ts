import { unlessRefused } from "../../data/error.ts";
import { pick, rowCount, type Table } from "../../data/table.ts";
import type { NeighbourSearch, Spec } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Progress } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { atMost } from "../kit/data/sample.ts";
import { trainingError } from "../kit/fits.ts";
import { fitPlane, type PlaneFit } from "../kit/plane-fit.ts";
import type { ErrorCurves } from "../kit/plots/error-curves.ts";
import { planeOf, toShape } from "../kit/plots/plane.ts";
import type { LabInputs } from "./options.ts";

export interface Result extends PlaneFit {
  /** Units of x₂ that are drawn as long as one of x₁, so that a standardised ball looks its true shape. */
  aspect: number | false;
  /** Without its k. */
  spec: Extract<Spec, { model: "knn" }>;
  search: NeighbourSearch;
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const { k, distance, standardize, unit } = options;
  const natural = planeOf(data, options);
  const [first, second] = await engine.summarize(pick(data.original, ...natural.features));
  const aspect = (second?.spread?.sd ?? 0) / (first?.spread?.sd ?? 0) || false;
  const plane = aspect && Number.isFinite(aspect) ? toShape(natural, aspect, 1.45) : natural;

  const terms = plane.features.map((name, j) => (j === 0 && unit !== 1 ? `I(${unit} * ${rName(name)})` : rName(name)));
  const spec = { model: "knn", formula: `${plane.response} ~ ${terms.join(" + ")}`, distance, standardize } as const;
  const fitted = await fitPlane(engine, inputs, plane, { ...spec, k, scored: false });
  const search = await engine.searchNeighbours(fitted.row, fitted.fit.predictor);
  return { ...fitted, aspect: plane !== natural && aspect, spec, search };
}

export interface SlowRequest {
  table: Table;
  spec: Result["spec"];
}

/** Past this, one cross-validation would keep the engine from a drag for too long. */
export const mostSlowRows = 10_000;

export const isSampled = (table: Table): boolean => rowCount(table) > mostSlowRows;

export async function errorsByK(
  engine: Remote,
  { table: all, spec }: SlowRequest,
  onProgress: Progress,
): Promise<ErrorCurves> {
  const table = await atMost(engine, all, mostSlowRows);
  const curves: ErrorCurves = { settings: [], training: [], validated: [] };
  const tried = [1, 2, 3, 5, 7, 9, 11, 15, 21, 31, 45, 65, 101, 150];
  for (const k of tried) {
    onProgress(curves.settings.length / tried.length);
    const validated = await unlessRefused(engine.crossValidate(table, { ...spec, k }));
    const fit = validated && (await unlessRefused(engine.fit(table, { ...spec, k })));
    if (!validated || !fit) break;
    curves.settings.push(k);
    curves.training.push(trainingError(fit));
    curves.validated.push(validated.error);
  }
  return curves;
}
