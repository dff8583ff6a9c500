// When two phrases count as the same. One wrong letter does not: “L1” is not “L2”.

/** Without letter case, accents, punctuation or plurals, and with -ise for -ize. A minus sign or a decimal point in a number stays. */
export const wordsOf = (phrase: string): string[] =>
  (
    phrase
      .normalize("NFKD")
      .replace(/(?<=[a-z])\p{M}+|['’]/giu, "")
      .replace(/−/g, "-")
      .toLowerCase()
      .match(/(?:(?<![\p{L}\p{N}])-(?=\d))?(?:[\p{L}\p{M}\p{N}+]|\.(?=\d))+/gu) ?? []
  ).map((word) => word.replace(/([iy])z(?=e|ing|ation)/g, "$1s").replace(/(?<=[a-z]{3})s$/, ""));

/** Also without an article in front, or spaces: “the cross validation” is “cross-validation”. */
export function keyOf(phrase: string): string {
  const words = wordsOf(phrase);
  return words.slice(words.length > 1 && ["a", "an", "the"].includes(words[0] ?? "") ? 1 : 0).join("");
}

export const isAmong = (phrase: string, others: string[]): boolean =>
  others.some((other) => keyOf(other) === keyOf(phrase));
