// A column of cells as labels.
import { greatest, group, sum } from "d3-array";
import { at } from "../../core/lists.ts";
import type { Column } from "../table.ts";
import type { ColumnCells } from "./by-column.ts";
import { asDates } from "./dates.ts";
import type { FileContext } from "./file-context.ts";
import { isPrintedMissing } from "./missing.ts";
import { forColumn } from "./options.ts";
import { listed, quoted } from "./wording.ts";

/** As people vary a word: small, in capitals, or with capitals to start its words. */
const isPlainlyCased = (label: string): boolean => label === label.toUpperCase() || !/[\p{L}\d]\p{Lu}/u.test(label);

/** In a code such as mW or AaBb, case can be the point. A name such as McDonald has only one odd spelling. */
function areOneWord(spellings: string[]): boolean {
  const odd = spellings.filter((label) => !isPlainlyCased(label));
  return odd.length === 0 || (odd.length === 1 && /\p{Ll}{2}/u.test(odd[0] as string));
}

const commonestOf = (clashes: string[][], counts: Map<string, number>): Map<string, string> =>
  new Map(
    clashes.flatMap((spellings) => {
      const usual = greatest(spellings, (each) => counts.get(each)) as string;
      return spellings.map((label) => [label, usual]);
    }),
  );

/** The label that each other spelling is read as. */
function mergedCases(
  name: string,
  counts: Map<string, number>,
  firstRow: (label: string) => number,
  { options: { keepCase }, findings }: FileContext,
): Map<string, string> {
  const keeps = typeof keepCase === "object" ? forColumn(keepCase, name) : keepCase || undefined;
  const distinct = [...counts.keys()];
  const clashes = [...group(distinct, (label) => label.toLowerCase()).values()].filter(({ length }) => length > 1);
  const [example] = clashes;
  if (!example || keeps) return new Map();
  const areCodes = distinct.every(({ length }) => length <= 2) || !clashes.every(areOneWord);
  if (keeps === undefined) {
    const shown = example.slice(0, 3);
    const where = listed(shown.map((label) => `${quoted(label)} in row ${firstRow(label)}`));
    const apart = { label: "Different labels", options: { keepCase: { [name]: true } } };
    const merged = { label: "One label", options: { keepCase: { [name]: false } } };
    findings.questions.push({
      id: `case ${name}`,
      kind: "case",
      text: `In ${quoted(name)}, what are ${listed(shown.map(quoted))}?`,
      answers: areCodes ? [apart, merged] : [merged, apart],
      note: `${quoted(name)} has labels that differ only in letter case, such as ${where}. They are ${areCodes ? "kept apart, as codes" : "read as one label, in its commonest spelling"}.`,
    });
    if (areCodes) return new Map();
  }
  return commonestOf(clashes, counts);
}

/** The label that each is read as, where it differs from a commoner one by a closing dot or by full-width letters. */
function mergedSpellings(
  name: string,
  counts: Map<string, number>,
  firstRow: (label: string) => number,
  { options: { mergeSpellings, keepCase }, findings }: FileContext,
): Map<string, string> {
  const plain = (label: string): string =>
    label.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC")).replace(/\.$/, "");
  const clashes = [...group(counts.keys(), plain).values()].filter(({ length }) => length > 1);
  const [[example], merges] = [clashes, forColumn(mergeSpellings, name)];
  if (example && merges === undefined && keepCase !== true) {
    const shown = example.slice(0, 3);
    findings.questions.push({
      id: `spelling ${name}`,
      kind: "spelling",
      text: `In ${quoted(name)}, what are ${listed(shown.map(quoted))}?`,
      answers: [
        { label: "Different labels", options: { mergeSpellings: { [name]: false } } },
        { label: "One label", options: { mergeSpellings: { [name]: true } } },
      ],
      note: `${quoted(name)} has labels that are nearly the same, such as ${listed(shown.map((label) => `${quoted(label)} in row ${firstRow(label)}`))}. They are kept apart.`,
    });
  }
  return commonestOf(merges ? clashes : [], counts);
}

/** Most of its cells are unlike any other, and have several words, or many characters of a script without spaces. */
function isFreeText(counts: Map<string, number>): boolean {
  const sample = [...counts.keys()].slice(0, 200);
  const phrases = sample.filter((label) => label.length > 30 || /\s\S+\s|\p{sc=Han}.{9}/u.test(label));
  return 2 * counts.size > sum(counts.values()) && 2 * phrases.length > sample.length;
}

function asWritten(column: ColumnCells, isKept: boolean[]): (string | null)[] {
  const cells = Array.from(column.coded().codes, (code, i) => (isKept[code] ? String(column.writtenAt(i)) : null));
  // A space that starts every cell belongs to the separator.
  return cells.every((cell) => cell?.startsWith(" ") ?? true) ? cells.map((cell) => cell?.slice(1) ?? null) : cells;
}

export function labelsFrom(name: string, column: ColumnCells, file: FileContext): Column {
  const { distinct, codes } = column.coded();
  const { findings, options, placeholders, rowOf } = file;
  const tallies = new Int32Array(distinct.length);
  for (let i = 0; i < codes.length; i++) (tallies[codes[i] as number] as number)++;
  const counts = new Map(distinct.map((label, code) => [label, at(tallies, code)]));
  counts.delete("");
  const firstRow = (label: string): number => rowOf(codes.indexOf(distinct.indexOf(label)));

  // A dash is missing where the file's numbers use it so, unless there is a plus to go with it.
  const isMark = (label: string): boolean => isPrintedMissing(label) || (placeholders.has(label) && !counts.has("+"));
  const marks = options.missing ? [] : [...counts.keys()].filter(isMark);
  for (const mark of marks) {
    counts.delete(mark);
    file.missing.add(mark);
  }
  if (marks[0] !== undefined)
    findings.notes.push({
      kind: "missing",
      text: `In ${quoted(name)}, ${listed(marks.map(quoted))} ${marks.length > 1 ? "are" : "is"} read as missing, first in row ${firstRow(marks[0])}.`,
    });

  const dates = asDates([...counts.keys()]);
  if (dates) {
    const example = dates.doubtful ?? (counts.keys().next().value as string);
    const how = dates.doubtful
      ? "Day and month could be either way round, so they are kept as written, as labels."
      : "They are read as labels, not as numbers.";
    findings.notes.push({
      kind: "dates",
      text: `${quoted(name)} holds dates, such as ${quoted(example)} in row ${firstRow(example)}. ${how}`,
    });
  }
  if (!dates && isFreeText(counts))
    return {
      name,
      values: asWritten(
        column,
        distinct.map((label) => counts.has(label)),
      ),
    };
  const merges = dates
    ? [dates.spelled]
    : [mergedSpellings, mergedCases].map((merged) => merged(name, counts, firstRow, file));
  const read = distinct.map((label) =>
    counts.has(label) ? merges.reduce((now, spelled) => spelled?.get(now) ?? now, label) : null,
  );
  const values = new Array<string | null>(codes.length);
  for (let i = 0; i < codes.length; i++) values[i] = read[codes[i] as number] ?? null;
  return { name, values };
}
