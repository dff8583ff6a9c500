// Which character stands between the cells.
import { greatest, rollup } from "d3-array";
import { isNumber } from "./numbers.ts";
import { type Separator, separators } from "./options.ts";
import { cellsOfLines } from "./scanner.ts";

export const commonest = <T>(items: T[]): T | undefined =>
  greatest(
    rollup(
      items,
      (same) => same.length,
      (item) => item,
    ),
    ([, count]) => count,
  )?.[0];

/** The scanner splits at one character, so runs of spaces outside quotes become one first. */
export const prepared = (text: string, separator: Separator): string =>
  separator === " "
    ? text.replace(/^[ \t]+|[ \t]+$/gm, "").replace(/("[^"\n]*")|[ \t]+/g, (_, inQuotes) => inQuotes ?? " ")
    : text;

function sampleWith(text: string, separator: Separator): { rows: string[][]; width: number; matching: number } {
  if (!text.includes(separator) && !(separator === " " && text.includes("\t")))
    return { rows: [], width: 1, matching: 0 };
  const data = cellsOfLines(prepared(text, separator), separator).filter((row) => row.some((cell) => cell.trim()));
  const width = commonest(data.map((row) => row.length).filter((length) => length > 1)) ?? 1;
  const rows = width > 1 ? data.filter((row) => row.length === width) : [];
  return { rows, width, matching: rows.length };
}

/** The separator that gives the most rows of one width. None, for a single column. */
export function findSeparator(text: string): Separator | undefined {
  const top = text.length > 200_000 ? text.slice(0, text.lastIndexOf("\n", 200_000) + 1 || 200_000) : text;
  const start = top.split("\n", 400).join("\n");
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
