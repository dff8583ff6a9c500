// The rows of data as columns of cells.
import { at, type Coded, coded } from "../../core/lists.ts";
import type { Column } from "../table.ts";
import type { Cell, Row } from "./options.ts";
import { cellAt, type Scanned, ScannedRow, unscanned } from "./scanned-rows.ts";

export interface ColumnCells {
  /** With "" where a value is missing. */
  cells: Cell[];
  /** A few from the top. */
  top: Cell[];
  /** The same cells, as text. */
  coded(): Coded<string>;
  rowOf(index: number): number;
  /** A cell before it was tidied. */
  writtenAt(index: number): Cell;
  /** If the scanned rows are left out of `cells`: how many those are, and how many of them have a number. */
  scanned?: { rows: number; numbers: number };
}

interface Columns {
  rowNumbers: Int32Array;
  cells: ColumnCells[];
  /** The k-th column with its scanned numbers put in. */
  completed(column: Column, k: number): Column;
}

const placesIn = (rows: Row[], j: number): Pick<ColumnCells, "rowOf" | "writtenAt"> => ({
  rowOf: (index) => at(rows, index).number,
  writtenAt: (index) => (at(rows, index).written ?? at(rows, index).cells)[j] ?? "",
});

function plainCells(rows: Row[], j: number, missing: Set<string>): ColumnCells {
  const cells = rows.map((row) => {
    const cell = cellAt(row, j);
    return missing.has(typeof cell === "string" ? cell : `${cell}`) ? "" : cell;
  });
  let known: Coded<string> | undefined;
  return { cells, top: cells.slice(0, 20), ...placesIn(rows, j), coded: () => (known ??= coded(cells.map(String))) };
}

/** Each label is looked up once, and not for each of its rows. */
function scannedLabels(body: Row[], j: number, { scanner, columns }: Scanned, missing: Set<string>): ColumnCells {
  const [own, places] = [columns[j] as Int32Array, new Map<string, number>()];
  const codeOf = (cell: string): number => {
    const label = missing.has(cell) ? "" : cell;
    return places.get(label) ?? places.set(label, places.size).size - 1;
  };
  const [known, codes] = [new Int32Array(scanner.labels.length).fill(-1), new Int32Array(body.length)];
  for (let i = 0; i < body.length; i++) {
    const row = body[i] as Row;
    const place = row instanceof ScannedRow ? (own[row.number] as number) : -1;
    if (place >= 0 && known[place] === -1) known[place] = codeOf(scanner.labels[place] as string);
    codes[i] = place >= 0 ? (known[place] as number) : codeOf(`${cellAt(row, j)}`);
  }
  const distinct = [...places.keys()];
  let cells: Cell[] | undefined;
  return {
    get cells() {
      cells ??= body.map((_, i) => distinct[codes[i] as number] as string);
      return cells;
    },
    top: distinct.slice(0, 20),
    coded: () => ({ distinct, codes }),
    ...placesIn(body, j),
  };
}

export function byColumn(body: Row[], used: number[], missing: Set<string>): Columns {
  const [rowNumbers, others, places] = [new Int32Array(body.length), unscanned(body), [] as number[]];
  for (let i = 0; i < body.length; i++) {
    rowNumbers[i] = (body[i] as Row).number;
    if (!(body[i] instanceof ScannedRow)) places.push(i);
  }
  const scanned = body.find((row) => row instanceof ScannedRow)?.scanned;
  const numbers = new Map<number, Float64Array>();
  const cells = used.map((j, k): ColumnCells => {
    const own = scanned?.columns[j];
    if (!(scanned && own)) return plainCells(body, j, missing);
    if (own instanceof Int32Array) return scannedLabels(body, j, scanned, missing);
    const values = new Float64Array(body.length);
    let gaps = 0;
    for (let i = 0; i < values.length; i++) {
      values[i] = own[rowNumbers[i] as number] as number;
      if (Number.isNaN(values[i])) gaps++;
    }
    numbers.set(k, values);
    const rows = body.length - others.length;
    const count = rows - gaps + places.filter((i) => Number.isNaN(values[i])).length;
    return { ...plainCells(others, j, missing), scanned: { rows, numbers: count } };
  });
  const completed = (column: Column, k: number): Column => {
    const values = numbers.get(k);
    if (!values) return column;
    for (const [i, place] of places.entries()) values[place] = column.values[i] as number;
    return { ...column, values };
  };
  return { rowNumbers, cells, completed };
}
