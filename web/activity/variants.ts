// Drawing numbers until they make a fair exercise.
import type { Remote } from "../engine/remote.ts";
import { holds } from "../exercise/answer.ts";
import { draw, Exercise, type Narrowing } from "../exercise/exercise.ts";
import { formulasIn } from "../exercise/markup.ts";
import { ActivityError, inField, type Step } from "../exercise/step.ts";
import { kindOf } from "../questions/any-kind.ts";
import { textsOf } from "./validation.ts";

const mostDraws = 100;

async function tryOut(exercise: Exercise): Promise<void> {
  const { check } = exercise.step;
  await exercise.scene();
  if (!holds(await inField(exercise.index, "require", () => exercise.value(exercise.step.require ?? "TRUE"))))
    exercise.refuse("require", "No numbers were drawn for which it holds.");
  await exercise.revealed();
  if (check) await kindOf(check).judging.tryOut(check, exercise);
  for (const { field, source, speaksOfNow } of textsOf(exercise.step))
    for (const formula of speaksOfNow ? [] : formulasIn(source)) await exercise.number(field, formula);
}

/** The step must have been vetted. A seed gives everyone the same exercise. `before` is that of the step before. */
export async function drawVariant(
  engine: Remote,
  step: Step,
  index: number,
  seed: number,
  narrow?: Narrowing,
  before?: Exercise,
): Promise<Exercise> {
  const draws = Object.keys(step.draw).length > 0 ? mostDraws : 1;
  for (let attempt = 1; ; attempt++) {
    const drawn = { ...(await draw(engine, step, seed * mostDraws + attempt)), ...(step.carryOn && before?.drawn) };
    const exercise = new Exercise(engine, step, index, drawn, narrow);
    try {
      await tryOut(exercise);
      return exercise;
    } catch (error) {
      if (attempt === draws || !(error instanceof ActivityError)) throw error;
    }
  }
}
