// Every activity's record in this browser. Without storage they last as long as the page.
import * as v from "valibot";
import { Fields, firstChange } from "../storage/fields.ts";
import { entriesUnder, keep } from "../storage/local-storage.ts";
import { Store } from "../storage/store.ts";
import { keyById, keyByTitle, progressPrefix, withStepIds } from "./progress-by-title.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));
const tally = v.object({
  seed: count,
  right: count,
  wrong: count,
  shown: count,
  /** The last seed whose answer the student has seen, and how often they then gave that answer. */
  seen: v.exactOptional(count),
  again: v.exactOptional(count),
});
const schema = v.object({ at: count, steps: v.record(v.string(), tally) });

/** The exercise that a step is at, and how many answers were right, were wrong, or had to be shown. */
export type StepRecord = v.InferOutput<typeof tally>;
export type Record = v.InferOutput<typeof schema>;

/** A record from outside, under the key that it has here. */
function checked(key: string, record: unknown): [string, Record] | undefined {
  if (!key.startsWith(progressPrefix) || !v.is(schema, record)) return undefined;
  const byId = keyById(key);
  return byId ? [byId, { ...record, steps: withStepIds(record.steps) }] : [key, record];
}

let store: Store | undefined;

/** It takes in format 1 from local storage, and leaves that there for any older file of the same site. */
export function progressStore(): Store {
  store ??= new Store(
    "progress",
    new Fields(
      entriesUnder(progressPrefix).flatMap(([key, stored]) => {
        const found = checked(key, stored);
        return found ? firstChange(...found, Number(found[0] === key)) : [];
      }),
    ),
  );
  return store;
}

/** The first one's place, and the larger of each count. */
function joined(first: Record, other: Record): Record {
  const both = Object.entries(other.steps).map(([name, theirs]) => {
    const ours = Object.entries(Object.hasOwn(first.steps, name) ? (first.steps[name] as StepRecord) : {});
    return [name, Object.fromEntries([...ours, ...Object.entries(theirs)].sort(([, a], [, b]) => a - b))];
  });
  return { at: first.at, steps: { ...first.steps, ...Object.fromEntries(both) } };
}

export function recordUnder(key: string): Record | undefined {
  const [latest, ...others] = progressStore().fields.values<Record>(key);
  return latest && others.reduce(joined, latest);
}

export function storeUnder(key: string, record: Record | undefined): void {
  progressStore().fields.set(key, record);
  if (!record) for (const each of [key, keyByTitle(key) ?? key]) keep(each, undefined);
}

export const allProgress = (): [key: string, record: Record][] =>
  progressStore().fields.keys.flatMap((key) => {
    const record = recordUnder(key);
    return record ? [[key, record]] : [];
  });

/** Adds work that was done elsewhere to what is here. Whether it could be read. */
export function mergeProgress(given: string, stored: unknown): boolean {
  const [key, other] = checked(given, stored) ?? [];
  if (!key || !other) return false;
  const own = recordUnder(key) ?? other;
  storeUnder(key, { ...joined(own, other), at: Math.max(own.at, other.at) });
  return true;
}
