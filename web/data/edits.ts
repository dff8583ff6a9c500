import { range } from "d3-array";
import type { Setup } from "./setup.ts";
import { type Column, gather, rowCount, type Table } from "./table.ts";

export type Cells = Record<string, number | string | null>;

/** A student's changes to a table. A row's id is its place in the original; added rows count on. */
export interface Edits {
  cells: Record<number, Cells>;
  added: number;
  removed: number[];
  setup?: Setup;
}

export const noEdits: Edits = { cells: {}, added: 0, removed: [] };

/** Whether any row has been changed. */
export const isEdited = (edits: Edits): boolean =>
  edits.added + edits.removed.length + Object.keys(edits.cells).length > 0;

/** Whether there is anything to store. */
export const isBlank = (edits: Edits): boolean => !isEdited(edits) && !edits.setup;

/** The rows as they came, and the columns as they were set up. */
export const onlySetup = ({ setup }: Edits): Edits => (setup ? { ...noEdits, setup } : noEdits);

export function withCells(edits: Edits, id: number, cells: Cells): Edits {
  // A place can be worked out from a value that is missing, and a scene holds only what JSON can.
  const known = Object.entries(cells).filter(([, cell]) => typeof cell !== "number" || Number.isFinite(cell));
  return { ...edits, cells: { ...edits.cells, [id]: { ...edits.cells[id], ...Object.fromEntries(known) } } };
}

export const nextId = (edits: Edits, original: Table): number => rowCount(original) + edits.added;

export const withRow = (edits: Edits, original: Table, cells: Cells): Edits => ({
  ...withCells(edits, nextId(edits, original), cells),
  added: edits.added + 1,
});

export function withoutRow(edits: Edits, id: number): Edits {
  const { [id]: _, ...cells } = edits.cells;
  return edits.removed.includes(id) ? edits : { ...edits, cells, removed: [...edits.removed, id] };
}

export interface Edited {
  table: Table;
  /** The id of each row of `table`. */
  ids: Int32Array;
}

const lastIds = new WeakMap<Table, { edits: Edits; ids: Int32Array }>();

/** The very same list for as long as only cells change, so that what is made from it is made once. */
function idsOf(original: Table, edits: Edits): Int32Array {
  const last = lastIds.get(original);
  if (last?.edits.removed === edits.removed && last.edits.added === edits.added) return last.ids;
  const removed = new Set(edits.removed);
  const ids = new Int32Array(range(nextId(edits, original)).filter((id) => !removed.has(id)));
  lastIds.set(original, { edits, ids });
  return ids;
}

/** A column that the edits leave alone is the original's own, not a copy. */
export function applyEdits(original: Table, edits: Edits): Edited {
  const ids = idsOf(original, edits);
  const changes: [row: number, Cells][] = [];
  ids.forEach((id, row) => {
    const cells = edits.cells[id];
    if (cells) changes.push([row, cells]);
  });
  const sameRows = edits.added === 0 && edits.removed.length === 0;

  const edited = (column: Column): Column => {
    const own = changes.filter(([, cells]) => Object.hasOwn(cells, column.name));
    if (sameRows && own.length === 0) return column;
    const values = gather(column.values, ids);
    for (const [row, { [column.name]: cell }] of own) {
      if (values instanceof Float64Array) values[row] = Number(cell ?? Number.NaN);
      else values[row] = cell == null ? null : String(cell);
    }
    return { ...column, values };
  };
  return { table: { columns: original.columns.map(edited) }, ids };
}
