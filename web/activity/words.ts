// A step's texts with their numbers in.
import type { Exercise } from "../exercise/exercise.ts";
import type { Emphasis } from "../lab/emphasis.ts";
import { choicesOf, kindOf } from "../questions/any-kind.ts";

/** All that a student is told before answering. */
export interface Words {
  text: string;
  label: string;
  choices: string[];
  marks: Emphasis["marks"];
}

export async function wordsOf(exercise: Exercise): Promise<Words> {
  const { text, check, marks = [] } = exercise.step;
  return {
    text: await exercise.text(text),
    label: await exercise.text(check ? kindOf(check).format.label(check) : ""),
    choices: await Promise.all(choicesOf(check).map((choice) => exercise.text(choice.text))),
    marks: await Promise.all(
      marks.map(async ({ on, x, y, label }) => ({
        ...(on && { on }),
        ...(x && { x: await exercise.value(x) }),
        ...(y && { y: await exercise.value(y) }),
        label: await exercise.text(label),
      })),
    ),
  };
}

export const solutionOf = (exercise: Exercise): Promise<string> => exercise.text(exercise.step.check?.solution ?? "");
