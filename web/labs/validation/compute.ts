import type { Progress } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { type Bootstrap, resample } from "./bootstrap.ts";
import { problemOf } from "./curves.ts";
import { type Deals, type DealsRequest, dealAgain, type Holdout, oneFold, oneSplit } from "./holdout.ts";
import { type Learning, learn, otherSamples, type Samples, type SamplesRequest } from "./learning.ts";
import { type Selected, selectFromNoise, type Tried, tryMany } from "./noise.ts";
import type { LabInputs } from "./options.ts";
import { type Rare, rareClass } from "./rare.ts";

export type Result = Holdout | Bootstrap | Learning | Rare | Selected | Tried;
export type SlowRequest = DealsRequest | SamplesRequest;
export type SlowAnswer = Deals | Samples;

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { options } = inputs;
  if (options.view === "noise") return selectFromNoise(engine, options);
  if (options.view === "tries") return tryMany(engine, options);
  const work = { split: oneSplit, folds: oneFold, bootstrap: resample, learning: learn, rare: rareClass }[options.view];
  return work(engine, problemOf(inputs), options);
}

export function request(
  { options: { degree, share, folds, seed } }: LabInputs,
  result: Result,
): SlowRequest | undefined {
  if (result.view === "learning") return { kind: "samples", problem: result.problem, seed };
  if (result.view === "split" || result.view === "folds")
    return { kind: "deals", problem: result.problem, degree, share, folds };
  return undefined;
}

export const study = (engine: Remote, wanted: SlowRequest, onProgress: Progress): Promise<SlowAnswer> =>
  wanted.kind === "deals" ? dealAgain(engine, wanted, onProgress) : otherSamples(engine, wanted, onProgress);
