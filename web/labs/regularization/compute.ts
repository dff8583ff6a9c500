import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { ChalklineError } from "../../data/error.ts";
import { columnOf, pick, type Table, takeRows } from "../../data/table.ts";
import type { PathErrors, PathOptions, PenaltyPath, Shrinkage, Spec } from "../../engine/core.ts";
import { formulaOf, rName } from "../../engine/formulas.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnBy } from "../../lab/derived.ts";
import { evenlySpaced } from "../../plot/span.ts";
import { noiseFor } from "../kit/data/noise.ts";
import { requireDifferent } from "../kit/plots/points.ts";
import { type LabInputs, mostFeatures } from "./options.ts";

export interface SlowRequest {
  table: Table;
  /** With the elastic net's ridge, and no λ. */
  spec: Extract<Spec, { model: "linear" }>;
  how: PathOptions;
}

export interface Result extends SlowRequest {
  /** The first is the one that is copied, or has its units changed. The copy is last. */
  features: string[];
  lambda: number;
  path: PenaltyPath;
  /** At λ, and with no penalty. The intercept is first. */
  here: PenaltyPath;
  unpenalised: Fit;
  /** For two coefficients. */
  pair: { best: Float64Array; correlation: number } | undefined;
  /** The standardised coefficients of the first feature and its copy, for several copies. */
  copies: [own: number, copy: number][];
  byHand: Record<"lasso" | "ridge" | "elastic", Shrinkage>;
}

export const handValues = evenlySpaced([-4.5, 4.5], 181);

export const copyName = (feature: string): string => `${feature} copy`;

function featuresIn({ options: { view, features, first, second, target } }: LabInputs): string[] {
  if (view === "contours" && !second)
    throw new ChalklineError("option", "This view needs two columns of numbers that vary, besides the target.");
  if (view === "contours") requireDifferent(first, second, target);
  const chosen = view === "contours" ? [first, second] : features.filter((name) => name !== target);
  if (chosen.length === 0 || chosen.length > mostFeatures)
    throw new ChalklineError("option", `Choose from 1 to ${mostFeatures} features.`);
  return chosen.includes(first) ? [first, ...chosen.filter((name) => name !== first)] : chosen;
}

/** The copy differs by noise with a tenth of the feature's spread. */
async function withCopy(engine: Remote, { data }: LabInputs, table: Table, name: string, seed: number): Promise<Table> {
  const [[summary], noise] = [await engine.summarize(pick(table, name)), await noiseFor(engine, data, seed)];
  const parts = {
    columns: [
      { name: "own", values: columnOf(table, name).values },
      { name: "noise", values: noise },
    ],
  };
  const copy = await columnBy(engine, parts, copyName(name), `own + ${(summary?.spread?.sd || 0) / 10} * noise`);
  return { columns: [...table.columns.filter((each) => each.name !== copy.name), copy] };
}

async function pairOf(
  engine: Remote,
  { table, spec }: SlowRequest,
  features: string[],
  { cases }: Fit,
): Promise<Result["pair"]> {
  const { standardized } = await engine.penaltyPath(table, { ...spec, ridge: 0 }, { mix: 0, lambda: [1e-10] });
  const correlations = await engine.correlations(takeRows(pick(table, ...features), cases.rows));
  return { best: at(standardized, 0).slice(1), correlation: correlations[0]?.[1] || 0 };
}

export async function compute(engine: Remote, inputs: LabInputs): Promise<Result> {
  const { view, target, penalty, ridge, unit, copy, seed, z, amount } = inputs.options;
  const [chosen, isPaths] = [featuresIn(inputs), view === "paths"];
  const first = at(chosen, 0);
  const given = pick(inputs.data.table, ...chosen, target);
  const scaled =
    isPaths && unit !== 1
      ? { columns: given.columns.with(0, await columnBy(engine, given, first, `${unit} * ${rName(first)}`)) }
      : given;
  const copied = await Promise.all(
    range(isPaths && copy ? 5 : 0).map((i) => withCopy(engine, inputs, scaled, first, seed + i)),
  );
  const features = copied.length > 0 ? [...chosen.filter((name) => name !== copyName(first)), copyName(first)] : chosen;
  const study: SlowRequest = {
    table: copied[0] ?? scaled,
    spec: { model: "linear", formula: formulaOf(target, ...features), ridge: penalty === "elastic" ? ridge : 0 },
    how: { mix: penalty === "ridge" ? 0 : 1, standardize: !isPaths || inputs.options.standardize },
  };
  const { table, spec, how } = study;
  const [path, unpenalised] = await Promise.all([
    engine.penaltyPath(table, spec, how),
    engine.fit(table, { ...spec, ridge: 0 }),
  ]);
  const resting = penalty === "ridge" ? 42 : isPaths ? 30 : 16;
  const lambda = inputs.options.lambda ?? Number(at(path.lambda, resting).toPrecision(2));
  const solved = (rows: Table): Promise<PenaltyPath> => engine.penaltyPath(rows, spec, { ...how, lambda: [lambda] });
  const shrunk = (lasso: number, squared: number): Promise<Shrinkage> =>
    engine.shrinkage(z, lasso, squared, handValues);
  return {
    ...study,
    features,
    lambda,
    path,
    here: await solved(table),
    unpenalised,
    pair: view === "contours" ? await pairOf(engine, study, features, unpenalised) : undefined,
    copies: (await Promise.all(copied.map(solved))).map(({ standardized: [theta = []] }) => [
      at(theta, 1),
      at(theta, features.length),
    ]),
    byHand: { lasso: await shrunk(amount, 0), ridge: await shrunk(0, amount), elastic: await shrunk(amount, ridge) },
  };
}

export const study = (engine: Remote, { table, spec, how }: SlowRequest): Promise<PathErrors> =>
  engine.crossValidatePath(table, spec, how, 10, 1);
