// Trying out what is being written, as a student would meet it.
import { type Activity, withEachData } from "../activity/activity.ts";
import { validatePart } from "../activity/validation.ts";
import { drawVariant } from "../activity/variants.ts";
import { tried } from "../assignment/issuing.ts";
import { shownIn } from "../assignment/shown-parts.ts";
import type { OwnSource } from "../data/own.ts";
import type { Remote } from "../engine/remote.ts";
import { evaluate } from "../exercise/evaluate.ts";
import { draw, Exercise } from "../exercise/exercise.ts";
import { sceneOf, withChanges } from "../exercise/scene-template.ts";
import { ActivityError, type Step } from "../exercise/step.ts";
import { kinds } from "../questions/all.ts";
import { kindOf, withholding } from "../questions/any-kind.ts";
import { failureText } from "../runtime/runner.ts";
import type { Scene } from "../scene/scene.ts";
import { isEmptied } from "./draft.ts";

export interface Trial {
  isSound: boolean;
  says: string;
  /** Of a faulty step too, as far as they can be had. */
  scene?: Scene | undefined;
  revealed?: Scene | undefined;
  /** In marked mode, what students get if the step does not say. */
  shows?: string[] | undefined;
}

/** What the form calls each field. */
const labels: [RegExp, string][] = [
  ...Object.values(kinds).flatMap(({ editor }) => editor.labels),
  [/^check\.hints\.(\d+)/, "Hint #"],
  [/^check\.label/, "“Words before the answer box”"],
  [/^check\.hint/, "“Hint”"],
  [/^check\.solution/, "“Worked solution”"],
  [/^check\.(reveal|kind)/, "The check"],
  [/^scene/, "The scene"],
  [/^text/, "“Text”"],
];

export function faultText(error: unknown): string {
  if (!(error instanceof ActivityError) || error.step === undefined) return failureText(error);
  const { step, field, problem } = error;
  const [pattern, label] = labels.find(([each]) => each.test(field)) ?? [];
  const name = label?.replace("#", String(Number(pattern?.exec(field)?.[1]) + 1)) ?? `“${field}”`;
  return `Step ${step + 1}. ${name}: ${problem}`;
}

export function requireRows(step: Step, index: number): void {
  withEachData([step], (data, _, field) => {
    const { title } = data as OwnSource;
    if (!isEmptied(data as OwnSource)) return data;
    throw new ActivityError(
      index,
      field,
      `Your rows are not kept once the tab is closed. Bring “${title}” in again with “Your data”.`,
    );
  });
}

/** As a student gets it: in marked mode, with only a student's rows. */
async function poseSoundly(engine: Remote, activity: Activity, index: number, seeds: number): Promise<Exercise> {
  const step = activity.steps[index] as Step;
  requireRows(step, index);
  await validatePart(engine, activity, index);
  if (activity.mode === "marked")
    return (await tried(engine, [[index, step]], withholding(engine, activity), 0)).exercises.get(index) as Exercise;
  for (let seed = Object.keys(step.draw).length > 0 ? seeds : 1; seed > 1; seed--)
    await drawVariant(engine, step, index, seed);
  return drawVariant(engine, step, index, 1);
}

/** Formulas that have not been vetted may wait for each other, so only drawn numbers are filled in. */
async function scenesOfFaulty(engine: Remote, step: Step): Promise<Pick<Trial, "scene" | "revealed">> {
  const drawn = await draw(engine, step, 1);
  const work = (formula: string): Promise<number> =>
    evaluate(engine, new Map(Object.entries(drawn).map(([name, value]) => [name, async () => value])), formula);
  const [scene, revealed] = await Promise.all(
    [step.scene, withChanges(step.scene, step.check?.reveal)].map((template) =>
      sceneOf(template, work).catch(() => undefined),
    ),
  );
  return { scene, revealed };
}

/** Past the last step, it tries the ending. */
export async function tryStep(engine: Remote, activity: Activity, index: number): Promise<Trial> {
  const step = activity.steps[index];
  try {
    if (!step) return await validatePart(engine, activity).then(() => ({ isSound: true, says: "The ending works." }));
    const exercise = await poseSoundly(engine, activity, index, 1);
    // The lab shows all the rows, or capturing it again would lose the others.
    const whole = new Exercise(engine, step, index, exercise.drawn);
    const { check } = exercise.step;
    const says = check ? await kindOf(check).editor.outcome(check, exercise, activity.steps) : "This step works.";
    const shows = activity.mode === "marked" ? await shownIn(exercise) : undefined;
    return { isSound: true, says, shows, scene: await whole.scene(), revealed: await whole.revealed() };
  } catch (error) {
    return { isSound: false, says: faultText(error), ...(step && (await scenesOfFaulty(engine, step))) };
  }
}

/** The first fault, or "". A few seeds stand for the many that a class will draw. */
export async function rehearse(engine: Remote, activity: Activity): Promise<string> {
  try {
    await validatePart(engine, activity);
    for (const index of activity.steps.keys()) await poseSoundly(engine, activity, index, 5);
    return "";
  } catch (error) {
    return faultText(error);
  }
}
