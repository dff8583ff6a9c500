// What a student has said about a table's columns. It goes with the table's edits to every lab.
import * as v from "valibot";
import { distinctIn } from "./census.ts";
import type { Dataset } from "./dataset.ts";
import type { Kinds } from "./own.ts";
import { type Column, columnOf, isNumeric, type Table } from "./table.ts";

const names = v.exactOptional(v.array(v.string()));

const derived = v.object({
  name: v.string(),
  /** An R expression in the columns before it. */
  rule: v.string(),
  /** The rule as it was typed, if it learns from the rows. What it learned is written into `rule`. */
  learns: v.exactOptional(v.string()),
  /** What it held when it was made, for a lab to choose its first columns by. */
  holds: v.picklist(["numbers", "two numbers", "labels", "two labels"]),
});

export const setupSchema = v.object({
  target: v.exactOptional(v.string()),
  /** Columns of numbers that are the codes of categories. */
  categories: names,
  /** Columns that are not features, such as ids and free text. */
  unused: names,
  derived: v.exactOptional(v.pipe(v.array(derived), v.maxLength(100))),
  /** The file that the table came from, if R and Python can read it as it is. */
  file: v.exactOptional(v.string()),
});

export type Setup = v.InferOutput<typeof setupSchema>;
export type Derived = v.InferOutput<typeof derived>;

/** Why a column looks like no feature, if it does. */
export function whyUnused(column: Column): "names the rows" | "free text" | undefined {
  const { name, values } = column;
  if (!(values instanceof Float64Array)) {
    const labels = distinctIn(column);
    if (values.length > 12 && labels > 0.95 * values.length) return "names the rows";
    return labels > 50 ? "free text" : undefined;
  }
  const isNamedSo =
    /^(no\.?|nr\.?|#|row.*|index|column 1|unnamed.*)$|(^|[\W_])id$/i.test(name) || /[a-z](Id|ID)$/.test(name);
  return isNamedSo && values.every(Number.isInteger) && new Set(values).size > 0.95 * values.length
    ? "names the rows"
    : undefined;
}

const likelyUnused = new WeakMap<object, string[]>();

/** As the student said, or else as they look. */
export function unusedIn({ table, namedBy }: Pick<Dataset, "table" | "namedBy">, setup: Setup = {}): string[] {
  if (setup.unused) return setup.unused;
  const found =
    likelyUnused.get(table) ??
    table.columns.filter((column) => column.name === namedBy || whyUnused(column)).map(({ name }) => name);
  likelyUnused.set(table, found);
  return found;
}

/** Numbers as labels, in order of value. */
export function asCategory(column: Column): Column {
  const { name, values } = column;
  if (!(values instanceof Float64Array)) return column;
  const levels = Array.from(Float64Array.from(new Set(values)).filter(Number.isFinite).sort(), String);
  return { name, values: Array.from(values, (value) => (Number.isNaN(value) ? null : String(value))), levels };
}

/** A target of two numbers is taken for two classes, until the student says otherwise. */
export function withTarget(setup: Setup, table: Table, target: string): Setup {
  const column = columnOf(table, target);
  const isYesOrNo = isNumeric(column) && distinctIn(column) === 2;
  return { ...setup, target, ...(isYesOrNo && { categories: [...new Set([...(setup.categories ?? []), target])] }) };
}

/** The target comes last in each list that it is in. */
export function kindsWith(kinds: Kinds, { target, categories = [], unused = [], derived = [] }: Setup): Kinds {
  const holding = (...wanted: Derived["holds"][]): string[] =>
    derived.filter(({ holds }) => wanted.includes(holds)).map(({ name }) => name);
  const all = [...kinds.all, ...derived.map(({ name }) => name)];
  const among = (list: string[], areNumbers = false): string[] => {
    const kept = all.filter((name) => list.includes(name) && !(areNumbers && categories.includes(name)));
    return [
      ...kept.filter((name) => name !== target && !unused.includes(name)),
      ...kept.filter((name) => name === target),
    ];
  };
  return {
    measures: among([...kinds.measures, ...holding("numbers")], true),
    categories: among([...kinds.categories, ...categories, ...holding("labels", "two labels")]),
    binaries: among([...kinds.binaries, ...holding("two numbers", "two labels")]),
    coded: among([...kinds.coded, ...holding("two numbers")], true),
    all: among(all),
    ...(target !== undefined && all.includes(target) && { target }),
  };
}
