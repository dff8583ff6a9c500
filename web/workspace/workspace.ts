import { contentId } from "../data/content.ts";
import { type Edits, isEdited, noEdits } from "../data/edits.ts";
import { type OwnSource, ownDataset } from "../data/own.ts";
import { isSameSource, keyOf, type Source } from "../data/sources.ts";
import { rowCount } from "../data/table.ts";
import { analysisIn, differ, type LabSchema, type Scene, withAnalysis } from "../scene/scene.ts";
import { addKept, type Kept, keptTables, sourceOf } from "../storage/kept-tables.ts";
import type { Records } from "../storage/records.ts";
import { withReferences } from "../storage/references.ts";
import { type Whereabouts, whereabouts } from "../storage/store.ts";
import { type EditLog, logChange, takeBack } from "./edit-log.ts";
import { KeptTable, type TableWork } from "./kept-table.ts";

type Analysis = TableWork["analysis"];

export interface Entry {
  source: OwnSource;
  edits: Edits;
  /** None until the workbench has had the table. */
  analysis?: Analysis | undefined;
  /** The analysis that came with the table or from another tab, or that it had when it was kept. Reset goes back to it. */
  givenAnalysis?: Analysis | undefined;
  log?: EditLog;
  /** The key under which it is on this computer, past the closing of the tab. */
  keptAs?: string | undefined;
  /** As it is in a file or a link. */
  saved?: Partial<TableWork>;
  /** When it came, to keep the menu's order. */
  place: number;
}

const recordName = (source: OwnSource): string => `table ${keyOf(source)}`;

const rowsIn = ({ source }: Entry): number => rowCount(ownDataset(source).table);

const isEmpty = (analysis: Analysis = {}): boolean => Object.keys(analysis).length === 0;

/**
 * The student's tables. Each is held once, with its edits and its analysis, for all the labs that share the workspace.
 * It fires `change` when another tab has changed one, or when `whereaboutsOf` one may have changed.
 */
export class Workspace extends EventTarget {
  entries: Entry[] = [];
  /** The table that goes along to the next lab. */
  inUse: OwnSource | undefined;
  /** Without them, it lasts as long as the page. */
  records: Records | undefined;
  readonly #forgotten = new Set<string>();
  readonly #kept = new Map<Entry, KeptTable>();

  /** Takes up the tables that the records hold. */
  async open(records: Records): Promise<void> {
    await records.open();
    this.records = records;
    records.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    const stored = records.under("table ").flatMap((name) => (records.load(name) as Entry | undefined) ?? []);
    const fresh = this.entries.filter(({ source }) => !stored.some((entry) => isSameSource(entry.source, source)));
    this.entries = [...stored.sort((a, b) => a.place - b.place), ...fresh];
    this.inUse = records.load("in use") as OwnSource | undefined;
    const all = stored.some(({ keptAs }) => keptAs) ? await keptTables() : [];
    for (const entry of stored) {
      const kept = all.find(({ key }) => key === entry.keptAs);
      const table = kept && new KeptTable(kept);
      entry.keptAs = undefined;
      await table?.store.ready;
      if (!table?.store.isKept) continue;
      this.#attach(entry, table);
      this.#takeIn(entry, table.read());
    }
  }

  find(source: Source | undefined): Entry | undefined {
    return source?.name === "own" ? this.entries.find((entry) => isSameSource(entry.source, source)) : undefined;
  }

  /** The scene with its table's edits, and its analysis, as they are now. */
  current(lab: LabSchema, scene: Scene): Scene {
    const { edits = scene.edits, analysis } = this.find(scene.data) ?? {};
    const edited = edits !== scene.edits && differ(edits, scene.edits) ? { ...scene, edits } : scene;
    return analysis ? withAnalysis(lab, edited, analysis) : edited;
  }

  isForgotten(source: Source): boolean {
    return this.#forgotten.has(keyOf(source));
  }

  /**
   * A table that comes in never overwrites one that is here. The same rows again are the table that is here, with its
   * work; but with other work, or as a new drawing, they are another table under another title.
   */
  add(source: OwnSource, edits?: Edits, analysis?: Analysis): Entry {
    const isAgain = (entry: Entry): boolean =>
      contentId(entry.source.columns) === contentId(source.columns) &&
      (edits ? !differ(entry.edits, edits) : !(source.drawn && isEdited(entry.edits))) &&
      (isEmpty(analysis) || isEmpty(entry.analysis) || !differ(analysis, entry.analysis));
    const again = this.entries.filter(isAgain);
    const entry = again.find((each) => each.source.title === source.title) ?? again[0] ?? this.#addApart(source, edits);
    if (edits) entry.log = {};
    if (!isEmpty(analysis)) entry.analysis = entry.givenAnalysis = analysis;
    return entry;
  }

  /** A scene from elsewhere, once its table has been added. */
  withItsTable(lab: LabSchema, scene: Scene): Scene {
    if (scene.data.name !== "own") return scene;
    return this.current(lab, { ...scene, data: this.add(scene.data, scene.edits, analysisIn(lab, scene)).source });
  }

  #addApart(source: OwnSource, edits = noEdits): Entry {
    let { title } = source;
    for (let n = 2; this.entries.some((entry) => entry.source.title === title); n++) title = `${source.title} (${n})`;
    return this.place(title === source.title ? source : { ...source, title }, edits);
  }

  /** Starts a table afresh, with these edits as the work of no lab. What is kept of it on this computer stays as it was. */
  place(source: OwnSource, edits: Edits): Entry {
    const entry = this.find(source) ?? { source, edits, place: (this.entries.at(-1)?.place ?? 0) + 1 };
    if (!this.entries.includes(entry)) this.entries.push(entry);
    this.#forgotten.delete(keyOf(source));
    void this.#detach(entry)?.store.close();
    return Object.assign(entry, { edits, log: {}, analysis: undefined, givenAnalysis: undefined });
  }

  /** A lab's scene has changed. */
  note(lab: LabSchema, scene: Scene): void {
    const { data, edits } = scene;
    this.inUse = data.name === "own" ? data : undefined;
    if (data.name !== "own") return;
    const entry = this.find(data) ?? this.place(data, edits);
    entry.analysis = analysisIn(lab, scene) ?? entry.analysis;
    this.#edit(entry, lab.id, edits);
  }

  #edit(entry: Entry, lab: string, edits: Edits): void {
    if (entry.edits === edits || !differ(entry.edits, edits)) return;
    entry.log ??= {};
    logChange(entry.log, lab, entry.edits, edits, rowsIn(entry));
    entry.edits = edits;
  }

  /** What Reset in a lab leaves of a table's edits: all that it came with, and all that were made elsewhere. */
  editsFromOutside(lab: string, entry: Entry): Edits {
    return takeBack(entry.log ?? {}, lab, entry.edits, rowsIn(entry));
  }

  save(): void {
    for (const entry of this.entries) this.records?.save(recordName(entry.source), entry);
    this.records?.save("in use", this.inUse);
    for (const entry of this.#kept.keys()) this.#write(entry);
  }

  #write(entry: Entry): void {
    this.#kept.get(entry)?.write({ edits: entry.edits, analysis: entry.analysis ?? {} });
  }

  #takeIn(entry: Entry, { edits, analysis }: TableWork): void {
    this.#edit(entry, "", edits);
    if (differ(analysis, entry.analysis ?? {})) entry.analysis = entry.givenAnalysis = analysis;
  }

  #attach(entry: Entry, table: KeptTable): void {
    this.#kept.set(entry, table);
    entry.keptAs = table.kept.key;
    const changed = (): void => {
      this.save();
      this.dispatchEvent(new Event("change"));
    };
    table.store.fields.watch((_, isOwn) => {
      if (isOwn || this.#kept.get(entry) !== table) return;
      // A drag that is under way has not been saved yet.
      this.#write(entry);
      this.#takeIn(entry, table.read());
      changed();
    });
    table.store.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    table.store.addEventListener("removed", () => {
      void this.#detach(entry)?.store.close();
      changed();
    });
  }

  #detach(entry: Entry): KeptTable | undefined {
    const table = this.#kept.get(entry);
    this.#kept.delete(entry);
    entry.keptAs = undefined;
    return table;
  }

  /** Throws if the browser refuses. */
  async keep(source: OwnSource, isKept: boolean): Promise<void> {
    const entry = this.find(source);
    if (!entry || isKept === this.#kept.has(entry)) return;
    if (isKept) entry.givenAnalysis = entry.analysis;
    if (isKept) this.#attach(entry, new KeptTable(await addKept(source)));
    else await this.#detach(entry)?.drop();
    this.save();
    await this.#kept.get(entry)?.store.saved();
    this.dispatchEvent(new Event("change"));
  }

  /** A table that was kept on this computer, as it was last left in any tab. Throws if the browser refuses. */
  async reopen(kept: Kept): Promise<OwnSource> {
    const table = new KeptTable(kept);
    const [source] = await Promise.all([sourceOf(kept), table.store.ready]);
    const { edits, analysis } = table.read();
    const entry = Object.assign(this.#addApart(source, edits), { analysis, givenAnalysis: analysis });
    this.#attach(entry, table);
    return entry.source;
  }

  /** The scene has gone into a file, or came from one that is still there. */
  noteSaved(lab: LabSchema, scene: Scene): void {
    const entry = this.find(scene.data);
    if (entry) entry.saved = { edits: scene.edits, analysis: analysisIn(lab, scene) ?? entry.saved?.analysis ?? {} };
  }

  whereaboutsOf(entry: Entry): Whereabouts {
    const { edits, analysis = {} } = entry;
    return whereabouts(!differ({ edits, analysis }, entry.saved), this.#kept.get(entry)?.store);
  }

  /** Those that closing the tab would lose. */
  get unsaved(): Entry[] {
    return this.entries.filter((entry) => this.whereaboutsOf(entry) === "nowhere");
  }

  async forget(source: OwnSource): Promise<void> {
    const entry = this.find(source);
    this.entries = this.entries.filter((each) => each !== entry);
    this.#forgotten.add(keyOf(source));
    if (isSameSource(this.inUse, source)) this.inUse = undefined;
    this.records?.dropMentioning(withReferences(source));
    await Promise.all([this.records?.release(source.columns), entry && this.#detach(entry)?.drop()]);
  }
}
