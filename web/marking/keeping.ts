// Marking saves itself in the browser. It names students, so it is encrypted, and opens only with the master.
import { parseMaster } from "../assignment/master.ts";
import { digestOf } from "../core/digest.ts";
import { askToPersist } from "../storage/database.ts";
import { Fields } from "../storage/fields.ts";
import { keyFrom } from "../storage/keys.ts";
import { heldOverReload, holdOverReload } from "../storage/keys-over-reload.ts";
import { dropSealed, sealedJson } from "../storage/sealed-text.ts";
import { Store, type Whereabouts, whereabouts } from "../storage/store.ts";
import { Marking, masterKey } from "./marking.ts";
import { parseMarkingFile } from "./marking-file.ts";

const name = "marking";

/** It holds a digest of the decisions as they last went into a file. */
const inFileKey = "saved";

export class KeptMarking {
  readonly marking: Marking;
  readonly store: Store;

  private constructor(marking: Marking, store: Store) {
    [this.marking, this.store] = [marking, store];
  }

  /** With whatever this browser has of the same edition. */
  static async open(marking: Marking): Promise<KeptMarking> {
    askToPersist();
    const key = await keyFrom(marking.secret, name);
    const kept = new KeptMarking(marking, new Store(name, marking.fields, key));
    holdOverReload(name, key);
    await Promise.all([kept.store.ready, kept.#takeUpFormat1()]);
    return kept;
  }

  /** The marking that this page was on, if it has just been reloaded. */
  static async resume(): Promise<KeptMarking | undefined> {
    const key = heldOverReload<string>(name);
    const store = key ? new Store(name, new Fields(), key) : undefined;
    await store?.ready;
    const master = store?.fields.get(masterKey);
    return store && master ? new KeptMarking(new Marking(parseMaster(master), store.fields), store) : undefined;
  }

  async #takeUpFormat1(): Promise<void> {
    const secrets = ["files", "decisions"].map((part) => `${this.marking.secret} ${part}`);
    const [files, decisions = []] = await Promise.all(secrets.map(sealedJson));
    if (!files) return;
    this.marking.absorb(Marking.from(parseMarkingFile({ ...files, decisions })));
    if (await this.store.saved()) await Promise.all(secrets.map(dropSealed));
  }

  get #digest(): string {
    return digestOf(this.marking.decisions.map(({ key, by, at }) => `${key} ${by} ${at}`).sort());
  }

  noteInFile(): void {
    this.marking.fields.set(inFileKey, this.#digest);
  }

  get whereabouts(): Whereabouts {
    return whereabouts(this.marking.fields.values(inFileKey).includes(this.#digest), this.store);
  }

  /** Whether something has been decided that no file holds. */
  get needsFile(): boolean {
    return this.whereabouts !== "file" && this.marking.decisions.some(({ key }) => key !== "worksheet");
  }

  async close(isRemoved: boolean): Promise<void> {
    holdOverReload(name, undefined);
    await (isRemoved ? this.store.remove() : this.store.close());
  }
}
