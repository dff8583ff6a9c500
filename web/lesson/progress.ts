// What a student has done in each activity. Without storage it lasts as long as the page.
import { sum } from "d3-array";
import * as v from "valibot";
import { type Activity, type Check, choicesOf, isBuiltIn, pointsOf, type Step } from "./activity.ts";
import { keyById, keyByTitle, withStepIds } from "./progress-by-title.ts";
import { keep, keysUnder, progressPrefix, recall } from "./storage.ts";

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
export type Tally = v.InferOutput<typeof tally>;
export type Record = v.InferOutput<typeof schema>;

/** Somewhere other than the browser to keep one activity's record. */
export interface Keeper {
  record: Record | undefined;
}

const unkept = new Map<string, Record>();

// Read afresh each time, since another tab may have gone on.
function recordUnder(key: string): Record | undefined {
  const stored = unkept.get(key) ?? recall(key);
  if (v.is(schema, stored)) return stored;
  const titled = keyByTitle(key);
  const record = titled ? recordUnder(titled) : undefined;
  return record && { ...record, steps: withStepIds(record.steps) };
}

function storeUnder(key: string, record: Record | undefined): void {
  const titled = keyByTitle(key);
  if (titled && !record) keep(titled, undefined);
  if (keep(key, record) || !record) unkept.delete(key);
  else unkept.set(key, record);
}

export const allProgress = (): [key: string, record: unknown][] =>
  [...new Set([...keysUnder(progressPrefix), ...unkept.keys()])].map((key) => [key, recordUnder(key)]);

/** Adds work that was done elsewhere to what is here, by taking the larger of each count. Whether it could be read. */
export function mergeProgress(key: string, other: unknown): boolean {
  if (!key.startsWith(progressPrefix) || !v.is(schema, other)) return false;
  const byId = keyById(key);
  if (byId) return mergeProgress(byId, { ...other, steps: withStepIds(other.steps) });
  const { at, steps } = recordUnder(key) ?? { at: 1, steps: {} };
  const merged = Object.entries(other.steps).map(([name, theirs]) => {
    const ours = Object.entries(Object.hasOwn(steps, name) ? (steps[name] as Tally) : {});
    return [name, Object.fromEntries([...ours, ...Object.entries(theirs)].sort(([, a], [, b]) => a - b))];
  });
  storeUnder(key, { at: Math.max(at, other.at), steps: { ...steps, ...Object.fromEntries(merged) } });
  return true;
}

export class Progress {
  readonly activity: Activity;
  readonly #key: string;
  readonly #keeper: Keeper | undefined;

  /** With a `keeper`, as in an author's preview or on a course site, it leaves no trace in the browser. */
  constructor(activity: Activity, keeper?: Keeper) {
    [this.activity, this.#keeper] = [activity, keeper];
    // A lecturer's activity is often an earlier one under a new title, with the same id.
    this.#key = progressPrefix + (isBuiltIn(activity) ? activity.id : `${activity.id} ${activity.title}`);
  }

  get #record(): Record {
    return (this.#keeper ? this.#keeper.record : recordUnder(this.#key)) ?? { at: 1, steps: {} };
  }

  #store(record: Record | undefined): void {
    if (this.#keeper) this.#keeper.record = record;
    else storeUnder(this.#key, record);
  }

  get isInBrowser(): boolean {
    return !this.#keeper;
  }

  get isKept(): boolean {
    return this.isInBrowser && !unkept.has(this.#key);
  }

  /** The step to go on from, counting from 1. A finished activity starts again. */
  get resumeAt(): number {
    const { at } = this.#record;
    return at > this.activity.steps.length ? 1 : at;
  }

  get isStarted(): boolean {
    return this.#record.at > 1 || this.score.tried > 0;
  }

  get isFinished(): boolean {
    const { tried, of } = this.score;
    return this.#record.at > this.activity.steps.length || (of > 0 && tried === of);
  }

  reach(at: number): void {
    this.#store({ ...this.#record, at });
  }

  #idOf(index: number): string {
    return (this.activity.steps[index] as Step).id;
  }

  of(index: number): Tally {
    const [{ steps }, id] = [this.#record, this.#idOf(index)];
    return Object.hasOwn(steps, id) ? (steps[id] as Tally) : { seed: 1, right: 0, wrong: 0, shown: 0 };
  }

  #change(index: number, changes: Partial<Tally>): void {
    const record = this.#record;
    this.#store({ ...record, steps: { ...record.steps, [this.#idOf(index)]: { ...this.of(index), ...changes } } });
  }

  add(index: number, what: Exclude<keyof Tally, "seen">): void {
    this.#change(index, { [what]: (this.of(index)[what] ?? 0) + 1 });
  }

  noteSeen(index: number): void {
    this.#change(index, { seen: this.of(index).seed });
  }

  /** Whether the answer to the step's present exercise has been on show. */
  hasSeen(index: number): boolean {
    const { seed, seen, right, wrong, shown } = this.of(index);
    const predicts = choicesOf(this.activity.steps[index]?.check).length > 0;
    // A record need not have `seen`; at its first exercise, its counts tell the same.
    return seen === undefined ? seed === 1 && right + shown + (predicts ? wrong : 0) > 0 : seen === seed;
  }

  forget(): void {
    this.#store(undefined);
  }

  /** The steps whose answers the page can judge. */
  get #judged(): { check: Check; tally: Tally }[] {
    return this.activity.steps.flatMap(({ check }, index) =>
      check && check.kind !== "written" ? { check, tally: this.of(index) } : [],
    );
  }

  get score(): { right: number; tried: number; of: number } {
    const tallies = this.#judged.map(({ tally }) => tally);
    return {
      right: tallies.filter(({ right }) => right > 0).length,
      tried: tallies.filter(({ right, wrong, shown }) => right + wrong + shown > 0).length,
      of: tallies.length,
    };
  }

  get points(): { earned: number; of: number } {
    return {
      earned: sum(this.#judged, ({ check, tally }) => (tally.right > 0 ? pointsOf(check) : 0)),
      of: sum(this.#judged, ({ check }) => pointsOf(check)),
    };
  }
}
