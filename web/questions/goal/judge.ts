import { unlessRefused } from "../../data/error.ts";
import { type Answer, holds, right, type Verdict, wrong } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { filled } from "../../exercise/markup.ts";
import { rulesOf } from "../../exercise/rules.ts";
import { revealedOptions } from "../../exercise/solution-steps.ts";
import { findLab } from "../../labs/labs.ts";
import { withOptions } from "../../scene/scene.ts";
import type { Sharing } from "../kind.ts";
import { judgedInScene } from "../kit/own-scene.ts";
import type { Goal } from "./schema.ts";

export async function judgeScene(
  check: Goal,
  exercise: Exercise,
  { scene }: Answer,
  engine = exercise.engine,
): Promise<Verdict> {
  return judgedInScene(exercise, scene, await rulesOf(exercise, check.keep), engine, async (value) => {
    if (holds(await value(check.reach))) return right;
    for (const [i, { when, text }] of check.hints.entries())
      if (holds(await value(when))) return wrong(i, await filled(text, value));
    return wrong("other", await filled(check.hint, value));
  });
}

export async function tryGoal(check: Goal, exercise: Exercise): Promise<void> {
  const [start, solved] = [await exercise.scene(), await exercise.revealed()];
  if ((await judgeScene(check, exercise, { scene: start })).kind === "right")
    exercise.refuse("check.reach", "The goal is reached before the student does anything.");
  const { kind, hint } = await judgeScene(check, exercise, { scene: solved });
  if (kind !== "right")
    exercise.refuse("check.reveal", kind === "unclear" ? hint : "The solution does not reach the goal.");
}

/** Goals take long to judge, so a few solutions are tried on a few variants. */
export async function goalSharing(check: Goal, variants: (() => Exercise)[]): Promise<Sharing> {
  const exercises = variants.slice(0, 12).map((make) => make());
  const counts: number[] = [];
  for (const solved of exercises.slice(0, 3)) {
    const options = await revealedOptions(solved);
    const passes = async (exercise: Exercise): Promise<boolean> => {
      const start = await exercise.scene();
      return (
        (await judgeScene(check, exercise, { scene: withOptions(findLab(start.lab), start, options) })).kind === "right"
      );
    };
    let count = 0;
    for (const exercise of exercises) count += Number((await unlessRefused(passes(exercise))) ?? 0);
    counts.push(count);
  }
  return { passes: Math.max(...counts), of: exercises.length };
}
