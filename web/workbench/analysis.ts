// The rows that the work is done on: filtered, split, and dealt into folds.
import { range } from "d3-array";
import { at } from "../core/lists.ts";
import { attempt, ChalklineError, isFault } from "../data/error.ts";
import { type Derived, unusedIn } from "../data/setup.ts";
import { columnOf, isNumeric, labelsOf, pick, rowCount, type Table, takeRows } from "../data/table.ts";
import { formulaOf, namesIn } from "../engine/formulas.ts";
import type { Remote } from "../engine/remote.ts";
import { columnBy } from "../lab/derived.ts";
import type { Data } from "../lab/lab.ts";
import { clamp } from "../plot/span.ts";
import { Memory } from "./memory.ts";
import type { Options } from "./options.ts";
import { targets } from "./presets.ts";
import { learnedOn, learningIn } from "./relearning.ts";

/** Some of a data set's rows, and their positions in it. */
export interface Rows {
  table: Table;
  positions: number[];
}

export interface Analysis {
  data: Data;
  target: string | undefined;
  /** Among the training rows. None for a number. */
  classes: string[];
  features: string[];
  /** The derived columns that have learned from the training rows, and that each fold learns again. */
  learning: Derived[];
  /** Those that pass the filter. */
  kept: Rows;
  train: Rows;
  test: Rows | undefined;
  /** Of each training row. */
  folds: Int32Array;
  /** Why no model can be fitted, and the option that is to blame. */
  obstacle?: { option: "filter" | "condition" | "leaveOneOut" | "target"; text: string };
  /** For fits and predictions, which are large; and for figures, which are not. */
  fits: Memory;
  figures: Memory;
  /** It is known by a number, and not by all that it holds. */
  toJSON(): number;
}

const mostLeftOutSingly = 2000;

export const targetOf = ({ setup, source, table }: Data): string | undefined =>
  table.columns.find(({ name }) => name === (setup?.target ?? targets[source.name]))?.name;

/** A column, and all that it was derived from. */
export function ancestorsOf({ setup }: Data, names: string[]): string[] {
  const all = new Set(names);
  for (const { name, rule } of setup?.derived?.toReversed() ?? [])
    if (all.has(name)) for (const each of namesIn(rule)) all.add(each);
  return [...all];
}

/** Those that the target was made from, or that were made from it, and so would give it away. */
export function leaksIn(data: Data): string[] {
  const target = targetOf(data);
  if (target === undefined) return [];
  const sources = ancestorsOf(data, [target]);
  const names = data.table.columns.map(({ name }) => name);
  return names.filter((name) => name !== target && ancestorsOf(data, [name]).some((each) => sources.includes(each)));
}

export const unusedOf = (data: Data): string[] => unusedIn({ ...data, table: data.original }, data.setup);

export function featuresOf(data: Data): string[] {
  const out = [targetOf(data), ...unusedOf(data), ...leaksIn(data)];
  return data.table.columns.map(({ name }) => name).filter((name) => !out.includes(name));
}

/** As when one row is left out at a time. No fold then has an ROC curve of its own. */
export function hasOnlyPureFolds({ train, target = "", folds }: Analysis): boolean {
  const { values } = columnOf(train.table, target);
  const first = new Map(Array.from(folds, (fold, row) => [fold, values[row]]));
  return folds.every((fold, row) => first.get(fold) === values[row]);
}

const rowsAt = ({ table }: Data, positions: number[]): Rows => ({
  positions,
  table: positions.length === rowCount(table) ? table : takeRows(table, positions),
});

/** Each row's answer: "TRUE", "FALSE", or null where a value is missing. */
async function answersTo(engine: Remote, data: Data, condition: string): Promise<ArrayLike<unknown>> {
  const { values, levels } = await columnBy(engine, data.uncoded, "", condition);
  if (levels?.join() === "FALSE,TRUE") return values;
  throw new ChalklineError(
    "formula",
    `“${condition}” is not a question. It must be true or false in each row, as with <, == or %in%.`,
  );
}

async function filtered(engine: Remote, data: Data, filter: string): Promise<number[]> {
  const all = range(rowCount(data.table));
  if (!filter.trim()) return all;
  const answers = await answersTo(engine, data, filter);
  const kept = all.filter((row) => answers[row] === "TRUE");
  if (kept.length === 0)
    throw new ChalklineError("no-rows", `The filter leaves no rows: “${filter}” is true in none of them.`);
  return kept;
}

async function divided(
  engine: Remote,
  data: Data,
  rows: number[],
  { split, share, seed, condition }: Options,
): Promise<number[][]> {
  if (split === "none") return [rows];
  if (split !== "condition") {
    const { train, test } = await engine.splitRows(rows.length, share, seed);
    if (split === "first") return [rows.slice(test.length), rows.slice(0, test.length)];
    if (split === "last") return [rows.slice(0, train.length), rows.slice(train.length)];
    return [train, test].map((part) => Array.from(part, (i) => at(rows, i)));
  }
  if (!condition.trim())
    throw new ChalklineError("option", "Type which rows to train on. The others are the test rows.");
  const answers = await answersTo(engine, data, condition);
  const parts = ["TRUE", "FALSE"].map((answer) => rows.filter((row) => answers[row] === answer));
  const empty = parts.findIndex(({ length }) => length === 0);
  if (empty >= 0)
    throw new ChalklineError(
      "no-rows",
      `That leaves no rows to ${empty ? "test" : "train"} on: “${condition}” is ${empty ? "false" : "true"} in none of them.`,
    );
  return parts;
}

let count = 0;

async function analyse(engine: Remote, data: Data, options: Options): Promise<Analysis> {
  const [target, id] = [targetOf(data), ++count];
  const passing = await attempt(filtered(engine, data, options.filter));
  const kept = rowsAt(data, isFault(passing) ? range(rowCount(data.table)) : passing);
  const start: Analysis = {
    ...{
      data,
      target,
      classes: [],
      features: featuresOf(data),
      learning: [],
      kept,
      train: kept,
      test: undefined,
      folds: new Int32Array(),
    },
    fits: new Memory(clamp(2e6 / (kept.positions.length + 1), [6, 100])),
    figures: new Memory(600),
    toJSON: () => id,
  };
  if (isFault(passing)) return { ...start, obstacle: { option: "filter", text: passing.fault } };
  if (target === undefined)
    return { ...start, obstacle: { option: "target", text: "Say which column you want to predict." } };

  const { values } = columnOf(data.table, target);
  const known = passing.filter((row) => values[row] !== null && !Number.isNaN(values[row]));
  if (known.length < 3)
    return {
      ...start,
      obstacle: {
        option: "target",
        text: `Fewer than three rows have a value of “${target}”, which is too few to learn from.`,
      },
    };
  const parts = await attempt(divided(engine, data, known, options));
  if (isFault(parts)) return { ...start, obstacle: { option: "condition", text: parts.fault } };
  // What says which rows and which target are meant must not move with the split.
  const condition = options.split === "condition" ? options.condition : "";
  const learning = learningIn(data, ancestorsOf(data, [target, ...namesIn(options.filter), ...namesIn(condition)]));
  const learned = await learnedOn(engine, data, learning, at(parts, 0));
  const all = learned === data ? kept : rowsAt(learned, passing);
  const [train = all, test] = parts.map((positions) =>
    positions.length === passing.length ? all : rowsAt(learned, positions),
  );
  const column = columnOf(train.table, target);
  const split = {
    ...start,
    data: learned,
    learning: learning.filter(({ name }) => !learned.faults.has(name)),
    kept: all,
    train,
    test,
    classes: isNumeric(column) ? [] : labelsOf(column),
  };
  if (options.leaveOneOut && train.positions.length > mostLeftOutSingly)
    return {
      ...split,
      obstacle: {
        option: "leaveOneOut",
        text: "Leaving out one row at a time is for up to 2,000 training rows. Use folds.",
      },
    };
  const wanted = options.leaveOneOut ? train.positions.length : options.folds;
  const folds = await attempt(engine.assignFolds(pick(train.table, target), formulaOf(target), wanted, options.seed));
  return isFault(folds) ? { ...split, obstacle: { option: "condition", text: folds.fault } } : { ...split, folds };
}

const analyses = new WeakMap<Table, Memory>();

/** The same rows and options give the very same analysis, with all that has been worked out on it. */
export function analysisOf(engine: Remote, data: Data, options: Options): Promise<Analysis> {
  const { filter, split, share, condition, folds, leaveOneOut, seed } = options;
  const memory = analyses.get(data.table) ?? new Memory(clamp(1e6 / (rowCount(data.table) + 1), [2, 20]));
  analyses.set(data.table, memory);
  return memory.answer([filter, split, share, condition, folds, leaveOneOut, seed], () =>
    analyse(engine, data, options),
  );
}
