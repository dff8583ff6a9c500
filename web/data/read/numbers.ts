// Numbers as people write them.
import type { Cell, DecimalMark } from "./options.ts";

const plain = { ".": /^-?\d+(\.\d+)?$/, ",": /^-?\d+(,\d+)?$/ };
/** Three digits after the other mark could be thousands. */
const ofOtherMark = { ".": /^-?\d+,(\d{1,2}|\d{4,})$/, ",": /^-?\d+\.(\d{1,2}|\d{4,})$/ };
const decoration = /^([+-]?)[$€£¥₹] ?| ?[%$€£¥₹]$/g;

// Thousands come in threes, or in India in twos before the last three.
const pattern = (decimal: string, group: string): RegExp =>
  new RegExp(
    `^[+-]?((\\d+|[1-9]\\d{0,2}(${group}\\d{2,3})*${group}\\d{3})(${decimal}\\d*)?|${decimal}\\d+)(e[+-]?\\d+)?$`,
    "i",
  );

const patterns = { ".": pattern("\\.", "[, '’]"), ",": pattern(",", "[. '’]") };

export const hasUnitSign = (cell: Cell): boolean => typeof cell === "string" && /[%$€£¥₹]/.test(cell);

/** NaN if the cell is not a number when written with that decimal mark. */
export function numberIn(cell: Cell, decimal: DecimalMark): number {
  if (typeof cell === "number") return cell;
  if (cell.length < 300 && plain[decimal].test(cell)) return Number(decimal === "." ? cell : cell.replace(",", "."));
  if (ofOtherMark[decimal].test(cell) || cell.length > 400 || /^[a-z]|\d-\d/i.test(cell)) return Number.NaN;
  // Accountants write a negative as (5) or 5-.
  const bare = cell
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/^\((.+)\)$|^(.*\d)-$/, "-$1$2")
    .replace(decoration, "$1");
  if (!patterns[decimal].test(bare)) return Number.NaN;
  const value = Number(decimal === "." ? bare.replace(/[, '’]/g, "") : bare.replace(/[. '’]/g, "").replace(",", "."));
  return Number.isFinite(value) ? value : Number.NaN;
}

const knownUnit =
  /^(°[CF]?|[kmµ]?g|[kcmµn]?m[²³]?|m?[lL]|m?s|sec|min|h|hrs?|yrs?|lbs?|oz|ft|in|kcal|mph|km\/h|m\/s|kWh?|k?Hz|[KMGT]B)$/;

/** The unit of "39.1 mm". Without a space it must be a known one, since "2nd" and "4b" have none. */
export function unitOf(cell: Cell): { number: string; unit: string; isKnown: boolean } | undefined {
  if (typeof cell === "number" || cell.length > 40) return undefined;
  const [, number = "", space, unit = ""] = /^(.*\d)( ?)([a-zµ°][a-z/²³]{0,7})$/i.exec(cell) ?? [];
  const isKnown = knownUnit.test(unit);
  return (isKnown || space) && isNumber(number) ? { number, unit, isKnown } : undefined;
}

/** One unit in the last place that is written. */
export function lastPlace(cell: Cell, decimal: DecimalMark): number {
  const [, fraction = ""] = String(cell).split(typeof cell === "number" ? "." : decimal);
  const exponent = Number(/\de([-+]?\d+)/i.exec(String(cell))?.[1] ?? 0);
  return 10 ** (exponent - (/^\d*/.exec(fraction)?.[0].length ?? 0));
}

export const isNumber = (cell: Cell | undefined): boolean =>
  (typeof cell === "string" && /^-?\d{1,99}([.,]\d{1,99})?$/.test(cell)) ||
  (cell !== undefined && !(Number.isNaN(numberIn(cell, ".")) && Number.isNaN(numberIn(cell, ","))));
