// An activity's text: Markdown, with TeX between dollar signs and numbers between double braces.
import { Marked, type Token } from "marked";
import { ChalklineError } from "../data/error.ts";
import { bracketed, num, tex } from "../labs/kit/rich.ts";
import { figure, percent, short } from "../plot/figures.ts";

export interface TexToken {
  type: "tex";
  raw: string;
  tex: string;
  display: boolean;
}

// As in Pandoc, so that "$5 and $6" is not a formula.
const texPattern = /\$\$((?:\\.|[^$\\])+)\$\$|\$(?!\s)((?:\\.|[^$\\])+)(?<!\s)\$(?!\d)/s;
const texAtStart = new RegExp(`^(?:${texPattern.source})`, "s");
const texOrProse = new RegExp(`${texPattern.source}|\\$?(?:\\\\.|[^$])*`, "gs");
const placeholder = /\{\{([^{}:]+)(?::([^{}]*))?\}\}/g;

const markdown = new Marked({
  extensions: [
    {
      name: "tex",
      level: "inline",
      start: (source) => source.search(/(?<!\\)\$/),
      tokenizer(source): TexToken | undefined {
        const match = texAtStart.exec(source);
        return match ? { type: "tex", raw: match[0], tex: match[1] ?? match[2] ?? "", display: !!match[1] } : undefined;
      },
    },
  ],
});

export const tokensOf = (text: string): Token[] => markdown.lexer(text);

export function eachToken(text: string, visit: (token: Token) => void): void {
  markdown.walkTokens(tokensOf(text), visit);
}

/** The term that a link such as `[residuals](#residual)` asks to have defined. */
export const termIn = (href: string): string | undefined => (href.startsWith("#") ? href.slice(1) : undefined);

export const isWebLink = (href: string): boolean => /^https?:\/\//i.test(href);

export const formulasIn = (text: string): string[] =>
  Array.from(text.matchAll(placeholder), ([, formula = ""]) => formula);

function written(value: number, style: string, inTex: boolean): string {
  if (style === "%") return inTex ? tex`${percent(value)}`.tex : percent(value).replace(" ", "\u00a0");
  if (/^[1-9]$/.test(style)) return inTex ? num(value, Number(style)).tex : figure(value, Number(style));
  if (style !== "" && style !== "()")
    throw new ChalklineError("activity", `After the colon must come a number of digits, % or (), not “${style}”.`);
  if (!inTex) return style && value < 0 ? `(${short(value, 4)})` : short(value, 4);
  const number = tex`${Math.abs(value) < 1e4 ? Number(value.toPrecision(4)) : Math.round(value)}`;
  return (style ? bracketed(number) : number).tex;
}

/** The text with each `{{formula}}` worked out. */
export async function filled(text: string, work: (formula: string) => Promise<number>): Promise<string> {
  const values = new Map<string, number>();
  for (const formula of formulasIn(text)) values.set(formula, await work(formula));
  return text.replace(texOrProse, (part, display?: string, inline?: string) =>
    part.replace(placeholder, (_, formula: string, style = "") =>
      written(values.get(formula) as number, style.trim(), (display ?? inline) !== undefined),
    ),
  );
}
