// Formulas and sentences with numbers in them. Whatever is put in as a string stays plain text.
import { grouped, type Rounded, round, roundShort, short } from "./numbers.ts";

export interface Tex {
  tex: string;
}

export type Prose =
  string | Tex | { strong: Prose } | { code: string; isWrong?: boolean } | { term: string; text: Prose } | Prose[];

const spelled: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "-": "{-}",
};

const textTex = (text: string): string =>
  `\\text{${text.replace(/[\\^~{}$&#_%-]/g, (sign) => spelled[sign] ?? `\\${sign}`).replace(/[\p{C}\p{M}]/gu, "")}}`;

function numberTex({ digits, exponent }: Rounded): Tex {
  const plain = digits.replace("−", "-").replaceAll(",", "{,}").replace("∞", "\\infty ").replace("–", "\\text{–}");
  return { tex: exponent === undefined ? plain : `${plain}{\\times}10^{${exponent}}` };
}

/** A number to `significant` digits, or to `decimals` places if that shows more. */
export const num = (value: number | undefined, significant?: number, decimals?: number): Tex =>
  numberTex(round(value, significant, decimals));

/** A coefficient, with the digits that it takes to check a prediction by hand. */
export const coefficient = (value: number | undefined): Tex => num(value, 4, 3);

/** "+ 2" or "− 2", to follow another term. */
export const signed = ({ tex }: Tex): Tex => ({ tex: tex.startsWith("-") ? `{}${tex}` : `{}+${tex}` });

/** In brackets if it is negative, to follow an operator. */
export const bracketed = ({ tex }: Tex): Tex => ({ tex: tex.startsWith("-") ? `(${tex})` : tex });

export function tex(strings: TemplateStringsArray, ...values: (Tex | string | number)[]): Tex {
  const source = (value: Tex | string | number): string => {
    if (typeof value === "string") return textTex(value);
    return typeof value === "number" ? numberTex(roundShort(value)).tex : value.tex;
  };
  return { tex: String.raw(strings, ...values.map(source)) };
}

export const joined = (parts: Tex[], separator = ""): Tex => ({ tex: parts.map((part) => part.tex).join(separator) });

/** Ties part of a formula to the marks that have the same term. */
export const highlight = (term: string, part: Tex): Tex => ({ tex: `\\htmlData{term=${term}}{${part.tex}}` });

/** Gives the terms inside it the colour of their marks, where that is not the accent. */
export const inked = (ink: "ink" | "warn" | "right", part: Tex): Tex => ({
  tex: `\\htmlData{ink=${ink}}{${part.tex}}`,
});

export const matrix = (rows: Tex[][]): Tex =>
  tex`\begin{bmatrix}${joined(
    rows.map((row) => joined(row, "&")),
    "\\\\",
  )}\end{bmatrix}`;

/** For our own text, in which $…$ is TeX and **…** is bold. */
export const fixedProse = (text: string): Prose[] =>
  text.split(/(\$[^$]+\$|\*\*[^*]+\*\*)/).map((part, i) => {
    if (i % 2 === 0) return part.replace(/\s+/g, " ");
    return part.startsWith("$") ? { tex: part.slice(1, -1) } : { strong: part.slice(2, -2) };
  });

/** A sentence. Its values stay plain text. */
export function prose(strings: TemplateStringsArray, ...values: (Prose | number)[]): Prose {
  const filled = values.map((value) => (typeof value === "number" ? short(value) : value));
  return strings.raw.flatMap((text, i) => [...fixedProse(text), filled[i] ?? ""]);
}

export const strong = (text: Prose): Prose => ({ strong: text });

/** “a, b and c”, however many there are. */
export const allOf = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : nouns}`;
