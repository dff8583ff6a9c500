// Keeps some fields in the browser, and in step with every tab that has the same store open.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { strFromU8, strToU8 } from "fflate";
import { promisifyRequest } from "idb-keyval";
import { digestOf } from "../core/digest.ts";
import { database, startingWith } from "./database.ts";
import { type Change, Fields } from "./fields.ts";
import { cipherOf } from "./keys.ts";
import { recallText, rememberText } from "./tab-storage.ts";

/** Each field is one record, so a change costs the same however much is stored. It fires `change` when `isKept` may have. */
export class Store extends EventTarget {
  readonly fields: Fields;
  /** What the browser had has been read, or has been waited for long enough. */
  readonly ready: Promise<void>;
  /** False while the browser refuses, does not answer, or has had the store removed. */
  isKept = true;
  readonly #prefix: string;
  readonly #key: string | undefined;
  readonly #unsaved = new Set<string>();
  /** Those of them that were changed here. The tab's storage has them at once, so a reload cannot come too soon. */
  readonly #journal = new Set<string>();
  readonly #unwatch: () => void;
  /** The changes that are being merged in from the database, which need not go back to it. */
  #arriving = new Set<Change>();
  #channel: BroadcastChannel | undefined;
  #saving: Promise<void> | undefined;
  #isClosed = false;

  /** With a `key`, it can be neither found nor read without that. What `fields` holds already is added to it. */
  constructor(name: string, fields = new Fields(), key?: string) {
    super();
    [this.fields, this.#key, this.#prefix] = [fields, key, `fields.1 ${digestOf([name, key], 24)} `];
    const journal = recallText(this.#prefix);
    const unwritten = journal ? this.#opened(hexToBytes(journal)) : [];
    fields.merge(unwritten);
    for (const change of unwritten) this.#journal.add(change.key);
    for (const each of fields.keys) this.#unsaved.add(each);
    this.#unwatch = fields.watch((keys, isOwn) => this.#changed(keys, isOwn));
    this.ready = this.refresh();
    void this.saved();
  }

  #sealed(changes: Change[]): Uint8Array {
    const bytes = strToU8(JSON.stringify(changes));
    return this.#key ? cipherOf(this.#key).encrypt(bytes) : bytes;
  }

  /** A record that has been spoiled must not keep the others from being read. */
  #opened(bytes: Uint8Array | undefined): Change[] {
    try {
      return bytes ? JSON.parse(strFromU8(this.#key ? cipherOf(this.#key).decrypt(bytes) : bytes)) : [];
    } catch {
      return [];
    }
  }

  #take(records: (Uint8Array | undefined)[]): void {
    if (this.#isClosed) return;
    this.#arriving = new Set(records.flatMap((bytes) => this.#opened(bytes)));
    this.fields.merge(this.#arriving);
    this.#arriving = new Set();
  }

  #changed(keys: string[], isOwn: boolean): void {
    const isNew = (key: string): boolean => this.fields.changes([key]).some((each) => !this.#arriving.has(each));
    for (const key of keys.filter(isNew)) this.#unsaved.add(key);
    if (isOwn) {
      for (const key of keys) this.#journal.add(key);
      this.#writeJournal();
    }
    if (keys.some((key) => this.#unsaved.has(key))) void this.saved();
  }

  #writeJournal(): void {
    const changes = this.fields.changes([...this.#journal]);
    rememberText(this.#prefix, changes.length > 0 ? bytesToHex(this.#sealed(changes)) : undefined);
  }

  #note(isKept: boolean): void {
    if (isKept === this.isKept) return;
    this.isKept = isKept;
    this.dispatchEvent(new Event("change"));
  }

  #hear(records: Uint8Array[] | "removed"): void {
    if (records !== "removed") {
      this.#take(records);
      return;
    }
    // It is written whole again if this tab goes on with it.
    for (const key of this.fields.keys) this.#unsaved.add(key);
    this.#note(false);
    this.dispatchEvent(new Event("removed"));
  }

  /** Reads all of it again. Tabs tell each other of changes, so this is for when nothing may be missed. */
  async refresh(): Promise<void> {
    await database("readonly", async (records) => {
      if (!this.#channel && !this.#isClosed) {
        this.#channel = new BroadcastChannel(this.#prefix);
        this.#channel.onmessage = ({ data }) => this.#hear(data);
      }
      this.#take(await promisifyRequest(records.getAll(startingWith(this.#prefix))));
      if (this.#unsaved.size === 0) this.#note(true);
    }).catch(() => this.#note(false));
  }

  /** Each record is read, merged and written in one transaction. */
  async #write(records: IDBObjectStore): Promise<void> {
    const keys = [...this.#unsaved];
    const names = keys.map((key) => this.#prefix + digestOf([key, this.#key], 24));
    this.#take(await Promise.all(names.map((name) => promisifyRequest(records.get(name)))));
    if (this.#isClosed) return;
    const written = keys.map((key) => this.fields.changes([key]));
    const sealed = written.map((changes) => this.#sealed(changes));
    for (const [i, name] of names.entries()) records.put(sealed[i], name);
    await promisifyRequest(records.transaction);
    for (const [i, key] of keys.entries()) {
      if (!this.fields.changes([key]).every((each) => written[i]?.includes(each))) continue;
      this.#unsaved.delete(key);
      this.#journal.delete(key);
    }
    this.#writeJournal();
    this.#channel?.postMessage(sealed);
    this.#note(true);
  }

  async #writeAll(): Promise<void> {
    try {
      // The changes of one event go together.
      await Promise.resolve();
      while (this.#unsaved.size > 0 && !this.#isClosed) await database("readwrite", (records) => this.#write(records));
    } catch {
      this.#note(false);
    }
    this.#saving = undefined;
  }

  /** Whether all of it is in the browser, once that is known. What was refused before is tried again. */
  async saved(): Promise<boolean> {
    this.#saving ??= this.#writeAll();
    await Promise.all([this.#saving, this.ready]);
    return this.isKept;
  }

  /** Stops, once what has been changed is saved. */
  async close(): Promise<void> {
    if (this.isKept) await this.saved();
    this.#stop();
  }

  #stop(): void {
    this.#isClosed = true;
    this.#unwatch();
    this.#channel?.close();
    this.#channel = undefined;
  }

  /** Takes it out of the browser. One that refuses has kept nothing. */
  async remove(): Promise<void> {
    await this.ready;
    this.#channel?.postMessage("removed");
    this.#stop();
    this.#journal.clear();
    this.#writeJournal();
    await database("readwrite", (records) => {
      records.delete(startingWith(this.#prefix));
      return promisifyRequest(records.transaction);
    }).catch(() => {});
  }
}

/** Where work would still be found if the tab were closed now. */
export type Whereabouts = "file" | "browser" | "nowhere";

export const whereabouts = (isInFile: boolean, store: Store | undefined): Whereabouts =>
  isInFile ? "file" : store?.isKept ? "browser" : "nowhere";
