// Scripts are made from templates: .R and .py files in named parts. docs/architecture.md describes them.
import commonInPython from "./common.py";
import commonInR from "./common.R";
import { type Code, type Language, type Literal, written } from "./values.ts";

/** One part of a template, with what fills it. The parts that it names are sought in `templates`, in order. */
export interface Snippet {
  templates: Code[];
  part: string;
  values?: Values;
}

/** A function gives code, and is called only if that is used. */
export type Value = Literal | Code | Snippet | ((language: Language) => string) | undefined;
export type Values = Record<string, Value>;

const common: Code = { r: commonInR, python: commonInPython };

function linesOf(language: Language, { templates, part }: Snippet): string[] {
  for (const template of [...templates, common]) {
    const [, rest] = template[language].split(`#: part ${part}\n`);
    if (rest !== undefined)
      return (
        rest
          .split(/^#: part /m, 1)[0]
          ?.trimEnd()
          .split("\n") ?? []
      );
  }
  throw new Error(`No template has the part “${part}”.`);
}

function valueIn({ part, values = {} }: Snippet, name: string): Value {
  if (!(name in values)) throw new Error(`The part “${part}” is not given “${name}”.`);
  return values[name];
}

/** As in `classifies and not ridge and kernel = linear`. An empty list counts as false. */
const holds = (snippet: Snippet, condition: string): boolean =>
  condition.split(" and ").every((clause) => {
    const [, not, name = "", wanted] = /^(not )?(\w+)(?: = (.+))?$/.exec(clause) ?? [];
    const value = valueIn(snippet, name);
    const isSo = wanted
      ? `${value}` === wanted
      : !!(typeof value === "object" && "length" in value ? value.length : value);
    return isSo !== !!not;
  });

/** The lines that `if`, `elif` and `else` leave. */
function chosenLines(language: Language, snippet: Snippet): string[] {
  const branches: ("taken" | "seeking" | "done")[] = [];
  const isOpen = (): boolean => branches.every((branch) => branch === "taken");
  return linesOf(language, snippet).filter((line) => {
    const [, word, condition] = /^\s*#: (if|elif|else|end)\b ?(.+)?/.exec(line) ?? [];
    if (!word) return isOpen();
    const isSeeking = word === "if" ? isOpen() : branches.pop() === "seeking";
    if (word !== "end")
      branches.push(isSeeking ? (!condition || holds(snippet, condition) ? "taken" : "seeking") : "done");
    return false;
  });
}

/** One script as it is being written, from top to bottom. */
export class Script {
  readonly language: Language;
  /** Python's, gathered from all the parts. */
  readonly imports = new Set<string>();
  /** What each needed part now stands defined as. */
  readonly #defined = new Map<string, string>();

  constructor(language: Language) {
    this.language = language;
  }

  /** With what it needs in front, unless that stands already. */
  write(snippet: Snippet): string {
    const needed: string[] = [];
    const text = this.#filled(snippet, needed);
    return [...needed, text].filter(Boolean).join("\n\n");
  }

  /** The whole file, of paragraphs that have been written. */
  finish(heading: string, ...paragraphs: string[]): string {
    return `${[[heading, ...this.imports].join("\n").trim(), ...paragraphs].filter(Boolean).join("\n\n")}\n`;
  }

  #filled(snippet: Snippet, needed: string[]): string {
    const lines: string[] = [];
    for (const line of chosenLines(this.language, snippet)) {
      const [, word, part = ""] = /^\s*#: (needs|use) (.+)/.exec(line) ?? [];
      if (/^(import|from) /.test(line)) this.imports.add(line);
      else if (word === "needs") this.#define({ ...snippet, part }, needed);
      else {
        const text = word ? this.#filled({ ...snippet, part }, needed) : this.#withValues(snippet, line);
        if (text || (line === "" && lines.at(-1))) lines.push(text);
      }
    }
    return lines.join("\n").trimEnd();
  }

  #define(snippet: Snippet, needed: string[]): void {
    const text = this.#filled(snippet, needed);
    if (this.#defined.get(snippet.part) !== text) needed.push(text);
    this.#defined.set(snippet.part, text);
  }

  #withValues(snippet: Snippet, line: string): string {
    return line.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
      const value = valueIn(snippet, name);
      if (value === undefined) throw new Error(`The part “${snippet.part}” has no value for “${name}”.`);
      if (typeof value === "function") return value(this.language);
      if (typeof value !== "object" || "length" in value) return written(this.language, value, /^ */.exec(line)?.[0]);
      return "part" in value ? this.write(value) : value[this.language];
    });
  }
}

export function scriptOf(language: Language, heading: string, ...snippets: Snippet[]): string {
  const script = new Script(language);
  return script.finish(heading, ...snippets.map((snippet) => script.write(snippet)));
}
