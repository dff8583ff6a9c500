// Text into rows of cells.
import { greatest, rollup } from "d3-array";
import Papa from "papaparse";
import { ChalklineError } from "../error.ts";
import { enforce, limits } from "../limits.ts";
import { withCornerCell } from "./margins.ts";
import { isNumber } from "./numbers.ts";
import { type ReadOptions, type Row, type Separator, type Source, separators } from "./options.ts";

/** Without stray or invisible spaces, and with accents in one spelling. */
export const tidied = (cell: string): string =>
  /^[!-~]*$/.test(cell)
    ? cell
    : cell
        .replace(/[\u200b\ufeff]/g, "")
        .replace(/[^\S\n]+/g, " ")
        .trim()
        .normalize();

export const commonest = <T>(items: T[]): T | undefined =>
  greatest(
    rollup(
      items,
      (same) => same.length,
      (item) => item,
    ),
    ([, count]) => count,
  )?.[0];

/** Papa Parse splits at one character, so runs of spaces outside quotes become one first. */
const singleSpaced = (text: string): string =>
  text.replace(/^[ \t]+|[ \t]+$/gm, "").replace(/("[^"\n]*")|[ \t]+/g, (_, inQuotes) => inQuotes ?? " ");

function prepared(text: string, separator: Separator): string {
  if (separator === " ") return singleSpaced(text);
  // A space before an opening quote would stop it from counting as one.
  return text.replace(
    new RegExp(`("(?:[^"]|"")*")|(^|[${separator}]) +(?=")`, "gm"),
    (_, inQuotes, start) => inQuotes ?? start,
  );
}

function sampleWith(text: string, separator: Separator): { rows: string[][]; width: number; matching: number } {
  const { data } = Papa.parse<string[]>(prepared(text, separator), {
    delimiter: separator,
    newline: "\n",
    skipEmptyLines: "greedy",
  });
  const width = commonest(data.map((row) => row.length).filter((length) => length > 1)) ?? 1;
  const rows = width > 1 ? data.filter((row) => row.length === width) : [];
  return { rows, width, matching: rows.length };
}

/** The separator that gives the most rows of one width. None, for a single column. */
function findSeparator(text: string): Separator | undefined {
  const start = text.length > 200_000 ? text.slice(0, text.lastIndexOf("\n", 200_000) + 1 || 200_000) : text;
  const lines = start.split("\n").filter((line) => line.trim());
  const best = greatest(
    separators.filter((each) => each !== " ").map((separator) => ({ separator, ...sampleWith(start, separator) })),
    ({ matching }) => matching,
  );
  // A header with no comma, over numbers that have one: a single column with decimal commas or thousands marks.
  const lone =
    best?.separator === "," &&
    !lines[0]?.includes(",") &&
    !isNumber(lines[0]?.trim()) &&
    lines.slice(1).every((line) => !line.includes(",") || isNumber(line.trim()));
  const marked =
    best &&
    best.matching > 0 &&
    !lone &&
    (best.matching > 1 || lines.length < 3 || lines.at(-1)?.includes(best.separator))
      ? best
      : undefined;

  const spaced = sampleWith(start, " ");
  const cells = spaced.rows.flat();
  const splitsWords = marked && cells.some((cell) => cell.includes(marked.separator) && !isNumber(cell));
  const plausible = spaced.matching === lines.length || (spaced.matching > lines.length / 2 && cells.some(isNumber));
  // Numbers may be lined up with spaces, and a label then follow a tab.
  const isLinedUp =
    marked?.separator === "\t" && marked.rows.every((row) => row.some((cell) => /\d\.? {2,}-?\d/.test(cell)));
  const lead = spaced.matching - (marked?.matching ?? 0);
  return plausible && !splitsWords && (lead > 0 || (lead === 0 && isLinedUp)) ? " " : marked?.separator;
}

/** Counts rows and cells without storing any, so that a file past a limit is refused before memory is spent. */
export function enforceSize(text: string, separator: string): void {
  const [mark, quote, lineEnd] = [separator.charCodeAt(0), 34, 10];
  let [rows, cells, inRow, filled, inQuotes] = [0, 0, 1, false, false];
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : lineEnd;
    if (code === quote && (inQuotes || i === 0 || [mark, lineEnd, quote].includes(text.charCodeAt(i - 1))))
      inQuotes = !inQuotes;
    if (code === lineEnd && !inQuotes) {
      if (filled) rows++;
      if (filled || inRow > 1000) cells += inRow;
      [inRow, filled] = [1, false];
    } else if (code === mark && !inQuotes) inRow++;
    else filled = true;
  }
  // There is room for a header and a title. The table itself is checked exactly.
  if (rows > limits.rows + 100) enforce("rows", rows - 1, "The file has");
  if (cells > 1.1 * limits.cells) enforce("cells", cells, "The file has");
}

/** The apostrophe with which an export keeps a spreadsheet from running text as a formula. */
const unguarded = (cell: string): string => (cell.startsWith("'") ? cell.replace(/^'(?='*[-=+@\t\r])/, "") : cell);

/** `lines` has line feeds alone at the ends of its lines. */
export function delimitedRows(lines: string, options: ReadOptions): Source {
  let text = lines;
  // Excel's own way of naming the separator.
  const hint = /^"?sep=([\t;|,])"?$/im.exec(text.slice(0, 10));
  if (hint) text = text.slice(hint[0].length);
  if (!/[^\s,;|"]/.test(text)) return { rows: [], reading: {} };
  const separator = options.separator ?? (hint?.[1] as Separator | undefined) ?? findSeparator(text);
  const delimiter = separator ?? "\t";
  enforceSize(text, delimiter);
  text = prepared(text, delimiter);

  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors, meta }) {
      number++;
      if (errors.length > 0)
        throw new ChalklineError(
          "file",
          `Row ${number} has a quotation mark that is not closed, or text after the closing one.`,
        );
      const cells = data.map((cell) => tidied(unguarded(cell)));
      if (cells.some(Boolean)) rows.push({ number, cells });
      if (number % 4096 === 0) options.onProgress?.((0.5 * meta.cursor) / text.length);
    },
  });
  const mayBeDecimalComma = separator === "," && !text.startsWith('"');
  return { rows: withCornerCell(rows, mayBeDecimalComma), reading: separator ? { separator } : {} };
}
