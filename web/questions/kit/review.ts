// For the search for a question's answer, and for answers that can be passed on.
import { greatest } from "d3-array";
import type { Exercise } from "../../exercise/exercise.ts";
import type { Check } from "../../exercise/step.ts";
import type { Review, Sharing } from "../kind.ts";

/** The part that a question's own title and text count as. */
export const textPart = "text";

export async function sharingAmong<T>(
  variants: (() => Exercise)[],
  answerTo: (exercise: Exercise) => Promise<T>,
  accepts: (truth: T, given: T) => boolean = Object.is,
): Promise<Sharing> {
  const answers: T[] = [];
  for (const make of variants) answers.push(await answerTo(make()));
  const counts = answers.map((given) => answers.filter((truth) => accepts(truth, given)).length);
  return { passes: greatest(counts) ?? 0, of: answers.length };
}

/** For a kind that has no one answer. */
export const nothingToFind: Review<Check> = { seeker: async () => undefined, sharing: async () => undefined };
