// An activity's Markdown as the fields of its stored form, and the way back from a field to its line.
import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, visit } from "yaml";
import {
  type LineFault,
  lineAt,
  type Outline,
  outlineOf,
  proseOf,
  type Section,
  type Span,
  withPlainLines,
} from "./outline.ts";

export type Fields = Record<string, unknown>;

export type Path = (string | number)[];

/** A step without an id is known by its title, so that another can be put before it. */
export const usualId = (titles: string[], index: number): string =>
  titles.indexOf(titles[index] ?? "") === index && titles[index] ? titles[index] : `${index + 1} ${titles[index]}`;

const quoting = "Put the whole value in single quotation marks, as in '{{a}} is: $\\theta$'.";

/** For the slips that prose and TeX invite. */
const advice: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: `There is a colon within a value, or a line is indented wrongly. For a colon: ${quoting}`,
  BAD_DQ_ESCAPE: `A backslash cannot stand between double quotation marks. ${quoting}`,
  TAB_AS_INDENT: "Indent with spaces, and not with tabs.",
  DUPLICATE_KEY: "This field is given twice.",
  UNEXPECTED_TOKEN: `A value starts with a sign that YAML reads as its own, or has one within braces. ${quoting}`,
  BAD_ALIAS: `A value starts with *, which YAML reads as its own. ${quoting}`,
};

export class Source {
  readonly text: string;
  readonly outline: Outline;
  /** What keeps it from being read at all. */
  readonly faults: LineFault[];
  readonly stored: Fields & { steps: Fields[] };
  readonly #documents = new Map<Span, Document>();

  constructor(given: string) {
    const text = withPlainLines(given);
    const outline = outlineOf(text);
    [this.text, this.outline, this.faults] = [text, outline, [...outline.faults]];
    const titles = outline.steps.map(({ title }) => title);
    const steps = outline.steps.map((section, i): Fields => {
      const [fields, prose] = [this.#fieldsIn(section.block?.yaml), proseOf(text, section)];
      if (prose && "text" in fields)
        this.#fault(section.whole[0], "This step has prose, and a field “text” too. Keep one of them.");
      return { id: usualId(titles, i), title: section.title, text: prose, ...fields };
    });
    const front = this.#fieldsIn(outline.front);
    if ("steps" in front)
      this.#fault(0, "Steps do not go in the front matter. Begin each with a heading such as “## Its title”.");
    this.stored = {
      activity: 1,
      ...(outline.title !== undefined && { title: outline.title }),
      ...(outline.recap && { recap: proseOf(text, outline.recap) }),
      ...front,
      steps,
    };
  }

  #fault(offset: number, cause: string): void {
    const line = lineAt(this.text, offset);
    if (this.faults.every((other) => other.line !== line)) this.faults.push({ line, cause });
  }

  #fieldsIn(span: Span | undefined): Fields {
    if (!span) return {};
    const document = parseDocument(this.text.slice(...span), { prettyErrors: false, logLevel: "error" });
    const before = this.faults.length;
    const fault = (offset: number | undefined, cause: string): void => this.#fault(span[0] + (offset ?? 0), cause);
    this.#documents.set(span, document);
    // What follows the first error is mostly its echo.
    for (const { pos, code, message } of document.errors.slice(0, 1))
      fault(pos[0], advice[code] ?? `The YAML cannot be read. ${message}.`);
    if (this.faults.length > before) return {};
    visit(document, {
      Pair: (_, { key }) =>
        void (isMap(key) && fault(key.range?.[0], `A value that starts with {{ needs quotation marks. ${quoting}`)),
      Alias: (_, alias) => void (alias.resolve(document) || fault(alias.range?.[0], advice.BAD_ALIAS as string)),
      // YAML would drop the ! and its word, and so turn a condition round.
      Scalar: (_, { tag, range }) =>
        void (
          tag?.startsWith("!") && fault(range?.[0], `A value that starts with ! needs quotation marks. ${quoting}`)
        ),
    });
    if (document.contents && !isMap(document.contents))
      fault(0, "Each line here must give a field, as in “title: Lines”.");
    try {
      return this.faults.length > before ? {} : (document.toJS() ?? {});
    } catch {
      fault(0, "Its aliases repeat too much.");
      return {};
    }
  }

  /** The section that a path into `stored` leads to, if any; that section's YAML; and the rest of the path. */
  #placeOf(path: Path): [Section | undefined, Span | undefined, Path] {
    const section = path[0] === "steps" ? this.outline.steps[Number(path[1])] : undefined;
    if (section) return [section, section.block?.yaml, path.slice(2)];
    return [path[0] === "recap" ? this.outline.recap : undefined, this.outline.front, path];
  }

  /** A number as it was written, such as 0.50. */
  spellingAt(path: Path): string | undefined {
    const [, span, rest] = this.#placeOf(path);
    const node = span && this.#documents.get(span)?.getIn(rest, true);
    return isScalar(node) ? node.source : undefined;
  }

  /** That of the field, or of the nearest one around it. Within the field, that of `fragment`. */
  lineOf(path: Path, fragment = ""): number {
    const [section, yaml, rest] = this.#placeOf(path);
    let node: unknown = yaml && this.#documents.get(yaml)?.contents;
    let span: Span | undefined;
    for (const key of rest) {
      const pair = isMap(node) ? node.items.find((each) => String(each.key) === String(key)) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const first = pair?.key ?? node;
      if (!yaml || !isNode(first)) break;
      span = [yaml[0] + (first.range?.[0] ?? 0), yaml[0] + ((isNode(node) ? node : first).range?.[1] ?? 0)];
    }
    const [from, to] = span ?? section?.whole ?? [0, 0];
    const within = fragment ? this.text.slice(from, to).search(literally(fragment)) : -1;
    return lineAt(this.text, from + Math.max(0, within));
  }
}

/** As a whole word, where it is one. */
const literally = (fragment: string): RegExp => new RegExp(`(?<!\\w)${fragment.replace(/\W/g, "\\$&")}(?!\\w)`);
