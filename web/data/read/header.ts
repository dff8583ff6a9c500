// Finding the header among the titles and export details that may stand above it.
import { ChalklineError } from "../error.ts";
import { filledIn, kindOf } from "./cell-kinds.ts";
import type { Findings } from "./findings.ts";
import { judgeFirstRow, type Verdict } from "./first-row.ts";
import { isNumber } from "./numbers.ts";
import type { Row } from "./options.ts";
import { commonest } from "./separator.ts";
import { quoted } from "./wording.ts";

export interface Layout {
  above: Row[];
  header: Row | undefined;
  body: Row[];
}

const hasNumber = (row: Row | undefined): boolean => !!row?.cells.some(isNumber);

const isComment = ({ cells: [first] }: Row): boolean => /^#( |$)/.test(String(first));

/** As in "Exported by: lab". */
const isDetail = ({ cells }: Row): boolean => String(cells[0]).endsWith(":") && !String(cells[1]).endsWith(":");

/** NumPy writes its header as a comment. */
function uncommented(row: Row, width: number): Row {
  const [first, ...rest] = row.cells;
  if (first === "#" && rest.length === width) return { ...row, cells: rest };
  return /^# (?!of )/.test(String(first)) ? { ...row, cells: [String(first).slice(2), ...rest] } : row;
}

/** Export details can be as wide as the table; then an empty row sets them apart from a header with numbers under it. */
function headerAfterGap(start: Row[], first: number, isFull: (row: Row) => boolean): number | undefined {
  const afterGap = start.findIndex((row, i) => i > first && i < 12 && row.number > (start[i - 1] as Row).number + 1);
  const [next, following] = [start[afterGap], start[afterGap + 1]];
  if (!next || !isFull(next) || hasNumber(next) || !hasNumber(following)) return undefined;
  const details = start.slice(first, afterGap);
  const isLikeFollowing = ({ cells }: Row): boolean =>
    cells.every((cell, j) => isNumber(cell) === isNumber(following?.cells[j]));
  const areDetails = details.every(({ cells }) => !isNumber(cells[0]) && `${cells}` !== `${next.cells}`);
  return areDetails && (hasNumber(details[0]) || !details.slice(1).some(isLikeFollowing)) ? afterGap : undefined;
}

/** Where among `start` the table begins, and whether it begins with a header. */
function findStart(start: Row[], width: number, missing: Set<string>): Verdict & { index: number } {
  const candidates = start.filter((row) => row.cells.length <= width && !isComment(row) && !isDetail(row));
  const fullest = Math.max(...candidates.map(filledIn));
  const isFull = (row: Row): boolean => candidates.includes(row) && filledIn(row) === fullest;
  const full = Math.max(0, start.findIndex(isFull));
  const afterGap = headerAfterGap(start, full, isFull);
  if (afterGap !== undefined) return { index: afterGap, isHeader: true, isSure: true };

  const judge = (index: number): Verdict & { index: number } => ({
    index,
    ...judgeFirstRow(uncommented(start[index] as Row, width), start.slice(index + 1), missing),
  });
  const found = judge(full);
  const isAllText = !start.slice(full).some(hasNumber);
  const hasCorner = (row: Row | undefined): boolean => row?.cells[0] === "" && filledIn(row) === fullest - 1;
  if (found.isHeader && found.isSure) {
    const isUnderCorner = isAllText && full > 0 && hasCorner(start[full - 1]);
    return isUnderCorner ? judge(full - 1) : found;
  }

  // The first full row may be data, under a header or other data that has gaps.
  let first = found;
  for (let index = full - 1; index >= 0; index--) {
    const row = uncommented(start[index] as Row, width);
    const isWide = filledIn(row) > Math.max(1, fullest / 2) || hasCorner(row);
    const hasOnlyNumbers = row.cells.every((cell) => ["number", "none"].includes(kindOf(cell, missing)));
    const verdict = judge(index);
    const isNarrowHeader =
      row.cells.length > 1 && filledIn(row) === row.cells.length && !isComment(start[index] as Row);
    if (isDetail(row) && filledIn(row) <= 2) break;
    if (isComment(start[index] as Row) && row.cells.length !== width) break;
    if (verdict.isHeader && (isWide || (isNarrowHeader && index === full - 1))) return verdict;
    if (!verdict.isHeader && (hasOnlyNumbers || row.cells.length === width) && !isComment(start[index] as Row))
      first = verdict;
  }
  return first;
}

function askAbout(row: Row, isHeader: boolean, { questions }: Findings): void {
  const cells = row.cells.filter((cell) => cell !== "");
  const shown = `${cells.slice(0, 3).map(quoted).join(", ")}${cells.length > 3 ? ", …" : ""}`;
  const asHeader = { label: "The names of the columns", options: { headerRow: row.number } };
  const asData = { label: "Data: there is no header", options: { headerRow: 0 } };
  questions.push({
    id: "header",
    kind: "header",
    text: `What is row ${row.number} (${shown})?`,
    answers: isHeader ? [asHeader, asData] : [asData, asHeader],
    note: isHeader
      ? `Row ${row.number} (${shown}) was taken as the header. If it is data, say that there is no header.`
      : `Row ${row.number} (${shown}) is like the rows under it, so the file was taken to have no header, and its columns are numbered.`,
  });
}

export function layoutOf(rows: Row[], headerRow: number | undefined, missing: Set<string>, findings: Findings): Layout {
  const start = rows.slice(0, 200);
  const width = commonest(start.map(({ cells }) => cells.length).filter((length) => length > 1)) ?? 1;
  const from = (index: number, isHeader: boolean): Layout => ({
    above: rows.slice(0, index),
    header: isHeader ? uncommented(rows[index] as Row, width) : undefined,
    body: rows.slice(isHeader ? index + 1 : index),
  });
  if (headerRow) {
    const index = rows.findIndex(({ number }) => number === headerRow);
    if (index < 0)
      throw new ChalklineError("option", `Row ${headerRow} cannot be the header: it is empty, or past the end.`);
    return from(index, true);
  }
  const { index, isHeader, isSure } = findStart(start, width, missing);
  if (headerRow === 0) return from(index, false);
  if (!isHeader || !isSure) askAbout(rows[index] as Row, isHeader, findings);
  return from(index, isHeader);
}
