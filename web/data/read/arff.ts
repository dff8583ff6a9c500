// Weka's ARFF: a line for each column, and then rows between commas.
import Papa from "papaparse";
import { ChalklineError } from "../error.ts";
import { enforceSize, tidied } from "./delimited.ts";
import type { ColumnType, Row, Source } from "./options.ts";

export const isArff = (text: string): boolean => /^[ \t]*@relation\s/im.test(text.slice(0, 1e5));

const unquoted = (word: string): string => tidied(word.trim().replace(/^(['"])(.*)\1$/, "$2"));

export function arffRows(text: string): Source {
  enforceSize(text, ",");
  const lines = text.split("\n").map((line) => line.trim());
  const headerRow = lines.findIndex((line) => /^@data\b/i.test(line)) + 1;
  const columns = lines.slice(0, headerRow).flatMap((line): [string, ColumnType][] => {
    const [, name, type = ""] = /^@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)\s*(.*)/i.exec(line) ?? [];
    return name ? [[unquoted(name), /^(numeric|real|integer)/i.test(type) ? "number" : "text"]] : [];
  });
  if (columns.length === 0)
    throw new ChalklineError(
      "file",
      "The file starts as ARFF does, but has no “@attribute” lines followed by “@data”.",
    );

  const rows: Row[] = [{ number: headerRow, cells: columns.map(([name]) => name) }];
  for (const [index, line] of lines.entries()) {
    if (index < headerRow || line === "" || line.startsWith("%")) continue;
    if (line.startsWith("{"))
      throw new ChalklineError(
        "file",
        `Row ${index + 1} is in ARFF’s sparse form, which is not read. Save the file as CSV.`,
      );
    const quoteChar = /['"]/.exec(line)?.[0];
    const [cells = []] = quoteChar
      ? Papa.parse<string[]>(line.replace(/, +(?=['"])/g, ","), { delimiter: ",", quoteChar, escapeChar: "\\" }).data
      : [line.split(",")];
    rows.push({ number: index + 1, cells: cells.map(unquoted) });
  }
  const types = Object.fromEntries(columns.filter(([name]) => name !== ""));
  return { rows, reading: { separator: "," }, stated: { headerRow, types, decimal: "." } };
}
