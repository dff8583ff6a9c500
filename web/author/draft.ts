import { cellsIn, type OwnSource } from "../data/own.ts";
import { findLab } from "../labs/labs.ts";
import { type Activity, parseActivity, type Step, storedForm, withEachData } from "../lesson/activity.ts";
import { keep, keysUnder, recall } from "../lesson/storage.ts";
import { History } from "../scene/history.ts";
import { differ, type Scene } from "../scene/scene.ts";
import { sketchOf } from "./capture.ts";

const prefix = "chalkline.draft.1.";

export const stepShowing = (scene: Scene): Step => ({
  title: findLab(scene.lab).about.title,
  scene: sketchOf(scene),
  draw: {},
  let: {},
  text: "",
});

export const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join();

export const activityShowing = (scene: Scene): Activity => ({
  activity: 1,
  id: freshId(),
  title: "My activity",
  steps: [stepShowing(scene)],
  recap: "",
  reading: [],
  terms: {},
});

/** A table that was kept without its rows. A drawing has none to begin with: its points are edits. */
export const isEmptied = (table: OwnSource): boolean => !table.drawn && cellsIn([table]) === 0;

const emptied = (table: OwnSource): OwnSource =>
  table.drawn ? table : { ...table, columns: [{ name: "", numbers: [] }] };

/** An activity being written. The browser keeps it from its first change, but never anyone's own rows. */
export class Draft extends History<Activity> {
  changedAt = 0;
  /** As it was last opened or downloaded. */
  safe: Activity;
  #key = prefix + freshId();
  /** What this page last read or wrote there. */
  #stored: unknown = null;

  constructor(activity: Activity) {
    super(activity);
    this.safe = activity;
  }

  /** The latest first. */
  static recallAll(): Draft[] {
    const recalled = (key: string): Draft[] => {
      try {
        const stored = recall(key) as { changedAt: number; activity: unknown };
        const draft = new Draft(parseActivity(stored.activity));
        [draft.#key, draft.#stored, draft.changedAt] = [key, stored, Number(stored.changedAt)];
        return [draft];
      } catch {
        return [];
      }
    };
    return keysUnder(prefix)
      .flatMap(recalled)
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  get #isAsLeft(): boolean {
    return !differ(recall(this.#key), this.#stored);
  }

  keep(): void {
    // Another tab has changed it, so both versions are kept.
    if (!this.#isAsLeft) this.#key = prefix + freshId();
    this.changedAt = Date.now();
    const activity = storedForm(this.present);
    const stored = { changedAt: this.changedAt, activity: { ...activity, tables: activity.tables.map(emptied) } };
    this.#stored = keep(this.#key, stored) ? stored : null;
  }

  discard(): void {
    if (this.#isAsLeft) keep(this.#key, undefined);
  }

  get isKept(): boolean {
    return this.#stored !== null && this.#isAsLeft;
  }

  get tables(): OwnSource[] {
    return storedForm(this.present).tables;
  }

  get wouldBeLost(): boolean {
    return this.present !== this.safe && (!this.isKept || cellsIn(this.tables) > 0);
  }

  /** The activity with the rows back in any emptied table of that title. Nothing if there is none. */
  refilledWith(table: OwnSource): Activity | undefined {
    const wants = (each: OwnSource): boolean => isEmptied(each) && each.title === table.title;
    if (isEmptied(table) || !this.tables.some(wants)) return undefined;
    return {
      ...this.present,
      steps: withEachData(this.present.steps, (data) => (wants(data as OwnSource) ? table : data)),
    };
  }
}
