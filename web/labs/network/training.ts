// A network's training, in slices. What has been worked out is kept, so that playing and rewinding cost little.
import { at } from "../../core/lists.ts";
import { type Table, takeRows } from "../../data/table.ts";
import type { NetworkReport, Spec, Training } from "../../engine/core.ts";
import type { Fit } from "../../engine/models.ts";
import { fingerprint, type Remote } from "../../engine/remote.ts";

export type NetworkSpec = Extract<Spec, { model: "network" }>;

export interface Task {
  table: Table;
  /** Positions in the table. */
  train: Int32Array;
  test: Int32Array;
  spec: NetworkSpec;
  /** Weights to start from, if there are as many as the network has. */
  start: number[] | "zero" | null;
}

export interface Run {
  /** The training rows, and the fit before any epoch. */
  rows: Table;
  untrained: Fit;
  spec: NetworkSpec;
  /** By epoch, as far as it has ever got. */
  trainLosses: number[];
  testLosses: number[];
  checkpoints: Training[];
  latest: Training;
}

const [runsKept, checkpointGap, workPerSlice] = [4, 25, 2e7];

const runs = new Map<string, Run>();

async function begin(engine: Remote, { table, train, spec: given, start }: Task): Promise<Run> {
  const rows = takeRows(table, train);
  const untrained = await engine.fit(rows, { ...given, epochs: 0 });
  const { training } = untrained.network as NetworkReport;
  const own = start === "zero" ? training.weights.map(() => 0) : start?.length === training.weights.length && start;
  const latest = own ? { ...training, weights: Float64Array.from(own) } : training;
  const spec = own ? { ...given, start: own } : given;
  return { rows, untrained, spec, trainLosses: [], testLosses: [], checkpoints: [latest], latest };
}

/** The training as it stands after so many epochs, or where it diverged. */
export async function trainTo(engine: Remote, task: Task, epoch: number): Promise<[Run, Training]> {
  const key = fingerprint(task);
  const run = runs.get(key) ?? (await begin(engine, task));
  runs.delete(key);
  runs.set(key, run);
  for (const old of [...runs.keys()].slice(0, -runsKept)) runs.delete(old);

  const { optimizer = "adam", rate = 0, batch = 0, ridge = 0, lasso = 0 } = task.spec;
  const checkpoint = at(run.checkpoints, Math.min(Math.floor(epoch / checkpointGap), run.checkpoints.length - 1));
  let now = run.latest.epochs <= epoch && run.latest.epochs >= checkpoint.epochs ? run.latest : checkpoint;
  const stride = Math.ceil(workPerSlice / (task.train.length * (now.weights.length + 100)));
  while (run.trainLosses.length === 0 || (now.epochs < epoch && !now.diverged)) {
    const first = now.epochs;
    const count = Math.min(epoch - first, stride, checkpointGap - (first % checkpointGap));
    const { predictor } = run.untrained;
    const slice = await engine.trainFurther(
      task.table,
      predictor,
      { optimizer, rate, batch, ridge, lasso },
      task.train,
      task.test,
      now,
      count,
    );
    now = run.latest = slice.training;
    run.trainLosses.splice(first, slice.trainLosses.length, ...slice.trainLosses);
    run.testLosses.splice(first, slice.testLosses.length, ...slice.testLosses);
    if (now.epochs % checkpointGap === 0 && !now.diverged) run.checkpoints[now.epochs / checkpointGap] = now;
  }
  return [run, now];
}
