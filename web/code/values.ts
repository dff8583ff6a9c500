// Values as R and Python write them.
import { columnOf, labelsOf, type Table } from "../data/table.ts";
import { rName } from "../engine/formulas.ts";

export type Language = "r" | "python";

/** Source text in each language. */
export type Code = Record<Language, string>;

/** Text is quoted, and a missing label is null. */
export type Literal = number | boolean | string | ArrayLike<number> | readonly (string | null)[];

export const asCode = (text: string): Code => ({ r: text, python: text });

/** Anyone's text, for a comment. */
export const onOneLine = (text: string): Code => asCode(text.replace(/\s+/g, " "));

/** R and Python both read JSON's strings. */
export const quoted = (text: string): string => JSON.stringify(text);

/** With commas between, and broken into lines if they are many. */
export function joined(items: string[], indent: string): string {
  const lines = [""];
  for (const item of items) {
    if (`${lines.at(-1)}${item}`.length > 92) lines.push("");
    lines[lines.length - 1] += `${item}, `;
  }
  const text = lines
    .map((line) => line.trimEnd())
    .join(`\n${indent}`)
    .slice(0, -1);
  return lines.length > 1 ? `\n${indent}${text}` : text;
}

const spellings = {
  r: { true: "TRUE", false: "FALSE", NaN: "NA", null: "NA", open: "c(", close: ")", step: "  " },
  python: { true: "True", false: "False", NaN: "np.nan", null: "None", open: "[", close: "]", step: "    " },
};

/** `indent` is that of the line on which it starts. */
export function written(language: Language, value: Literal | null, indent = ""): string {
  const spelling = spellings[language];
  if (typeof value === "string") return quoted(value);
  if (typeof value === "number") return Number.isNaN(value) ? spelling.NaN : String(value);
  if (typeof value === "boolean" || value === null) return spelling[`${value}`];
  const items = Array.from(value as ArrayLike<number | string | null>, (item) => written(language, item));
  return spelling.open + joined(items, indent + spelling.step) + spelling.close;
}

/** A data frame. In R its categories have the levels that they have in `levelsFrom`. */
export function frameIn(language: Language, table: Table, levelsFrom = table): string {
  const columns = table.columns.map(({ name, values }) => {
    const [cells, areNumbers] = [written(language, values, spellings[language].step), values instanceof Float64Array];
    if (language === "python") return `    ${quoted(name)}: ${areNumbers ? `np.array(${cells}, float)` : cells},\n`;
    if (areNumbers) return `  ${rName(name)} = ${cells},\n`;
    return `  ${rName(name)} = factor(${cells},\n    levels = ${written("r", labelsOf(columnOf(levelsFrom, name)), "  ")}),\n`;
  });
  return language === "r"
    ? `data.frame(\n${columns.join("")}  check.names = FALSE\n)`
    : `pd.DataFrame({\n${columns.join("")}})`;
}
