// Cells from text, byte by byte, making no string of a number.
import type { DecimalMark } from "./options.ts";
import { tidied } from "./tidying.ts";

const [quote, lineEnd, space, minus, zero] = [34, 10, 32, 45, 48];
const powers = Float64Array.from({ length: 16 }, (_, n) => Number(`1e${n}`));

/** A column's decimal mark; "" if it has only whole numbers; or nothing if its cells must be kept as they are written. */
export type NumberFormat = DecimalMark | "" | undefined;

/** A quotation mark that starts a cell is not closed, or has text after the closing one. */
export class StrayQuote extends Error {}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const cacheSize = 16_384;

/** An export puts an apostrophe before what a spreadsheet would run as a formula. One of a pair, as in '-1', is no such. */
const unguarded = (cell: string): string =>
  cell.startsWith("'") && !/^'[^'].*'$/.test(cell) ? cell.replace(/^'(?='*[-=+@\t\r])/, "") : cell;

export class Scanner {
  /** In bytes. After a cell, it is on the separator or the line's end. */
  at = 0;
  readonly bytes: Uint8Array;
  /** Without that, a quotation mark is a character like any other. */
  hasQuoting = true;
  /** Tidied. One label can be here more than once. */
  readonly labels: string[] = [""];
  readonly #text: string;
  readonly #separator: number;
  /** The bytes of the cell that was last passed, within any quotation marks. */
  #from = 0;
  #to = 0;
  /** By a hash of a label's bytes: where it was met, its length, and its place in `labels`. */
  #met: Int32Array | undefined;

  /** Its lines end with line feeds alone. */
  constructor(text: string, separator: string) {
    this.#text = text.endsWith("\n") ? text : `${text}\n`;
    this.bytes = new TextEncoder().encode(this.#text);
    this.#separator = separator.charCodeAt(0);
  }

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  #afterSpaces(from: number): number {
    let at = from;
    while (this.bytes[at] === space && this.#separator !== space) at++;
    return at;
  }

  /** Moves to the cell's end, and gives a hash of its bytes. */
  #pass(): number {
    const { bytes } = this;
    const first = this.#afterSpaces(this.at);
    const isQuoted = bytes[first] === quote && this.hasQuoting;
    this.#from = isQuoted ? first + 1 : this.at;
    let end = this.#from;
    let hash = 0;
    for (; ; end++) {
      const code = bytes[end] ?? -1;
      if (isQuoted ? code === quote && bytes[++end] !== quote : code === this.#separator || code === lineEnd) break;
      if (code < 0) throw new StrayQuote();
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    this.#to = end - Number(isQuoted);
    if (isQuoted) end = this.#afterSpaces(end);
    if (bytes[end] !== this.#separator && bytes[end] !== lineEnd) throw new StrayQuote();
    this.at = end;
    return hash;
  }

  /** As it is in the file, but for its quotation marks. */
  literal(): string {
    const start = this.at;
    this.#pass();
    const isAscii = this.bytes.length === this.#text.length;
    const cell = isAscii
      ? this.#text.slice(this.#from, this.#to)
      : decoder.decode(this.bytes.subarray(this.#from, this.#to));
    return this.#from > start ? cell.replaceAll('""', '"') : cell;
  }

  written(): string {
    return unguarded(this.literal());
  }

  /** The cell's place in `labels`. */
  label(): number {
    const { bytes, at: start } = this;
    const slot = 3 * (Math.imul(this.#pass(), 0x9e3779b9) >>> 18);
    this.#met ??= new Int32Array(3 * cacheSize);
    const met = this.#met;
    const length = this.at - start;
    const known = met[slot] as number;
    let same = met[slot + 1] === length ? 0 : -1;
    while (same >= 0 && same < length) same = bytes[known + same] === bytes[start + same] ? same + 1 : -1;
    if (same < 0) {
      this.at = start;
      met[slot] = start;
      met[slot + 1] = length;
      met[slot + 2] = this.labels.push(tidied(this.written())) - 1;
    }
    return met[slot + 2] as number;
  }

  /** Stores a plain number of 15 digits at most, if that is what the cell is. `mark` is a character's code. */
  number(mark: number, column: Float64Array, row: number): boolean {
    const { bytes } = this;
    const start = this.#afterSpaces(this.at);
    const isNegative = bytes[start] === minus;
    const first = start + Number(isNegative);
    let at = first;
    let point = -1;
    let digits = 0;
    let code = bytes[at] as number;
    for (; ; code = bytes[++at] as number) {
      if ((code - zero) >>> 0 < 10) digits = 10 * digits + (code - zero);
      else if (code === mark && point < 0 && code !== this.#separator) point = at;
      else break;
    }
    const whole = (point < 0 ? at : point) - first;
    if (whole === 0 || at - first > 15 || (whole > 1 && bytes[first] === zero)) return false;
    if (code !== this.#separator && code !== lineEnd) return false;
    // Both are exact, so the quotient is rounded just as Number() would round it.
    column[row] = ((1 - 2 * Number(isNegative)) * digits) / (powers[point < 0 ? 0 : at - point - 1] as number);
    this.at = at;
    return true;
  }

  /** Moves past what follows a cell, and tells whether that was the line's end. */
  endsLine(): boolean {
    return this.bytes[this.at++] === lineEnd;
  }

  rowFrom(start: number, read: () => string = this.written): string[] {
    this.at = start;
    const cells = [read.call(this)];
    while (!this.endsLine()) cells.push(read.call(this));
    return cells;
  }

  /** Moves past a row, and gives how many cells it has. */
  passRow(): number {
    let cells = 0;
    do this.#pass();
    while (++cells && !this.endsLine());
    return cells;
  }
}

/** The cells of each line, as they stand. A line with a stray quotation mark is split as if it had no quoting. */
export function cellsOfLines(text: string, separator: string): string[][] {
  const [scanner, rows] = [new Scanner(text, separator), [] as string[][]];
  while (!scanner.isAtEnd) {
    const start = scanner.at;
    try {
      rows.push(scanner.rowFrom(start, scanner.literal));
    } catch {
      scanner.hasQuoting = false;
      rows.push(scanner.rowFrom(start, scanner.literal));
      scanner.hasQuoting = true;
    }
  }
  return rows;
}
