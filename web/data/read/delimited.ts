import { ChalklineError } from "../error.ts";
import { enforce, limits } from "../limits.ts";
import type { Note } from "./findings.ts";
import { withCornerCell } from "./margins.ts";
import type { ReadOptions, Row, Separator, Source } from "./options.ts";
import { numberFormatsOf, plainRows, scanRows } from "./scanned-rows.ts";
import { Scanner, StrayQuote } from "./scanner.ts";
import { findSeparator, prepared } from "./separator.ts";
import { tidiedRow } from "./tidying.ts";

class RowWithStrayQuote extends ChalklineError {
  readonly row: number;

  constructor(row: number) {
    super("file", `Row ${row} has a quotation mark that is not closed, or text after the closing one.`);
    this.row = row;
  }
}

/** Calls `read` with the number of each row up to `most`, empty ones too. */
function eachRow(scanner: Scanner, read: (number: number) => void, most = Number.POSITIVE_INFINITY): void {
  scanner.at = 0;
  let number = 1;
  try {
    for (; !scanner.isAtEnd && number <= most; number++) read(number);
  } catch (error) {
    throw error instanceof StrayQuote ? new RowWithStrayQuote(number) : error;
  }
}

/** Counts rows and cells without storing any, so that a file past a limit is refused before memory is spent. */
export function enforceSize(scanner: Scanner): void {
  let [rows, cells] = [0, 0];
  eachRow(scanner, () => {
    const start = scanner.at;
    const inRow = scanner.passRow();
    const isFilled = scanner.at - start > inRow;
    if (isFilled) rows++;
    if (isFilled || inRow > 1000) cells += inRow;
  });
  // There is room for a header and a title. The table itself is checked exactly.
  if (rows > limits.rows + 100) enforce("rows", rows - 1, "The file has");
  if (cells > 1.1 * limits.cells) enforce("cells", cells, "The file has");
}

function readPlainly(scanner: Scanner, { onProgress }: ReadOptions, most?: number): Row[] {
  const rows: Row[] = [];
  const read = (number: number): void => {
    const row = tidiedRow(number, scanner.rowFrom(scanner.at));
    if (row.cells.some(Boolean)) rows.push(row);
    if (number % 4096 === 0) onProgress?.((0.5 * scanner.at) / scanner.bytes.length);
  };
  eachRow(scanner, read, most);
  return rows;
}

function lineCount({ bytes }: Scanner): number {
  let count = 0;
  for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) count++;
  return count;
}

/** Nothing for a file that is small, uneven or near a limit, or has a stray quotation mark. */
function readQuickly(scanner: Scanner, options: ReadOptions): Row[] | undefined {
  const lines = lineCount(scanner);
  if (lines < 4 * plainRows || lines > limits.rows) return undefined;
  eachRow(scanner, () => scanner.passRow(), plainRows);
  const next = scanner.at;
  const top = next < 1e6 ? readPlainly(scanner, {}, plainRows) : [];
  const formats = numberFormatsOf(top);
  if (formats.length === 0 || lines * formats.length > limits.cells) return undefined;
  try {
    for (let tries = 0; tries < 4; tries++) {
      const rows = [...top];
      scanner.at = next;
      const broken = scanRows(scanner, formats, lines, rows, options.onProgress);
      if (broken === undefined) return rows;
      if (broken < 0) return undefined;
      formats[broken] = undefined;
    }
  } catch (error) {
    if (!(error instanceof StrayQuote)) throw error;
  }
  return undefined;
}

/** `lines` has line feeds alone at the ends of its lines. With `mayScan`, a large file has `ScannedRow`s. */
export function delimitedRows(lines: string, options: ReadOptions, notes: Note[], mayScan: boolean): Source {
  let text = lines;
  // Excel's own way of naming the separator.
  const hint = /^"?sep=([\t;|,])"?$/im.exec(text.slice(0, 10));
  if (hint) text = text.slice(hint[0].length);
  if (!/[^\s,;|"]/.test(text)) return { rows: [], reading: {} };
  const separator = options.separator ?? (hint?.[1] as Separator | undefined) ?? findSeparator(text);
  const delimiter = separator ?? "\t";
  const scanner = new Scanner(prepared(text, delimiter), delimiter);
  const read = (): Row[] => {
    const quick = mayScan ? readQuickly(scanner, options) : undefined;
    if (!quick) enforceSize(scanner);
    return quick ?? readPlainly(scanner, options);
  };
  let rows: Row[];
  try {
    rows = read();
  } catch (error) {
    // Between tabs there is no need to quote, so a file that does not quote its first cell need not mean to.
    if (!(error instanceof RowWithStrayQuote) || delimiter !== "\t" || (text.startsWith('"') && error.row > 1))
      throw error;
    scanner.hasQuoting = false;
    rows = read();
    notes.push({
      kind: "cells",
      text: `Quotation marks are kept as part of the text, since those in row ${error.row} do not enclose a cell.`,
    });
  }
  const mayBeDecimalComma = separator === "," && !text.startsWith('"');
  return { rows: withCornerCell(rows, mayBeDecimalComma), reading: separator ? { separator } : {} };
}
