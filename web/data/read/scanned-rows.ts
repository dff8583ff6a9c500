// The tuned way through a large file. Its top shows how each column writes its numbers. Each later row that keeps to those
// formats goes straight into columns, and is spared the checks that only an odd row can fail.
import { at } from "../../core/lists.ts";
import { evidenceIn } from "./decimal-mark.ts";
import { isPlaceholder, usualMissing } from "./missing.ts";
import type { Cell, Row } from "./options.ts";
import type { NumberFormat, Scanner } from "./scanner.ts";
import { tidied, tidiedRow } from "./tidying.ts";

/** So many rows at the top are read the plain way. */
export const plainRows = 300;

/** By the rows' numbers in the file. A missing number is NaN, and a label is its place in the scanner's `labels`. */
export interface Scanned {
  scanner: Scanner;
  starts: Int32Array;
  columns: (Float64Array | Int32Array)[];
}

/** It is as wide as the table, and has a number or a gap, but at least one number, wherever the format is for numbers. */
export class ScannedRow implements Row {
  constructor(number: number, scanned: Scanned) {
    this.number = number;
    this.scanned = scanned;
  }

  declare readonly number: number;
  declare readonly scanned: Scanned;

  get cells(): Cell[] {
    return this.written.map(tidied);
  }

  get written(): string[] {
    return this.scanned.scanner.rowFrom(at(this.scanned.starts, this.number));
  }
}

export const unscanned = (rows: Row[]): Row[] => rows.filter((row) => !(row instanceof ScannedRow));

/** A scanned number is not given as it was written. */
export function cellAt(row: Row, j: number): Cell {
  if (!(row instanceof ScannedRow)) return row.cells[j] ?? "";
  const column = row.scanned.columns[j];
  const cell = column?.[row.number] ?? Number.NaN;
  if (column instanceof Int32Array) return row.scanned.scanner.labels[cell] as string;
  return Number.isNaN(cell) ? "" : cell;
}

export const widthOf = (row: Row): number => (row instanceof ScannedRow ? row.scanned.columns : row.cells).length;

const isGap = (cell: string): boolean => cell === "" || usualMissing.includes(cell);

export function numberFormatsOf(top: Row[]): NumberFormat[] {
  const rows = top.slice(plainRows / 3, 200);
  return (top.at(-1)?.cells ?? []).map((_, j) => {
    const cells = rows.map((row) => `${row.cells[j] ?? ""}`).filter((cell) => !isGap(cell) && !isPlaceholder(cell));
    if (cells.length === 0 || !cells.every((cell) => /^-?(0|[1-9]\d*)([.,]\d+)?(e[-+]?\d+)?$/i.test(cell)))
      return undefined;
    const [mark = "", other] = ([".", ","] as const).filter((each) => cells.some((cell) => cell.includes(each)));
    return other || (mark && evidenceIn(cells).sure[mark] === 0) ? undefined : mark;
  });
}

/** Whether the cell has a mark that would change how the rest of its column is read. */
const breaks = (cell: Cell, format: NumberFormat): boolean =>
  format !== undefined &&
  /\d/.test(`${cell}`) &&
  [".", ","].some((mark) => mark !== format && `${cell}`.includes(mark));

/** Reads a row into the columns, and tells whether it keeps to the formats. */
function scanRow({ scanner, columns }: Scanned, marks: Int32Array, row: number): boolean {
  let hasNumber = false;
  for (let j = 0; j < marks.length; j++) {
    const mark = marks[j] as number;
    if (mark < 0) (columns[j] as Int32Array)[row] = scanner.label();
    else if (scanner.number(mark, columns[j] as Float64Array, row)) hasNumber = true;
    else {
      const cell = tidied(scanner.written());
      const isLong = mark === 46 && /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[-+]?\d\d?)?$/i.test(cell);
      if (!isLong && !isGap(cell)) return false;
      (columns[j] as Float64Array)[row] = isLong ? Number(cell) : Number.NaN;
      hasNumber ||= isLong;
    }
    if (scanner.endsLine()) return hasNumber && j === marks.length - 1;
  }
  return false;
}

/** Adds the rows from where the scanner is. If it meets a cell that breaks its column's format, it stops and gives that column; or -1, at a row that is far too wide. */
export function scanRows(
  scanner: Scanner,
  formats: NumberFormat[],
  lines: number,
  rows: Row[],
  onProgress?: (share: number) => void,
): number | undefined {
  const columns = formats.map((format) =>
    format === undefined ? new Int32Array(lines + 2) : new Float64Array(lines + 2),
  );
  const scanned = { scanner, columns, starts: new Int32Array(lines + 2) };
  const marks = Int32Array.from(formats, (format) => (format === undefined ? -1 : format.charCodeAt(0) || 0));
  for (let number = plainRows + 1; !scanner.isAtEnd; number++) {
    if (number % 16_384 === 0) onProgress?.((0.5 * number) / lines);
    const start = scanner.at;
    scanned.starts[number] = start;
    if (scanRow(scanned, marks, number)) {
      rows.push(new ScannedRow(number, scanned));
      continue;
    }
    const row = tidiedRow(number, scanner.rowFrom(start));
    const { cells } = row;
    if (cells.length > 2 * formats.length) return -1;
    const broken = cells.findIndex((cell, j) => breaks(cell, formats[j]));
    if (broken >= 0) return broken;
    if (cells.some(Boolean)) rows.push(row);
  }
  return undefined;
}
