// Drawing numbers until they make a fair exercise.
import type { Remote } from "../engine/remote.ts";
import { ActivityError, type CheckOf, choicesOf, inField, type Step } from "./activity.ts";
import { draw, Exercise, type Narrowing } from "./exercise.ts";
import { holds, judge } from "./judging.ts";
import { formulasIn } from "./markup.ts";
import { canTellApart } from "./typed.ts";
import { textsOf } from "./validation.ts";

const mostDraws = 100;

const refuse = ({ index }: Exercise, field: string, problem: string): never => {
  throw new ActivityError(index, field, problem);
};

async function numberIn(exercise: Exercise, field: string, formula: string): Promise<number> {
  const value = await inField(exercise.index, field, () => exercise.value(formula));
  return Number.isFinite(value) ? value : refuse(exercise, field, `“${formula.trim()}” has no value in this scene.`);
}

async function tryGoal(exercise: Exercise): Promise<void> {
  const [start, solved] = [await exercise.scene(), await exercise.revealed()];
  if ((await judge(exercise, { scene: start })).kind === "right")
    refuse(exercise, "check.reach", "The goal is reached before the student does anything.");
  const { kind, hint } = await judge(exercise, { scene: solved });
  if (kind !== "right")
    refuse(exercise, "check.reveal", kind === "unclear" ? hint : "The solution does not reach the goal.");
}

async function tryNumber(exercise: Exercise, check: CheckOf<"number">): Promise<void> {
  const values = [await numberIn(exercise, "check.answer", check.answer)];
  for (const [i, { given }] of check.hints.entries()) {
    const field = `check.hints.${i}.given`;
    const value = await numberIn(exercise, field, given);
    if (!values.every((other) => canTellApart(value, other, check.tolerance)))
      refuse(exercise, field, "It is too near the answer, or another mistake, to tell them apart.");
    values.push(value);
  }
}

async function tryChoices(exercise: Exercise): Promise<void> {
  let count = 0;
  for (const [i, { when }] of choicesOf(exercise.step.check).entries())
    count += Number(holds(await inField(exercise.index, `check.choices.${i}.when`, () => exercise.value(when))));
  if (count !== 1) refuse(exercise, "check.choices", `Exactly one must come true, but ${count || "none"} do.`);
}

async function tryOut(exercise: Exercise): Promise<void> {
  const { check } = exercise.step;
  await exercise.scene();
  if (!holds(await inField(exercise.index, "require", () => exercise.value(exercise.step.require ?? "TRUE"))))
    refuse(exercise, "require", "No numbers were drawn for which it holds.");
  await exercise.revealed();
  if (check?.kind === "goal") await tryGoal(exercise);
  if (check?.kind === "number") await tryNumber(exercise, check);
  if (check && "choices" in check) await tryChoices(exercise);
  for (const { field, source, speaksOfNow } of textsOf(exercise.step))
    for (const formula of speaksOfNow ? [] : formulasIn(source)) await numberIn(exercise, field, formula);
}

/** The step must have been vetted. A seed gives everyone the same exercise. */
export async function drawVariant(
  engine: Remote,
  step: Step,
  index: number,
  seed: number,
  narrow?: Narrowing,
): Promise<Exercise> {
  const draws = Object.keys(step.draw).length > 0 ? mostDraws : 1;
  for (let attempt = 1; ; attempt++) {
    const exercise = new Exercise(engine, step, index, await draw(engine, step, seed * mostDraws + attempt), narrow);
    try {
      await tryOut(exercise);
      return exercise;
    } catch (error) {
      if (attempt === draws || !(error instanceof ActivityError)) throw error;
    }
  }
}
