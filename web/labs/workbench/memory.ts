import { ChalklineError, isPassing } from "../../data/error.ts";
import { fingerprint } from "../../engine/remote.ts";

/** Why there is no answer, for the student. */
export interface Fault {
  fault: string;
}

export const isFault = (value: unknown): value is Fault =>
  typeof value === "object" && value !== null && "fault" in value;

/** Bad input spoils one answer, and not the others on the page. */
export const attempt = <T>(answer: Promise<T>): Promise<T | Fault> =>
  answer.catch((error) => {
    if (error instanceof ChalklineError && !isPassing(error)) return { fault: error.message };
    throw error;
  });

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
