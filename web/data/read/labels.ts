// A column of cells as labels.
import { greatest, group } from "d3-array";
import { at, type Coded } from "../../core/lists.ts";
import type { Column } from "../table.ts";
import { asDates } from "./dates.ts";
import { isPrintedMissing } from "./missing.ts";
import { forColumn } from "./options.ts";
import type { Setting } from "./setting.ts";
import { listed, quoted } from "./wording.ts";

/** As people vary a word: small, in capitals, or with capitals to start its words. */
const isPlainlyCased = (label: string): boolean => label === label.toUpperCase() || !/[\p{L}\d]\p{Lu}/u.test(label);

/** In a code such as mW or AaBb, case can be the point. A name such as McDonald has only one odd spelling. */
function areOneWord(spellings: string[]): boolean {
  const odd = spellings.filter((label) => !isPlainlyCased(label));
  return odd.length === 0 || (odd.length === 1 && /\p{Ll}{2}/u.test(odd[0] as string));
}

/** The label that each other spelling is read as. */
function mergedCases(
  name: string,
  counts: Map<string, number>,
  firstRow: (label: string) => number,
  { options: { keepCase }, findings }: Setting,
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
  return new Map(
    clashes.flatMap((spellings) => {
      const usual = greatest(spellings, (each) => counts.get(each)) as string;
      return spellings.map((label) => [label, usual]);
    }),
  );
}

export function labelsFrom(name: string, { distinct, codes }: Coded<string>, setting: Setting): Column {
  const { findings, options, placeholders, rowOf } = setting;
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
    setting.missing.add(mark);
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
  const spelled = dates ? dates.spelled : mergedCases(name, counts, firstRow, setting);
  const read = distinct.map((label) => (counts.has(label) ? (spelled?.get(label) ?? label) : null));
  const values = new Array<string | null>(codes.length);
  for (let i = 0; i < codes.length; i++) values[i] = read[codes[i] as number] ?? null;
  return { name, values };
}
