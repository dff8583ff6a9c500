// How a wrong formula differs from the right one, in words.
import type { FormulaComparison } from "../../engine/core.ts";
import { digitsApart, short } from "../../text/numbers.ts";
import { allOf } from "../../text/rich.ts";

function valueText(values: ArrayLike<number>, digits: number): string {
  const all = Array.from(values, (value) => short(value, digits));
  return all.length > 1 ? `(${all.join(", ")})` : all.join("");
}

export function likenessText({ likeness, factor }: FormulaComparison): string {
  if (likeness === "near") return "It is very close. Write each constant exactly, as in `exp(1)` or `1/3`.";
  if (likeness === "times-rows") return "Yours is n times as large as it should be.";
  if (likeness === "over-rows") return "Yours is the right formula divided by n.";
  if (likeness !== "multiple") return "";
  return Math.abs(factor + 1) < 1e-6
    ? "The size is right. Look at the sign again."
    : "It has the right shape, but a constant factor is wrong.";
}

export function differenceText(names: string[], { counterexample }: FormulaComparison): string {
  if (!counterexample) return "";
  const { values, given, wanted } = counterexample;
  const point = names.map((name, i) => `\`${name}\`\u00a0=\u00a0${valueText(values[i] ?? [], 4)}`);
  const digits = Math.max(
    ...Array.from(given, (value, i) => digitsApart([value, wanted[i] ?? wanted[0]], 4)).filter((each) => each < 12),
    4,
  );
  const yours = given.every(Number.isFinite) ? `gives ${valueText(given, digits)}` : "has no value";
  const shape = given.length > wanted.length ? " Yours has a number for each row, but one number is wanted." : "";
  return `${point.length > 0 ? `At ${allOf(point)}, yours` : "Yours"} ${yours}, and the right value is ${valueText(wanted, digits)}.${shape}`;
}
