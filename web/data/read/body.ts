// Telling the rows of data from the rows that people put among them.

import { group, sort } from "d3-array";
import { ChalklineError } from "../error.ts";
import { columnKinds, filledIn, type Kind, kindOf, placesOf } from "./cell-kinds.ts";
import type { Findings, Note } from "./findings.ts";
import type { Layout } from "./header.ts";
import { isNumber } from "./numbers.ts";
import type { ReadOptions, Row, Separator } from "./options.ts";
import { cellAt, unscanned, widthOf } from "./scanned-rows.ts";
import { findSummaries } from "./summaries.ts";
import { quoted, rowsNamed } from "./wording.ts";

const reasons = {
  title: "above the table",
  "repeated header": "where the header is repeated",
  units: "which looks like units, with words above the numbers",
  remark: "as a remark",
  summary: "as totals or other summaries of the rows of data",
  unticked: "as asked",
};

export type Reason = keyof typeof reasons;

const ofOtherWidth = (rows: Row[], width: number): Row[] => rows.filter((row) => widthOf(row) !== width);

const startOf = ({ cells }: Row): string => quoted(cells.find((cell) => cell !== ""));

/** Words over every column of numbers, in a row that has nothing in common with the data. */
function holdsUnits([first, ...rest]: Row[], kinds: Kind[], missing: Set<string>): boolean {
  if (!first || kinds.length < 2) return false;
  // A dash says that a column has no unit.
  if (first.cells.every((cell) => /^[-–—]*$/.test(String(cell)))) return true;
  const over = placesOf(kinds, "number").filter((j) => kindOf(first.cells[j], missing) !== "none");
  const sample = rest.slice(0, 200).filter(({ cells }) => `${cells}` !== `${first.cells}`);
  const recurs = first.cells.some(
    (cell, j) => kindOf(cell, missing) === "word" && sample.some(({ cells }) => cells[j] === cell),
  );
  const areWords = over.every((j) => kindOf(first.cells[j], missing) === "word");
  return areWords && !recurs && (over.length > 1 || over.length === filledIn(first));
}

/** Closing rows of text, such as a source. */
function closingRemarks(rows: Row[], kinds: Kind[]): Row[] {
  const numeric = placesOf(kinds, "number");
  const isAfterGap = (i: number): boolean => (rows[i] as Row).number > (rows[i - 1] as Row).number + 1;
  let first = rows.length;
  for (let i = rows.length - 1; i > 0 && i >= rows.length - 20 && kinds.length > 1; i--) {
    const row = rows[i] as Row;
    const place = row.cells.findIndex((cell) => cell !== "");
    const label = row.cells[place];
    const isShort =
      filledIn(row) === 1 || (numeric.length > 0 && 2 * filledIn(row) <= kinds.length && !row.cells.some(isNumber));
    if (!isShort || isNumber(label) || rows.some((other, k) => k !== i && cellAt(other, place) === label)) break;
    if (row.cells.length === 1 || isAfterGap(i) || numeric.includes(place) || / .* .* |:/.test(String(label)))
      first = i;
  }
  return rows.slice(first);
}

function checkWidths(
  header: Row | undefined,
  body: Row[],
  width: number,
  separator: Separator | undefined,
  notes: Note[],
): void {
  const against = header ? "the header has" : "the first row has";
  const uneven = body.find(
    ({ cells }) => cells.slice(width).some((cell) => cell !== "") || (separator === " " && cells.length < width),
  );
  if (uneven) {
    const cause =
      separator === " "
        ? "Write NA for a missing value, and quote a label with spaces."
        : "Look for a separator inside a value, such as a decimal comma, or choose another header row.";
    throw new ChalklineError(
      "file",
      `Row ${uneven.number} has ${uneven.cells.length} cells, but ${against} ${width}. ${cause}`,
    );
  }
  const named = (header?.cells.findLastIndex((cell) => cell !== "") ?? width - 1) + 1;
  const short = body.filter(({ cells }) => cells.length < named).map(({ number }) => number);
  if (short.length > 0)
    notes.push({
      kind: "short-row",
      text: `There are too few cells in ${rowsNamed(short)}; the last columns are missing there.`,
    });
}

function askAbout(doubted: Row[], { questions }: Findings): void {
  const numbers = doubted.map(({ number }) => number);
  const where = `${rowsNamed(numbers)}, starting ${startOf(doubted[0] as Row)}`;
  const all = (isData: boolean): ReadOptions => ({
    rows: Object.fromEntries(numbers.map((number) => [number, isData])),
  });
  questions.push({
    id: `rows ${numbers[0]}`,
    kind: "rows",
    text: `What ${numbers.length > 1 ? "are" : "is"} ${where}?`,
    answers: [
      { label: "Data: keep", options: all(true) },
      { label: "A summary of other rows: leave out", options: all(false) },
    ],
    note: `Kept ${where}, which may hold totals or another summary. If so, leave that out.`,
  });
}

/** The rows of data, and why each other row is not. A row that `chosen` names is in or out as it says. */
export function dataRows(
  { above, header, body: all }: Layout,
  separator: Separator | undefined,
  missing: Set<string>,
  chosen: ReadOptions["rows"] = {},
  findings: Findings,
): { body: Row[]; leftOut: Map<Row, Reason> } {
  const leftOut = new Map<Row, Reason>();
  let body = all;
  const leave = (rows: Row[], reason: Reason): void => {
    for (const row of rows) leftOut.set(row, reason);
    if (rows.length > 0) body = body.filter((row) => !leftOut.has(row));
  };
  const width = (header ?? body[0])?.cells.length ?? 0;
  leave(above, "title");
  const isHeader = ({ cells }: Row): boolean => !!header?.cells.every((name, j) => name === (cells[j] ?? ""));
  leave((header?.cells.some(isNumber) ? body : unscanned(body)).filter(isHeader), "repeated header");
  const isComment = ({ cells }: Row): boolean => cells.length < width && String(cells[0]).startsWith("# ");
  leave(ofOtherWidth(body, width).filter(isComment), "remark");
  const kinds = columnKinds(body.slice(body.length > 1 ? 1 : 0, 400), width, missing);
  if (header && holdsUnits(body.slice(0, 201), kinds, missing)) leave(body.slice(0, 1), "units");
  leave(closingRemarks(body, kinds), "remark");
  const { found, doubted } = findSummaries(body, kinds);
  leave(found, "summary");
  const open = doubted.filter(({ number }) => chosen[number] === undefined);
  if (open.length > 0) askAbout(open, findings);

  if (Object.keys(chosen).length > 0) {
    for (const row of [...above, ...all]) {
      if (chosen[row.number]) leftOut.delete(row);
      else if (chosen[row.number] === false && !leftOut.has(row)) leftOut.set(row, "unticked");
    }
    body = [...above, ...all].filter((row) => !leftOut.has(row));
  }
  for (const [reason, rows] of group(
    sort(leftOut.keys(), ({ number }) => number),
    (row) => leftOut.get(row) as Reason,
  )) {
    const numbers = rows.map(({ number }) => number);
    findings.notes.push({
      kind: "skipped",
      text: `Skipped ${rowsNamed(numbers)}, starting ${startOf(rows[0] as Row)}, ${reasons[reason]}.`,
    });
  }
  checkWidths(header, ofOtherWidth(body, width), width, separator, findings.notes);
  return { body, leftOut };
}
