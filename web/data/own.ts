// A student's own table, as a scene holds it.
import * as v from "valibot";
import { censusOf } from "./census.ts";
import type { Dataset } from "./dataset.ts";
import { limits } from "./limits.ts";
import { asNumbers, cellCount, type Table } from "./table.ts";

const listOf = <T>(type: "number" | "string") =>
  v.custom<(T | null)[]>(
    (list) =>
      Array.isArray(list) && list.length <= limits.rows && list.every((cell) => cell === null || typeof cell === type),
  );

const column = v.union([
  v.object({ name: v.string(), numbers: listOf<number>("number") }),
  v.object({ name: v.string(), labels: listOf<string>("string") }),
]);

const lengthOf = (stored: v.InferOutput<typeof column>): number =>
  ("numbers" in stored ? stored.numbers : stored.labels).length;

export const ownSchema = v.object({
  name: v.literal("own"),
  title: v.string(),
  columns: v.pipe(
    v.array(column),
    v.check(
      (columns) =>
        new Set(columns.map(lengthOf)).size === 1 && new Set(columns.map(({ name }) => name)).size === columns.length,
    ),
  ),
  /** It began as an empty plot, which a click adds points to. */
  drawn: v.exactOptional(v.boolean()),
});

export type OwnSource = v.InferOutput<typeof ownSchema>;

export type OwnColumn = OwnSource["columns"][number];

export const cellsOf = (column: OwnColumn): unknown[] => ("numbers" in column ? column.numbers : column.labels);

/** Remembers what is made from some columns. Their cells are never changed, and outlive any copy of the scene. */
export function perColumns<T>(make: (columns: OwnColumn[]) => T): (columns: OwnColumn[]) => T {
  const known = new WeakMap<object, [OwnColumn[], T][]>();
  return (columns) => {
    const key = columns[0] ? cellsOf(columns[0]) : columns;
    const areThese = (others: OwnColumn[]): boolean =>
      others.length === columns.length &&
      others.every((other, j) => other.name === columns[j]?.name && cellsOf(other) === cellsOf(columns[j]));
    const all = known.get(key) ?? [];
    const found = all.find(([others]) => areThese(others)) ?? [columns, make(columns)];
    if (!all.includes(found)) known.set(key, [...all, found]);
    return found[1];
  };
}

/** `Array.from` takes ten times as long. */
function listed(values: Float64Array): (number | null)[] {
  const numbers = new Array<number | null>(values.length);
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) numbers[i] = null;
    else numbers[i] = values[i] as number;
  }
  return numbers;
}

export const ownSource = (title: string, table: Table): OwnSource => ({
  name: "own",
  title,
  columns: table.columns.map(({ name, values }) =>
    values instanceof Float64Array ? { name, numbers: listed(values) } : { name, labels: values },
  ),
});

export const blankTable = (): OwnSource => ({
  name: "own",
  title: "Your drawing",
  columns: [
    { name: "x", numbers: [] },
    { name: "y", numbers: [] },
    { name: "class", labels: [] },
  ],
  drawn: true,
});

const made = perColumns((stored) => {
  const columns = stored.map((each) => ({
    name: each.name,
    values: "numbers" in each ? asNumbers(each.numbers, (value) => value) : each.labels,
  }));
  // Text that differs in nearly every row names the rows.
  const names = columns.find(
    ({ values }) =>
      Array.isArray(values) &&
      values.length > 12 &&
      new Set(values.slice(0, 500)).size > 0.7 * Math.min(500, values.length),
  );
  return { table: { columns }, namedBy: names?.name, byTitle: new Map<string, Dataset>() };
});

export function ownDataset({ title, columns, drawn }: OwnSource): Dataset {
  const { table, namedBy, byTitle } = made(columns);
  const dataset: Dataset = byTitle.get(title) ?? {
    title,
    credit: `${title}. It stays in this browser.`,
    rowsAre: drawn ? "points" : "rows",
    table,
    ...(namedBy !== undefined && { namedBy }),
    ...(drawn && { drawing: { span: [0, 10], classes: ["A", "B", "C"] } }),
  };
  byTitle.set(title, dataset);
  return dataset;
}

/** What kinds of column a table has, for a lab to choose its first ones from. */
export interface Kinds {
  /** Numbers with more than two values, row numbers aside. */
  measures: string[];
  /** Text with 2 to 50 labels. */
  categories: string[];
  /** Text or numbers with exactly two values. */
  binaries: string[];
  /** Whole numbers with 2 to 12 values, which may be the codes of classes. */
  coded: string[];
  all: string[];
  /** The column that the student wants to predict, if they have said. */
  target?: string;
}

const kinds = new WeakMap<Dataset, Kinds>();

export function kindsOf(dataset: Dataset): Kinds {
  const found: Kinds = kinds.get(dataset) ?? { measures: [], categories: [], binaries: [], coded: [], all: [] };
  if (kinds.has(dataset)) return found;
  if (dataset.drawing)
    return { measures: ["x", "y"], categories: ["class"], binaries: [], coded: [], all: ["x", "y", "class"] };
  for (const { name, values } of dataset.table.columns) {
    if (name === dataset.namedBy) continue;
    const { distinct } = censusOf({ name, values });
    const numeric = values instanceof Float64Array;
    const numbersRows =
      numeric && /^(id|no\.?|nr\.?|#|row.*|index|column 1|.*[_ ]id)$/i.test(name) && dataset.table.columns.length > 2;
    found.all.push(name);
    if (distinct.length === 2) found.binaries.push(name);
    if (numeric && distinct.length >= 2 && distinct.length <= 12 && distinct.every(Number.isInteger))
      found.coded.push(name);
    if (numeric && !numbersRows && distinct.length > (values.length > 3 ? 2 : 0)) found.measures.push(name);
    if (!numeric && distinct.length >= 2 && distinct.length <= 50) found.categories.push(name);
  }
  kinds.set(dataset, found);
  return found;
}

export const cellsIn = (sources: OwnSource[]): number =>
  sources.reduce((sum, source) => sum + cellCount(ownDataset(source).table), 0);
