// Values that outlast a reload, with any tables in them stored once, apart.
import { contentId } from "../data/content.ts";
import type { OwnColumn } from "../data/own.ts";
import { resolved, withReferences } from "./references.ts";
import { dropRows, fetchRows, heldRows, holdRows } from "./sealed-rows.ts";
import { namesRemembered, recallText, rememberText } from "./tab-storage.ts";

/** It fires `change` when `isSaving` or `isSafe` may have. */
export class Records extends EventTarget {
  /** False once the browser has refused to store something. */
  isSafe = true;
  readonly #prefix: string;
  readonly #saving = new Set<Promise<boolean>>();
  readonly #awaited = new WeakSet<Promise<boolean>>();

  /** Each page, frame and embedded lab of a tab has a scope of its own. */
  constructor(scope: string) {
    super();
    this.#prefix = `${JSON.stringify(scope)} `;
  }

  get #names(): string[] {
    return namesRemembered().filter((name) => name.startsWith(this.#prefix));
  }

  get isSaving(): boolean {
    return this.#saving.size > 0;
  }

  /** Fetches the rows that the records refer to. `load` needs that. */
  async open(): Promise<void> {
    const ids = this.#names.flatMap((name) =>
      Array.from(recallText(name)?.matchAll(/"content":"(\w{32})"/g) ?? [], ([, id]) => id as string),
    );
    await Promise.all([...new Set(ids)].map(fetchRows));
  }

  load(name: string): unknown {
    return resolved(recallText(this.#prefix + name) ?? "null", heldRows) ?? undefined;
  }

  /** `undefined` forgets. */
  save(name: string, value: unknown): void {
    const text = withReferences(value, (columns) => this.#hold(columns));
    if (rememberText(this.#prefix + name, text) || !this.isSafe) return;
    this.isSafe = false;
    this.dispatchEvent(new Event("change"));
  }

  /** The names that begin so. */
  under(start: string): string[] {
    return this.#names.map((name) => name.slice(this.#prefix.length)).filter((name) => name.startsWith(start));
  }

  /** Forgets each record that has this text in it. */
  dropMentioning(text: string): void {
    for (const name of this.#names) if (recallText(name)?.includes(text)) rememberText(name, undefined);
  }

  /** Removes the rows from the browser, unless some record of the tab still needs them. */
  async release(columns: OwnColumn[]): Promise<void> {
    const id = contentId(columns);
    if (!namesRemembered().some((name) => recallText(name)?.includes(id))) await dropRows(id);
  }

  async #hold(columns: OwnColumn[]): Promise<void> {
    const stored = holdRows(columns);
    if (this.#awaited.has(stored)) return;
    this.#awaited.add(stored);
    this.#saving.add(stored);
    if (!(await stored)) this.isSafe = false;
    this.#saving.delete(stored);
    this.dispatchEvent(new Event("change"));
  }
}
