// Ticking a feature edits a formula's text, so that the two stay in step and what was typed stays as it was.
import { namesIn, rName, tokensOf } from "../engine/formulas.ts";

interface Term {
  sign: "+" | "-";
  text: string;
}

/** What the outermost + and − join. */
export function termsOf(formula: string): Term[] {
  const terms: Term[] = [];
  let [depth, start, sign]: [number, number, Term["sign"]] = [0, 0, "+"];
  for (const { text, at } of [...tokensOf(formula), { text: "", at: formula.length }]) {
    depth += Number(text === "(") - Number(text === ")");
    if (text !== "" && (depth > 0 || (text !== "+" && text !== "-"))) continue;
    terms.push({ sign, text: formula.slice(start, at).trim() });
    [start, sign] = [at + 1, text === "-" ? "-" : "+"];
  }
  return terms.filter(({ text }) => text !== "");
}

export const written = (terms: Term[]): string =>
  terms
    .map(({ sign, text }) => `${sign} ${text}`)
    .join(" ")
    .replace(/^\+ /, "") || "1";

const hasDot = (text: string): boolean => tokensOf(text).some((token) => token.text === ".");

const removes = ({ sign, text }: Term, column: string): boolean =>
  sign === "-" && tokensOf(text).length === 1 && namesIn(text)[0] === column;

/** The columns that a formula uses. `features` are those that a dot stands for. */
export function columnsIn(formula: string, features: string[]): string[] {
  const used = new Set<string>();
  const plain = new Set<string>();
  for (const { sign, text } of termsOf(formula)) {
    const names = [...(hasDot(text) ? features : []), ...namesIn(text)];
    const isPlain = tokensOf(text).length === 1;
    for (const name of names) {
      if (sign === "+") (isPlain ? plain : used).add(name);
      else if (isPlain) plain.delete(name);
    }
  }
  return [...new Set([...plain, ...used])];
}

export function ticked(formula: string, column: string, features: string[]): string {
  const terms = termsOf(formula).filter((term) => !removes(term, column) && (term.text !== "1" || term.sign === "-"));
  if (columnsIn(written(terms), features).includes(column)) return written(terms);
  return written([...terms, { sign: "+", text: rName(column) }]);
}

/** Every term that has the column goes. Any other column in such a term stays, by itself. */
export function unticked(formula: string, column: string, features: string[]): string {
  const isWithinTerm = termsOf(formula).some(({ text }) => text !== "." && hasDot(text));
  const terms = termsOf(isWithinTerm ? spelledOut(formula, features) : formula).filter(
    ({ text }) => !namesIn(text).includes(column),
  );
  if (columnsIn(written(terms), features).includes(column)) terms.push({ sign: "-", text: rName(column) });
  const others = columnsIn(formula, features).filter((name) => name !== column);
  return others.reduce(
    (text, name) => (columnsIn(text, features).includes(name) ? text : ticked(text, name, features)),
    written(terms),
  );
}

/** That is done in the page, which must not stall before the engine has had its chance to refuse. */
export const canBeSpelledOut = (formula: string): boolean =>
  formula.length <= 20_000 && tokensOf(formula).filter(({ text }) => text === ".").length <= 10;

/** With each dot written out, since R's would take in the columns that are no features. */
export function spelledOut(formula: string, features: string[], columns = features): string {
  if (!hasDot(formula)) return formula.trim() || "1";
  const all = `(${features.map(rName).join(" + ") || "1"})`;
  const terms = termsOf(formula).flatMap(({ sign, text }): Term[] => {
    if (text === ".") return features.map((name) => ({ sign, text: rName(name) }));
    const dots = tokensOf(text).filter((token) => token.text === ".");
    return [{ sign, text: dots.reduceRight((whole, { at }) => whole.slice(0, at) + all + whole.slice(at + 1), text) }];
  });
  // A column that is only taken out again must not cost the rows that lack it.
  const isTakenOut = (term: Term, i: number): boolean =>
    term.sign === "+" && terms.slice(i).some(({ sign, text }) => sign === "-" && text === term.text);
  const isSpent = (term: Term): boolean =>
    term.sign === "-" &&
    columns.some((name) => removes(term, name)) &&
    !terms.some(
      (other) =>
        other.sign === "+" && other.text !== term.text && namesIn(other.text).includes(namesIn(term.text)[0] ?? ""),
    );
  return written(terms.filter((term, i) => !isTakenOut(term, i) && !isSpent(term)));
}
