import * as v from "valibot";
import { ChalklineError } from "../data/error.ts";
import { parseOptions } from "../data/parse-options.ts";
import { rowCount, type Table, tableOf, takeRows } from "../data/table.ts";
import type {
  Anova,
  Clustering,
  ClusterOptions,
  Core,
  Prediction as CorePrediction,
  CrossValidation,
  Diagnostics,
  Encoded,
  Fit,
  PathOptions,
  Pca,
  PcaOptions,
  PenaltyPath,
  PredictOptions,
  Predictor,
  Roc,
  Score,
  Selection,
  SelectionOptions,
  Shape,
  Spec,
} from "./core.ts";
import { decode, encode, labelsAt, namesOf } from "./encode.ts";

export type { Fit };

/** A fit, or one part of a multi-class fit. */
export type Fitted = Pick<Fit, "predictor">;

export type Prediction = CorePrediction & { labels?: (string | null)[] };

export interface MapAxis {
  column: string;
  from: number;
  to: number;
  cells: number;
}

export interface MapOptions {
  x: MapAxis;
  y: MapAxis;
  /** The value of every other column that the model reads. */
  at?: Record<string, number | string>;
}

export type { Shape };

export interface Engine {
  fit(table: Table, spec: Spec): Fit;
  predict(fit: Fitted, table: Table, options?: PredictOptions): Prediction;
  /** What `predict` gives on a grid, along x first. It has `codes` in the place of `labels`. */
  map(fit: Fitted, options: MapOptions): Prediction;
  /** The error on rows with known targets, and the confusion matrix as a list of columns. */
  score(fit: Fitted, table: Table): Score;
  /** Defaults: 10 folds, seed 1. */
  crossValidate(table: Table, spec: Spec, options?: { folds?: number; seed?: number }): CrossValidation;
  /** Leverage, standardised residuals, Cook's distances and variance inflation, of a linear or logistic model. */
  diagnose(table: Table, spec: Spec): Diagnostics;
  /** Tests each model against the one before, on the rows that all can use. */
  anova(table: Table, specs: Spec[]): Anova;
  /** Chooses among the formula's terms. Defaults: forward, by AIC. */
  select(table: Table, spec: Spec, options?: SelectionOptions): Selection;
  /** A linear or logistic model's coefficients at each λ of the lasso, from the one that empties it. Default: 100 of them. */
  path(table: Table, spec: Spec, options?: PathOptions): PenaltyPath;
  /** By k-means, unless the `method` is `hierarchical`. The formula has no target, as in `~ a + b`. */
  cluster(table: Table, options: ClusterOptions): Clustering;
  /** Principal components, of standardised columns unless told otherwise. */
  pca(table: Table, options?: PcaOptions): Pca;
  /** Defaults: 0.3 of the rows to test on, seed 1. */
  split(table: Table, options?: { testShare?: number; seed?: number }): { train: Table; test: Table };
  /** `observed` holds 0 and 1. */
  roc(observed: ArrayLike<number>, scores: ArrayLike<number>): Roc;
  /** Defaults: 200 rows, noise 0.3, seed 1. */
  generate(shape: Shape, options?: { size?: number; noise?: number; seed?: number }): Table;
}

const seed = v.optional(v.number(), 1);
const axis = v.object({ column: v.string(), from: v.number(), to: v.number(), cells: v.number() });
const schemas = {
  map: v.strictObject({
    x: axis,
    y: axis,
    at: v.optional(v.record(v.string(), v.union([v.number(), v.string()])), {}),
  }),
  folds: v.strictObject({ folds: v.optional(v.number(), 10), seed }),
  split: v.strictObject({ testShare: v.optional(v.number(), 0.3), seed }),
  sample: v.strictObject({
    size: v.optional(v.number(), 200),
    noise: v.optional(v.number(), 0.3),
    seed,
  }),
};

function predictorOf(fit: Fitted): Predictor {
  if (!fit?.predictor) throw new ChalklineError("option", "The first argument must be a fit from engine.fit().");
  return fit.predictor;
}

export function modelsOver(core: Core): Engine {
  const forTraining = (table: Table, ...specs: Spec[]): Encoded =>
    encode(table, (names) => specs.flatMap((spec) => core.trainingColumns(spec, names)));
  return {
    fit(table, spec) {
      return core.fitModel(forTraining(table, spec), spec);
    },

    predict(fit, table, options = {}) {
      const predictor = predictorOf(fit);
      const made = core.predict(
        predictor,
        encode(table, (names) => [
          ...core.predictionColumns(predictor.recipe),
          ...names.filter((name) => options.interval && name === predictor.recipe.weights),
        ]),
        options,
      );
      if (!made.codes) return made;
      return { ...made, labels: labelsAt(predictor.classes, made.codes) };
    },

    map(fit, options) {
      const { x, y, at } = parseOptions(schemas.map, options);
      const slice = tableOf(
        ...Object.entries(at).map(([name, value]): Parameters<typeof tableOf>[0] => [
          name,
          typeof value === "number" ? Float64Array.of(value) : [value],
        ]),
      );
      return core.decisionMap(
        predictorOf(fit),
        { column: x.column, grid: x },
        { column: y.column, grid: y },
        encode(slice),
      );
    },

    score(fit, table) {
      const predictor = predictorOf(fit);
      return core.score(
        encode(table, () => predictor.recipe.columns),
        predictor,
      );
    },

    crossValidate(table, spec, options = {}) {
      const { folds, seed } = parseOptions(schemas.folds, options);
      return core.crossValidate(forTraining(table, spec), spec, folds, seed);
    },

    diagnose: (table, spec) => core.diagnose(forTraining(table, spec), spec),

    anova(table, specs) {
      if (!Array.isArray(specs)) throw new ChalklineError("option", "anova needs a list of models.");
      return core.anova(forTraining(table, ...specs), specs);
    },

    select: (table, spec, options = {}) => core.selectTerms(forTraining(table, spec), spec, options),

    path: (table, spec, options = {}) => core.penaltyPath(forTraining(table, spec), spec, options),

    cluster: (table, options) => core.cluster(encode(table), options),

    pca: (table, options = {}) => core.principalComponents(encode(table), options),

    split(table, options = {}) {
      const { testShare, seed } = parseOptions(schemas.split, options);
      namesOf(table);
      const { train, test } = core.splitRows(rowCount(table), testShare, seed);
      return { train: takeRows(table, train), test: takeRows(table, test) };
    },

    roc: (observed, scores) => core.rocCurve(Float64Array.from(observed), Float64Array.from(scores)),

    generate(shape, options = {}) {
      const { size, noise, seed } = parseOptions(schemas.sample, options);
      return decode(core.generate(shape, size, noise, seed));
    },
  };
}
