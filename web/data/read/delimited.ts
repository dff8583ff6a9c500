import Papa from "papaparse";
import { ChalklineError } from "../error.ts";
import { enforce, limits } from "../limits.ts";
import { withCornerCell } from "./margins.ts";
import type { ReadOptions, Row, Separator, Source } from "./options.ts";
import { habitsOf, plainRows, scanRows } from "./scanned-rows.ts";
import { Irregular, Scanner } from "./scanner.ts";
import { findSeparator, prepared } from "./separator.ts";

/** Without stray or invisible spaces, and with accents in one spelling. */
export const tidied = (cell: string): string =>
  /^[!-~]*$/.test(cell)
    ? cell
    : cell
        .replace(/[\u200b\ufeff]/g, "")
        .replace(/[^\S\n]+/g, " ")
        .trim()
        .normalize();

/** Counts rows and cells without storing any, so that a file past a limit is refused before memory is spent. */
export function enforceSize(text: string, separator: string): void {
  const [mark, quote, lineEnd] = [separator.charCodeAt(0), 34, 10];
  let [rows, cells, inRow, filled, inQuotes] = [0, 0, 1, false, false];
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : lineEnd;
    if (code === quote && (inQuotes || i === 0 || [mark, lineEnd, quote].includes(text.charCodeAt(i - 1))))
      inQuotes = !inQuotes;
    if (code === lineEnd && !inQuotes) {
      if (filled) rows++;
      if (filled || inRow > 1000) cells += inRow;
      [inRow, filled] = [1, false];
    } else if (code === mark && !inQuotes) inRow++;
    else filled = true;
  }
  // There is room for a header and a title. The table itself is checked exactly.
  if (rows > limits.rows + 100) enforce("rows", rows - 1, "The file has");
  if (cells > 1.1 * limits.cells) enforce("cells", cells, "The file has");
}

/** The apostrophe with which an export keeps a spreadsheet from running text as a formula. */
const unguarded = (cell: string): string => (cell.startsWith("'") ? cell.replace(/^'(?='*[-=+@\t\r])/, "") : cell);

const cleaned = (cell: string): string => tidied(unguarded(cell));

/** Gives how many rows it read, empty ones too, and where the next begins. */
function readPlainly(
  text: string,
  delimiter: string,
  rows: Row[],
  options: ReadOptions,
  most = 0,
): [count: number, next: number] {
  let [number, next] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors, meta }, parser) {
      number++;
      if (errors.length > 0)
        throw new ChalklineError(
          "file",
          `Row ${number} has a quotation mark that is not closed, or text after the closing one.`,
        );
      const cells = data.map(cleaned);
      if (cells.some(Boolean)) rows.push({ number, cells });
      if (number % 4096 === 0) options.onProgress?.((0.5 * meta.cursor) / text.length);
      next = meta.cursor;
      if (number === most) parser.abort();
    },
  });
  return [number, next];
}

function lineCount(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Nothing for a file that is small, irregular or near a limit. */
function readQuickly(text: string, delimiter: string, options: ReadOptions): Row[] | undefined {
  const lines = lineCount(text);
  if (lines < 4 * plainRows || lines > limits.rows || delimiter === " ") return undefined;
  const top: Row[] = [];
  const [count, next] = readPlainly(text.slice(0, 1e6), delimiter, top, {}, plainRows);
  const [habits, head] = [habitsOf(top), text.slice(0, next)];
  if (count < plainRows || next >= 1e6 || lines * habits.length > limits.cells || head.includes(' "')) return undefined;
  const scanner = new Scanner(text.endsWith("\n") ? text : `${text}\n`, delimiter, cleaned);
  for (let tries = 0; tries < 4; tries++) {
    const rows = [...top];
    scanner.at = new TextEncoder().encode(head).length;
    const broken = scanRows(scanner, habits, lines, rows, options.onProgress);
    if (broken === undefined) return rows;
    habits[broken] = undefined;
  }
  return undefined;
}

/** `lines` has line feeds alone at the ends of its lines. With `mayScan`, a large file has `ScannedRow`s. */
export function delimitedRows(lines: string, options: ReadOptions, mayScan: boolean): Source {
  let text = lines;
  // Excel's own way of naming the separator.
  const hint = /^"?sep=([\t;|,])"?$/im.exec(text.slice(0, 10));
  if (hint) text = text.slice(hint[0].length);
  if (!/[^\s,;|"]/.test(text)) return { rows: [], reading: {} };
  const separator = options.separator ?? (hint?.[1] as Separator | undefined) ?? findSeparator(text);
  const delimiter = separator ?? "\t";
  let quick: Row[] | undefined;
  try {
    quick = mayScan ? readQuickly(text, delimiter, options) : undefined;
  } catch (error) {
    if (!(error instanceof Irregular || error instanceof ChalklineError)) throw error;
  }
  const rows = quick ?? [];
  if (!quick) {
    enforceSize(text, delimiter);
    text = prepared(text, delimiter);
    readPlainly(text, delimiter, rows, options);
  }
  const mayBeDecimalComma = separator === "," && !text.startsWith('"');
  return { rows: withCornerCell(rows, mayBeDecimalComma), reading: separator ? { separator } : {} };
}
