// Finding a lab by any word of its name, its terms, its lesson or their definitions.
import MiniSearch from "minisearch";
import { lessonOf } from "../activity/built-in.ts";
import type { Lab } from "../lab/lab.ts";
import { glossary, keysIn } from "../text/glossary.ts";

/** Without case, accents, punctuation or a plural's s, and with American spellings as British ones. */
const wordsIn = (text: string): string[] =>
  (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/iz(?=e|ing|ation)/g, "is")
      .replaceAll("neighbor", "neighbour")
      .match(/[a-z0-9]+/g) ?? []
  ).map((word) => word.replace(/(...[^s])s$/, "$1"));

function pageOf(lab: Lab): Record<string, string> {
  const { title, terms, summary } = lab.about;
  const { steps, recap } = lessonOf(lab);
  const defined = keysIn(JSON.stringify(lab.lesson)).flatMap((key) => glossary[key] ?? []);
  return {
    id: lab.id,
    // "kmeans" should find k-means.
    title: `${title} ${title.replace(/[- ]/g, "")}`,
    terms: `${terms} ${terms.replace(/[- ]/g, "")}`,
    summary,
    lesson: [...steps.flatMap((step) => [step.title, step.text]), recap].join(" ").replace(/\{\{.*?\}\}|\\\w+/g, " "),
    glossary: defined.flatMap(({ spellings, meaning }) => [...spellings, meaning]).join(" "),
  };
}

export interface Found {
  lab: Lab;
  /** Those of its terms that have a word of the query. */
  terms: string[];
}

const mostFound = 6;

/** The best first. The index is made at the first query. */
export function searchOver(labs: Lab[]): (query: string) => Found[] {
  const index = new MiniSearch({
    fields: ["title", "terms", "summary", "lesson", "glossary"],
    tokenize: wordsIn,
    searchOptions: { boost: { title: 20, terms: 10, summary: 3, glossary: 0.5 }, prefix: true, combineWith: "AND" },
  });
  return (query) => {
    if (wordsIn(query).length === 0) return labs.map((lab) => ({ lab, terms: [] }));
    if (index.documentCount === 0) index.addAll(labs.map(pageOf));
    const exact = index.search(query);
    const results = exact.length > 0 ? exact : index.search(query, { fuzzy: (word) => word.length > 4 && 0.2 });
    return results.slice(0, mostFound).flatMap(({ id, terms: matched }) => {
      const lab = labs.find((each) => each.id === id);
      const isMatched = (term: string): boolean =>
        wordsIn(term).some((word) => word.length > 1 && matched.includes(word));
      return lab ? { lab, terms: lab.about.terms.split(", ").filter(isMatched).slice(0, 4) } : [];
    });
  };
}
