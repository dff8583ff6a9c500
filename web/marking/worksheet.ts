// Moodle's offline grading worksheet. Its headings are in the lecturer's language, so columns are found by what they hold.
import { ChalklineError } from "../data/error.ts";
import { cellsOfLines } from "../data/read/scanner.ts";
import { findSeparator } from "../data/read/separator.ts";

export interface Worksheet {
  head: string[];
  /** Each starts with a word and the participant's number. */
  rows: string[][];
  maximum: number;
  /** The places of two columns. Comments may be switched off. */
  grade: number;
  comments: number | undefined;
}

const identifier = /^(\D+)(\d+)$/;

export const participantIn = (row: string[]): string => identifier.exec(row[0] ?? "")?.[2] ?? "";

const isTime = (cell = ""): boolean => /^'?-$|^[^<]*\d{4}[^<]*\d[:.]\d\d[^<]*$/.test(cell) && cell.length < 80;

/** Nothing, for text that is no worksheet at all. Throws if it is one that cannot be filled in. */
export function worksheetIn(text: string): Worksheet | undefined {
  const lines = text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
  const [head = [], ...rows] = cellsOfLines(lines, findSeparator(lines) ?? ",").filter((cells) => cells.some(Boolean));
  const words = new Set(rows.map(([first = ""]) => identifier.exec(first)?.[1]));
  if (words.size !== 1 || words.has(undefined) || !rows.every((row) => row.slice(-2).some(isTime))) return undefined;
  const isMaximum = (j: number): boolean =>
    rows.every(
      (row) => /^\d+([.,]\d+)?$/.test(row[j] ?? "") && row[j] === rows[0]?.[j] && /^\D+$/.test(row[j + 1] ?? ""),
    ) && j >= 3;
  const place = head.findLastIndex((_, j) => isMaximum(j) && j < head.length - 3);
  if (place < 0)
    throw new ChalklineError(
      "file",
      "It is a grading worksheet without a maximum grade. In Moodle, set the grade’s type to “Point”, and download the worksheet again.",
    );
  const last = head.length - 1;
  return {
    head,
    rows,
    maximum: Number(rows[0]?.[place]?.replace(",", ".")),
    grade: place - 1,
    comments: rows.every((row) => isTime(row[last])) ? undefined : last,
  };
}
