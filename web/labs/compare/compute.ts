import { unlessRefused } from "../../data/error.ts";
import { gather, type Table } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import type { Progress } from "../../engine/host.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf } from "../kit/plots/plane.ts";
import { isDragging } from "../kit/plots/points.ts";
import { changedFeatures, type Feature, formulaFor, noiseColumn, plainFeatures } from "./features.ts";
import type { LabInputs } from "./options.ts";

export interface Study {
  table: Table;
  specs: Spec[];
  /** The same learners on the features as they came, if those were changed. */
  plain: Spec[];
}

export interface Result extends Study {
  plane: Plane;
  features: Feature[];
  learners: { fit: Fit; map: ModelMap }[];
}

const specsFor = ({ options: { k, standardize, depth } }: LabInputs, plane: Plane, formula: string): Spec[] => [
  plane.classes ? { model: "logistic", formula, multiclass: "softmax" } : { model: "linear", formula },
  { model: "knn", formula, k, standardize },
  { model: "tree", formula, maxDepth: depth },
];

// One array for each set of rows, so that the engine's answers can be remembered.
const noiseOf = new WeakMap<Int32Array, Float64Array>();

async function withNoise(engine: Remote, { data: { ids } }: LabInputs, table: Table): Promise<Table> {
  const values = noiseOf.get(ids) ?? gather(await engine.noiseColumn((ids.at(-1) ?? 0) + 1, 1), ids);
  noiseOf.set(ids, values);
  return { columns: [...table.columns, { name: noiseColumn, values }] };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const plane = planeOf(data, options);
  const features = changedFeatures(options, plane);
  const table = options.noise ? await withNoise(engine, inputs, plane.table) : plane.table;
  const [formula, plainFormula] = [formulaFor(plane, features), formulaFor(plane, plainFeatures(plane))];
  const specs = specsFor(inputs, plane, formula);
  const learners = specs.map(async (spec) => {
    const fit = await engine.fit(table, spec);
    return {
      fit,
      map: await mapOf(engine, plane, fit, {
        rough: isDragging(data),
        isPreview: data.isPreview,
        at: { [noiseColumn]: options.slice },
        small: true,
      }),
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

export interface Findings {
  validated: (number | undefined)[];
  before: (number | undefined)[];
}

export async function study(engine: Remote, { table, specs, plain }: Study, onProgress: Progress): Promise<Findings> {
  const errors: (number | undefined)[] = [];
  for (const spec of [...specs, ...plain]) {
    onProgress(errors.length / (specs.length + plain.length));
    errors.push((await unlessRefused(engine.crossValidate(table, spec)))?.error);
  }
  return { validated: errors.slice(0, specs.length), before: errors.slice(specs.length) };
}
