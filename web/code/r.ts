// Values and tables as R.
import { columnOf, labelsOf, rowCount, type Table } from "../data/table.ts";
import { rName } from "../engine/formulas.ts";
import { dataFileOf, mostRowsInline, tallied } from "./rows.ts";
import { lines, literal, wrapped } from "./text.ts";

export const vector = (items: string[], indent = "  "): string => `c(${wrapped(items, indent)})`;
export const numbers = (values: ArrayLike<number>, indent?: string): string =>
  vector(
    Array.from(values, (value) => (Number.isNaN(value) ? "NA" : String(value))),
    indent,
  );

export function frame(table: Table, levelsFrom = table): string {
  const columns = table.columns.map(({ name, values }) => {
    if (values instanceof Float64Array) return `  ${rName(name)} = ${numbers(values, "    ")}`;
    const levels = labelsOf(columnOf(levelsFrom, name));
    return `  ${rName(name)} = factor(${vector(
      values.map((label) => (label === null ? "NA" : literal(label))),
      "    ",
    )},\n    levels = ${vector(levels.map(literal), "    ")})`;
  });
  return `data.frame(\n${columns.join(",\n")},\n  check.names = FALSE\n)`;
}

export function rData(table: Table): string {
  const tally = tallied(table);
  if (tally)
    return `d <- ${frame(tally.distinct)}\nd <- d[rep(seq_len(nrow(d)), ${numbers(tally.counts)}), , drop = FALSE]`;
  if (rowCount(table) <= mostRowsInline) return `d <- ${frame(table)}`;
  const conversions = table.columns.map(({ name, values }) => {
    const column = `d$${rName(name)}`;
    return values instanceof Float64Array
      ? `${column} <- as.numeric(${column})`
      : `${column} <- factor(as_typed(${column}), levels = ${vector(labelsOf(columnOf(table, name)).map(literal))})`;
  });
  return lines(
    `# Export ${dataFileOf(table)} from Chalkline, and put it beside this script.`,
    `d <- read.csv("${dataFileOf(table)}", fileEncoding = "UTF-8-BOM", na.strings = "", check.names = FALSE, colClasses = "character")`,
    `as_typed <- function(text) sub("^'('*[-=+@\\t\\r])", "\\\\1", text)`,
    "names(d) <- as_typed(names(d))",
    `stopifnot("These are not the rows that the script was made for" = nrow(d) == ${rowCount(table)} &&`,
    `  identical(names(d), ${vector(table.columns.map(({ name }) => literal(name)))}))`,
    ...conversions,
  );
}

/** Prints the error of `fitted` against `y`. */
export const printError = (classifies: boolean): string =>
  classifies ? "print(c(training_error = mean(fitted != y)))" : "print(c(MSE = mean((y - fitted)^2)))";
