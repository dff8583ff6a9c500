import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { unusedIn } from "../../data/setup.ts";
import { pick, rowCount, type Table } from "../../data/table.ts";
import type { ForestReport, ForestState, Spec } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Fit, Fitted } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnsHolding } from "../../lab/context.ts";
import { noiseFor } from "../kit/data/noise.ts";
import { atMost } from "../kit/data/sample.ts";
import { fitPlane, type PlaneFit } from "../kit/plane-fit.ts";
import { type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf } from "../kit/plots/plane.ts";
import { isDragging, levelsIn } from "../kit/plots/points.ts";
import { type LabInputs, mostTrees } from "./options.ts";

export interface SlowRequest {
  table: Table;
  spec: Extract<Spec, { model: "forest" }>;
  /** Beside bagging, which may use every feature. */
  isCompared: boolean;
}

/** Its map is of the picked tree, if there is one. */
export interface Result extends PlaneFit {
  spec: SlowRequest["spec"];
  /** The latest few trees, or those around the picked one. They count from 1. */
  gallery: { tree: number; map: ModelMap }[];
  /** How often the picked tree drew each row of the table. */
  picked: { tree: number; drawn: Float64Array } | undefined;
  votes: Float64Array;
  study: SlowRequest;
}

export const [gallerySize, mostSlowRows, noiseName] = [6, 3000, "added_noise"];

function treeOf({ predictor }: Fit, tree: number): Fitted {
  const forest = predictor.forest as ForestState;
  return {
    predictor: {
      ...predictor,
      forest: { ...forest, trees: { ...forest.trees, roots: forest.trees.roots.slice(tree - 1, tree) } },
    },
  };
}

async function drawnBy(
  engine: Remote,
  fit: Fit,
  tree: number,
  rows: number,
  isResampled: boolean,
): Promise<Float64Array> {
  const drawn = new Float64Array(rows).fill(Number.NaN);
  for (const row of fit.cases.rows) drawn[row] = isResampled ? 0 : 1;
  for (const i of isResampled ? await engine.bootstrapRows(fit.n, at(fit.forest?.seeds ?? [], tree - 1)) : [])
    drawn[at(fit.cases.rows, i)] = at(drawn, at(fit.cases.rows, i)) + 1;
  return drawn;
}

/** A column of names, or one that is mostly gaps, would spoil the rest. */
async function everyFeature(engine: Remote, { data, options }: LabInputs, plane: Plane): Promise<SlowRequest> {
  const names = [
    ...columnsHolding(data, "numbers"),
    ...columnsHolding(data, "categories").filter((name) => levelsIn(data, name).length <= 12),
  ];
  const unused = unusedIn({ ...data, table: data.original }, data.setup);
  const summaries = await engine.summarize(pick(data.original, ...names.filter((name) => !unused.includes(name))));
  const isUsable = ({ name, missing }: (typeof summaries)[0]): boolean =>
    name !== plane.target && name !== noiseName && 2 * missing < rowCount(data.original);
  const usable = summaries.filter(isUsable).map(({ name }) => name);
  const features = usable.length > 0 ? usable.slice(0, 99) : plane.features;
  const noise = options.noise ? [{ name: noiseName, values: await noiseFor(engine, data) }] : [];
  const formula = `${plane.response} ~ ${[...features, ...noise.map(({ name }) => name)].map(rName).join(" + ")}`;
  return {
    table: { columns: [...pick(data.table, ...features, plane.target).columns, ...noise] },
    spec: {
      model: "forest",
      formula,
      trees: 200,
      minLeaf: options.minLeaf,
      seed: options.draws,
      ...(options.tried !== null && { features: options.tried }),
    },
    isCompared: true,
  };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const { view, trees, bootstrap, random, minLeaf, draws } = options;
  const plane = planeOf(data, options);
  const { formula } = plane;
  const spec: SlowRequest["spec"] = {
    model: "forest",
    formula,
    trees,
    features: random ? 1 : 2,
    bootstrap,
    minLeaf,
    seed: draws,
  };
  const [tree, rough] = [Math.min(options.picked, trees), isDragging(data) || view === "many"];
  const fitted = await fitPlane(engine, inputs, plane, spec, {
    rough,
    mapped: (whole) => (tree > 0 ? treeOf(whole, tree) : whole),
  });
  const { fit, row } = fitted;
  const first = tree > 0 ? tree - ((tree - 1) % gallerySize) : Math.max(1, trees - gallerySize + 1);
  const shown = data.isPreview || view === "many" ? [] : range(first, Math.min(first + gallerySize, trees + 1));
  const [gallery, votes] = await Promise.all([
    Promise.all(
      shown.map(async (each) => ({
        tree: each,
        map: await mapOf(engine, plane, treeOf(fit, each), { rough, isPreview: true, small: true }),
      })),
    ),
    engine.forestVotes(row, fit.predictor),
  ]);
  return {
    ...{ ...fitted, spec, gallery, votes },
    picked: tree > 0 ? { tree, drawn: await drawnBy(engine, fit, tree, rowCount(plane.table), bootstrap) } : undefined,
    study:
      view === "many"
        ? await everyFeature(engine, inputs, plane)
        : { table: plane.table, spec: { ...spec, trees: mostTrees }, isCompared: false },
  };
}

export interface SlowAnswer {
  rows: number;
  forest: ForestReport;
  bagged: ForestReport | undefined;
}

export async function study(engine: Remote, { table: all, spec, isCompared }: SlowRequest): Promise<SlowAnswer> {
  const table = await atMost(engine, all, mostSlowRows);
  const { forest, n } = await engine.fit(table, spec);
  const bagged = isCompared ? (await engine.fit(table, { ...spec, features: table.columns.length })).forest : undefined;
  return { rows: n, forest: forest as ForestReport, bagged };
}
