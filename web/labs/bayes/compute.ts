import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { attempt, ChalklineError, isFault, unlessRefused } from "../../data/error.ts";
import { isGenerated, sampleOf } from "../../data/sources.ts";
import { pick, type Table, tableOf, takeRows } from "../../data/table.ts";
import type { BayesClassifier, ClassDensities, ClassShape, Contingency, Spec } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Progress } from "../../engine/host.ts";
import type { Fit, Prediction } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnsHolding } from "../../lab/context.ts";
import type { Data } from "../../lab/lab.ts";
import type { Point } from "../../plot/geometry.ts";
import { evenlySpaced } from "../../plot/span.ts";
import { detailFor, type ModelMap, mapOf } from "../kit/plots/maps.ts";
import { type Plane, planeOf, probePlace, probeRow } from "../kit/plots/plane.ts";
import { levelsIn } from "../kit/plots/points.ts";
import { validatedErrors } from "../kit/studies.ts";
import type { LabInputs } from "./options.ts";

/** Bayes' rule for one row. Each list has a number for each class. */
export interface Working {
  priors: Float64Array;
  factors: { name: string; values: number[] }[];
  products: number[];
  probed: Prediction;
  /** The second class's posterior, at each of `triedPriors`. */
  byPrior: Float64Array;
}

export interface Panel {
  spec: Spec;
  /** None if the model refuses the data, for this reason. */
  drawn: { fit: Fit; map: ModelMap; shapes: ClassShape[] } | string;
}

export interface Result {
  plane: Plane;
  table: Table;
  spec: Spec;
  fit: Fit;
  row: Table;
  working: Working;
  probe: Point;
  panels: Panel[];
  /** With one feature, along its axis. */
  curves: (ClassDensities & { x: Float64Array }) | undefined;
  truth: BayesClassifier | undefined;
  /** Of each category against the class. */
  counts: (Contingency & { feature: string; byClass: Contingency })[];
}

export const triedPriors = evenlySpaced([0.01, 0.99], 99);

export const categoriesIn = (data: Data, target: string): string[] =>
  columnsHolding(data, "categories").filter(
    (name) => name !== target && !data.setup?.unused?.includes(name) && levelsIn(data, name).length <= 12,
  );

export const knowsTruth = ({ data, options: { x, y, target } }: LabInputs): boolean =>
  isGenerated(data.source.name) && `${x} ${y} ${target}` === "x1 x2 class";

async function workingOf(engine: Remote, { predictor }: Fit, row: Table): Promise<Working> {
  const probed = await engine.predict({ predictor }, row);
  const rest = async (priors: Float64Array) => ({
    priors,
    probed,
    byPrior: await engine.posteriorByPrior(priors, probed.probabilities ?? priors, 1, triedPriors),
  });
  if (predictor.model === "naive-bayes") {
    const { priors, features, factors, products } = await engine.bayesFactors(row, predictor);
    const each = features.map((name, j) => ({ name, values: factors.map((column) => at(column, j)) }));
    return { ...(await rest(priors)), factors: each, products: [...products] };
  }
  const { priors, densities, products } = await engine.classDensities(row, predictor);
  const first = (columns: Float64Array[]): number[] => columns.map((column) => at(column, 0));
  return { ...(await rest(priors)), factors: [{ name: "", values: first(densities) }], products: first(products) };
}

async function shapesOf(engine: Remote, { predictor, classes }: Fit): Promise<ClassShape[]> {
  const likelihoods = predictor["naive-bayes"]?.likelihoods.slice(0, 2);
  if (!likelihoods) return predictor.logistic ? [] : engine.classShapes(predictor);
  return classes.map((_, k) => ({
    mean: Float64Array.from(likelihoods, ({ mean }) => mean[k] ?? Number.NaN),
    sd: Float64Array.from(likelihoods, ({ sd }) => sd[k] ?? Number.NaN),
    correlation: [],
  }));
}

/** The student's prior is the second class's. */
async function priorsFor(
  engine: Remote,
  table: Table,
  formula: string,
  prior: number | null,
): Promise<{ priors?: number[] }> {
  if (prior === null) return {};
  const shares = (await engine.fit(table, { model: "naive-bayes", formula })).predictor["naive-bayes"]?.priors;
  return shares ? { priors: [...(await engine.withPrior(shares, 1, prior))] } : {};
}

async function counted(engine: Remote, { data, options }: LabInputs, plane: Plane): Promise<Result> {
  const { target, laplace, prior } = options;
  const offered = categoriesIn(data, target);
  const chosen = options.categories.filter((name) => offered.includes(name));
  const features = chosen.length > 0 ? chosen : offered.slice(0, 2);
  if (features.length === 0)
    throw new ChalklineError(
      "option",
      `Counting needs a column of up to 12 categories besides “${target}”. Choose other data, such as the penguins.`,
    );
  const [table, formula] = [
    pick(data.table, ...features, target),
    `${plane.response} ~ ${features.map(rName).join(" + ")}`,
  ];
  const spec: Spec = { model: "naive-bayes", formula, laplace, ...(await priorsFor(engine, table, formula, prior)) };
  const fit = await engine.fit(table, spec);
  const used = takeRows(table, fit.cases.rows);
  const counts = await Promise.all(
    features.map(async (feature) => ({
      ...(await engine.contingency(used, feature, target)),
      feature,
      byClass: await engine.contingency(used, target, feature),
    })),
  );
  const row = tableOf(
    ...counts.map(({ feature, rows }): [string, string[]] => [
      feature,
      [rows.find((label) => label === options.case[feature]) ?? at(rows, 0)],
    ]),
  );
  return {
    plane,
    table,
    spec,
    fit,
    row,
    counts,
    working: await workingOf(engine, fit, row),
    probe: [0, 0],
    panels: [],
    curves: undefined,
    truth: undefined,
  };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { data, options } = inputs;
  const { view, model, copies, prior, x } = options;
  const plane = planeOf(data, { ...options, asClasses: true });
  if (view === "counts") return counted(engine, inputs, plane);
  const { table } = plane;
  const { formula } = plane;
  const given = await priorsFor(engine, table, formula, view === "all" ? null : prior);
  // A shift keeps each copy's densities, and gives it a name of its own.
  const again = range(model === "naive-bayes" ? copies : 0).map((i) => ` + I(${rName(x)} + ${i + 1})`);
  const specs: Spec[] =
    view === "all"
      ? [
          ...(["naive-bayes", "lda", "qda"] as const).map((each) => ({ model: each, formula })),
          { model: "logistic", formula, multiclass: "softmax" },
        ]
      : [{ model, formula: formula + again.join(""), ...given }];
  const [spec, detail] = [at(specs, 0), { ...detailFor(data), small: view === "all" }];
  const fit = await engine.fit(table, spec);
  const panel = async (each: Spec): Promise<Panel> => {
    const own = await attempt(engine.fit(table, each));
    if (isFault(own)) return { spec: each, drawn: own.fault };
    const map = await mapOf(engine, plane, own, detail);
    // Smooth probabilities place the border between the cells.
    return {
      spec: each,
      drawn: {
        fit: own,
        shapes: await shapesOf(engine, own),
        map: { ...map, strengths: map.strengths ?? map.probabilities ?? new Float64Array() },
      },
    };
  };
  const probe = probePlace(plane, options.probe);
  const [row, along] = [probeRow(plane, probe), evenlySpaced(plane.across.axis.domain, 200)];
  // With one feature, naive Bayes is QDA.
  const normal =
    plane.features.length === 1 &&
    (await unlessRefused(engine.fit(table, { model: model === "lda" ? model : "qda", formula, ...given })));
  const { name } = data.source;
  return {
    ...{ plane, table, spec, fit, row, probe, counts: [] },
    working: await workingOf(engine, fit, row),
    panels: await Promise.all(specs.map(panel)),
    curves: normal ? { ...(await engine.classDensities(tableOf([x, along]), normal.predictor)), x: along } : undefined,
    truth:
      options.truth && knowsTruth(inputs) && isGenerated(name)
        ? await engine.bayesClassifier(name, sampleOf(data.source).noise)
        : undefined,
  };
}

export interface SlowRequest {
  table: Table;
  specs: Spec[];
}

export const study = (
  engine: Remote,
  { table, specs }: SlowRequest,
  onProgress: Progress,
): Promise<(number | undefined)[]> => validatedErrors(engine, table, specs, onProgress);
