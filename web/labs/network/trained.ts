// The network that the settings ask for, at the epoch on show.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { ChalklineError, unlessRefused } from "../../data/error.ts";
import { pick, rowCount, type Table, takeRows } from "../../data/table.ts";
import type { NetworkState, Score } from "../../engine/core.ts";
import type { Fit } from "../../engine/models.ts";
import type { Remote } from "../../engine/remote.ts";
import { kept } from "../../plot/kept.ts";
import { pixelNames } from "../kit/plots/digits.ts";
import { type Plane, planeOf } from "../kit/plots/plane.ts";
import { isDragging } from "../kit/plots/points.ts";
import { features, offeredFeatures } from "./features.ts";
import type { LabInputs } from "./options.ts";
import { type NetworkSpec, type Run, type Task, trainTo } from "./training.ts";
import { type Wiring, wiringOf } from "./wiring.ts";

export interface Trained {
  plane: Plane;
  task: Task;
  run: Run;
  epoch: number;
  hasDiverged: boolean;
  /** For a dragged point to be let go. */
  waits: boolean;
  /** With the weights of this epoch. */
  fit: Fit;
  state: NetworkState;
  wiring: Wiring;
  /** The weight that is on show. */
  weight: number;
  trainLosses: number[];
  testLosses: number[];
  tested: Score | undefined;
}

/** A row stays on its own side, whichever others are removed. A very small table is all for training. */
async function splitOf(
  engine: Remote,
  { data: { ids }, options: { testShare } }: LabInputs,
  table: Table,
): Promise<[Int32Array, Int32Array]> {
  const draws = await engine.uniformColumn((ids.at(-1) ?? 0) + 1, 2);
  const complete = range(ids.length).filter((row) =>
    table.columns.every(({ values }) => values[row] !== null && !Number.isNaN(values[row])),
  );
  const isTest = (row: number): boolean => complete.length >= 20 && at(draws, at(ids, row)) < testShare;
  return kept(ids, `network ${testShare} ${complete.length < ids.length ? complete : "all"}`, () => [
    Int32Array.from(complete.filter((row) => !isTest(row))),
    Int32Array.from(complete.filter(isTest)),
  ]);
}

function specOf(inputs: LabInputs, plane: Plane): [NetworkSpec, labels: string[]] {
  const {
    x,
    y,
    layers: hidden,
    digitUnits,
    activation,
    optimizer,
    rate,
    batch,
    penalty,
    lambda,
    weightSeed,
  } = inputs.options;
  const common = {
    model: "network",
    activation,
    optimizer,
    rate,
    batch,
    seed: weightSeed,
    ...(penalty !== "none" && { [penalty]: lambda }),
  } as const;
  if (inputs.options.view === "digits") {
    // A pixel that is nearly always blank would be huge once standardised.
    const formula = `factor(digit) ~ ${pixelNames.map((name) => `I(${name} / 16)`).join(" + ")}`;
    return [{ ...common, formula, hidden: digitUnits > 0 ? [digitUnits] : [], standardize: false }, pixelNames];
  }
  const used = offeredFeatures(y)
    .filter((name) => inputs.options.inputs.includes(name))
    .map((name) => features[name]);
  if (used.length === 0) throw new ChalklineError("option", "The network has no inputs. Switch one on.");
  const terms = used.map(({ term }) => term(x, y));
  return [{ ...common, hidden, formula: `${plane.response} ~ ${terms.join(" + ")}` }, used.map(({ label }) => label)];
}

export async function trained(engine: Remote, inputs: LabInputs): Promise<Trained> {
  const { data, options } = inputs;
  const isOfDigits = inputs.options.view === "digits";
  const plane = planeOf(data, isOfDigits ? { x: "p11", y: "p12", target: "digit", asClasses: true } : options);
  const wanted = Math.min(options.epoch, options.epochs);
  // Where training again would hold a drag up, the network waits for the point to be let go.
  const waits =
    isDragging(data) && rowCount(data.atRest) === data.ids.length && (wanted + 50) * data.ids.length > 25_000;
  const table = isOfDigits ? data.table : pick(waits ? data.atRest : data.table, ...plane.features, plane.target);
  const [[train, test], [spec, labels]] = [await splitOf(engine, inputs, table), specOf(inputs, plane)];
  const task: Task = { table, train, test, spec, start: options.start ?? (options.zero ? "zero" : null) };
  const [run, { weights, epochs: epoch, diverged }] = await trainTo(engine, task, wanted);
  const fit = await engine.fit(run.rows, { ...spec, epochs: 0, start: weights });
  const state = fit.predictor.network as NetworkState;
  // The design's first column is the intercept.
  const names = Array.from(state.columns, (j) => at(labels, j - 1));
  const testRows = kept(run, "test rows", () => takeRows(table, test));
  return {
    ...{ plane, task, run, epoch, fit, state, waits },
    hasDiverged: diverged,
    wiring: wiringOf(state, names, fit.classes),
    weight: Math.min(options.weight, weights.length - 1),
    trainLosses: run.trainLosses.slice(0, epoch + 1),
    testLosses: run.testLosses.slice(0, epoch + 1),
    tested: test.length > 0 ? await unlessRefused(engine.score(fit, testRows)) : undefined,
  };
}
