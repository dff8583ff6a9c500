// An activity's text: Markdown, with TeX in it and numbers between double braces.
import { lexer, type Token, walkTokens } from "marked";
import { ChalklineError } from "../data/error.ts";
import { figure, percent, short } from "../text/numbers.ts";
import { bracketed, num, tex } from "../text/rich.ts";

export interface Formula {
  tex: string;
  display: boolean;
}

const ways = [
  /(?<code>(?<ticks>`+)[^`].*?(?<!`)\k<ticks>(?!`))/,
  /\$\$(?<doubled>(?:\\.|[^$\\])+)\$\$/,
  /\\\[(?<squared>.+?)\\\]/,
  /\\begin\{(?<name>align|equation|gather)\*?\}(?<environment>.+?)\\end\{\k<name>\*?\}/,
  /\\\((?<rounded>.+?)\\\)/,
  // As in Pandoc, so that "$5 and $6" is not a formula; nor is "($) against size ($)".
  /\$(?![\s),.])(?<single>(?:\\.|[^$\\])+)(?<!\s)\$(?!\d)/,
  /\$ (?=[^$]*[\\^_])(?<spaced>[^$\n]+) \$/,
  /(?:\\.|.)[^`$\\]*/,
];

/** Matches each piece of code, of TeX, and of the prose between them. */
const piece = new RegExp(ways.map(({ source }) => source).join("|"), "gs");

const placeholder = /\{\{([^{}:\\]+)(?::([^{}\\]*))?\}\}/g;

function formulaOf({
  doubled,
  squared,
  name,
  environment,
  rounded,
  single,
  spaced,
}: Partial<Record<string, string>>): Formula | undefined {
  const inline = rounded ?? single ?? spaced;
  if (inline) return { tex: inline, display: false };
  const lines = name === "align" ? "aligned" : "gathered";
  const display = doubled ?? squared ?? (environment && `\\begin{${lines}}${environment}\\end{${lines}}`);
  return display ? { tex: display, display: true } : undefined;
}

function withPieces(text: string, change: (piece: string, formula: Formula | undefined) => string): string {
  return Array.from(text.matchAll(piece), ({ 0: whole, groups = {} }) =>
    groups.code ? whole : change(whole, formulaOf(groups)),
  ).join("");
}

/** Stands for a formula while Markdown is read, which would take its * | and - for its own. */
const stand = { open: "\ue000", close: "\ue001", pattern: /\ue000(\d+)\ue001/ };

export class Markup {
  readonly tokens: Token[];
  readonly formulas: Formula[] = [];

  constructor(text: string) {
    const masked = withPieces(text.replaceAll(stand.open, ""), (prose, formula) =>
      formula ? stand.open + (this.formulas.push(formula) - 1) + stand.close : prose,
    );
    // A term may have spaces, which Markdown allows only in angle brackets.
    this.tokens = lexer(masked.replace(/\]\((#[^()<>\n]+)\)/g, "](<$1>)"));
  }

  /** The text of a token, with its formulas back in their places. */
  parts(text: string): (string | Formula)[] {
    return text.split(stand.pattern).map((part, i) => (i % 2 === 0 ? part : (this.formulas[Number(part)] ?? "")));
  }

  walk(visit: (token: Token) => void): void {
    walkTokens(this.tokens, visit);
  }
}

/** The term that a link such as `[residuals](#residual)` asks to have defined. */
export const termIn = (href: string): string | undefined => (href.startsWith("#") ? href.slice(1) : undefined);

export const isWebLink = (href: string): boolean => /^(https?:\/\/|mailto:)/i.test(href);

export function formulasIn(text: string): string[] {
  const found: string[] = [];
  withPieces(text, (part) => {
    for (const [, formula = ""] of part.matchAll(placeholder)) found.push(formula);
    return part;
  });
  return found;
}

function inProse(value: number, style: string): string {
  if (style === "%") return percent(value).replace(" ", "\u00a0");
  if (/^[1-9]$/.test(style)) return figure(value, Number(style));
  const text = Math.abs(value) >= 1000 && !Number.isInteger(value) ? figure(value) : short(value, 4);
  return style && value < 0 ? `(${text})` : text;
}

function inTex(value: number, style: string): string {
  if (style === "%") return tex`${percent(value)}`.tex;
  if (/^[1-9]$/.test(style)) return num(value, Number(style)).tex;
  const number = tex`${Math.abs(value) < 1e4 ? Number(value.toPrecision(4)) : Math.round(value)}`;
  return (style ? bracketed(number) : number).tex;
}

/** The text with each `{{formula}}` worked out. */
export async function filled(text: string, work: (formula: string) => Promise<number>): Promise<string> {
  const values = new Map<string, number>();
  for (const formula of formulasIn(text)) values.set(formula, await work(formula));
  return withPieces(text, (part, isTex) =>
    part.replace(placeholder, (_, formula: string, given = "") => {
      const [value, style] = [values.get(formula) as number, given.trim()];
      if (!/^([1-9%]|\(\))?$/.test(style))
        throw new ChalklineError("activity", `After the colon must come a number of digits, % or (), not “${style}”.`);
      // In braces, or x^{{n}} would raise only the first digit.
      return isTex ? `{${inTex(value, style)}}` : inProse(value, style);
    }),
  );
}
