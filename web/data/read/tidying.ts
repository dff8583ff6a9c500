// A cell without what nobody means by it. Free text gets back what was written.
import type { Cell, Row } from "./options.ts";

/** Without stray or invisible spaces, and with accents in one spelling. */
export const tidied = (cell: string): string =>
  /^[!-~]*$/.test(cell)
    ? cell
    : cell
        .replace(/[\u200b\ufeff]/g, "")
        .replace(/[^\S\n]+/g, " ")
        .trim()
        .normalize();

export function tidiedRow(number: number, written: Cell[]): Row {
  const cells = written.map((cell) => (typeof cell === "string" ? tidied(cell) : cell));
  return cells.every((cell, j) => cell === written[j]) ? { number, cells } : { number, cells, written };
}
