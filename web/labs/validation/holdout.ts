// Rows held out: once, or fold by fold.
import { range } from "d3-array";
import { unlessRefused } from "../../data/error.ts";
import { rowCount, takeRows } from "../../data/table.ts";
import type { CrossValidation, Fit, Scatter, Score } from "../../engine/core.ts";
import type { Progress } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { curveOf, type Problem, specOf, withoutRounding } from "./curves.ts";
import type { Options } from "./options.ts";

export interface Holdout {
  view: "split" | "folds";
  problem: Problem;
  fit: Fit;
  trainingError: number;
  curve: Float64Array;
  held: number[];
  /** For each of those rows. */
  predicted: Float64Array;
  score: Score;
  /** `at` counts from 1. */
  folds?: { at: number; sizes: number[]; validated: CrossValidation };
}

async function holdOut(
  engine: Remote,
  problem: Problem,
  degree: number,
  train: ArrayLike<number>,
  held: number[],
): Promise<Omit<Holdout, "view">> {
  const { table, x, grid } = problem;
  const [fit, test] = [await engine.fit(takeRows(table, train), specOf(problem, degree)), takeRows(table, held)];
  const [curve, { values = new Float64Array() }, score] = await Promise.all([
    curveOf(engine, fit, x, grid),
    engine.predict(fit, test),
    engine.score(fit, test),
  ]);
  const [trainingError = 0, error = 0] = [fit.metrics.mse ?? 0, score.error].map((each) =>
    withoutRounding(each, problem),
  );
  return { problem, fit, trainingError, curve, held, predicted: values, score: { ...score, error } };
}

export async function oneSplit(engine: Remote, problem: Problem, { degree, share, seed }: Options): Promise<Holdout> {
  const { train, test } = await engine.splitRows(rowCount(problem.table), share, seed);
  return { view: "split", ...(await holdOut(engine, problem, degree, train, [...test])) };
}

export async function oneFold(
  engine: Remote,
  problem: Problem,
  { degree, folds, seed, step }: Options,
): Promise<Holdout> {
  const spec = specOf(problem, degree);
  const [foldOf, found] = await Promise.all([
    engine.assignFolds(problem.table, spec.formula, folds, seed),
    engine.crossValidate(problem.table, spec, { folds, seed }),
  ]);
  const tidied = (error: number): number => withoutRounding(error, problem);
  const validated = { ...found, error: tidied(found.error), foldErrors: found.foldErrors.map(tidied) };
  const rowsWhere = (test: (fold: number) => boolean): number[] =>
    range(foldOf.length).filter((row) => test(foldOf[row] ?? -1));
  const sizes = Array.from(validated.foldErrors, (_, k) => rowsWhere((fold) => fold === k).length);
  const at = Math.max(1, Math.min(step, sizes.length));
  const [train, held] = [rowsWhere((fold) => fold !== at - 1), rowsWhere((fold) => fold === at - 1)];
  return { view: "folds", ...(await holdOut(engine, problem, degree, train, held)), folds: { at, sizes, validated } };
}

export const deals = 30;

export interface DealsRequest extends Pick<Options, "degree" | "share" | "folds"> {
  kind: "deals";
  problem: Problem;
}

/** The estimate of the error from each of many deals. */
export interface Deals {
  kind: "deals";
  split: { errors: Float64Array; scatter: Scatter };
  folds: { errors: Float64Array; scatter: Scatter };
  leaveOneOut: number | undefined;
  /** Of the fit to all the rows, on many new ones. */
  truth: number | undefined;
}

export async function dealAgain(
  engine: Remote,
  { problem, degree, share, folds }: DealsRequest,
  onProgress: Progress,
): Promise<Deals> {
  const { table, sample } = problem;
  const spec = specOf(problem, degree);
  const splitError = async (seed: number): Promise<Score> => {
    const { train, test } = await engine.split(table, { testShare: share, seed });
    return engine.score(await engine.fit(train, spec), test);
  };
  const errorOf = (found: { error: number } | undefined): number =>
    withoutRounding(found?.error ?? Number.NaN, problem);
  const [bySplit, byFolds] = [new Float64Array(deals), new Float64Array(deals)];
  for (const i of range(deals)) {
    onProgress(i / deals);
    bySplit[i] = errorOf(await unlessRefused(splitError(i + 1)));
    byFolds[i] = errorOf(await unlessRefused(engine.crossValidate(table, spec, { folds, seed: i + 1 })));
  }
  const fresh = sample && (await engine.generate("wave", { size: 20_000, noise: sample.noise, seed: 1e9 + 1 }));
  const leaveOneOut = withoutRounding(
    (await unlessRefused(engine.leaveOneOutError(table, spec))) ?? Number.NaN,
    problem,
  );
  return {
    kind: "deals",
    split: { errors: bySplit, scatter: await engine.scatterOf(bySplit) },
    folds: { errors: byFolds, scatter: await engine.scatterOf(byFolds) },
    leaveOneOut: Number.isFinite(leaveOneOut) ? leaveOneOut : undefined,
    truth: fresh && (await engine.score(await engine.fit(table, spec), fresh)).error,
  };
}
