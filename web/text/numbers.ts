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
  return { digits: fraction ? `${grouped(whole)}.${fraction}` : grouped(whole) };
}

const trimmed = (rounded: Rounded): Rounded => ({
  ...rounded,
  digits: rounded.digits.replace(/(\.\d*?)0+$/, "$1").replace(/\.$/, ""),
});

/** The same without trailing zeros, for counts, settings and the data's own values. */
export function roundShort(value: number | undefined, significant = 6): Rounded {
  const rounded = trimmed(round(value, significant));
  const { digits } = rounded;
  // Four digits may be a year.
  return { ...rounded, digits: digits.replace(/^(−?\d),(\d{3})(?!,)/, "$1$2") };
}

export const written = ({ digits, exponent }: Rounded): string =>
  exponent === undefined ? digits : `${digits} × 10${superscript(exponent)}`;

export const figure = (value: number | undefined, significant?: number, decimals?: number): string =>
  written(round(value, significant, decimals));

export const short = (value: number | undefined, significant?: number): string =>
  written(roundShort(value, significant));

/** Only none is 0 %, and only all is 100 %. */
export function percent(share: number | undefined, decimals = 1): string {
  if (share === undefined || Number.isNaN(share)) return "–";
  const text = (100 * share).toFixed(decimals);
  const isMisleading = [0, 100].includes(Math.abs(Number(text))) && Math.abs(Number(text) - 100 * share) > 1e-9;
  return isMisleading ? percent(share, decimals + 1) : `${text.replace(/^-(?=[0.]*$)/, "").replace("-", "−")} %`;
}

/** The fewest digits, from `least` up, at which numbers that differ by more than rounding also look different. */
export function digitsApart(values: (number | undefined)[], least: number, decimals = 0): number {
  const count = (significant: number): number =>
    new Set(values.map((value) => written(trimmed(round(value, significant, decimals))))).size;
  const distinct = count(12);
  let digits = least;
  while (digits < 12 && count(digits) < distinct) digits++;
  return digits;
}

/** The numbers of a comparison, with the digits that it takes to see it. */
export function figuresApart(values: (number | undefined)[], least: number, decimals = 0): string[] {
  const digits = digitsApart(values, least, decimals);
  return values.map((value) => figure(value, digits, decimals));
}

/** As R writes one, which does not vouch for anything smaller. */
export const pValue = (p: number | undefined): string => (p !== undefined && p < 2e-16 ? "< 2 × 10⁻¹⁶" : figure(p, 2));
