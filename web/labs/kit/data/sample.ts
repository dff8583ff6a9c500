// Slow work on a large table uses a sample of its rows, and says so.
import { rowCount, type Table } from "../../../data/table.ts";
import type { Remote } from "../../../engine/remote.ts";
import { grouped } from "../../../text/numbers.ts";

export const atMost = async (engine: Remote, table: Table, rows: number): Promise<Table> =>
  rowCount(table) > rows ? (await engine.split(table, { testShare: rows / rowCount(table) })).test : table;

/** For the end of a title. */
export const onSample = (table: Table, rows: number): string =>
  rowCount(table) > rows ? `, on ${grouped(rows)} rows` : "";
