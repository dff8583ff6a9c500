// Reading the number that a student typed, and deciding whether it is near enough.

export interface Typed {
  value: number;
  /** Half a unit in the last place written, and how many digits were. Both 0 for a fraction. */
  slack: number;
  digits: number;
}

export const notANumber = "Type one number, such as 0.42, 0,42 or 32/77.";

function withPoint(text: string): Typed[] {
  const match = /^[+-]?([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/.exec(text);
  const value = Number(text.replaceAll(",", ""));
  if (!match || !/\d/.test(text) || !Number.isFinite(value)) return [];
  const [, whole = "", fraction = "", exponent = "0"] = match;
  const digits = (whole.replaceAll(",", "") + fraction).replace(/^0+/, "").length;
  return [{ value, slack: 0.5 * 10 ** (Number(exponent) - fraction.length), digits }];
}

/** "1,234" can be read in two ways, and either may be right. */
const decimals = (text: string): Typed[] => [
  ...withPoint(text),
  ...(text.includes(",") ? withPoint(text.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."))) : []),
];

/** All that the text could mean; nothing if it is not a number. */
export function meaningsOf(typed: string): Typed[] {
  const text = typed
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, "")
    .replace(/(?<=\d)\s+[a-z]{2,}$/, "")
    .replace(/(?<!\d)\s|\s(?!\d)|[()]|^[=≈]\s*/g, "")
    .replace(/[×x*·]10\^?([+-]?\d+)$/, "e$1");
  if (text.endsWith("%")) {
    return decimals(text.slice(0, -1)).map((each) => ({ ...each, value: each.value / 100, slack: each.slack / 100 }));
  }
  const [above = "", below, ...rest] = text.split(/[/:÷⁄]/);
  if (below === undefined) return decimals(above);
  if (rest.length > 0) return [];
  return decimals(above)
    .flatMap((top) => decimals(below).map((bottom) => ({ value: top.value / bottom.value, slack: 0, digits: 0 })))
    .filter(({ value }) => Number.isFinite(value));
}

const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(b), 1e-3);

const isCount = (value: number): boolean => Math.abs(value) < 1000 && isSame(value, Math.round(value));

const roundsTo = ({ value, slack }: Typed, truth: number): boolean => Math.abs(value - truth) <= slack * (1 + 1e-9);

const isWithin = (share: number, value: number, truth: number): boolean =>
  Math.abs(value - truth) <= share * Math.abs(truth);

/** The wider of the two counts. With neither it is 1 %, and a count must be exact. */
export interface Tolerance {
  percent?: number;
  amount?: number;
}

function allowance({ percent, amount }: Tolerance, truth: number): number {
  if (percent === undefined && amount === undefined) return isCount(truth) ? 0 : 0.01 * Math.abs(truth);
  return Math.max(amount ?? 0, ((percent ?? 0) / 100) * Math.abs(truth));
}

/** Without a tolerance, the answer rounded to two digits or more will do as well. */
export function agrees(typed: Typed, truth: number, tolerance?: Tolerance): boolean {
  if (isSame(typed.value, truth)) return true;
  if (Math.abs(typed.value - truth) <= allowance(tolerance ?? {}, truth) * (1 + 1e-9)) return true;
  return !tolerance && !isCount(truth) && typed.digits >= 2 && roundsTo(typed, truth);
}

/** Right, for all one can tell from so few digits. */
export const isTooRough = (typed: Typed, truth: number, tolerance?: Tolerance): boolean =>
  (tolerance ? typed.digits > 0 : typed.digits === 1) && roundsTo(typed, truth);

export const isNear = (typed: Typed, truth: number): boolean => !isCount(truth) && isWithin(0.04, typed.value, truth);

/** Whether a student's rounded answer can still show which of the two was meant. */
export function canTellApart(a: number, b: number, tolerance?: Tolerance): boolean {
  if (tolerance) return !isSame(a, b) && Math.abs(a - b) > allowance(tolerance, a) + allowance(tolerance, b);
  if (isCount(a) && isCount(b)) return !isSame(a, b);
  const couldPassFor = (given: number, truth: number): boolean =>
    isWithin(0.03, given, truth) || meaningsOf(given.toPrecision(2)).some((typed) => agrees(typed, truth));
  return !isSame(a, b) && !couldPassFor(a, b) && !couldPassFor(b, a);
}

export function toleranceText({ percent, amount }: Tolerance): string {
  if (percent === undefined && amount === undefined) return "Give it to within 1 %, or exactly if it counts something.";
  const ways = [percent && `${percent} %`, amount].filter(Boolean);
  return ways.length > 0 ? `Give it to within ${ways.join(" or ")}.` : "Give it exactly.";
}

/** A box that is labelled in per cent takes “18 %” for 18. */
export const meaningsIn = (label: string, typed: string): Typed[] =>
  meaningsOf(/%|per ?cent/i.test(label) ? typed.replace(/\s*%\s*$/, "") : typed);
