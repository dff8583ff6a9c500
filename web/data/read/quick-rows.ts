// The tuned way from text to rows, for a large and regular file. It makes no string of a cell that is plainly a number, where
// the top of the file has shown how that column writes them. Whatever is irregular is left to the plain way.
import { evidenceIn } from "./decimal-mark.ts";
import { isPlaceholder, usualMissing } from "./missing.ts";
import type { Cell, DecimalMark, Row } from "./options.ts";

/** So many rows at the top are read the plain way. They settle the header, and each column's habits. */
export const plainRows = 300;

const [quote, lineEnd, minus, zero, space] = [34, 10, 45, 48, 32];
const powers = Array.from({ length: 16 }, (_, n) => Number(`1e${n}`));

/** A column's decimal mark; "" if it has only whole numbers; or nothing if its cells must be kept as they are written. */
export type Habit = DecimalMark | "" | undefined;

export function habitsOf(top: Row[]): Habit[] {
  const rows = top.slice(plainRows / 3);
  return (top.at(-1)?.cells ?? []).map((_, j) => {
    const cells = rows
      .map((row) => `${row.cells[j] ?? ""}`)
      .filter((cell) => cell !== "" && !usualMissing.includes(cell) && !isPlaceholder(cell));
    if (cells.length === 0 || !cells.every((cell) => /^-?(0|[1-9]\d*)([.,]\d+)?(e[-+]?\d+)?$/i.test(cell)))
      return undefined;
    const [mark = "", other] = ([".", ","] as const).filter((each) => cells.some((cell) => cell.includes(each)));
    return other || (mark && evidenceIn(cells.slice(0, 50)).sure[mark] === 0) ? undefined : mark;
  });
}

export class Irregular extends Error {}

/** Reads on from a place in the text, a row at a time. */
export class Scanner {
  at: number;
  /** The columns that have broken with their habits. */
  readonly unsure = new Set<number>();
  readonly #text: string;
  readonly #separator: number;
  readonly #habits: Habit[];
  readonly #marks: Int32Array;
  readonly #tidy: (cell: string) => string;

  constructor(text: string, at: number, separator: string, habits: Habit[], tidy: (cell: string) => string) {
    this.#text = text;
    this.at = at;
    this.#separator = separator.charCodeAt(0);
    this.#habits = habits;
    this.#marks = Int32Array.from(habits, (habit) => (habit === undefined ? -1 : habit.charCodeAt(0) || 0));
    this.#tidy = tidy;
  }

  /** Leaves `at` on the separator or the line's end. */
  #written(): string {
    const text = this.#text;
    const start = this.at;
    let end = start;
    if (text.charCodeAt(start) === quote) {
      for (end = text.indexOf('"', start + 1); end >= 0 && text.charCodeAt(end + 1) === quote; )
        end = text.indexOf('"', end + 2);
      const next = text.charCodeAt(end + 1);
      if (end < 0 || (next !== this.#separator && next !== lineEnd)) throw new Irregular();
      this.at = end + 1;
      const inside = text.slice(start + 1, end);
      return this.#tidy(inside.includes('"') ? inside.replaceAll('""', '"') : inside);
    }
    let isTidy = text.charCodeAt(start) !== 39;
    for (let code = text.charCodeAt(end); code !== this.#separator && code !== lineEnd; code = text.charCodeAt(++end)) {
      if (code === quote) throw new Irregular();
      if (code <= space || code > 126) isTidy = false;
    }
    this.at = end;
    return isTidy ? text.slice(start, end) : this.#tidy(text.slice(start, end));
  }

  /** A cell of a column of numbers that is not one of 15 digits at most. */
  #unusual(j: number): Cell {
    const [cell, mark] = [this.#written(), this.#habits[j]];
    if (mark === "." && /^-?(0|[1-9]\d{0,14})(\.\d+)?(e[-+]?\d\d?)?$/i.test(cell)) return Number(cell);
    if (/\d/.test(cell) && (mark === "" ? /[.,]/.test(cell) : cell.includes(mark === "." ? "," : ".")))
      this.unsure.add(j);
    return cell;
  }

  /** The text must end with a line feed. */
  row(): Cell[] {
    const [text, separator, marks] = [this.#text, this.#separator, this.#marks];
    const cells: Cell[] = new Array(marks.length);
    for (let j = 0; j < marks.length; j++) {
      const mark = marks[j] as number;
      let at = this.at;
      let code = text.charCodeAt(at);
      const sign = code === minus ? -1 : 1;
      if (sign < 0) code = text.charCodeAt(++at);
      const first = at;
      let digits = 0;
      for (; mark >= 0 && code >= zero && code <= zero + 9; code = text.charCodeAt(++at))
        digits = 10 * digits + code - zero;
      const whole = at - first;
      let places = 0;
      if (code === mark && mark !== separator && whole > 0) {
        for (code = text.charCodeAt(++at); code >= zero && code <= zero + 9; code = text.charCodeAt(++at), places++)
          digits = 10 * digits + code - zero;
      }
      const isPlain = whole > 0 && whole + places <= 15 && (whole === 1 || text.charCodeAt(first) !== zero);
      if (isPlain && (code === separator || code === lineEnd)) {
        // Both are exact, so the quotient is rounded just as Number() would round it.
        cells[j] = (sign * digits) / (powers[places] as number);
        this.at = at;
      } else {
        cells[j] = mark < 0 ? this.#written() : this.#unusual(j);
      }
      if (text.charCodeAt(this.at++) === lineEnd) return j + 1 < marks.length ? cells.slice(0, j + 1) : cells;
    }
    throw new Irregular();
  }
}
