/** Bad input. The message is written for a student; the code is for programs. */
export class ChalklineError extends Error {
  override readonly name = "ChalklineError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** It is no fault of the input, so another try may go better. */
export const isTransient = (error: unknown): boolean =>
  error instanceof ChalklineError && ["stopped", "crash", "memory"].includes(error.code);

/** Why there is no answer, for the student. */
export interface Fault {
  fault: string;
}

export const isFault = (value: unknown): value is Fault =>
  typeof value === "object" && value !== null && "fault" in value;

/** Bad input spoils one answer, and not the others on the page. */
export const attempt = <T>(answer: Promise<T>): Promise<T | Fault> =>
  answer.catch((error) => {
    if (error instanceof ChalklineError && !isTransient(error)) return { fault: error.message };
    throw error;
  });

/** Nothing, for an answer that the data is too small to give. */
export const unlessRefused = <T>(answer: Promise<T>): Promise<T | undefined> =>
  attempt(answer).then((found) => (isFault(found) ? undefined : found));
