// The numbers in a piece of text or TeX, and whether one of them is an answer.
import { agrees, meaningsOf, type Tolerance } from "../../exercise/typed.ts";

const numeral = /(?<![\p{L}\d._])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]?\d+)?(?: ?%)?/gu;

/** As it reads, without markup, subscripts or powers. */
export const readable = (text: string): string =>
  text
    .replace(/\\html\w+\{[^}]*\}|\\(?:begin|end)\{\w+\}/g, "")
    .replace(/\{([,-])\}/g, "$1")
    .replace(/\{\\times\}10\^\{(-?\d+)\}/g, "e$1")
    .replace(/ × 10([⁻⁰¹²³⁴-⁹]+)/g, (_, power: string) => `e${power.normalize("NFKC").replace("−", "-")}`)
    .replace(/[_^](?:\{\d+\}|\d)/g, "")
    .replace(/\\%/g, "%")
    .replace(/\\hat ?\{?(\w)\}?/g, "$1\u0302")
    .replace(/\\cdot|\\times/g, "×")
    .replace(/\\(?:text\w*|math\w+|[td]?frac|left|right|quad|qquad|,|;|!| )|[{}$]/g, " ")
    .replace(/\\(\p{L}+)/gu, " $1 ")
    .replace(/\s+/g, " ")
    .trim();

export const numeralsIn = (text: string): string[] => text.match(numeral) ?? [];

/** The text with its numbers taken out, which is alike in every variant. */
export const patternOf = (text: string): string => text.replace(numeral, "#").replace(/[-−+()\s]/g, "");

/** It is the answer to all its digits, with or without a sign or a per cent, and typing it would earn the marks. */
export function gives(written: string, answer: number, tolerance: Tolerance): boolean {
  const [own, truth] = [meaningsOf(written.replace(/[,%]/g, ""))[0], Math.abs(answer)];
  if (!own) return false;
  const scales = written.endsWith("%") ? [1, 0.01] : own.value < 1 && own.digits > 1 ? [1, 100] : [1];
  return scales.some((scale) => {
    const typed = { ...own, value: scale * own.value };
    return Math.abs(typed.value - truth) <= scale * own.slack * (1 + 1e-9) && agrees(typed, truth, tolerance);
  });
}
