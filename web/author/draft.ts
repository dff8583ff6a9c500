import { type Activity, parseActivity, storedForm, withEachData } from "../activity/activity.ts";
import { allDrafts, draftPrefix, draftStore, dropDraft, separateVersions } from "../activity/draft-store.ts";
import { contentId } from "../data/content.ts";
import { cellsIn, type OwnSource } from "../data/own.ts";
import { isSameSource } from "../data/sources.ts";
import type { Step } from "../exercise/step.ts";
import { findLab } from "../labs/labs.ts";
import { History } from "../scene/history.ts";
import { differ, type Scene } from "../scene/scene.ts";
import { askToPersist } from "../storage/database.ts";
import { templateOf } from "./capture.ts";

export const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join();

export const stepShowing = (scene: Scene): Step => ({
  id: freshId(),
  title: findLab(scene.lab).about.title,
  scene: templateOf(scene),
  draw: {},
  let: {},
  text: "",
});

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

/** In place of its rows it has one empty column, named by their content. */
const emptied = (table: OwnSource): OwnSource =>
  table.drawn || isEmptied(table) ? table : { ...table, columns: [{ name: contentId(table.columns), numbers: [] }] };

/** A draft may hold emptied tables whose column has no name. Each gets one, so that two are never taken for one. */
function withTablesApart(activity: { tables?: OwnSource[] }): object {
  const named = (table: OwnSource, i: number): OwnSource =>
    table.columns[0]?.name === "" ? { ...table, columns: [{ name: `table ${i + 1}`, numbers: [] }] } : table;
  return { ...activity, tables: activity.tables?.map(named) };
}

/** An activity being written. The browser keeps it from its first change, but never anyone's own rows. */
export class Draft extends History<Activity> {
  changedAt = 0;
  /** As it was last opened or downloaded. */
  safe: Activity;
  /** The Markdown that it was last read from, whose comments and layout are kept. */
  original = "";
  /** Markdown that has not been read, since it has a fault or is being typed. */
  typed: string | undefined;
  #key = draftPrefix + freshId();
  /** What this page last read or wrote there. */
  #stored: unknown;

  constructor(activity: Activity) {
    super(activity);
    this.safe = activity;
  }

  /** The latest first. */
  static recallAll(): Draft[] {
    const recalled = ([key, given]: [string, unknown]): Draft[] => {
      try {
        const stored = given as { changedAt: number; activity: object; original?: string; typed?: string };
        const draft = new Draft(parseActivity(withTablesApart(stored.activity)));
        [draft.#key, draft.#stored, draft.changedAt] = [key, stored, Number(stored.changedAt)];
        [draft.original, draft.typed] = [stored.original ?? "", stored.typed];
        return [draft];
      } catch {
        return [];
      }
    };
    return allDrafts()
      .flatMap(recalled)
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  /** What has just been opened is nothing to undo, and nothing to lose. */
  startFromPresent(): void {
    this.restart(this.present);
    this.safe = this.present;
  }

  isUnder(key: string): boolean {
    return this.#key === key;
  }

  isSameAs(other: Draft): boolean {
    return this.#key === other.#key;
  }

  get #isAsLeft(): boolean {
    return !differ(draftStore().fields.get(this.#key), this.#stored);
  }

  keep(): void {
    if (this.#stored === undefined) askToPersist();
    separateVersions(this.#key);
    // Another tab has changed it, so both versions are kept.
    if (!this.#isAsLeft) this.#key = draftPrefix + freshId();
    this.changedAt = Date.now();
    const activity = storedForm(this.present);
    const stored = {
      changedAt: this.changedAt,
      activity: { ...activity, tables: activity.tables.map(emptied) },
      ...(this.original && { original: this.original }),
      ...(this.typed !== undefined && { typed: this.typed }),
    };
    this.#stored = stored;
    draftStore().fields.set(this.#key, stored);
  }

  discard(): void {
    separateVersions(this.#key);
    if (this.#isAsLeft) dropDraft(this.#key);
  }

  get isKept(): boolean {
    return this.#stored !== undefined && this.#isAsLeft && draftStore().isKept;
  }

  get tables(): OwnSource[] {
    return storedForm(this.present).tables;
  }

  get wouldBeLost(): boolean {
    if (this.typed !== undefined && !this.isKept) return true;
    return this.present !== this.safe && (!this.isKept || cellsIn(this.tables) > 0);
  }

  /** Puts the rows back in each emptied table that they are the content of. That is no edit, and cannot be undone. */
  refill(tables: OwnSource[]): boolean {
    const rows = new Map(tables.map(({ columns }) => [contentId(columns), columns]));
    const rowsOf = (table: OwnSource) => (isEmptied(table) ? rows.get(table.columns[0]?.name ?? "") : undefined);
    if (!this.tables.some(rowsOf)) return false;
    const wasSafe = this.safe === this.present;
    const refilled = (activity: Activity): Activity => ({
      ...activity,
      steps: withEachData(activity.steps, (data) => ({ ...data, columns: rowsOf(data as OwnSource) ?? data.columns })),
    });
    this.rewrite(refilled, () => false);
    if (wasSafe) this.safe = this.present;
    return true;
  }

  /** The activity with another table wherever it has this one. */
  replacing(old: OwnSource, table: OwnSource): Activity {
    const steps = withEachData(this.present.steps, (data) => (isSameSource(old, data as OwnSource) ? table : data));
    return { ...this.present, steps };
  }
}
