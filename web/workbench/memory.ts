import { fingerprint } from "../engine/remote.ts";

/** The latest so many answers, each under the values that it was worked out from. */
export class Memory {
  readonly #answers = new Map<string, unknown>();
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  known<T>(question: unknown[]): T | undefined {
    return this.#answers.get(fingerprint(question)) as T | undefined;
  }

  async answer<T>(question: unknown[], work: () => Promise<T>): Promise<T> {
    const key = fingerprint(question);
    const answer = this.#answers.has(key) ? (this.#answers.get(key) as T) : await work();
    this.#answers.delete(key);
    this.#answers.set(key, answer);
    if (this.#answers.size > this.#size) this.#answers.delete(this.#answers.keys().next().value as string);
    return answer;
  }
}
