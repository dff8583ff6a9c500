import type { Cells } from "../../../data/edits.ts";
import { ChalklineError } from "../../../data/error.ts";
import { asNumbers, columnOf, isNumeric, numbersOf } from "../../../data/table.ts";
import { rName } from "../../../engine/formulas.ts";
import type { Data } from "../../../lab/lab.ts";
import type { LegendEntry } from "../../../plot/plot.ts";
import { answersTo, type BinaryTarget } from "../controls/binary-target.ts";
import { levelsIn } from "./points.ts";

/** The rows' classes. They are numbered by the unedited data, so a class keeps its colour. */
export interface Labelling {
  /** The left side of a formula. */
  formula: string;
  /** As the page names them, and as the engine does. */
  names: string[];
  keys: string[];
  /** Each row's class, or NaN. */
  codes: Float64Array;
  /** What to write in a row to give it each class. */
  cells: Cells[];
}

/** A column of numbers as classes, in order of value. */
function codesIn(data: Data, column: string): Labelling {
  const values = [...new Set(numbersOf(data.original, column))].filter(Number.isFinite).sort((a, b) => a - b);
  if (values.length > 50)
    throw new ChalklineError(
      "not-classes",
      `“${column}” is a measurement, and not a set of classes. Choose another target.`,
    );
  const names = values.map(String);
  const positions = new Map(values.map((value, k) => [value, k]));
  const codes = asNumbers(numbersOf(data.table, column), (value) => positions.get(value));
  return {
    formula: `factor(${rName(column)})`,
    names,
    keys: names,
    codes,
    cells: values.map((value) => ({ [column]: value })),
  };
}

export function labelsIn(data: Data, column: string): Labelling {
  if (isNumeric(columnOf(data.table, column))) return codesIn(data, column);
  const names = levelsIn(data, column);
  const positions = new Map<unknown, number>(names.map((name, k) => [name, k]));
  const codes = asNumbers<unknown>(columnOf(data.table, column).values, (label) => positions.get(label));
  return { formula: rName(column), names, keys: names, codes, cells: names.map((name) => ({ [column]: name })) };
}

export const labelsFrom = (data: Data, question: BinaryTarget): Labelling => ({
  formula: `I(${question.test})`,
  names: question.words,
  keys: ["FALSE", "TRUE"],
  codes: answersTo(question, data.table),
  cells: question.cells,
});

/** The ink of each of a fit's classes, which may be fewer than the data's. */
export const inksOf = ({ keys }: Labelling, classes: string[]): number[] => classes.map((name) => keys.indexOf(name));

export const classKey = (names: readonly string[]): LegendEntry[] =>
  names.slice(0, 12).map((name, k) => ({ label: name, ink: k, symbol: k }));
