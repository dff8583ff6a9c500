// Cells from text, byte by byte, making no string of a number. It gives up on all but the usual use of quotes.
import type { DecimalMark } from "./options.ts";

const [quote, lineEnd, minus, zero] = [34, 10, 45, 48];
const powers = Float64Array.from({ length: 16 }, (_, n) => Number(`1e${n}`));

/** A column's decimal mark; "" if it has only whole numbers; or nothing if its cells must be kept as they are written. */
export type Habit = DecimalMark | "" | undefined;

export class Irregular extends Error {}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const cacheSize = 16_384;

export class Scanner {
  /** In bytes. After a cell, it is on the separator or the line's end. */
  at = 0;
  readonly bytes: Uint8Array;
  readonly #text: string;
  readonly #separator: number;
  readonly #tidy: (cell: string) => string;
  /** One label can be here more than once. */
  readonly labels: string[] = [""];
  /** By a hash of a label's bytes: where it was met, its length, and its place in `labels`. */
  readonly #met = new Int32Array(3 * cacheSize);

  /** The text ends with a line feed. */
  constructor(text: string, separator: string, tidy: (cell: string) => string) {
    this.#text = text;
    this.bytes = new TextEncoder().encode(text);
    this.#separator = separator.charCodeAt(0);
    this.#tidy = tidy;
  }

  #slice(from: number, to: number): string {
    const isAscii = this.bytes.length === this.#text.length;
    return isAscii ? this.#text.slice(from, to) : decoder.decode(this.bytes.subarray(from, to));
  }

  /** Moves to the cell's end, and gives a hash of its bytes. */
  #pass(): number {
    const { bytes } = this;
    const isQuoted = bytes[this.at] === quote;
    let end = this.at + Number(isQuoted);
    let hash = 0;
    for (; ; end++) {
      const code = bytes[end] ?? -1;
      if (isQuoted ? code === quote && bytes[++end] !== quote : code === this.#separator || code === lineEnd) break;
      if (code < 0 || (code === quote && !isQuoted)) throw new Irregular();
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    if (bytes[end] !== this.#separator && bytes[end] !== lineEnd) throw new Irregular();
    this.at = end;
    return hash;
  }

  written(): string {
    const start = this.at;
    this.#pass();
    const cell = this.#slice(start, this.at);
    return this.#tidy(cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell);
  }

  /** The cell's place in `labels`. */
  label(): number {
    const { bytes, at: start } = this;
    const slot = 3 * (Math.imul(this.#pass(), 0x9e3779b9) >>> 18);
    const met = this.#met;
    const length = this.at - start;
    const known = met[slot] as number;
    let same = met[slot + 1] === length ? 0 : -1;
    while (same >= 0 && same < length) same = bytes[known + same] === bytes[start + same] ? same + 1 : -1;
    if (same < 0) {
      this.at = start;
      met[slot] = start;
      met[slot + 1] = length;
      met[slot + 2] = this.labels.push(this.written()) - 1;
    }
    return met[slot + 2] as number;
  }

  /** Stores a plain number of 15 digits at most, if that is what the cell is. `mark` is a character's code. */
  number(mark: number, column: Float64Array, row: number): boolean {
    const { bytes } = this;
    const isNegative = bytes[this.at] === minus;
    const first = this.at + Number(isNegative);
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

  rowFrom(start: number): string[] {
    this.at = start;
    const cells = [this.written()];
    while (!this.endsLine()) cells.push(this.written());
    return cells;
  }
}
