// Values and tables as Python.
import { rowCount, type Table } from "../data/table.ts";
import { dataFileOf, mostRowsInline, tallied } from "./rows.ts";
import { lines, literal, wrapped } from "./text.ts";

export const list = (items: string[], indent = "    "): string => `[${wrapped(items, indent)}]`;
export const numbers = (values: ArrayLike<number>, indent?: string): string =>
  list(
    Array.from(values, (value) => (Number.isNaN(value) ? "np.nan" : String(value))),
    indent,
  );

export function frame({ columns }: Table): string {
  const deep = " ".repeat(8);
  const entries = columns.map(({ name, values }) => {
    const cells =
      values instanceof Float64Array
        ? `np.array(${numbers(values, deep)}, float)`
        : list(
            values.map((label) => (label === null ? "None" : literal(label))),
            deep,
          );
    return `    ${literal(name)}: ${cells},`;
  });
  return lines("pd.DataFrame({", ...entries, "})");
}

export function pythonData(table: Table): string {
  const tally = tallied(table);
  if (tally)
    return `d = ${frame(tally.distinct)}\nd = d.loc[d.index.repeat(${numbers(tally.counts)})].reset_index(drop=True)`;
  if (rowCount(table) <= mostRowsInline) return `d = ${frame(table)}`;
  const types = table.columns.map(
    ({ name, values }) => `${literal(name)}: ${values instanceof Float64Array ? "float" : "str"}`,
  );
  return lines(
    `# Export ${dataFileOf(table)} from Chalkline, and put it beside this script.`,
    `types = {${wrapped(types, "    ")}}`,
    `d = pd.read_csv("${dataFileOf(table)}", header=None, dtype=str, keep_default_na=False, na_values="")`,
    `d = d.replace(r"^'('*[-=+@\\t\\r])", r"\\1", regex=True)`,
    `assert list(d.iloc[0]) == list(types) and len(d) == ${rowCount(table) + 1}, "These are not the rows that the script was made for"`,
    'd = pd.DataFrame({name: d[j][1:].map(kind, na_action="ignore") for j, (name, kind) in enumerate(types.items())}).reset_index(drop=True)',
  );
}

export const usualImports = "import numpy as np\nimport pandas as pd";

/** Prints the error of `fitted` against `y`. */
export const printError = (classifies: boolean): string =>
  classifies ? 'print("training error", (fitted != y).mean())' : 'print("MSE", ((y - fitted) ** 2).mean())';
