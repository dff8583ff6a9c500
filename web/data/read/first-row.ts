// Whether a table's first row names its columns, judged by how like the other rows it is.
import { extent, pairs } from "d3-array";
import { columnKinds, kindOf, placesOf } from "./cell-kinds.ts";
import { numberWith } from "./decimal-mark.ts";
import type { Row } from "./options.ts";

export interface Verdict {
  isHeader: boolean;
  /** False where a person might well say otherwise. */
  isSure: boolean;
}

const numbersAt = ({ cells }: Row, places: number[]): number[] => places.map((j) => numberWith(cells[j] ?? "", "."));

const stepsOf = (values: number[]): number[] => pairs(values, (a, b) => Number((b - a).toPrecision(9)));

const isEvenlySpaced = (values: number[]): boolean =>
  values.length > 2 && stepsOf(values).every((step, _, [first]) => step !== 0 && step === first);

const isInOrder = (values: number[]): boolean =>
  [1, -1].some((sign) => stepsOf(values).every((step) => sign * step > 0));

/** Years, doses or 0, 1, 2 as names: they are in order, and unlike what stands under them. */
function areNames(row: Row, below: Row[], places: number[], hasLabels: boolean): boolean {
  const values = numbersAt(row, places);
  if (!isInOrder(values) || below.length < 2) return false;
  const rest = below.map((each) => numbersAt(each, places));
  const unlike = values.filter((value, k) => {
    const [least = 0, greatest = 0] = extent(rest, (each) => each[k]);
    const reach = 3 * (greatest - least);
    const isOnlyWhole = Number.isInteger(value) && rest.length > 3 && !rest.some((each) => Number.isInteger(each[k]));
    return value < least - reach || value > greatest + reach || isOnlyWhole;
  }).length;
  const areYears = values.every((value) => Number.isInteger(value) && value >= 1800 && value <= 2100);
  if (isEvenlySpaced(values) && !rest.some(isEvenlySpaced) && (areYears || 2 * unlike > values.length)) return true;
  return hasLabels && unlike === values.length && (areYears || values.length > 1);
}

export function judgeFirstRow(row: Row, below: Row[], missing: Set<string>): Verdict {
  const kinds = columnKinds(below, row.cells.length, missing);
  const kindAt = (j: number): string => kindOf(row.cells[j], missing);
  const typed = placesOf(kinds, "number", "date").filter((j) => kindAt(j) !== "none");
  const alike = typed.filter((j) => kindAt(j) === kinds[j]);
  if (alike.length < typed.length) return { isHeader: true, isSure: alike.length === 0 };

  // A name does not turn up again as a value, except where the whole header does.
  const others = row.cells.length > 1 ? below.filter(({ cells }) => `${cells}` !== `${row.cells}`) : below;
  const labelled = placesOf(kinds, "word");
  const categories = labelled.filter((j) => new Set(others.map(({ cells }) => cells[j])).size < others.length);
  const recurring = labelled.filter(
    (j) => kindAt(j) !== "none" && others.some(({ cells }) => cells[j] === row.cells[j]),
  );
  if (recurring.length > 0 && 2 * recurring.length >= categories.length)
    return { isHeader: false, isSure: alike.length > 0 };

  const numbers = row.cells.filter((_, j) => kindAt(j) === "number").length;
  if (typed.length === 0) return { isHeader: numbers < row.cells.length, isSure: numbers === 0 };
  const hasLabels = labelled.length > 0 || row.cells[0] === "";
  const isHeader = alike.length === numbers && areNames(row, below, alike, hasLabels);
  return { isHeader, isSure: !isHeader && labelled.length === 0 };
}
