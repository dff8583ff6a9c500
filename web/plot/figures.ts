// How numbers are written. Rounding happens here and nowhere else.

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const subscripts = "₀₁₂₃₄₅₆₇₈₉";

const inDigits = (value: number, digits: string): string =>
  String(value).replace(/\d/g, (digit) => digits[Number(digit)] as string);

export const superscript = (value: number): string => inDigits(value, superscripts).replace("-", "⁻");
export const subscript = (value: number): string => inDigits(value, subscripts);

/** A whole number with its thousands marked. */
export const grouped = (whole: number | string): string =>
  String(whole)
    .replace(/\B(?=(\d{3})+$)/g, ",")
    .replace("-", "−");

/** A rounded number in two parts: 1.61 × 10⁻⁴ is "1.61" and −4. */
export interface Rounded {
  digits: string;
  exponent?: number;
}

/** To `significant` digits, or to `decimals` places if that shows more. */
export function round(value: number | undefined, significant = 4, decimals = 0): Rounded {
  if (value === undefined || Number.isNaN(value)) return { digits: "–" };
  if (!Number.isFinite(value)) return { digits: value > 0 ? "∞" : "−∞" };
  if (value === 0) return { digits: "0" };
  const [mantissa = "", power] = value.toExponential(significant - 1).split("e");
  const exponent = Number(power);
  if (exponent < -3 || exponent > 8) return { digits: mantissa.replace("-", "−"), exponent };
  const places = Math.max(significant - 1 - exponent, exponent < 3 ? decimals : 0, 0);
  const [whole = "", fraction] = value.toFixed(places).split(".");
  // Four digits may be a year.
  const digits = /\d{5}/.test(whole) ? grouped(whole) : whole.replace("-", "−");
  return { digits: fraction ? `${digits}.${fraction}` : digits };
}

/** The same without trailing zeros, for counts, settings and the data's own values. */
export function roundShort(value: number | undefined, significant = 6): Rounded {
  const rounded = round(value, significant);
  return { ...rounded, digits: rounded.digits.replace(/(\.\d*?)0+$/, "$1").replace(/\.$/, "") };
}

export const written = ({ digits, exponent }: Rounded): string =>
  exponent === undefined ? digits : `${digits} × 10${superscript(exponent)}`;

export const figure = (value: number | undefined, significant?: number, decimals?: number): string =>
  written(round(value, significant, decimals));

export const short = (value: number | undefined, significant?: number): string =>
  written(roundShort(value, significant));

export const percent = (share: number | undefined, decimals = 1): string =>
  share === undefined || Number.isNaN(share) ? "–" : `${(100 * share).toFixed(decimals).replace("-", "−")} %`;
