// The list of tables that a student has chosen to keep on this computer, and their rows. They are not encrypted, since
// no tab holds a key to them. What is done to each is in a store of its own.
import { delMany, get, getMany, keys, setMany } from "idb-keyval";
import { bytesOf, columnsIn } from "../data/content.ts";
import type { Edits } from "../data/edits.ts";
import { type OwnSource, ownDataset } from "../data/own.ts";
import { rowCount } from "../data/table.ts";
import { askToPersist, database } from "./database.ts";
import { randomName } from "./fields.ts";

export interface Kept {
  key: string;
  title: string;
  drawn: boolean;
  /** Before the edits. */
  rows: number;
  /** Format 2 has the time, and format 1 the edits. */
  keptAt?: number;
  edits?: Edits;
}

const rowsKey = (key: string): string => `rows.${key}`;

/** It never takes the place of one that was kept before. */
export async function addKept(source: OwnSource): Promise<Kept> {
  askToPersist();
  const kept = {
    key: `kept.2 ${randomName()}`,
    title: source.title,
    drawn: !!source.drawn,
    rows: rowCount(ownDataset(source).table),
    keptAt: Date.now(),
  };
  await setMany(
    [
      [kept.key, kept],
      [rowsKey(kept.key), bytesOf(source.columns)],
    ],
    database,
  );
  return kept;
}

export const dropKept = (key: string): Promise<void> => delMany([key, rowsKey(key)], database);

/** None, where the browser refuses its database. */
export async function keptTables(): Promise<Kept[]> {
  try {
    const all = await keys<string>(database);
    const whole = all.filter((key) => /^kept\.[12] /.test(key) && all.includes(rowsKey(key)));
    return (await getMany(whole, database)) as Kept[];
  } catch {
    return [];
  }
}

export async function sourceOf({ key, title, drawn }: Kept): Promise<OwnSource> {
  const columns = columnsIn((await get(rowsKey(key), database)) as Uint8Array);
  return { name: "own", title, columns, ...(drawn && { drawn }) };
}
