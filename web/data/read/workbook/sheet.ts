// One sheet's XML into rows of cells, as they look in a spreadsheet.
import { enforce, limits } from "../../limits.ts";
import type { Cell, Row } from "../options.ts";
import { tidied, tidiedRow } from "../tidying.ts";
import { rowsNamed } from "../wording.ts";
import { dateText, type Format, shownValue } from "./formats.ts";
import { type Attributes, visitXml } from "./parts.ts";

/** What a workbook's sheets have in common. */
export interface Book {
  strings: string[];
  formats: Format[];
  countsFrom1904: boolean;
}

export interface Sheet {
  rows: Row[];
  notes: string[];
}

function placeOf(reference: string | undefined): { row: number; column: number } | undefined {
  const [, letters, row] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(reference ?? "") ?? [];
  if (!letters) return undefined;
  return {
    row: Number(row),
    column: [...letters].reduce((total, letter) => 26 * total + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

function plainText(escaped: string): string {
  const text = escaped.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return tidied(text) && text;
}

/** Collects what is inside `v` and `t` tags, but for phonetic guides, and hands it over as each `item` ends. */
function visitItems(
  part: Uint8Array | undefined,
  item: string,
  take: (text: string) => void,
  open?: (tag: string, attributes: () => Attributes) => void,
): void {
  let [text, isValue, isGuide] = ["", false, false];
  visitXml(part, {
    open(tag, attributes) {
      if (tag === item) text = "";
      isGuide ||= tag === "rPh";
      isValue = (tag === "v" || tag === "t") && !isGuide;
      open?.(tag, attributes);
    },
    text(piece) {
      if (isValue) text += piece;
    },
    close(tag) {
      isValue = false;
      if (tag === "rPh") isGuide = false;
      if (tag === item) take(text);
    },
  });
}

export function sharedStrings(part: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  visitItems(part, "si", (text) => strings.push(plainText(text)));
  return strings;
}

function cellOf(text: string, type: string | undefined, format: Format, book: Book): Cell {
  if (text === "") return "";
  if (type === "s") return book.strings[Number(text)] ?? "";
  if (type === "b") return text === "0" ? "FALSE" : "TRUE";
  if (type === "d") return dateText(text);
  const isNumber = (type ?? "n") === "n" && Number.isFinite(Number(text));
  return isNumber ? shownValue(Number(text), format, book.countsFrom1904) : plainText(text);
}

/** A cell that is merged downwards stands for each of its rows. Gives the rows where such cells start. */
function fillMerged(rows: Map<number, Cell[]>, merges: string[], lastRow: number): number[] {
  let visited = 0;
  return merges.flatMap((merge) => {
    const [from, to] = merge.split(":").map(placeOf);
    const value = from && rows.get(from.row)?.[from.column];
    if (!to || value === undefined || to.row <= (from?.row ?? 0) || !from) return [];
    visited += Math.min(to.row, lastRow) - from.row;
    enforce("cells", visited, "The workbook’s merged cells cover");
    for (let row = from.row + 1; row <= Math.min(to.row, lastRow); row++) {
      const cells = rows.get(row);
      if (cells) cells[from.column] = value;
    }
    return [from.row];
  });
}

export function readSheet(part: Uint8Array, book: Book): Sheet {
  const rows = new Map<number, Cell[]>();
  const merges: string[] = [];
  const [hidden, percentages, uncalculated] = [new Set<number>(), new Set<number>(), new Set<number>()];
  let [row, column, lastRow, width, hasFormula] = [0, -1, 0, 0, false];
  let cell: Attributes = {};

  const take = (text: string): void => {
    const format = book.formats[Number(cell.s ?? 0)] ?? "number";
    const value = cellOf(text, cell.t, format, book);
    if (hasFormula && text === "" && cell.t !== "str") uncalculated.add(row);
    if (value === "") return;
    if (format === "percent" && typeof value === "number") percentages.add(row);
    // One value in a far corner would make a grid of that size.
    [lastRow, width] = [Math.max(lastRow, row), Math.max(width, column + 1)];
    if (lastRow > limits.rows + 100) enforce("rows", lastRow - 1, "A sheet of the workbook has");
    enforce("cells", lastRow * width, "A sheet of the workbook has at least");
    const cells = rows.get(row) ?? [];
    rows.set(row, cells);
    cells[column] = value;
  };
  visitItems(part, "c", take, (tag, attributes) => {
    if (tag === "c") {
      [cell, hasFormula] = [attributes(), false];
      ({ row, column } = placeOf(cell.r) ?? { row, column: column + 1 });
    } else if (tag === "row") {
      const { r, hidden: isHidden } = attributes();
      [row, column] = [Number(r) > 0 ? Math.floor(Number(r)) : row + 1, -1];
      if (isHidden === "1" || isHidden === "true") hidden.add(row);
    } else if (tag === "f") hasFormula = true;
    else if (tag === "mergeCell") merges.push(attributes().ref ?? "");
  });

  const remarks: [rows: number[], text: (where: string) => string][] = [
    [
      fillMerged(rows, merges, lastRow),
      (where) => `Cells that are merged downwards, from ${where}, stand for each row that they cover.`,
    ],
    [[...percentages], (where) => `Percentages are read as they are shown, so 5% is 5: in ${where}.`],
    [
      [...hidden].filter((number) => rows.has(number)),
      (where) => `What is hidden or filtered out in the sheet is read too: ${where}.`,
    ],
    [
      [...uncalculated],
      (where) =>
        `A formula that was never calculated is read as missing: in ${where}. Open the workbook in a spreadsheet, and save it again.`,
    ],
  ];
  return {
    rows: [...rows]
      .sort(([a], [b]) => a - b)
      .map(([number, cells]) =>
        tidiedRow(
          number,
          Array.from({ length: width }, (_, j) => cells[j] ?? ""),
        ),
      ),
    notes: remarks.filter(([numbers]) => numbers.length > 0).map(([numbers, text]) => text(rowsNamed(numbers))),
  };
}
