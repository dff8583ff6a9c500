// Writing R formulas from column names and labels, whatever characters they hold.

const quoted = (text: string, mark: string): string =>
  mark + text.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`) + mark;

const reserved = /^(if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN|NA(_\w+_)?)$/;

export const rName = (column: string): string =>
  /^[a-z][\w.]*$/i.test(column) && !reserved.test(column) ? column : quoted(column, "`");

export const rText = (label: string): string => quoted(label, '"');

export const formulaOf = (target: string, ...features: string[]): string =>
  `${rName(target)} ~ ${features.map(rName).join(" + ") || "1"}`;

export interface Token {
  text: string;
  /** Where it starts. */
  at: number;
  /** The column that it would name, if it is no function, argument or constant. */
  name?: string;
}

const token =
  /`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|%\w*\/?%|\.?\d[\d.]*(?:e[-+]?\d+)?L?|[\p{L}.][\p{L}\p{M}\d._]*|\S/gu;

/** Enough of R's syntax to find and edit the names in a formula. Only the engine says what it means. */
export const tokensOf = (formula: string): Token[] =>
  Array.from(formula.matchAll(token), ({ 0: text, index: at }) => {
    if (/^`.*`$/s.test(text)) return { text, at, name: text.slice(1, -1).replace(/\\(.)/g, "$1") };
    const isWord = /^(\p{L}|\.\D)/u.test(text) && !reserved.test(text);
    return isWord && !/^\s*(\(|=(?!=))/.test(formula.slice(at + text.length)) ? { text, at, name: text } : { text, at };
  });

/** The same expression, in columns of other names. */
export const renamed = (expression: string, nameFor: (column: string) => string): string =>
  tokensOf(expression).reduceRight(
    (text, { name, at, text: { length } }) =>
      name === undefined || nameFor(name) === name
        ? text
        : text.slice(0, at) + rName(nameFor(name)) + text.slice(at + length),
    expression,
  );

export const namesIn = (formula: string): string[] => [...new Set(tokensOf(formula).flatMap(({ name }) => name ?? []))];
