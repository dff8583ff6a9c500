import { contentId } from "../data/content.ts";
import { type Edits, isEdited, noEdits } from "../data/edits.ts";
import type { OwnSource } from "../data/own.ts";
import { isSameSource, keyOf, type Source } from "../data/sources.ts";
import { differ, type Scene } from "../scene/scene.ts";
import { dropKept, keepEdits, keepTable, keptKey } from "./kept-tables.ts";
import type { Records } from "./records.ts";
import { withReferences } from "./references.ts";

export interface Entry {
  source: OwnSource;
  edits: Edits;
  /** The lab that edited it last, and the edits that other labs had made by then. */
  editedIn?: string | undefined;
  fromElsewhere?: Edits | undefined;
  /** On this computer, past the closing of the tab. */
  isKept: boolean;
  /** The edits with which it is in a file or a link. */
  saved?: Edits;
  /** When it came, to keep the menu's order. */
  place: number;
}

const recordName = (source: OwnSource): string => `table ${keyOf(source)}`;

/** The student's tables. Each is held once, with its edits, for all the labs that share the workspace. */
export class Workspace {
  entries: Entry[] = [];
  /** The table that goes along to the next lab. */
  inUse: OwnSource | undefined;
  /** Without them, it lasts as long as the page. */
  records: Records | undefined;
  readonly #forgotten = new Set<string>();

  /** Takes up the tables that the records hold. */
  async open(records: Records): Promise<void> {
    await records.open();
    this.records = records;
    const stored = records.under("table ").flatMap((name) => (records.load(name) as Entry | undefined) ?? []);
    const fresh = this.entries.filter(({ source }) => !stored.some((entry) => isSameSource(entry.source, source)));
    this.entries = [...stored.sort((a, b) => a.place - b.place), ...fresh];
    this.inUse = records.load("in use") as OwnSource | undefined;
  }

  find(source: Source | undefined): Entry | undefined {
    return source?.name === "own" ? this.entries.find((entry) => isSameSource(entry.source, source)) : undefined;
  }

  /** The scene with its table's edits as they are now. */
  current(scene: Scene): Scene {
    const edits = this.find(scene.data)?.edits;
    return edits && edits !== scene.edits && differ(edits, scene.edits) ? { ...scene, edits } : scene;
  }

  isForgotten(source: Source): boolean {
    return this.#forgotten.has(keyOf(source));
  }

  /**
   * A table that comes in never overwrites one that is here. The same rows again are the table that is here, with its
   * edits; but with other edits, or as a new drawing, they are another table under another title.
   */
  add(source: OwnSource, edits?: Edits): Entry {
    const isAgain = (entry: Entry): boolean =>
      contentId(entry.source.columns) === contentId(source.columns) &&
      (edits ? !differ(entry.edits, edits) : !(source.drawn && isEdited(entry.edits)));
    const again = this.entries.filter(isAgain);
    const found = again.find((entry) => entry.source.title === source.title) ?? again[0];
    if (found) return found;
    let { title } = source;
    for (let n = 2; this.entries.some((entry) => entry.source.title === title); n++) title = `${source.title} (${n})`;
    return this.place(title === source.title ? source : { ...source, title }, edits ?? noEdits);
  }

  /** Gives a table these edits, as the work of no lab. */
  place(source: OwnSource, edits: Edits): Entry {
    const entry = this.find(source) ?? { source, edits, isKept: false, place: (this.entries.at(-1)?.place ?? 0) + 1 };
    if (!this.entries.includes(entry)) this.entries.push(entry);
    this.#forgotten.delete(keyOf(source));
    return Object.assign(entry, { edits, editedIn: undefined, fromElsewhere: undefined });
  }

  /** A lab's scene has changed. */
  note({ lab, data, edits }: Scene): void {
    this.inUse = data.name === "own" ? data : undefined;
    if (data.name !== "own") return;
    const entry = this.find(data) ?? this.place(data, edits);
    if (entry.edits === edits || !differ(entry.edits, edits)) return;
    if (entry.editedIn !== undefined && entry.editedIn !== lab) entry.fromElsewhere = entry.edits;
    [entry.edits, entry.editedIn] = [edits, lab];
  }

  /** What Reset in a lab leaves of a table's edits: all that were made in other labs. */
  editsFromOutside(lab: string, source: Source): Edits | undefined {
    const entry = this.find(source);
    return entry?.editedIn === undefined || entry.editedIn === lab ? entry?.fromElsewhere : entry.edits;
  }

  save(): void {
    for (const entry of this.entries) this.records?.save(recordName(entry.source), entry);
    this.records?.save("in use", this.inUse);
    const entry = this.find(this.inUse);
    if (entry?.isKept) keepEdits(entry.source, entry.edits).catch(() => Object.assign(entry, { isKept: false }));
  }

  async keep(source: OwnSource, isKept: boolean): Promise<void> {
    const entry = this.find(source);
    if (!entry) return;
    await (isKept ? keepTable(source, entry.edits) : dropKept(keptKey(source)));
    entry.isKept = isKept;
    this.save();
  }

  /** The scene has gone into a file, or came from one that is still there. */
  noteSaved({ data, edits }: Scene): void {
    const entry = this.find(data);
    if (entry) entry.saved = edits;
  }

  /** Those that closing the tab would lose. */
  get unsaved(): Entry[] {
    return this.entries.filter(({ edits, saved, isKept }) => !isKept && differ(edits, saved));
  }

  async forget(source: OwnSource): Promise<void> {
    const entry = this.find(source);
    this.entries = this.entries.filter((each) => each !== entry);
    this.#forgotten.add(keyOf(source));
    if (isSameSource(this.inUse, source)) this.inUse = undefined;
    this.records?.dropMentioning(withReferences(source));
    await Promise.all([this.records?.release(source.columns), entry?.isKept && dropKept(keptKey(source))]);
  }
}
