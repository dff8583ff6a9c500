// What more rows, or a higher degree, do to the error.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { numbersOf, rowCount, type Table, takeRows } from "../../data/table.ts";
import type { BiasVariance, Fit, LearningCurve } from "../../engine/core.ts";
import type { Progress } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { curveOf, type Problem, specOf } from "./curves.ts";
import { highestDegree, type Options } from "./options.ts";

export const samples = 20;

export interface Learning {
  view: "learning";
  problem: Problem;
  fit: Fit;
  curve: LearningCurve;
}

export async function learn(engine: Remote, problem: Problem, { degree, seed }: Options): Promise<Learning> {
  const spec = specOf(problem, degree);
  const [fit, curve] = await Promise.all([
    engine.fit(problem.table, spec),
    engine.learningCurve(problem.table, spec, degree + 3, seed),
  ]);
  return { view: "learning", problem, fit, curve };
}

export interface SamplesRequest {
  kind: "samples";
  problem: Problem;
  seed: number;
}

/** Fits to other samples: new ones if the data is generated, and otherwise resamples. */
export interface Samples {
  kind: "samples";
  /** The places where they are compared, in order, and the true curve there. */
  x: Float64Array;
  truth: Float64Array | undefined;
  /** From degree 1 up. */
  degrees: (BiasVariance & { fits: Float64Array[] })[];
}

/** Where the rows are, but for the outermost, beyond which a sample may not reach. */
function placesIn(table: Table, x: string): number[] {
  const values = numbersOf(table, x);
  const sorted = range(values.length)
    .filter((row) => !Number.isNaN(values[row]))
    .sort((a, b) => at(values, a) - at(values, b));
  return range(91).map((i) => at(sorted, Math.round(((5 + i) / 100) * (sorted.length - 1))));
}

export async function otherSamples(
  engine: Remote,
  { problem, seed }: SamplesRequest,
  onProgress: Progress,
): Promise<Samples> {
  const { table, sample } = problem;
  const tables = await Promise.all(
    range(samples * seed, samples * (seed + 1)).map(async (each) =>
      sample
        ? engine.generate("wave", { ...sample, seed: 1e6 + each })
        : takeRows(table, await engine.bootstrapRows(rowCount(table), each)),
    ),
  );
  const source = sample ? await engine.generate("wave", { size: 3000, noise: 0, seed: 1 }) : table;
  const places = takeRows(source, placesIn(source, problem.x));
  const [x, truth] = [numbersOf(places, problem.x), sample && numbersOf(places, problem.y)];
  const degrees: Samples["degrees"] = [];
  for (const degree of range(1, highestDegree + 1)) {
    onProgress(degree / (highestDegree + 1));
    const fits: Float64Array[] = [];
    for (const rows of tables) {
      const fit = await unlessRefused(engine.fit(rows, specOf(problem, degree)));
      if (fit) fits.push(await curveOf(engine, fit, problem.x, x));
    }
    degrees.push({ fits, ...(await engine.biasVariance(fits, truth ?? new Float64Array())) });
  }
  return { kind: "samples", x, truth, degrees };
}
