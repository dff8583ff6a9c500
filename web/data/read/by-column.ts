// The rows of data as columns of cells.
import { at } from "../../core/lists.ts";
import type { Column } from "../table.ts";
import type { Cell, Row } from "./options.ts";
import { cellAt, ScannedRow, unscanned } from "./scanned-rows.ts";

export interface ColumnCells {
  /** With "" where a value is missing. */
  cells: Cell[];
  rowOf(index: number): number;
  /** If the scanned rows are left out of `cells`: how many those are, and how many of them have a number. */
  scanned?: { rows: number; numbers: number };
}

interface Columns {
  rowNumbers: Int32Array;
  cells: ColumnCells[];
  /** The k-th column with its scanned numbers put in. */
  completed(column: Column, k: number): Column;
}

export function byColumn(body: Row[], used: number[], missing: Set<string>): Columns {
  const [rowNumbers, others, places] = [new Int32Array(body.length), unscanned(body), [] as number[]];
  for (let i = 0; i < body.length; i++) {
    rowNumbers[i] = (body[i] as Row).number;
    if (!(body[i] instanceof ScannedRow)) places.push(i);
  }
  const scanned = body.find((row) => row instanceof ScannedRow)?.scanned.columns;
  const numbers = new Map<number, Float64Array>();
  const cellsIn = (rows: Row[], j: number): Cell[] =>
    rows.map((row) => {
      const cell = cellAt(row, j);
      return missing.has(typeof cell === "string" ? cell : `${cell}`) ? "" : cell;
    });
  const cells = used.map((j, k): ColumnCells => {
    const own = scanned?.[j];
    if (!(own instanceof Float64Array)) return { cells: cellsIn(body, j), rowOf: (index) => at(rowNumbers, index) };
    const values = new Float64Array(body.length);
    let gaps = 0;
    for (let i = 0; i < values.length; i++) {
      values[i] = own[rowNumbers[i] as number] as number;
      if (Number.isNaN(values[i])) gaps++;
    }
    numbers.set(k, values);
    const rows = body.length - others.length;
    const count = rows - gaps + places.filter((i) => Number.isNaN(values[i])).length;
    return { cells: cellsIn(others, j), rowOf: (index) => at(others, index).number, scanned: { rows, numbers: count } };
  });
  const completed = (column: Column, k: number): Column => {
    const values = numbers.get(k);
    if (!values) return column;
    for (const [i, place] of places.entries()) values[place] = column.values[i] as number;
    return { ...column, values };
  };
  return { rowNumbers, cells, completed };
}
