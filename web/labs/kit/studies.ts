// What the slow part of a lab does: it tries many settings in turn.
import { unlessRefused } from "../../data/error.ts";
import type { Table } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import type { Progress } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";

/** One at a time, so that a drag can get a word in. */
export async function inTurn<T, R>(
  items: readonly T[],
  onProgress: Progress,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) {
    onProgress(results.length / items.length);
    results.push(await work(item));
  }
  return results;
}

/** Each one's cross-validated error, or undefined where the engine refuses it. */
export const validatedErrors = (
  engine: Remote,
  table: Table,
  specs: Spec[],
  onProgress: Progress,
  folds = 10,
): Promise<(number | undefined)[]> =>
  inTurn(specs, onProgress, async (spec) => (await unlessRefused(engine.crossValidate(table, spec, { folds })))?.error);
