// Cells from text, byte by byte, making no string of a number. It gives up on all but the usual use of quotes.
import type { DecimalMark } from "./options.ts";

const [quote, lineEnd, minus, zero] = [34, 10, 45, 48];
const powers = Float64Array.from({ length: 16 }, (_, n) => Number(`1e${n}`));

/** A column's decimal mark; "" if it has only whole numbers; or nothing if its cells must be kept as they are written. */
export type Habit = DecimalMark | "" | undefined;

export class Irregular extends Error {}

const cacheSize = 16_384;

export class Scanner {
  /** In bytes. After a cell, it is on the separator or the line's end. */
  at = 0;
  readonly bytes: Uint8Array;
  readonly #text: string;
  readonly #separator: number;
  readonly #tidy: (cell: string) => string;
  /** Labels that have been met, by a hash of their bytes, with where they were. */
  readonly #labels = new Array<string>(cacheSize).fill("");
  readonly #places = new Int32Array(2 * cacheSize);

  /** The text ends with a line feed. */
  constructor(text: string, separator: string, tidy: (cell: string) => string) {
    this.#text = text;
    this.bytes = new TextEncoder().encode(text);
    this.#separator = separator.charCodeAt(0);
    this.#tidy = tidy;
  }

  #slice(from: number, to: number): string {
    const isAscii = this.bytes.length === this.#text.length;
    return isAscii ? this.#text.slice(from, to) : new TextDecoder().decode(this.bytes.subarray(from, to));
  }

  written(): string {
    const { bytes, at: start } = this;
    const isQuoted = bytes[start] === quote;
    let [end, hash] = [start + Number(isQuoted), 0];
    for (; ; end++) {
      const code = bytes[end] ?? -1;
      if (isQuoted ? code === quote && bytes[++end] !== quote : code === this.#separator || code === lineEnd) break;
      if (code < 0 || (code === quote && !isQuoted)) throw new Irregular();
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    if (bytes[end] !== this.#separator && bytes[end] !== lineEnd) throw new Irregular();
    this.at = end;
    const slot = Math.imul(hash, 0x9e3779b9) >>> 18;
    const known = this.#places[2 * slot] as number;
    let same = this.#places[2 * slot + 1] === end - start ? 0 : -1;
    while (same >= 0 && same < end - start) same = bytes[known + same] === bytes[start + same] ? same + 1 : -1;
    if (same < 0) {
      const cell = isQuoted ? this.#slice(start + 1, end - 1).replaceAll('""', '"') : this.#slice(start, end);
      this.#labels[slot] = this.#tidy(cell);
      this.#places[2 * slot] = start;
      this.#places[2 * slot + 1] = end - start;
    }
    return this.#labels[slot] as string;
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
