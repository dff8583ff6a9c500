// Tables that a student has chosen to keep on this computer. They are not encrypted, since no tab holds a key to them.
import { delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import { bytesOf, columnsIn } from "../data/content.ts";
import type { Edits } from "../data/edits.ts";
import { type OwnSource, ownDataset } from "../data/own.ts";
import { keyOf } from "../data/sources.ts";
import { rowCount } from "../data/table.ts";
import { database } from "./database.ts";

export interface Kept {
  key: string;
  title: string;
  drawn: boolean;
  /** Before the edits. */
  rows: number;
  edits: Edits;
}

const prefix = "kept.1 ";

export const keptKey = (source: OwnSource): string => prefix + keyOf(source);

const rowsKey = (key: string): string => `rows.${key}`;

const recordOf = (source: OwnSource, edits: Edits): Kept => ({
  key: keptKey(source),
  title: source.title,
  drawn: !!source.drawn,
  rows: rowCount(ownDataset(source).table),
  edits,
});

export const keepTable = async (source: OwnSource, edits: Edits): Promise<void> =>
  setMany(
    [
      [keptKey(source), recordOf(source, edits)],
      [rowsKey(keptKey(source)), bytesOf(source.columns)],
    ],
    database(),
  );

export const keepEdits = async (source: OwnSource, edits: Edits): Promise<void> =>
  set(keptKey(source), recordOf(source, edits), database());

export const dropKept = async (key: string): Promise<void> => delMany([key, rowsKey(key)], database());

/** None, where the browser refuses its database. */
export async function keptTables(): Promise<Kept[]> {
  try {
    const all = await keys<string>(database());
    const whole = all.filter((key) => key.startsWith(prefix) && all.includes(rowsKey(key)));
    return (await getMany(whole, database())) as Kept[];
  } catch {
    return [];
  }
}

export async function openKept({ key, title, drawn }: Kept): Promise<OwnSource> {
  const columns = columnsIn((await get(rowsKey(key), database())) as Uint8Array);
  return { name: "own", title, columns, ...(drawn && { drawn }) };
}
