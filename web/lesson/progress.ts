// What a student has done in each activity. Without storage it lasts as long as the page.
import * as v from "valibot";
import type { Activity, Step } from "./activity.ts";
import { keep, recall } from "./storage.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));
const tally = v.object({ seed: count, right: count, wrong: count, shown: count });
const schema = v.object({ at: count, steps: v.record(v.string(), tally) });

/** The exercise that a step is at, and how many answers were right, were wrong, or had to be shown. */
export type Tally = v.InferOutput<typeof tally>;
type Record = v.InferOutput<typeof schema>;

const unkept = new Map<string, Record>();

export class Progress {
  readonly activity: Activity;
  readonly #key: string | undefined;
  #trial: Record | undefined;

  /** A `trial`, such as an author's preview, leaves no trace. */
  constructor(activity: Activity, { trial = false } = {}) {
    this.activity = activity;
    this.#key = trial ? undefined : `chalkline.progress.1.${activity.id} ${activity.title}`;
  }

  // Read afresh each time, since another tab may have gone on.
  get #record(): Record {
    const stored = this.#key ? (unkept.get(this.#key) ?? recall(this.#key)) : this.#trial;
    return v.is(schema, stored) ? stored : { at: 1, steps: {} };
  }

  #store(record: Record | undefined): void {
    if (!this.#key) this.#trial = record;
    else if (keep(this.#key, record) || !record) unkept.delete(this.#key);
    else unkept.set(this.#key, record);
  }

  get isKept(): boolean {
    return !!this.#key && !unkept.has(this.#key);
  }

  /** The step to go on from, counting from 1. A finished activity starts again. */
  get resumeAt(): number {
    const { at } = this.#record;
    return at > this.activity.steps.length ? 1 : at;
  }

  reach(at: number): void {
    this.#store({ ...this.#record, at });
  }

  // With its title, so that a step that an author has since put in its place starts afresh.
  #nameOf(index: number): string {
    return `${index + 1} ${(this.activity.steps[index] as Step).title}`;
  }

  of(index: number): Tally {
    return this.#record.steps[this.#nameOf(index)] ?? { seed: 1, right: 0, wrong: 0, shown: 0 };
  }

  add(index: number, what: keyof Tally): void {
    const [record, before] = [this.#record, this.of(index)];
    this.#store({
      ...record,
      steps: { ...record.steps, [this.#nameOf(index)]: { ...before, [what]: before[what] + 1 } },
    });
  }

  forget(): void {
    this.#store(undefined);
  }

  /** Of the steps that have a check. */
  get score(): { right: number; tried: number; of: number } {
    const tallies = this.activity.steps.flatMap(({ check }, index) => (check ? [this.of(index)] : []));
    return {
      right: tallies.filter(({ right }) => right > 0).length,
      tried: tallies.filter(({ right, wrong, shown }) => right + wrong + shown > 0).length,
      of: tallies.length,
    };
  }
}
