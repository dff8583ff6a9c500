// Rows from another file, made to match the table's own columns.
import { ChalklineError } from "../data/error.ts";
import { asCategory } from "../data/setup.ts";
import { type Column, columnOf, isNumeric, labelsOf, rowCount, type Table } from "../data/table.ts";

const loosely = (text: string): string => text.trim().toLowerCase();

/** By the name itself, or else whatever its letter case. */
function matching(names: string[]): (name: string) => string | undefined {
  const [exact, loose] = [new Set(names), new Map(names.map((name) => [loosely(name), name]))];
  return (name) => (exact.has(name) ? name : loose.get(loosely(name)));
}

function like(own: Column, given: Column, file: string): Column {
  const { name } = own;
  if (isNumeric(own)) {
    if (isNumeric(given)) return { name, values: given.values };
    const example = (given.values as (string | null)[]).find((label) => label !== null && Number.isNaN(Number(label)));
    if (example) throw new ChalklineError("table", `“${name}” must hold numbers, but in ${file} it has “${example}”.`);
    return {
      name,
      values: Float64Array.from(given.values as (string | null)[], (label) => Number(label ?? Number.NaN)),
    };
  }
  const spelling = matching(labelsOf(own));
  return {
    name,
    values: (asCategory(given).values as (string | null)[]).map((label) => label && (spelling(label) ?? label)),
  };
}

/** Those of `names` that are not `needed` may be absent, and are then all missing. */
export function aligned(own: Table, given: Table, file: string, names: string[], needed = names): Table {
  const spelling = matching(given.columns.map(({ name }) => name));
  const lacking = needed.filter((name) => spelling(name) === undefined).map((name) => `“${name}”`);
  if (lacking.length > 0)
    throw new ChalklineError(
      "unknown-column",
      `${file} lacks the column${lacking.length > 1 ? "s" : ""} ${lacking.slice(0, 8).join(", ")}${lacking.length > 8 ? " and more" : ""}.`,
    );
  const empty = { name: "", values: new Float64Array(rowCount(given)).fill(Number.NaN) };
  return {
    columns: names.map((name) =>
      like(columnOf(own, name), given.columns.find((column) => column.name === spelling(name)) ?? empty, file),
    ),
  };
}
