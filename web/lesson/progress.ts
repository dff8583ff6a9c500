// What a student has done in one activity.
import { sum } from "d3-array";
import type { Activity } from "../activity/activity.ts";
import { isBuiltIn } from "../activity/built-in.ts";
import { type Check, pointsOf, type Step } from "../exercise/step.ts";
import { choicesOf, kindOf } from "../questions/any-kind.ts";
import { progressPrefix } from "./progress-by-title.ts";
import { progressStore, type Record, recordUnder, type StepRecord, storeUnder } from "./progress-store.ts";

/** Somewhere other than the browser to keep one activity's record. */
export interface Keeper {
  record: Record | undefined;
  /** The seed of each step's first exercise, if it is the student's own. */
  firstSeed?: number;
  /** Is told of each answer that has been judged. */
  answered?(index: number, given: string, isRight: boolean): void;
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

  /** Until then it knows only what has been done on this page. */
  get ready(): Promise<void> {
    return this.#keeper ? Promise.resolve() : progressStore().ready;
  }

  get #firstSeed(): number {
    return this.#keeper?.firstSeed ?? 1;
  }

  get isInBrowser(): boolean {
    return !this.#keeper;
  }

  get isKept(): boolean {
    return this.isInBrowser && progressStore().isKept;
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

  of(index: number): StepRecord {
    const [{ steps }, id] = [this.#record, this.#idOf(index)];
    return Object.hasOwn(steps, id)
      ? (steps[id] as StepRecord)
      : { seed: this.#firstSeed, right: 0, wrong: 0, shown: 0 };
  }

  #change(index: number, changes: Partial<StepRecord>): void {
    const record = this.#record;
    this.#store({ ...record, steps: { ...record.steps, [this.#idOf(index)]: { ...this.of(index), ...changes } } });
  }

  add(index: number, what: Exclude<keyof StepRecord, "seen">): void {
    this.#change(index, { [what]: (this.of(index)[what] ?? 0) + 1 });
  }

  noteAnswer(index: number, given: string, isRight: boolean): void {
    this.#keeper?.answered?.(index, given, isRight);
  }

  noteSeen(index: number): void {
    this.#change(index, { seen: this.of(index).seed });
  }

  /** Whether the answer to the step's present exercise has been on show. */
  hasSeen(index: number): boolean {
    const { seed, seen, right, wrong, shown } = this.of(index);
    const predicts = choicesOf(this.activity.steps[index]?.check).length > 0;
    // A record need not have `seen`; at its first exercise, its counts tell the same.
    return seen === undefined ? seed === this.#firstSeed && right + shown + (predicts ? wrong : 0) > 0 : seen === seed;
  }

  forget(): void {
    this.#store(undefined);
  }

  /** The steps whose answers the page can judge. */
  get #judged(): { check: Check; tally: StepRecord }[] {
    return this.activity.steps.flatMap(({ check }, index) =>
      check && kindOf(check).markedBy !== "person" ? { check, tally: this.of(index) } : [],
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
