import type { Table } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import type { Progress } from "../../engine/host.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { noiseFor } from "../kit/data/noise.ts";
import { detailFor, type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf } from "../kit/plots/plane.ts";
import { validatedErrors } from "../kit/studies.ts";
import { changedFeatures, type Feature, formulaFor, noiseColumn, plainFeatures } from "./features.ts";
import { type Chosen, chosenFor, type LabInputs } from "./options.ts";

export interface SlowRequest {
  table: Table;
  specs: Spec[];
  /** The same learners on the features as they came, if those were changed. */
  plain: Spec[];
}

export interface Result extends SlowRequest {
  plane: Plane;
  features: Feature[];
  learners: { fit: Fit; map: ModelMap }[];
}

function specsFor({ options }: LabInputs, plane: Plane, formula: string): Spec[] {
  const { k, standardize, depth } = options;
  const own: Partial<Record<Chosen, object>> = {
    linear: plane.classes ? { model: "logistic", multiclass: "softmax" } : {},
    knn: { k, standardize },
    tree: { maxDepth: depth },
    forest: { trees: 50 },
  };
  return chosenFor(options, !!plane.classes).map((model) => ({ model, formula, ...own[model] }) as Spec);
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const plane = planeOf(data, options);
  const features = changedFeatures(options, plane);
  const table = options.noise
    ? { columns: [...plane.table.columns, { name: noiseColumn, values: await noiseFor(engine, data) }] }
    : plane.table;
  const [formula, plainFormula] = [formulaFor(plane, features), formulaFor(plane, plainFeatures(plane))];
  const specs = specsFor(inputs, plane, formula);
  const learners = specs.map(async (spec) => {
    const fit = await engine.fit(table, spec);
    return {
      fit,
      map: await mapOf(engine, plane, fit, { ...detailFor(data), at: { [noiseColumn]: options.slice }, small: true }),
    };
  });
  return {
    plane,
    features,
    table,
    specs,
    plain: formula === plainFormula ? [] : specsFor(inputs, plane, plainFormula),
    learners: await Promise.all(learners),
  };
}

export interface SlowAnswer {
  validated: (number | undefined)[];
  before: (number | undefined)[];
}

export async function study(
  engine: Remote,
  { table, specs, plain }: SlowRequest,
  onProgress: Progress,
): Promise<SlowAnswer> {
  const errors = await validatedErrors(engine, table, [...specs, ...plain], onProgress);
  return { validated: errors.slice(0, specs.length), before: errors.slice(specs.length) };
}
