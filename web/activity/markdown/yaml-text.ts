// Writing YAML that reads well, and changing YAML that someone wrote without touching the rest of it.
import { Document, isCollection, isMap, isNode, isScalar, isSeq, type Node, parseDocument, visit } from "yaml";
import { differ } from "../../scene/scene.ts";
import { isFields } from "./schema-walk.ts";

const width = 110;

const isPlain = (value: unknown): boolean =>
  typeof value !== "object" || value === null || (Array.isArray(value) && value.every(isPlain));

const isSentences = (value: unknown): boolean =>
  Array.isArray(value) && value.some((each) => / .* /.test(String(each)));

/** A short list or object of plain values takes one line, and a long text is folded. */
export function yamlOf(value: unknown, column = 0): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, (_, node, path) => {
    const room = width - column - path.length - 12;
    if (isScalar(node) && typeof node.value === "string" && node.value.includes("\n")) node.type = "BLOCK_LITERAL";
    else if (isScalar(node) && String(node.value).length > room) node.type = "BLOCK_FOLDED";
    if (!isCollection(node) || path.length < 2) return;
    const plain = node.toJSON();
    const isFlat = Object.values(plain).every(isPlain) && !JSON.stringify(plain).includes("\\n") && !isSentences(plain);
    node.flow = isFlat && new Document(plain, { flow: true }).toString({ lineWidth: 0 }).length < room;
  });
  const text = document.toString({ lineWidth: width - column, minContentWidth: 0, singleQuote: true });
  return text.replace(/\n(?=.)/g, `\n${" ".repeat(column)}`).replace(/\n$/, "");
}

type Edit = [from: number, to: number, text: string];

class Patch {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  #lineStart(offset: number): number {
    return this.#text.lastIndexOf("\n", offset - 1) + 1;
  }

  /** Before any comment or empty line that follows it. */
  #endOf(node: Node): number {
    const last: unknown = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
    const inner = isNode(last) ? last : (last as { value?: unknown } | undefined)?.value;
    return isNode(inner) ? this.#endOf(inner) : this.#text.slice(0, node.range?.[1]).trimEnd().length;
  }

  #lineEnd(offset: number): number {
    return `${this.#text}\n`.indexOf("\n", offset);
  }

  /** An entry of a block: from its key or its dash to the end of its value. */
  #entry(from: number, last: Node, value: unknown) {
    const [start, to] = [this.#lineStart(from), this.#endOf(last)];
    const column = from - start;
    return {
      value,
      replaced: (entry: unknown): Edit => [from, to, yamlOf(entry, column)],
      /** Nothing if it shares its line with the dash of a list. */
      removed: (): Edit | undefined =>
        this.#text.slice(start, from).trim() ? undefined : [start, this.#lineEnd(to) + 1, ""],
      followedBy: (entry: unknown): Edit => {
        const end = this.#lineEnd(to) + 1;
        return [end, end, `${" ".repeat(column)}${yamlOf(entry, column)}\n`];
      },
      precededBy: (entry: unknown): Edit => [start, start, `${" ".repeat(column)}${yamlOf(entry, column)}\n`],
    };
  }

  /** Nothing if the node must be written afresh. */
  editsOf(node: unknown, old: unknown, now: unknown): Edit[] | undefined {
    if (!isCollection(node) || node.flow || Object.keys(now ?? {}).length === 0) return undefined;
    const edits: (Edit | undefined)[] = [];
    if (isMap<Node, Node>(node) && isFields(old) && isFields(now)) {
      const entries = new Map(
        node.items.map(({ key, value }) => [String(key), this.#entry(key.range?.[0] ?? 0, value ?? key, value)]),
      );
      for (const key of Object.keys({ ...old, ...now }).filter((each) => differ(old[each], now[each]))) {
        const [entry, own] = [entries.get(key), { [key]: now[key] }];
        if (!(key in now)) edits.push(...(entry ? [entry.removed()] : []));
        else if (entry) edits.push(...(this.editsOf(entry.value, old[key], now[key]) ?? [entry.replaced(own)]));
        else edits.push([...entries.values()].at(-1)?.followedBy(own));
      }
    } else if (isSeq<Node>(node) && Array.isArray(old) && Array.isArray(now)) {
      const entries = node.items.map((item) =>
        this.#entry(this.#text.lastIndexOf("-", (item.range?.[0] ?? 0) - 1), item, item),
      );
      let kept = 0;
      while (kept < Math.min(old.length, now.length) && !differ(old.at(-1 - kept), now.at(-1 - kept))) kept++;
      const [from, to] = [old.length - kept, now.length - kept];
      for (let i = 0; i < Math.max(from, to); i++) {
        const [entry, own] = [entries[i], [now[i]]];
        if (i >= to) edits.push(entry?.removed());
        else if (i >= from) edits.push(from > 0 ? entries[from - 1]?.followedBy(own) : entries[0]?.precededBy(own));
        else if (differ(old[i], now[i]))
          edits.push(...(this.editsOf(entry?.value, old[i], now[i]) ?? [entry?.replaced(own)]));
      }
    } else return undefined;
    return edits.includes(undefined) ? undefined : (edits as Edit[]);
  }
}

/** `text`, which stands for `old`, changed to stand for `now`. It ends with a new line, unless it is empty. */
export function patched(text: string, old: object, now: object): string {
  if (!differ(old, now)) return text;
  const edits = new Patch(text).editsOf(parseDocument(text).contents, old, now);
  if (!edits) return Object.keys(now).length > 0 ? `${yamlOf(now)}\n` : "";
  // From the end, so that the offsets still hold. Of two at one place, the earlier made stands first.
  return edits
    .toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
    .reduceRight((whole, [from, to, part]) => whole.slice(0, from) + part + whole.slice(to), text);
}
