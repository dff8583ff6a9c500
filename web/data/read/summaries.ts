// Finding the rows that sum up other rows. To lose a row of data is far worse than to keep a total, so a row goes only
// if its label is just a summary's, or blank, and its numbers bear that out in a way that chance would not.
import { group, range } from "d3-array";
import { type Kind, placesOf } from "./cell-kinds.ts";
import { evidenceIn, likelierMark, numberWith } from "./decimal-mark.ts";
import { isNumber, lastPlace, unitOf } from "./numbers.ts";
import type { Cell, DecimalMark, Row } from "./options.ts";
import { cellAt, ScannedRow } from "./scanned-rows.ts";
import { average, count, type Statistic, type Summary, summaryCalled, total } from "./summary-labels.ts";

/** So many closing rows may sum up the whole table. Any other can only be a subtotal. */
const footer = 12;

/** The most that the chance may be that a row of data has such numbers, by what else speaks for a summary. */
const mostChance = { labelledAtAnEnd: 0.4, blank: 0.02, doubtfulLabel: 1e-3, noLabels: 1e-4, toAsk: 0.1 };

/** Each try goes over many rows, so a table in which so many have failed is taken to have no subtotals. */
const mostFailures = 20;

interface Candidate extends Summary {
  index: number;
  /** Empty if it is blank. None if it is another word, or the table has no labels. */
  label: string | undefined;
  /** None if its numbers are not the summary. */
  chance?: number | undefined;
}

const bare = (cell: Cell): Cell => (typeof cell === "number" || isNumber(cell) ? cell : (unitOf(cell)?.number ?? ""));

class Arithmetic {
  readonly #rows: Row[];
  readonly #marks = new Map<number, DecimalMark>();

  constructor(rows: Row[], numeric: number[]) {
    this.#rows = rows;
    const ends = [...rows.slice(0, 100), ...rows.slice(-footer)].map(({ cells }) => cells);
    for (const j of numeric) {
      const sample = evidenceIn(ends.map((cells) => bare(cells[j] ?? "")));
      this.#marks.set(
        j,
        likelierMark([sample]) ?? (sample.doubtful[","] !== undefined && sample.largest < 100 ? "," : "."),
      );
    }
  }

  #valueAt(i: number, j: number, mark: DecimalMark): number {
    const cell = bare(cellAt(this.#rows[i] as Row, j));
    return typeof cell === "number" ? cell : cell === "" ? Number.NaN : numberWith(cell, mark);
  }

  /** Under whole numbers, a mean of 25,125 has a decimal comma. */
  #hasOnlyComma(i: number, j: number, scope: number[]): boolean {
    const hasMark = (row: number): boolean => /[.,]/.test(String(cellAt(this.#rows[row] as Row, j)));
    return String(this.#rows[i]?.cells[j]).includes(",") && !scope.slice(0, 200).some(hasMark);
  }

  /** The chance that a row like those of `scope` would have these numbers, if each is that statistic of them. */
  chanceOf(i: number, statistics: Statistic[], scope: number[]): number | undefined {
    const { cells } = this.#rows[i] as Row;
    let chance: number | undefined;
    for (const [j, mark] of this.#marks) {
      const ownMark = !statistics.includes(total) && this.#hasOnlyComma(i, j, scope) ? "," : mark;
      const value = this.#valueAt(i, j, ownMark);
      if (Number.isNaN(value)) continue;
      const values: number[] = [];
      for (const row of scope) {
        const each = this.#valueAt(row, j, mark);
        if (!Number.isNaN(each)) values.push(each);
      }
      const place = lastPlace(cells[j] as Cell, ownMark);
      // Parts that were rounded need not add up exactly.
      const slack = (statistic: Statistic): number =>
        (place / 2) * (statistic === total && place < 1 ? Math.sqrt(values.length) : 1);
      const isWithin = (distance: number, each: number, truth: number): boolean =>
        Math.abs(each - truth) <= distance + 1e-9 * Math.abs(truth);
      const truthIn = (some: Statistic[]): number | undefined =>
        some.flatMap((statistic) =>
          statistic(values).filter((each) => isWithin(slack(statistic), value, each ?? Number.NaN)),
        )[0];
      const truth = values.length > 0 ? truthIn(statistics) : undefined;
      if (truth === undefined) {
        // Beside sums may stand a mean or a count, which is no evidence either way.
        if (statistics.includes(total) && chance !== undefined && truthIn([average, count]) !== undefined) continue;
        return undefined;
      }
      const asNear = values.filter((each) => isWithin(Math.abs(value - truth), each, truth)).length;
      // In a column that is nearly all zeros, many a row equals the sum of the others.
      const isTelling = asNear === 0 || !statistics.includes(total);
      chance = (chance ?? 1) * (isTelling ? (asNear + 1) / (values.length + 1) : 1);
    }
    return chance;
  }
}

/** The rows with a summary's word in one of their first four cells. */
function labelledIn(rows: Row[]): Map<number, Candidate> {
  // The same few labels fill most tables.
  const [known, labelled] = [new Map<string, Summary | undefined>(), new Map<number, Candidate>()];
  const summaryOf = (label: string): Summary | undefined => {
    const summary = known.has(label) ? known.get(label) : summaryCalled(label);
    if (known.size < 5000) known.set(label, summary);
    return summary;
  };
  const scanned = rows.find((row) => row instanceof ScannedRow)?.scanned;
  const firstFour = [3, 2, 1, 0];
  const ofScanned = scanned?.scanner.labels.some(summaryOf)
    ? firstFour.filter((j) => scanned.columns[j] instanceof Int32Array)
    : [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Row;
    for (const j of row instanceof ScannedRow ? ofScanned : firstFour) {
      const label = cellAt(row, j);
      const summary = typeof label === "string" && summaryOf(label);
      if (summary) labelled.set(index, { ...summary, index, label });
    }
  }
  return labelled;
}

/** In order, each with its chance. A label that fails once, such as the rating "Average", is only a label. */
function candidatesIn(rows: Row[], kinds: Kind[]): Candidate[] {
  const [labelled, text, { length }] = [labelledIn(rows), placesOf(kinds, "word", "date"), rows];
  const unlabelled = [length - 2, length - 1].flatMap((index): Candidate[] => {
    const isBlank = text.length > 0 && text.every((j) => cellAt(rows[index] as Row, j) === "");
    return labelled.has(index)
      ? []
      : [{ index, label: isBlank ? "" : undefined, statistics: [total], couldBeData: true }];
  });
  const all = [...labelled.values(), ...unlabelled].sort((a, b) => a.index - b.index);
  const [arithmetic, holding, failed] = [
    new Arithmetic(rows, placesOf(kinds, "number")),
    new Set<number>(),
    new Set<string>(),
  ];
  const dataIn = (from: number, to: number): number[] => range(from, to).filter((i) => !holding.has(i));
  let [block, start] = [0, 0];
  for (const candidate of all) {
    const { index, label } = candidate;
    const isClosing = index >= length - footer;
    if (failed.has(label ?? "") || (failed.size > mostFailures && !isClosing)) continue;
    const isAfterOne = holding.has(index - 1);
    if (!isAfterOne) block = start;
    const statistics = !label && isAfterOne ? [total, average] : candidate.statistics;
    const scopes =
      index === 0
        ? [range(1, length).filter((i) => !labelled.get(i)?.statistics.includes(total))]
        : [dataIn(block, index), ...(isClosing && block > 0 ? [dataIn(0, index)] : [])];
    const chances = scopes.flatMap((scope) => arithmetic.chanceOf(index, statistics, scope) ?? []);
    if (chances.length > 0) {
      [candidate.chance, start] = [Math.min(...chances), index + 1];
      holding.add(index);
    } else if (label) failed.add(label);
  }
  return all.map((each) => (each.label && failed.has(each.label) ? { ...each, chance: undefined } : each));
}

/** Rows that certainly sum up others, and rows that may. */
export function findSummaries(rows: Row[], kinds: Kind[]): { found: Row[]; doubted: Row[] } {
  if (rows.length < 3 || !kinds.includes("number")) return { found: [], doubted: [] };
  const all = candidatesIn(rows, kinds);
  const hasLabels = placesOf(kinds, "word", "date").length > 0;
  const suspects = new Set(all.flatMap(({ index, label, chance }) => (label || chance !== undefined ? index : [])));
  const isAtAnEnd = ({ index }: Candidate): boolean =>
    index === 0 || (index >= rows.length - footer && range(index, rows.length).every((i) => suspects.has(i)));
  const holding = all.filter(({ label, chance }) => chance !== undefined && (label !== undefined || !hasLabels));
  const limitFor = (each: Candidate): number => {
    if (!each.label) return each.label === "" ? mostChance.blank : mostChance.noLabels;
    return isAtAnEnd(each) && !each.couldBeData ? mostChance.labelledAtAnEnd : mostChance.doubtfulLabel;
  };
  // Summaries come in sets, so the evidence of all of them counts for each.
  const together = holding.reduce((product, { chance = 1 }) => product * chance, 1);
  const isSure = holding.some((each) => together <= limitFor(each));
  const found = isSure
    ? holding.filter(
        (each) => isAtAnEnd(each) || each.statistics.includes(total) || (each.chance ?? 1) <= limitFor(each),
      )
    : [];
  const byLabel = group(all, ({ label }) => label);
  const isAlone = ({ label }: Candidate): boolean => byLabel.get(label)?.length === 1;
  const isWorthAsking = (each: Candidate): boolean => {
    const { label, chance, couldBeData, statistics } = each;
    if (chance !== undefined) return !!label || (chance <= mostChance.toAsk && isAtAnEnd(each));
    const startsRow = (): boolean => rows[each.index]?.cells.find((cell) => cell !== "") === label;
    return !couldBeData && isAlone(each) && (statistics.includes(total) || (isAtAnEnd(each) && startsRow()));
  };
  const [rowsOf, left] = [(some: Candidate[]): Row[] => some.map(({ index }) => rows[index] as Row), new Set(found)];
  return { found: rowsOf(found), doubted: rowsOf(all.filter((each) => !left.has(each) && isWorthAsking(each))) };
}
