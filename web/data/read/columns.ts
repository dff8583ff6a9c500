// Columns of cells as numbers or as labels.
import { at } from "../../core/lists.ts";
import type { Column } from "../table.ts";
import type { ColumnCells } from "./by-column.ts";
import { type Evidence, evidenceIn, likelierMark, marksOf, numberWith } from "./decimal-mark.ts";
import type { FileContext } from "./file-context.ts";
import { labelsFrom } from "./labels.ts";
import { isPlaceholder } from "./missing.ts";
import { hasUnitSign, isNumber, numberIn, unitOf } from "./numbers.ts";
import { type Cell, type DecimalMark, forColumn } from "./options.ts";
import { listed, quoted, rowsNamed } from "./wording.ts";

/** A column that has turned out to hold numbers. Its cells have lost any unit. */
interface Numeric {
  cells: Cell[];
  evidence: Evidence;
  /** Positions of what is neither a number nor empty. */
  unread: number[];
  /** Positions of the cells that are text, and not numbers already. */
  texts: number[];
}

/** "39.1 mm" as "39.1", if the numbers have one unit. */
function withoutUnit(cells: Cell[]): { cells: Cell[]; example?: number } {
  const example = cells.slice(0, 20).findIndex(unitOf);
  const { unit, isKnown } = unitOf(cells[example] ?? "") ?? {};
  if (unit === undefined) return { cells };
  const bare: Cell[] = [];
  for (const cell of cells) {
    const own = unitOf(cell);
    if (own ? own.unit !== unit : !(isKnown || cell === "" || isPlaceholder(cell))) return { cells };
    bare.push(own?.number ?? cell);
  }
  return { cells: bare, example };
}

/** Why a column of mostly numbers is text all the same. */
function whyLabels(cells: Cell[], words: Cell[]): [example: Cell, why: string] | undefined {
  const isTooLong = (cell: Cell): boolean =>
    typeof cell === "string" &&
    cell.length > 15 &&
    /^\d+$/.test(cell) &&
    BigInt(cell) !== BigInt(Math.min(+cell, 1e300));
  const id = cells.find(isTooLong);
  if (id) return [id, "has more digits than a number can keep"];
  const grade = words.find((cell) => /^\d+\+$/.test(String(cell)));
  return grade && cells.some((cell) => /^\d+-$/.test(String(cell))) ? [grade, "looks like a grade"] : undefined;
}

function examples(cells: Cell[], indices: number[], { rowOf }: FileContext): string {
  return `${listed([...new Set(indices.map((i) => quoted(cells[i])))])} in ${rowsNamed(indices.map(rowOf))}`;
}

/** A quick way to tell most columns of labels: over half their cells have no digit, or are dates. */
function isMostlyWords(column: ColumnCells): boolean {
  const isWord = (cell: Cell): boolean =>
    /^(\D+|\d{4}-\d\d-\d\d.*)$/.test(`${cell}`) && !isPlaceholder(cell) && !isNumber(cell);
  if (!column.top.some(isWord)) return false;
  const { distinct, codes } = column.coded();
  const verdicts = Uint8Array.from(distinct, (cell) => Number(isWord(cell)));
  let words = 0;
  for (let i = 0; i < codes.length; i++) words += verdicts[codes[i] as number] as number;
  return words > codes.length / 2;
}

/** Nothing for a column of labels. */
function asNumeric(name: string, column: ColumnCells, file: FileContext): Numeric | undefined {
  const { options, findings, rowOf } = file;
  const wanted = forColumn(options.types, name);
  if (wanted === "text") return undefined;
  if (!wanted && !column.scanned && isMostlyWords(column)) return undefined;
  const { cells: given, scanned } = column;
  const { cells, example } = withoutUnit(given);
  const read = (cell: Cell): number => (options.decimal ? numberIn(cell, options.decimal) : numberWith(cell, "both"));
  const [unread, words]: [number[], number[]] = [[], []];
  let numbers = scanned?.numbers ?? 0;
  const texts: number[] = [];
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] as Cell;
    if (cell === "") continue;
    if (typeof cell === "string") texts.push(i);
    if (typeof cell === "number" || !Number.isNaN(read(cell))) numbers++;
    else if (unread.push(i) && !isPlaceholder(cell)) words.push(i);
    if (!wanted && 2 * words.length > cells.length + (scanned?.rows ?? 0)) return undefined;
  }
  if (!wanted) {
    const hasFewStrays = numbers > words.length && words.length <= Math.max(1, numbers / 50);
    const [cell, why] =
      whyLabels(
        texts.map((i) => cells[i] as Cell),
        words.map((i) => cells[i] as Cell),
      ) ?? [];
    if (why)
      findings.notes.push({
        kind: "type",
        text: `${quoted(name)} is read as text, because ${quoted(cell)} in row ${rowOf(cells.indexOf(cell as Cell))} ${why}.`,
      });
    else if (!hasFewStrays && numbers > 0 && numbers >= words.length)
      findings.notes.push({
        kind: "type",
        text: `${quoted(name)} is read as text, because among its numbers it has ${examples(cells, words, file)}. Set its type to number to treat those as missing.`,
      });
    if (why || !(hasFewStrays || unread.length === 0)) return undefined;
  }
  if (example !== undefined)
    findings.notes.push({
      kind: "unit",
      text: `${quoted(name)} has a unit in its cells, as in ${quoted(given[example])} in row ${rowOf(example)}. The unit is dropped.`,
    });
  for (const i of unread) if (isPlaceholder(cells[i] as Cell)) file.placeholders.add(String(cells[i]));
  return { cells, evidence: evidenceIn(cells), unread, texts };
}

/** Names the first cell of each spelling that a reader might not expect to be read as it is. */
function noteSpellings(
  name: string,
  { cells, evidence, texts }: Numeric,
  values: Float64Array,
  file: FileContext,
): void {
  const { findings, options, rowOf } = file;
  const first = (test: (cell: string) => boolean): number =>
    texts.find((i) => test(cells[i] as string) && !Number.isNaN(values[i])) ?? -1;
  const reading = (i: number): string => `${quoted(cells[i])} in row ${rowOf(i)} is read as ${values[i]}`;
  const rarer = evidence.sure["."] > evidence.sure[","] ? "," : ".";
  const isMixed = !options.decimal && evidence.sure[rarer] > 0;
  const spellings: [index: number, has: string][] = [
    [first(hasUnitSign), "signs of units, which are dropped"],
    [first((cell) => cell.endsWith("-") || cell.endsWith(")")), "negative numbers as accountants write them"],
    [isMixed ? first((cell) => Number.isNaN(numberIn(cell, rarer === "." ? "," : "."))) : -1, "both decimal marks"],
  ];
  for (const [index, has] of spellings)
    if (index >= 0) findings.notes.push({ kind: "spelling", text: `${quoted(name)} has ${has}: ${reading(index)}.` });

  const padded = first((cell) => cell.startsWith("0") && /^0\d/.test(cell));
  if (padded < 0 || forColumn(options.types, name)) return;
  findings.questions.push({
    id: `type ${name}`,
    kind: "type",
    text: `What is ${quoted(cells[padded])} in row ${rowOf(padded)} of ${quoted(name)}?`,
    answers: [
      { label: `The number ${values[padded]}`, options: { types: { [name]: "number" } } },
      { label: `The code ${quoted(cells[padded])}`, options: { types: { [name]: "text" } } },
    ],
    note: `${quoted(name)} may hold codes, but ${reading(padded)}. If it does, set its type to text.`,
  });
}

function numbersFrom(name: string, column: Numeric, mark: DecimalMark | undefined, file: FileContext): Column {
  const { cells, evidence, unread } = column;
  const { options, findings } = file;
  const chosen = forColumn(options.decimals, name);
  const strict = chosen ? undefined : options.decimal;
  const given = chosen ?? strict;
  const { marks, question } = given
    ? { marks: given, question: undefined }
    : marksOf(name, cells, evidence, { ...file, mark });
  if (question) findings.questions.push(question);
  const values = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] as Cell;
    if (typeof cell === "number") values[i] = cell;
    else values[i] = cell === "" ? Number.NaN : strict ? numberIn(cell, strict) : numberWith(cell, marks);
  }
  if (unread.length > 0)
    findings.notes.push({
      kind: "missing",
      text: `${quoted(name)} holds numbers, so what is not a number is read as missing: ${examples(cells, unread, file)}.`,
    });
  noteSpellings(name, column, values, file);
  return { name, values };
}

/** Also gives the decimal mark that the file as a whole shows. */
export function columnsFrom(
  names: string[],
  given: ColumnCells[],
  file: Omit<FileContext, "rowOf">,
): { columns: Column[]; mark: DecimalMark | undefined } {
  const report = (done: number): void => file.options.onProgress?.(0.6 + (0.2 * done) / names.length);
  const contextOf = (k: number): FileContext => ({ ...file, rowOf: at(given, k).rowOf });
  const numeric = names.map((name, k) => {
    report(k);
    return asNumeric(name, at(given, k), contextOf(k));
  });
  const all = numeric.flatMap((column) => column?.evidence ?? []);
  const mark = likelierMark(all);
  const columns = names.map((name, k) => {
    report(names.length + k);
    const column = numeric[k];
    return column ? numbersFrom(name, column, mark, contextOf(k)) : labelsFrom(name, at(given, k), contextOf(k));
  });
  const hasCommas = file.separator === ";" && all.some(({ doubtful }) => doubtful[","] !== undefined);
  return { columns, mark: mark ?? (hasCommas ? "," : undefined) };
}
