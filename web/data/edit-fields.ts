// A table's edits as separate fields, so that each can be merged, or taken back, by itself.
import { range } from "d3-array";
import type { Cells, Edits } from "./edits.ts";

/** `row <name>` is "added" or "removed", and `cell <name> <column>` holds a cell. */
export type RowFields = Map<string, unknown>;

/** `rows` is the number before any was added. A row's name is its id, unless `nameOf` gives another without spaces. */
export function rowFieldsOf(
  { cells, added, removed }: Edits,
  rows: number,
  nameOf: (id: number) => string = String,
): RowFields {
  const fields: RowFields = new Map();
  for (const id of removed) fields.set(`row ${nameOf(id)}`, "removed");
  for (const name of range(rows, rows + added).map(nameOf))
    if (!fields.has(`row ${name}`)) fields.set(`row ${name}`, "added");
  for (const [id, own] of Object.entries(cells))
    for (const [column, cell] of Object.entries(own)) fields.set(`cell ${nameOf(Number(id))} ${column}`, cell);
  return fields;
}

/** An added row that is missing before a later one counts as removed, so that the later one keeps its id. */
export function editsIn(fields: RowFields, rows: number, idOf: (name: string) => number = Number): Edits {
  const [states, cells] = [new Map<number, unknown>(), {} as Record<number, Cells>];
  for (const [key, state] of fields) if (key.startsWith("row ")) states.set(idOf(key.slice(4)), state);
  const end = [...states.keys()].reduce((most, id) => Math.max(most, id + 1), rows);
  for (const id of range(rows, end)) if (!states.has(id)) states.set(id, "removed");
  for (const [key, cell] of fields) {
    const [, name = "", column] = /^cell (\S+) (.*)$/s.exec(key) ?? [];
    const id = idOf(name);
    if (column !== undefined && id >= 0 && id < end) cells[id] = { ...cells[id], [column]: cell as Cells[string] };
  }
  return { cells, added: end - rows, removed: [...states].flatMap(([id, state]) => (state === "removed" ? id : [])) };
}
