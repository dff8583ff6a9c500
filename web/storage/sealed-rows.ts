// A tab's storage is too small for a table, so rows go into the browser's database. That outlives the tab, so they
// are encrypted there with a key that only the tab's storage holds.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { del, delMany, get, keys, set, setMany } from "idb-keyval";
import { bytesOf, columnsIn, contentId } from "../data/content.ts";
import type { OwnColumn } from "../data/own.ts";
import { database } from "./database.ts";
import { cipherOf } from "./keys.ts";
import { recall, remember } from "./tab-storage.ts";

/** Nobody can read a closed tab's rows, but they take room. A tab that has not been seen for so long counts as closed. */
const daysKept = 30;

/** The rows that this page has, by content, and whether they are in the database. */
const held = new Map<string, { columns: OwnColumn[]; stored: Promise<boolean> }>();

function secret(): string {
  const key = (recall("key") as string | null) ?? bytesToHex(randomBytes(32));
  remember("key", key);
  return key;
}

/** Without the key, a record's name does not tell which table it holds. */
const disguised = (name: string): string => bytesToHex(sha256(utf8ToBytes(secret() + name))).slice(0, 24);

const seenKey = (): string => `seen ${disguised("tab")}`;
const rowsKey = (id: string): string => `sealed ${disguised("tab")} ${disguised(id)}`;

async function dropAbandoned(): Promise<void> {
  const all = await keys<string>(database);
  for (const key of all.filter((each) => each.startsWith("seen "))) {
    if (Date.now() - Number(await get(key, database)) < daysKept * 864e5) continue;
    await delMany(
      all.filter((each) => each.split(" ")[1] === key.split(" ")[1]),
      database,
    );
  }
}

async function store(id: string, columns: OwnColumn[]): Promise<boolean> {
  // The first picture of a table comes before this.
  await new Promise((resolve) => setTimeout(resolve));
  try {
    await dropAbandoned();
    await setMany(
      [
        [seenKey(), Date.now()],
        [rowsKey(id), cipherOf(secret()).encrypt(bytesOf(columns))],
      ],
      database,
    );
    return true;
  } catch {
    return false;
  }
}

/** Resolves to whether the rows will outlast a reload. */
export function holdRows(columns: OwnColumn[]): Promise<boolean> {
  const id = contentId(columns);
  const entry = held.get(id) ?? { columns, stored: store(id, columns) };
  held.set(id, entry);
  return entry.stored;
}

export const heldRows = (id: string): OwnColumn[] | undefined => held.get(id)?.columns;

/** After this `heldRows` has them, unless the browser has lost them. */
export async function fetchRows(id: string): Promise<void> {
  if (held.has(id)) return;
  try {
    const columns = columnsIn(cipherOf(secret()).decrypt((await get(rowsKey(id), database)) as Uint8Array));
    held.set(id, { columns, stored: Promise.resolve(true) });
    await set(seenKey(), Date.now(), database);
  } catch {
    // Whoever refers to them finds that they are missing.
  }
}

export async function dropRows(id: string): Promise<void> {
  const entry = held.get(id);
  held.delete(id);
  if (await entry?.stored) await del(rowsKey(id), database);
}
