// A workbook stores percentages, dates and times as plain numbers. Only a cell's format tells what its user saw.
import type { Cell } from "../options.ts";
import { tagsIn } from "./parts.ts";

export type Format = "number" | "percent" | "date" | "time";

function builtIn(id: number): Format {
  if (id === 9 || id === 10) return "percent";
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return "time";
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "date" : "number";
}

function custom(code: string): Format {
  // Quoted and escaped letters are units, and brackets hold colours, conditions and currencies.
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am\/pm/gi, "");
  if (/[dy]/i.test(symbols)) return "date";
  if (/[hs]/i.test(symbols)) return "time";
  if (/m/i.test(symbols)) return "date";
  return symbols.includes("%") ? "percent" : "number";
}

/** By the number of the style. */
export function formatsIn(styles: Uint8Array | undefined): Format[] {
  const codes = new Map(tagsIn(styles, "numFmt", "numFmts").map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return tagsIn(styles, "xf", "cellXfs").map(({ numFmtId }) => {
    const code = codes.get(numFmtId);
    return code === undefined ? builtIn(Number(numFmtId)) : custom(code);
  });
}

const secondsInDay = 86_400;

export const dateText = (iso: string): string => iso.slice(0, 19).replace("T00:00:00", "").replace("T", " ");

/** Hours run on past 24, since it may be a duration. */
function timeText(days: number): string {
  const milliseconds = Math.round(Math.abs(days) * secondsInDay * 1000);
  const hours = String(Math.floor(milliseconds / 3.6e6)).padStart(2, "0");
  return `${days < 0 ? "-" : ""}${hours}${new Date(milliseconds).toISOString().slice(-11, -1).replace(".000", "")}`;
}

export function shownValue(value: number, format: Format, countsFrom1904: boolean): Cell {
  if (format === "percent") return Number((100 * value).toPrecision(15));
  if (format === "number" || Math.abs(value) > 2_900_000) return value;
  if (format === "time" || value < 1) return timeText(value);
  // The count from 1900 includes a 29 February that never was.
  const daysTo1970 = countsFrom1904 ? 24_107 : value < 60 ? 25_568 : 25_569;
  return dateText(new Date(1000 * Math.round((value - daysTo1970) * secondsInDay)).toISOString());
}
