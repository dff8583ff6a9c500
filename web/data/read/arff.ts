// Weka's ARFF: a line for each column, and then rows between commas.
import { ChalklineError } from "../error.ts";
import { enforceSize } from "./delimited.ts";
import type { ColumnType, Row, Source } from "./options.ts";
import { Scanner } from "./scanner.ts";
import { tidied, tidiedRow } from "./tidying.ts";

export const isArff = (text: string): boolean => /^[ \t]*@relation\s/im.test(text.slice(0, 1e5));

/** ARFF quotes with either mark, and escapes with a backslash. */
const cell = /\s*(?:(['"])((?:\\.|(?!\1)[^\\])*)\1\s*|([^,]*)),/gy;

const cellsIn = (line: string): string[] =>
  Array.from(`${line},`.matchAll(cell), ([, , quoted, plain = ""]) => quoted?.replace(/\\(['"\\])/g, "$1") ?? plain);

export function arffRows(text: string): Source {
  enforceSize(Object.assign(new Scanner(text, ","), { hasQuoting: false }));
  const lines = text.split("\n").map((line) => line.trim());
  const headerRow = lines.findIndex((line) => /^@data\b/i.test(line)) + 1;
  const columns = lines.slice(0, headerRow).flatMap((line): [string, ColumnType][] => {
    const [, name, type = ""] = /^@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)\s*(.*)/i.exec(line) ?? [];
    return name ? [[tidied(cellsIn(name).join()), /^(numeric|real|integer)/i.test(type) ? "number" : "text"]] : [];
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
    rows.push(tidiedRow(index + 1, cellsIn(line)));
  }
  const types = Object.fromEntries(columns.filter(([name]) => name !== ""));
  return { rows, reading: { separator: "," }, stated: { headerRow, types, decimal: "." } };
}
