// What stands at the sides of a table: R's row names on the left, and jottings on the right.

import { range } from "d3-array";
import type { Note } from "./findings.ts";
import { isNumber } from "./numbers.ts";
import type { Row } from "./options.ts";
import { widthOf } from "./scanned-rows.ts";
import { quoted } from "./wording.ts";

/**
 * R writes row names under a header that has no cell for them. Between commas, an unquoted decimal comma also gives
 * each row a cell too many, so there R must show its hand by quoting the header or by numbering the rows.
 */
export function withCornerCell(rows: Row[], mayBeDecimalComma: boolean): Row[] {
  const width = rows.at(-1)?.cells.length ?? 0;
  const index = rows.findLastIndex((row) => widthOf(row) !== width);
  const header = rows[index];
  if (header?.cells.length !== width - 1 || width < 3 || index > 20 || header.cells.some(isNumber)) return rows;
  const body = rows.slice(index + 1);
  const hasNames =
    body.length > 1 &&
    body.some(({ cells }) => cells.at(-1) !== "") &&
    new Set(body.map(({ cells }) => cells[0])).size === body.length &&
    (!mayBeDecimalComma || body.every(({ cells }, i) => cells[0] === `${i + 1}`));
  return hasNames ? rows.with(index, { ...header, cells: ["", ...header.cells] }) : rows;
}

/** Drops a few cells that an empty column sets apart from the table, unless they are named as columns are. */
export function withoutJottings(rows: Row[], notes: Note[]): Row[] {
  const width = rows.slice(0, 200).reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const counts = range(width).map(() => 0);
  // No column can be empty, and set others apart, if one row fills them all.
  if (rows.slice(0, 200).some(({ cells }) => cells.length === width && !cells.includes(""))) return rows;
  for (const { cells } of rows)
    for (let j = Math.min(width, cells.length) - 1; j >= 0; j--) if (cells[j] !== "") (counts[j] as number)++;
  const tallest = counts.reduce((most, count) => Math.max(most, count), 0);
  const gap = counts.indexOf(
    0,
    counts.findLastIndex((count) => 2 * count > tallest),
  );
  const isBeside = ({ cells }: Row): boolean => cells.slice(gap).some((cell) => cell !== "");
  const top = gap > 0 ? rows.find(isBeside) : undefined;
  if (!top) return rows;

  const startsTable = (row: Row): boolean =>
    row.cells.slice(0, gap).every((cell, j) => cell !== "" || 2 * (counts[j] as number) <= tallest);
  const isNamed = (j: number): boolean => counts[j] === 0 || (top.cells[j] !== "" && !isNumber(top.cells[j]));
  if (top === rows.find(startsTable) && range(gap, width).every(isNamed)) return rows;
  notes.push({
    kind: "skipped",
    text: `Skipped what is written to the right of the table, starting ${quoted(top.cells.slice(gap).find((cell) => cell !== ""))} in row ${top.number}.`,
  });
  return rows
    .map(({ number, cells, written }) => ({ number, cells: cells.slice(0, gap), ...(written && { written }) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
}
