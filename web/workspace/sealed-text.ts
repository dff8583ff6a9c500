// Text that outlasts the tab, and that only someone who knows its secret can find or read. It is in the browser's
// database, since Moodle clears local storage at each login.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hexToBytes } from "@noble/hashes/utils.js";
import { strFromU8, strToU8 } from "fflate";
import { del, get, update } from "idb-keyval";
import { digestOf } from "../core/digest.ts";
import { database } from "./database.ts";

export class SealedText {
  readonly #name: string;
  readonly #key: Uint8Array;

  constructor(secret: string) {
    [this.#name, this.#key] = [`text.1 ${digestOf(["name", secret])}`, hexToBytes(digestOf(["key", secret], 64))];
  }

  #opened(bytes: Uint8Array | undefined): string | undefined {
    return bytes && strFromU8(managedNonce(xchacha20poly1305)(this.#key).decrypt(bytes));
  }

  /** Nothing, where the browser refuses its database. */
  async read(): Promise<string | undefined> {
    try {
      return this.#opened(await get(this.#name, database()));
    } catch {
      return undefined;
    }
  }

  /** `change` is given what is there, which another tab may have written. Whether it was kept. */
  async write(change: (before: string | undefined) => string): Promise<boolean> {
    const sealed = (bytes: Uint8Array | undefined): Uint8Array =>
      managedNonce(xchacha20poly1305)(this.#key).encrypt(strToU8(change(this.#opened(bytes))));
    try {
      await update(this.#name, sealed, database());
      return true;
    } catch {
      return false;
    }
  }

  async remove(): Promise<void> {
    try {
      await del(this.#name, database());
    } catch {
      // Then nothing was kept.
    }
  }
}
