// Finding the rows that sum up other rows. A label is a hint; the arithmetic is the evidence.
import { group } from "d3-array";
import { asNumbers } from "../table.ts";
import { type Kind, placesOf } from "./cell-kinds.ts";
import { evidenceIn, likelierMark, numberWith } from "./decimal-mark.ts";
import { isNumber, lastPlace, unitOf } from "./numbers.ts";
import type { Cell, DecimalMark, Row } from "./options.ts";
import { cellAt, ScannedRow } from "./scanned-rows.ts";
import { type Statistic, Tally } from "./tally.ts";

interface Hint {
  words: RegExp;
  statistics: Statistic[];
  /** Max and Min are people's names too. */
  weight: number;
}

const hint = (words: string, weight: number, ...statistics: Statistic[]): Hint => ({
  words: new RegExp(`(^|[^\\p{L}])(${words})($|[^\\p{L}])`, "iu"),
  statistics,
  weight,
});

const hints = [
  hint("(sub)?total[es]?|totaal|sum(s|me|ma|a)?|somm[ae]|\\p{L}*(gesamt|summe|ergebnis)\\p{L}*", 2, "sum"),
  hint("overall|all", 2, "sum", "mean"),
  hint("mean|average|avg|mittelwert|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde", 2, "mean"),
  hint(
    "s\\.?[de]\\.?m?|st\\.? ?dev\\.?|std\\.?|standard(abweichung)?|var(iance|ianz)?|[eé]cart.type|range|iqr|cv",
    2,
    "spread",
  ),
  hint("m[eé]diane?|mode|quartile", 2, "median"),
  hint("min(imum)?|lowest", 1, "least"),
  hint("max(imum)?|highest", 1, "greatest"),
  hint("count|n|anzahl", 1, "count"),
];
const besideSums: Statistic[] = ["mean", "count"];
const anyHint = new RegExp(hints.map(({ words }) => words.source).join("|"), "iu");

/** The evidence at which a row is left out, and at which it is asked about. */
const [enough, some] = [4, 2];

/** How many closing rows are looked at closely. */
const footer = 12;

/** A column's numbers, read when they are first needed. */
interface Numbers {
  mark: DecimalMark;
  values: Float64Array;
  /** How often each value occurs. */
  counts?: Map<number, number>;
}

/** The rows of data from `from` on, tallied as far as has been asked. */
class Scope {
  readonly #tallies = new Map<number, { tally: Tally; upTo: number }>();
  readonly #from: number;
  readonly #valuesOf: (column: number) => Float64Array;
  readonly #without: Set<number> | Map<number, string>;

  constructor(from: number, valuesOf: (column: number) => Float64Array, without: Set<number> | Map<number, string>) {
    this.#from = from;
    this.#valuesOf = valuesOf;
    this.#without = without;
  }

  before(row: number, column: number): Tally {
    const { tally, upTo } = this.#tallies.get(column) ?? { tally: new Tally(), upTo: this.#from };
    this.#tallies.set(column, { tally, upTo: Math.max(row, upTo) });
    const more = this.#valuesOf(column).subarray(upTo, row);
    if (more.length > 0) tally.add(this.#without.size > 0 ? more.filter((_, i) => !this.#without.has(upTo + i)) : more);
    return tally;
  }
}

class Search {
  readonly found = new Set<number>();
  readonly doubted = new Set<number>();
  readonly labels = new Map<number, string>();
  readonly #rows: Row[];
  readonly #numeric: number[];
  readonly #text: number[];
  readonly #numbers = new Map<number, Numbers>();

  constructor(rows: Row[], kinds: Kind[]) {
    this.#rows = rows;
    this.#numeric = placesOf(kinds, "number");
    this.#text = placesOf(kinds, "word", "date");
    // The same few labels fill most tables.
    const verdicts = new Map<string, boolean>();
    const isHint = (cell: string): boolean => {
      const known = verdicts.get(cell);
      const verdict = known ?? (cell.length < 60 && /\p{L}/u.test(cell) && anyHint.test(cell));
      if (known === undefined && verdicts.size < 5000) verdicts.set(cell, verdict);
      return verdict;
    };
    const scanned = rows.find((row) => row instanceof ScannedRow)?.scanned;
    const firstFour = [3, 2, 1, 0];
    const ofLabels = scanned?.scanner.labels.some(isHint)
      ? firstFour.filter((j) => scanned.columns[j] instanceof Int32Array)
      : [];
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i] as Row;
      for (const j of row instanceof ScannedRow ? ofLabels : firstFour) {
        const cell = cellAt(row, j);
        if (typeof cell === "string" && isHint(cell)) this.labels.set(i, cell);
      }
    }
  }

  #column(j: number): Numbers {
    const known = this.#numbers.get(j);
    if (known) return known;
    const bare = (cell: Cell = ""): Cell =>
      typeof cell === "number" || isNumber(cell) ? cell : (unitOf(cell)?.number ?? "");
    const sample = evidenceIn(
      [...this.#rows.slice(0, 200), ...this.#rows.slice(-footer)].map((row) => bare(row.cells[j])),
    );
    const mark = likelierMark([sample]) ?? (sample.doubtful[","] !== undefined && sample.largest < 100 ? "," : ".");
    const values = asNumbers(this.#rows, (row) => {
      const cell = bare(cellAt(row, j));
      return typeof cell === "number" ? cell : cell === "" ? null : numberWith(cell, mark);
    });
    const column = { mark, values };
    this.#numbers.set(j, column);
    return column;
  }

  #isUnique(value: number, column: Numbers): boolean {
    if (!column.counts) {
      column.counts = new Map();
      for (const each of column.values) column.counts.set(each, (column.counts.get(each) ?? 0) + 1);
    }
    return column.counts.get(value) === 1;
  }

  #scope(from: number, without: Set<number> | Map<number, string> = this.found): Scope {
    return new Scope(from, (j) => this.#column(j).values, without);
  }

  /** How unlikely it is, from 0 to 2, that a cell equals the statistic by chance. Nothing if it does not equal it. */
  #match(i: number, j: number, statistic: Statistic, tally: Tally): number | undefined {
    const column = this.#column(j);
    const value = column.values[i] as number;
    const isLabelled = this.labels.has(i);
    if (
      tally.count < (isLabelled ? 1 : 3) ||
      (statistic === "median" && tally.count > 1000 && i < this.#rows.length - footer)
    )
      return undefined;
    const place = lastPlace(this.#rows[i]?.cells[j] as Cell, column.mark);
    const isWithin = (slack: number): boolean =>
      tally.of(statistic).some((truth) => Math.abs(value - truth) <= slack + 1e-9 * Math.abs(truth));
    if (!isWithin(place / 2)) {
      // Parts that were rounded need not add up exactly.
      return statistic === "sum" && isLabelled && place < 1 && isWithin((Math.sqrt(tally.count) * place) / 2)
        ? 1
        : undefined;
    }
    if (tally.count < 2 || value === 0) return isLabelled ? 1 : 0;
    const isTelling =
      statistic === "sum" ? isLabelled || Math.abs(value) > tally.largestSize : !Number.isInteger(value);
    if (!isTelling) return isLabelled ? 1 : 0;
    if (isLabelled) return statistic === "sum" || this.#isUnique(value, column) ? 2 : 1;
    return tally.count > 3 && this.#isUnique(value, column) ? 2 : 1;
  }

  /** The evidence in a row's numbers. Without a label, all must be the same statistic. */
  #arithmetic(i: number, statistics: Statistic[], scope: Scope, upTo: number): number {
    const isLabelled = this.labels.has(i);
    const isFilled = (j: number): boolean =>
      (this.#rows[i]?.cells[j] ?? "") !== "" && !Number.isNaN(this.#column(j).values[i]);
    let [weight, matched, missed] = [0, 0, 0];
    for (const j of this.#numeric) {
      if (!isFilled(j)) continue;
      const matches = statistics.flatMap((statistic) => this.#match(i, j, statistic, scope.before(upTo, j)) ?? []);
      if (matches.length > 0) [weight, matched] = [weight + Math.max(...matches), matched + 1];
      else if (!isLabelled) return 0;
      // Beside sums may stand a mean or a count, which is no evidence either way.
      else if (!besideSums.some((statistic) => this.#match(i, j, statistic, scope.before(upTo, j)) !== undefined))
        missed++;
      if (missed > matched + 2) return 0;
    }
    return matched >= missed ? Math.max(0, weight - missed) : 0;
  }

  #evidence(i: number, scopes: Scope[], upTo = i): number {
    const row = this.#rows[i] as Row;
    const label = this.labels.get(i);
    const isClosing = i >= this.#rows.length - footer;
    const isSetApart = this.found.has(i - 1) || row.number > (this.#rows[i - 1]?.number ?? row.number) + 1;
    const best = (statistics: Statistic[]): number =>
      Math.max(...scopes.map((scope) => this.#arithmetic(i, statistics, scope, upTo)));
    if (label === undefined) {
      const lacksLabel = this.#text.length > 0 && this.#text.every((j) => (row.cells[j] ?? "") === "");
      const context = Number(isSetApart) + Number(lacksLabel);
      const sums = best(["sum"]);
      if (sums > 0) return sums + context;
      const others = isClosing ? Math.max(best(["mean"]), context > 0 ? best(["spread"]) : 0) : 0;
      // A row of data can be near the mean, so that needs something else to show for it.
      return context > 0 ? others && others + context : others >= enough ? some : 0;
    }
    const matching = hints.filter(({ words }) => words.test(label));
    const arithmetic = best(matching.flatMap(({ statistics }) => statistics));
    const closes = isClosing && this.#rows.slice(i).every((_, k) => this.labels.has(i + k));
    const standsAmongNumbers = this.#numeric.includes(row.cells.indexOf(label));
    const context = Number(closes) + Number(isSetApart && (closes || arithmetic > 0)) + Number(standsAmongNumbers);
    return Math.max(...matching.map(({ weight }) => weight)) + arithmetic + context;
  }

  #weigh(i: number, evidence: number): void {
    if (evidence >= enough) this.found.add(i);
    else if (evidence >= some) this.doubted.add(i);
  }

  run(): void {
    const { length } = this.#rows;
    const first = this.#evidence(0, [this.#scope(1, this.labels)], length);
    this.#weigh(0, this.labels.has(0) || first >= enough ? first : 0);
    const whole = this.#scope(0);
    let block = this.#scope(0);
    let sinceGap = block;
    let last = block;
    // Nearly every row is passed over, as its first number is plainly not the sum of those over it.
    const { values } = this.#column(this.#numeric[0] as number);
    let sum = 0;
    for (let i = 1; i < length; i++) {
      sum = this.found.has(i - 1) ? 0 : sum + (values[i - 1] || 0);
      const isNoSum = Math.abs((values[i] as number) - sum) > 0.5 + 1e-9 * Math.abs(sum);
      const isSetApart = (this.#rows[i] as Row).number > (this.#rows[i - 1] as Row).number + 1;
      const isNotable = isSetApart || i >= length - footer || this.labels.has(i) || this.found.has(i - 1);
      if (!isNotable && isNoSum) continue;
      this.#weigh(i, this.#evidence(i, isNotable ? [...new Set([block, last, sinceGap, whole])] : [block]));
      if (this.found.has(i)) [last, block] = [this.found.has(i - 1) ? last : block, this.#scope(i + 1)];
      else if (isSetApart) sinceGap = this.#scope(i);
    }
  }
}

/** Rows that certainly sum up others, and rows that may. */
export function findSummaries(rows: Row[], kinds: Kind[]): { found: Row[]; doubted: Row[] } {
  if (rows.length < 3 || !kinds.includes("number")) return { found: [], doubted: [] };
  const search = new Search(rows, kinds);
  search.run();
  const { found, doubted, labels } = search;
  const isTotal = (i: number): boolean => /^(grand |sub-?)?totals?:?$/i.test(labels.get(i) ?? "");

  // A label that mostly fails the arithmetic, such as the rating "Average", is only a label.
  for (const same of group(labels.keys(), (i) => labels.get(i)).values()) {
    if (2 * same.filter((i) => found.has(i)).length >= same.length) continue;
    for (const i of same) if (found.delete(i)) doubted.add(i);
  }
  const counts = group(labels.values(), (label) => label);
  const isWorthAsking = (i: number): boolean =>
    isTotal(i) ||
    (i >= rows.length - 3 &&
      (!labels.has(i) || rows[i]?.cells.find(Boolean) === labels.get(i)) &&
      (counts.get(labels.get(i) ?? "")?.length ?? 1) === 1 &&
      rows.slice(i + 1).every((_, k) => doubted.has(i + 1 + k) || found.has(i + 1 + k)));
  const rowsAt = (indices: number[]): Row[] => indices.toSorted((a, b) => a - b).map((i) => rows[i] as Row);
  return { found: rowsAt([...found]), doubted: rowsAt([...doubted].filter(isWorthAsking)) };
}
