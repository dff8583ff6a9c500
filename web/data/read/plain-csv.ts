import { rowCount, type Table } from "../table.ts";
import { cellsOfLines } from "./scanner.ts";

/** What an exported script takes for no value. */
export const plainMissing = ["", "NA", "?"];

const largest = 5e6;

/** Whether R and Python, told nothing but the columns' types, would read this very table from the file. */
export function isPlainCsv(bytes: Uint8Array, table: Table): boolean {
  if (bytes.length > largest) return false;
  const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  // They would keep a space before a quotation mark, and the mark with it.
  if (/(^|,) +"/m.test(text)) return false;
  const [header = [], ...rows] = cellsOfLines(text, ",").filter((cells) => cells.join() !== "");
  const isRead = (cell: string, value: number | string | null | undefined): boolean => {
    if (plainMissing.includes(cell)) return value === null || Number.isNaN(value);
    return typeof value === "number" ? /^[-+\d.eE]+$/.test(cell) && Number(cell) === value : cell === value;
  };
  return (
    rows.length === rowCount(table) &&
    [header, ...rows].every(({ length }) => length === table.columns.length) &&
    rows.every((cells, row) => table.columns.every(({ values }, j) => isRead(cells[j] as string, values[row])))
  );
}
