// Trying out what is being written, as a student would meet it.
import { failureText } from "../element/runner.ts";
import type { Remote } from "../engine/remote.ts";
import type { Activity, Step } from "../lesson/activity.ts";
import { draw, Exercise } from "../lesson/exercise.ts";
import { pose } from "../lesson/posing.ts";
import { vet, vetFrame, vetStep } from "../lesson/vetting.ts";
import { figure } from "../plot/figures.ts";

export interface Trial {
  /** Of a faulty step too, for its scene. */
  exercise?: Exercise;
  isSound: boolean;
  says: string;
}

async function outcomeOf(exercise: Exercise): Promise<string> {
  const { check } = exercise.step;
  if (check?.kind === "number") return `The answer is ${figure(await exercise.value(check.answer))}.`;
  if (check?.kind === "goal") return "The scene misses the goal, and your solution reaches it.";
  for (const { text, when } of check?.choices ?? [])
    if (await exercise.value(when)) return `What comes true is “${await exercise.text(text)}”.`;
  return "This step works.";
}

/** Past the last step, it tries the ending. */
export async function tryStep(engine: Remote, activity: Activity, index: number): Promise<Trial> {
  const step = activity.steps[index];
  try {
    if (!step) return await vetFrame(engine, activity).then(() => ({ isSound: true, says: "The ending works." }));
    await vetStep(engine, activity, index);
    const exercise = await pose(engine, step, index, 1);
    return { exercise, isSound: true, says: await outcomeOf(exercise) };
  } catch (error) {
    // Formulas that have not been vetted may name each other, so they are left out.
    const bare = step && { ...step, let: {} };
    const exercise = bare && new Exercise(engine, bare, index, await draw(engine, bare, 1));
    return { ...(exercise && { exercise }), isSound: false, says: failureText(error) };
  }
}

/** The first fault, or "". A few seeds stand for the many that a class will draw. */
export async function rehearse(engine: Remote, activity: Activity): Promise<string> {
  try {
    await vet(engine, activity);
    for (const [index, step] of activity.steps.entries())
      for (const seed of seedsFor(step)) await pose(engine, step, index, seed);
    return "";
  } catch (error) {
    return failureText(error);
  }
}

const seedsFor = (step: Step): number[] => (Object.keys(step.draw).length > 0 ? [1, 2, 3, 4, 5] : [1]);
