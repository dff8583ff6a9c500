import { coded } from "../core/lists.ts";
import { ChalklineError } from "../data/error.ts";
import { enforce } from "../data/limits.ts";
import { asNumbers, type Column, gather, labelsOf, rowCount, type Table } from "../data/table.ts";
import type { Encoded } from "./core.ts";

function encodeColumn({ name, values, levels: order }: Column): Encoded["columns"][number] {
  if (values instanceof Float64Array) return { name, values, levels: undefined };
  const { distinct, codes } = coded<unknown>(values);
  const cells = distinct.map((cell) => (typeof cell === "boolean" ? String(cell).toUpperCase() : (cell ?? null)));
  const spread = (numbers: Float64Array): Float64Array => gather(numbers, codes);
  if (cells.every((cell) => cell === null || typeof cell === "number"))
    return { name, values: spread(asNumbers(cells, (cell) => cell)), levels: undefined };
  if (!cells.every((cell) => cell === null || typeof cell === "string")) {
    throw new ChalklineError("table", `The column “${name}” must hold either numbers or text, not a mixture.`);
  }
  const levels = labelsOf({ name, values: cells, ...(Array.isArray(order) && { levels: order }) });
  const places = new Map<string | null, number>(levels.map((level, code) => [level, code]));
  return { name, values: spread(asNumbers(cells, (cell) => places.get(cell))), levels };
}

/** The table's column names, once its shape has been checked. */
export function namesOf(table: Table): string[] {
  const isColumn = (column?: Column): boolean =>
    typeof column?.name === "string" && (Array.isArray(column.values) || ArrayBuffer.isView(column.values));
  if (!Array.isArray(table?.columns) || !table.columns.every(isColumn)) {
    throw new ChalklineError("table", "A table must look like { columns: [{ name, values }] }.");
  }
  const rows = rowCount(table);
  enforce("rows", rows, "The table has");
  enforce("cells", rows * table.columns.length, "The table has");
  const uneven = table.columns.find(({ values }) => values.length !== rows);
  if (uneven) {
    const own = uneven.values.length === 1 ? "1 row" : `${uneven.values.length} rows`;
    throw new ChalklineError("table", `The column “${uneven.name}” has ${own}, but the first has ${rows}.`);
  }
  return table.columns.map(({ name }) => name);
}

/** The wanted columns as the C++ takes them: text becomes sorted levels and their codes. */
export function encode(table: Table, wanted = (names: string[]): string[] => names): Encoded {
  const all = namesOf(table);
  const read = wanted(all);
  const names = new Set(table.columns.some(({ name, rule }) => rule && read.includes(name)) ? all : read);
  const columns = table.columns.filter(({ name }) => names.has(name));
  const repeated = columns.find(({ name }) => !names.delete(name));
  if (repeated) throw new ChalklineError("table", `Two columns are called “${repeated.name}”. Rename one of them.`);
  return { rows: rowCount(table), columns: columns.map((column) => ({ ...encodeColumn(column), rule: column.rule })) };
}

/** A code that is no level's is missing. `Array.from` takes several times as long. */
export function labelsAt(levels: string[], codes: ArrayLike<number>): (string | null)[] {
  const labels = new Array<string | null>(codes.length);
  for (let i = 0; i < codes.length; i++) labels[i] = levels[codes[i] as number] ?? null;
  return labels;
}

export const decodeColumn = ({ name, values, levels }: Encoded["columns"][number]): Column => ({
  name,
  values: levels ? labelsAt(levels, values) : values,
});

export const decode = ({ columns }: Encoded): Table => ({ columns: columns.map(decodeColumn) });
