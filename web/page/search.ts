import type { Lab } from "../labs/kit/definition/lab.ts";

/** Without case, accents or punctuation, and with American endings as British ones. */
const wordsIn = (text: string): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/iz(?=e|ing|ation)/g, "is")
    .match(/[a-z0-9]+/g) ?? [];

/** Every word of the query starts a word of the text, or the query starts it when both are run together. */
function matches(query: string[], text: string): boolean {
  const words = wordsIn(text);
  return (
    query.every((part) => words.some((word) => word.startsWith(part) || `${word}s` === part)) ||
    words.join("").startsWith(query.join(""))
  );
}

export interface Found {
  lab: Lab;
  /** Those that the query matches. */
  terms: string[];
}

/** Labs that match by their name come first. */
export function search(labs: Lab[], text: string): Found[] {
  const query = wordsIn(text);
  const all = labs.map((lab) => ({
    lab,
    terms: query.length > 0 ? lab.about.terms.split(", ").filter((term) => matches(query, term)) : [],
  }));
  const named = all.filter(({ lab }) => matches(query, lab.about.title));
  return [
    ...named,
    ...all.filter((each) => !named.includes(each) && (each.terms.length > 0 || matches(query, each.lab.about.summary))),
  ];
}
