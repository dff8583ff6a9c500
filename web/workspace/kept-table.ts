// What has been done to a table that is kept on this computer, as fields of a store.
import { editsIn, rowFieldsOf } from "../data/edit-fields.ts";
import type { Edits } from "../data/edits.ts";
import { differ } from "../scene/scene.ts";
import { Fields, firstChange, randomName, unionOf } from "../storage/fields.ts";
import { dropKept, type Kept } from "../storage/kept-tables.ts";
import { Store } from "../storage/store.ts";

export interface TableWork {
  edits: Edits;
  /** The workbench's options for the table: its models, its split, its report. */
  analysis: Record<string, unknown>;
}

const prefixed = (prefix: string, values: object = {}): [string, unknown][] =>
  Object.entries(values).map(([name, value]) => [`${prefix} ${name}`, value]);

const addedName = (at: number, place: number, by: string): string =>
  `+${String(at).padStart(14, "0")}.${String(place).padStart(7, "0")}.${by}`;

export class KeptTable {
  readonly kept: Kept;
  readonly store: Store;
  /** Two tabs may each add a row with the same id, so a stored one has a name of its own. They sort by time. */
  #added: string[] = [];
  /** As this tab last read or wrote them. Only what differs from these is written. */
  #seen = new Map<string, unknown>();

  constructor(kept: Kept) {
    this.kept = kept;
    const first = kept.edits
      ? this.#fieldsOf({ edits: kept.edits, analysis: {} }, (place) => addedName(0, place, ""))
      : [];
    this.store = new Store(kept.key, new Fields(Array.from(first, ([key, value]) => firstChange(key, value))));
  }

  #fieldsOf({ edits, analysis }: TableWork, fresh: (place: number) => string): Map<string, unknown> {
    const { rows } = this.kept;
    this.#added = Array.from({ length: edits.added }, (_, place) => this.#added[place] ?? fresh(place));
    return new Map([
      ...rowFieldsOf(edits, rows, (id) => this.#added[id - rows] ?? String(id)),
      ...prefixed("setup", edits.setup),
      ...prefixed("option", analysis),
    ]);
  }

  /** Of two lists, such as the models or the pins of two tabs, the items of both stay. */
  #valueOf(key: string): unknown {
    const values = this.store.fields.values(key);
    return Array.isArray(values[0]) ? unionOf(values.filter(Array.isArray)) : values[0];
  }

  read(): TableWork {
    const { rows } = this.kept;
    const all = this.store.fields.keys.map((key) => [key, this.#valueOf(key)] as const);
    this.#seen = new Map(all.filter(([, value]) => value !== undefined));
    const under = (prefix: string): [string, unknown][] =>
      [...this.#seen].flatMap(([key, value]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : []));
    this.#added = under("row +")
      .map(([name]) => `+${name}`)
      .sort();
    const ids = new Map(this.#added.map((name, place) => [name, rows + place]));
    const edits = editsIn(this.#seen, rows, (name) => ids.get(name) ?? (name.startsWith("+") ? -1 : Number(name)));
    const setup = under("setup ");
    return {
      edits: { ...edits, ...(setup.length > 0 && { setup: Object.fromEntries(setup) }) },
      analysis: Object.fromEntries(under("option ")),
    };
  }

  write(work: TableWork): void {
    const [now, by, before] = [Date.now(), randomName(), this.#seen];
    this.#seen = this.#fieldsOf(work, (place) => addedName(now, place, by));
    const keys = [...new Set([...before.keys(), ...this.#seen.keys()])];
    this.store.fields.setAll(
      keys.filter((key) => differ(before.get(key), this.#seen.get(key))).map((key) => [key, this.#seen.get(key)]),
    );
  }

  async drop(): Promise<void> {
    await Promise.all([this.store.remove(), dropKept(this.kept.key)]);
  }
}
