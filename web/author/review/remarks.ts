// What an author should know about how easily a question's answer can be had without working it out.
import type { Exercise } from "../../exercise/exercise.ts";
import type { Step } from "../../exercise/step.ts";
import { kindOf } from "../../questions/any-kind.ts";

const plotsTried = 6;

export async function canBeReadOff(makers: (() => Exercise)[], shows: string[]): Promise<boolean> {
  for (const make of makers.slice(0, plotsTried)) {
    const exercise = make();
    const { check } = exercise.step;
    if (check && (await kindOf(check).review.isReadOffPlot?.(check, exercise, shows))) return true;
  }
  return false;
}

const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/\p{L}+/gu));

/** The same kind of question in the same lab, mostly in the same words. */
export function isCopyOf(step: Step, original: Step): boolean {
  if (step.scene.lab !== original.scene.lab || !step.check || step.check.kind !== original.check?.kind) return false;
  const [own, other] = [wordsIn(step.text), wordsIn(original.text)];
  const shared = [...own].filter((word) => other.has(word)).length;
  return (
    shared >= 0.6 * Math.max(own.size, other.size) ||
    (step.check.solution.length > 20 && step.check.solution === original.check.solution)
  );
}
