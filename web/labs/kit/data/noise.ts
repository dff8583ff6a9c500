import { gather } from "../../../data/table.ts";
import type { Remote } from "../../../engine/remote.ts";
import type { Data } from "../../../lab/lab.ts";

// One array for each set of rows, so that the engine's answers can be remembered.
const made = new WeakMap<Int32Array, Map<number, Float64Array>>();

/** Standard normal values. A row keeps its own, whichever others are removed. */
export async function noiseFor(engine: Remote, { ids }: Data, seed = 1): Promise<Float64Array> {
  const bySeed = made.get(ids) ?? new Map<number, Float64Array>();
  const values = bySeed.get(seed) ?? gather(await engine.noiseColumn((ids.at(-1) ?? 0) + 1, seed), ids);
  made.set(ids, bySeed.set(seed, values));
  return values;
}
