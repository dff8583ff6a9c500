// What the student has said about how to read a file.
import type { Ambiguity } from "../../../data/read/findings.ts";
import type { ReadOptions } from "../../../data/read/options.ts";

/** Options by column name or by row, to which a change adds. */
const itemised = ["types", "decimals", "keepCase", "mergeSpellings", "rows"];

/** Each of these changes what the columns are called, so that what was said about them no longer applies. */
const renaming = ["sheet", "separator", "encoding", "headerRow"];

export class ImportChoices {
  options: ReadOptions;
  /** A question that is answered stays in view, although the reader no longer asks it. */
  readonly #answered = new Map<string, { question: Ambiguity; answer: number }>();
  readonly #fixed: ReadOptions;

  constructor(fixed: ReadOptions = {}) {
    this.options = this.#fixed = fixed;
  }

  change(changes: ReadOptions): void {
    const names = Object.keys(changes);
    let kept = Object.entries(this.options);
    if (names.some((name) => renaming.includes(name))) {
      const stale = [...itemised, ...(names.includes("sheet") ? ["headerRow"] : [])];
      kept = kept.filter(([name]) => !stale.includes(name));
      this.#answered.clear();
    }
    const before = { ...this.#fixed, ...Object.fromEntries(kept) };
    const merged = Object.entries(changes).map(([name, value]) => [
      name,
      itemised.includes(name) ? { ...Reflect.get(before, name), ...value } : value,
    ]);
    this.options = { ...before, ...Object.fromEntries(merged) };
  }

  answer(question: Ambiguity, answer: 0 | 1): void {
    this.change(question.answers[answer].options);
    this.#answered.set(question.id, { question, answer });
  }

  /** The reader's questions and the answered ones, each with the answer in force, if there is one. */
  among(asked: Ambiguity[]): { question: Ambiguity; answer: number | undefined }[] {
    const open = asked.filter(({ id }) => !this.#answered.has(id));
    return [
      ...this.#answered.values(),
      ...open.map((question) => ({ question, answer: question.isOpen ? undefined : 0 })),
    ].sort((a, b) => a.question.id.localeCompare(b.question.id));
  }
}
