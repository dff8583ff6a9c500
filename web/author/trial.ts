// Trying out what is being written, as a student would meet it.
import type { OwnSource } from "../data/own.ts";
import type { Remote } from "../engine/remote.ts";
import { type Activity, ActivityError, type Step, withEachData } from "../lesson/activity.ts";
import { evaluate } from "../lesson/evaluate.ts";
import { draw, type Exercise } from "../lesson/exercise.ts";
import { sceneOf, withChanges } from "../lesson/sketch.ts";
import { validateFrame, validateStep } from "../lesson/validation.ts";
import { drawVariant } from "../lesson/variants.ts";
import { failureText } from "../runtime/runner.ts";
import type { Scene } from "../scene/scene.ts";
import { figure } from "../text/numbers.ts";
import { isEmptied } from "./draft.ts";

export interface Trial {
  isSound: boolean;
  says: string;
  /** Of a faulty step too, as far as they can be had. */
  scene?: Scene | undefined;
  revealed?: Scene | undefined;
}

/** What the form calls each field. */
const labels: [RegExp, string][] = [
  [/^check\.hints\.(\d+)\.given/, "Common mistake #, “If they give”"],
  [/^check\.hints\.(\d+)/, "Hint #"],
  [/^check\.choices\.(\d+)/, "Choice #"],
  [/^check\.choices/, "The choices"],
  [/^check\.reach/, "The goal"],
  [/^check\.answer/, "“The answer”"],
  [/^check\.label/, "“Words before the answer box”"],
  [/^check\.hint/, "“Hint”"],
  [/^check\.solution/, "“Worked solution”"],
  [/^check\.keep/, "“Settings that students must keep”"],
  [/^check\.reveal/, "The check"],
  [/^scene/, "The scene"],
  [/^text/, "“Text”"],
];

function faultText(error: unknown): string {
  if (!(error instanceof ActivityError) || error.step === undefined) return failureText(error);
  const { step, field, problem } = error;
  const [pattern, label] = labels.find(([each]) => each.test(field)) ?? [];
  const name = label?.replace("#", String(Number(pattern?.exec(field)?.[1]) + 1)) ?? `“${field}”`;
  return `Step ${step + 1}. ${name}: ${problem}`;
}

async function poseSoundly(engine: Remote, activity: Activity, index: number, seeds: number): Promise<Exercise> {
  const step = activity.steps[index] as Step;
  withEachData([step], (data, _, field) => {
    const { title } = data as OwnSource;
    if (!isEmptied(data as OwnSource)) return data;
    throw new ActivityError(
      index,
      field,
      `Your rows are not kept once the tab is closed. Bring “${title}” in again with “Your data”.`,
    );
  });
  await validateStep(engine, activity, index);
  for (let seed = Object.keys(step.draw).length > 0 ? seeds : 1; seed > 1; seed--)
    await drawVariant(engine, step, index, seed);
  return drawVariant(engine, step, index, 1);
}

async function outcomeOf(exercise: Exercise): Promise<string> {
  const { check } = exercise.step;
  if (check?.kind === "number") return `The answer is ${figure(await exercise.value(check.answer))}.`;
  if (check?.kind === "goal") return "The scene misses the goal, and your solution reaches it.";
  for (const { text, when } of check?.choices ?? [])
    if (await exercise.value(when)) return `What comes true is “${await exercise.text(text)}”.`;
  return "This step works.";
}

/** Formulas that have not been vetted may wait for each other, so only drawn numbers are filled in. */
async function scenesOfFaulty(engine: Remote, step: Step): Promise<Pick<Trial, "scene" | "revealed">> {
  const drawn = await draw(engine, step, 1);
  const work = (formula: string): Promise<number> =>
    evaluate(engine, new Map(Object.entries(drawn).map(([name, value]) => [name, async () => value])), formula);
  const [scene, revealed] = await Promise.all(
    [step.scene, withChanges(step.scene, step.check?.reveal)].map((sketch) =>
      sceneOf(sketch, work).catch(() => undefined),
    ),
  );
  return { scene, revealed };
}

/** Past the last step, it tries the ending. */
export async function tryStep(engine: Remote, activity: Activity, index: number): Promise<Trial> {
  const step = activity.steps[index];
  try {
    if (!step) return await validateFrame(engine, activity).then(() => ({ isSound: true, says: "The ending works." }));
    const exercise = await poseSoundly(engine, activity, index, 1);
    return {
      isSound: true,
      says: await outcomeOf(exercise),
      scene: await exercise.scene(),
      revealed: await exercise.revealed(),
    };
  } catch (error) {
    return { isSound: false, says: faultText(error), ...(step && (await scenesOfFaulty(engine, step))) };
  }
}

/** The first fault, or "". A few seeds stand for the many that a class will draw. */
export async function rehearse(engine: Remote, activity: Activity): Promise<string> {
  try {
    await validateFrame(engine, activity);
    for (const index of activity.steps.keys()) await poseSoundly(engine, activity, index, 5);
    return "";
  } catch (error) {
    return faultText(error);
  }
}
