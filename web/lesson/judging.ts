// Whether an answer is right and, if not, the hint that fits it.
import { ChalklineError } from "../data/error.ts";
import { isSameSample } from "../data/sources.ts";
import { findLab } from "../labs/labs.ts";
import { differ, optionValues, type Scene, withOptions } from "../scene/scene.ts";
import { present } from "../view/blocks.ts";
import type { CheckOf } from "./activity.ts";
import type { Exercise } from "./exercise.ts";
import { filled } from "./markup.ts";
import { agrees, isNear, isTooRough, meaningsOf } from "./typed.ts";

export interface Verdict {
  /** An answer that is `unclear` could not be judged, and does not count as a try. */
  kind: "right" | "wrong" | "unclear";
  /** Markdown for a wrong answer; plain text for an unclear one. */
  hint: string;
  /** Takes back a change that the step does not allow, and keeps the rest of the student's work. */
  undo?(scene: Scene): Scene;
}

/** What a student hands in: the lab's scene, typed text, or the place of a choice. */
export interface Answer {
  scene?: Scene | undefined;
  typed?: string;
  choice?: number | undefined;
}

const right: Verdict = { kind: "right", hint: "" };
const wrong = (hint: string): Verdict => ({ kind: "wrong", hint });
const unclear = (hint: string): Verdict => ({ kind: "unclear", hint });

export const holds = (value: number): boolean => !Number.isNaN(value) && value !== 0;

interface Difference {
  /** Where it is in the scene. */
  path: string;
  label: string;
  undo(scene: Scene): Scene;
}

/** How `b` differs from `a` in the data, its edits, its columns and the options in `keep`. */
function differences(a: Scene, b: Scene, keep: string[]): Difference[] {
  const lab = findLab(a.lab);
  const [before, after] = [optionValues(lab, a), optionValues(lab, b)];
  const options = Object.entries(lab.options).filter(
    ([name, { control, fleeting }]) =>
      (keep.includes(name) || (control.kind === "column" && !fleeting)) && differ(before[name], after[name]),
  );
  return present<Difference>([
    !isSameSample(a.data, b.data) && { path: "data", label: "the data", undo: () => a },
    differ(a.edits, b.edits) && { path: "edits", label: "the points", undo: (scene) => ({ ...scene, edits: a.edits }) },
    ...options.map(
      ([name, { label }]): Difference => ({
        path: `options.${name}`,
        label: `“${label}”`,
        undo: (scene) => withOptions(lab, scene, { [name]: before[name] }),
      }),
    ),
  ]);
}

async function judgeScene(exercise: Exercise, check: CheckOf<"goal">, scene: Scene | undefined): Promise<Verdict> {
  const start = await exercise.scene();
  if (scene?.lab !== start.lab) return unclear("The lab is not ready yet.");
  // An easier problem is no answer. What the solution itself changes is fair.
  const fair = differences(start, await exercise.revealed(), []).map(({ path }) => path);
  const [changed] = differences(start, scene, check.keep).filter(({ path }) => !fair.includes(path));
  if (changed)
    return { ...unclear(`You have changed ${changed.label}, which this step must keep.`), undo: changed.undo };
  const value = exercise.valuesWith(scene);
  try {
    if (holds(await value(check.reach))) return right;
    for (const { when, text } of check.hints) if (holds(await value(when))) return wrong(await filled(text, value));
    return wrong(await filled(check.hint, value));
  } catch (error) {
    if (error instanceof ChalklineError) return unclear(error.message);
    throw error;
  }
}

async function judgeTyped(exercise: Exercise, check: CheckOf<"number">, typed: string): Promise<Verdict> {
  const meanings = meaningsOf(typed);
  if (meanings.length === 0) return unclear("Type one number, such as 0.42, 0,42 or 32/77.");
  const is = (truth: number, test = agrees): boolean => meanings.some((meaning) => test(meaning, truth));
  const answer = await exercise.value(check.answer);
  if (is(answer)) return right;
  for (const { given, text } of check.hints)
    if (is(await exercise.value(given))) return wrong(await exercise.text(text));
  if (is(answer, isTooRough))
    return unclear("That could be right, but it is too rough to tell. Give another digit or two.");
  if (is(answer, isNear)) return wrong("It is close. Keep more digits as you work, and round only at the end.");
  if (is(-answer)) return wrong("The size is right. Look at the sign again.");
  return wrong(await exercise.text(check.hint));
}

async function judgeChoice(exercise: Exercise, check: CheckOf<"predict">, place: number | undefined): Promise<Verdict> {
  const choice = check.choices[place ?? -1];
  if (!choice) return unclear("Choose one first.");
  return holds(await exercise.value(choice.when)) ? right : wrong(await exercise.text(choice.hint));
}

export async function judge(exercise: Exercise, { scene, typed = "", choice }: Answer): Promise<Verdict> {
  const { check } = exercise.step;
  if (check?.kind === "goal") return judgeScene(exercise, check, scene);
  if (check?.kind === "number") return judgeTyped(exercise, check, typed);
  return check ? judgeChoice(exercise, check, choice) : right;
}
