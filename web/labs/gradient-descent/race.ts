// Several ways of stepping, from one start on one loss.
import { min } from "d3-array";
import { at } from "../../core/lists.ts";
import { distinctIn } from "../../data/census.ts";
import { ChalklineError } from "../../data/error.ts";
import { columnOf, pick, type Table } from "../../data/table.ts";
import type { DescentOptions, Landscape, LossGeometry, Trajectory } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import type { BinaryTarget } from "../kit/controls/binary-target.ts";
import { featuresIn } from "../kit/controls/many-columns.ts";
import { type LabInputs, type RunnerId, runners, usesData } from "./options.ts";

export interface Problem {
  table: Table;
  landscape: Landscape;
  question?: BinaryTarget;
}

export interface Runner extends Trajectory {
  id: RunnerId;
  how: Required<Pick<DescentOptions, "rate" | "optimizer" | "batch" | "seed">>;
}

export interface Race extends Problem {
  geometry: LossGeometry;
  /** Of the coefficients after the intercept, if there are many. */
  features: string[] | undefined;
  rows: number;
  rates: [plain: number, adam: number];
  usualAdamRate: number;
  all: Runner[];
  followed: Runner;
  step: number;
  last: number;
}

export const targetOf = ({ options: { loss, y, target } }: LabInputs): string => (loss === "log" ? target : y);

/** A column that never varies would be a second intercept. */
export const offeredIn = (inputs: LabInputs): string[] =>
  featuresIn(inputs.data, targetOf(inputs)).filter((name) => distinctIn(columnOf(inputs.data.table, name)) > 1);

export function featuresOf(inputs: LabInputs): string[] {
  const offered = offeredIn(inputs);
  const { features } = inputs.options;
  return features ? offered.filter((name) => features.includes(name)) : offered.slice(0, 6);
}

function withFeatures(inputs: LabInputs, problem: Problem, features: string[]): Problem {
  if (features.length === 0) throw new ChalklineError("option", "Tick at least one feature.");
  const left = problem.question ? `I(${problem.question.test})` : rName(targetOf(inputs));
  const landscape = { ...problem.landscape, formula: `${left} ~ ${features.map(rName).join(" + ")}` };
  return { ...problem, landscape, table: pick(inputs.data.table, ...features, targetOf(inputs)) };
}

const twoDigits = (value: number): number => Number(value.toPrecision(2));

export async function raceOf(engine: Remote, inputs: LabInputs, given: Problem, from: Float64Array): Promise<Race> {
  const { options } = inputs;
  const features = options.part === "many" && usesData(inputs) ? featuresOf(inputs) : undefined;
  const problem = features ? withFeatures(inputs, given, features) : given;
  const { table, landscape } = problem;
  const geometry = await engine.lossGeometry(table, landscape);
  const start = features ? geometry.start : from;
  // Adam moves each θ by about α at a step, whatever the slope.
  const distance = Math.max(
    ...Array.from(geometry.minima[0]?.theta ?? start.map(() => 5), (value, j) => Math.abs(value - at(start, j))),
  );
  const usualAdamRate = twoDigits(distance / 20 || 0.1);
  const rates: Race["rates"] = [
    options.raceRate ?? twoDigits(geometry.stepSizes.good / 6),
    options.adamRate ?? usualAdamRate,
  ];
  const sizes: Partial<Record<RunnerId, number>> = { stochastic: 1, batch: options.batch };
  const ids = (Object.keys(runners) as RunnerId[]).filter(
    (id) => options.racing.includes(id) && (usesData(inputs) || !sizes[id]),
  );
  if (ids.length === 0) throw new ChalklineError("option", "Nobody is in the race. Switch one on.");
  const all = await Promise.all(
    ids.map(async (id): Promise<Runner> => {
      const optimizer = id === "momentum" || id === "adam" ? id : "sgd";
      const how = {
        rate: rates[id === "adam" ? 1 : 0],
        optimizer,
        batch: sizes[id] ?? 0,
        seed: options.shuffle,
      } as const;
      return {
        id,
        how,
        ...(await engine.trajectory(table, landscape, {
          ...how,
          steps: options.steps,
          start,
          tolerance: 1e-6,
          blowUp: 1e9,
        })),
      };
    }),
  );
  const last = Math.max(...all.map(({ run }) => run.steps));
  const rows =
    table.columns[0]?.values.filter((_, row) =>
      table.columns.every(({ values }) => values[row] !== null && !Number.isNaN(values[row])),
    ).length ?? 1;
  const followed = all.find(({ id }) => id === options.followed) ?? at(all, 0);
  return {
    ...problem,
    geometry,
    features,
    rows,
    rates,
    usualAdamRate,
    all,
    followed,
    last,
    step: Math.min(options.step, last),
  };
}

/** Whether it has come to rest, or nearly, in a valley that is not the deepest. */
export const isTrapped = ({ geometry: { minima } }: Race, { run: { theta } }: Runner): boolean =>
  minima.slice(1).some((each) => each.theta.every((value, j) => Math.abs(value - at(theta, j)) < 0.15));

export const rowsPerStep = ({ rows }: Race, { how: { batch } }: Runner): number => Math.min(batch || rows, rows);

/** Every row is read once in an epoch, whose last batch may be short. */
export const rowsRead = (race: Race, runner: Runner, step: number): number =>
  Math.floor(step / runner.run.perEpoch) * race.rows + (step % runner.run.perEpoch) * rowsPerStep(race, runner);

/** The first step with 99 % of the way down behind it. */
export function stepsToArrive({ geometry }: Race, { run: { path } }: Runner): number | undefined {
  const least = geometry.minima[0]?.loss ?? 0;
  const step = path.loss.findIndex((loss) => loss - least <= (at(path.loss, 0) - least) / 100);
  return step < 0 ? undefined : step;
}

/** How much of the way down it has been, at its best. */
export function shareDescended({ geometry }: Race, { run: { path } }: Runner): number {
  const [start, least] = [at(path.loss, 0), geometry.minima[0]?.loss ?? 0];
  return (start - (min(path.loss) ?? start)) / (start - least);
}
