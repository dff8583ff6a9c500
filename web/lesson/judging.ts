// Whether an answer is right and, if not, the hint that fits it.
import { attempt, isFault } from "../data/error.ts";
import type { Remote } from "../engine/remote.ts";
import type { Scene } from "../scene/scene.ts";
import { type CheckOf, choicesOf } from "./activity.ts";
import type { Exercise } from "./exercise.ts";
import { filled } from "./markup.ts";
import { type Breach, breachOf, rulesOf } from "./rules.ts";
import { agrees, isNear, isTooRough, meaningsIn } from "./typed.ts";

/** The place of a hint or a choice, or a slip that any question allows. */
export type Mistake = number | "unreadable" | "rough" | "near" | "sign" | "breach" | "failure" | "other";

export interface Verdict extends Pick<Breach, "undo"> {
  /** An answer that is `unclear` could not be judged, and in practice does not count as a try. */
  kind: "right" | "wrong" | "unclear";
  /** Markdown for a wrong answer; plain text for an unclear one. */
  hint: string;
  mistake?: Mistake;
}

/** What a student hands in: the lab's scene, typed text, or the place of a choice. */
export interface Answer {
  scene?: Scene | undefined;
  typed?: string;
  choice?: number | undefined;
}

const right: Verdict = { kind: "right", hint: "" };
const wrong = (mistake: Mistake, hint: string): Verdict => ({ kind: "wrong", hint, mistake });
const unclear = (mistake: Mistake, hint: string): Verdict => ({ kind: "unclear", hint, mistake });

export const holds = (value: number): boolean => !Number.isNaN(value) && value !== 0;

export const notANumber = "Type one number, such as 0.42, 0,42 or 32/77.";

async function judgeScene(
  exercise: Exercise,
  check: CheckOf<"goal">,
  scene: Scene | undefined,
  engine: Remote,
): Promise<Verdict> {
  const [start, rules] = [await exercise.scene(), await rulesOf(exercise)];
  if (scene?.lab !== start.lab) return unclear("failure", "The lab is not ready yet.");
  const work = async (): Promise<Verdict> => {
    const breach = await breachOf(engine, start, scene, rules);
    if (breach) return { ...unclear("breach", breach.text), ...(breach.undo && { undo: breach.undo }) };
    const value = exercise.valuesWith(scene, engine);
    if (holds(await value(check.reach))) return right;
    for (const [i, { when, text }] of check.hints.entries())
      if (holds(await value(when))) return wrong(i, await filled(text, value));
    return wrong("other", await filled(check.hint, value));
  };
  const verdict = await attempt(work());
  return isFault(verdict) ? unclear("failure", verdict.fault) : verdict;
}

async function judgeTyped(exercise: Exercise, check: CheckOf<"number">, typed: string): Promise<Verdict> {
  const meanings = meaningsIn(check.label, typed);
  if (meanings.length === 0) return unclear("unreadable", notANumber);
  const is = (truth: number, test = agrees): boolean =>
    meanings.some((meaning) => test(meaning, truth, check.tolerance));
  const answer = await exercise.value(check.answer);
  if (is(answer)) return right;
  for (const [i, { given, text }] of check.hints.entries())
    if (is(await exercise.value(given))) return wrong(i, await exercise.text(text));
  if (is(answer, isTooRough))
    return unclear("rough", "That could be right, but it is too rough to tell. Give another digit or two.");
  if (is(answer, isNear)) return wrong("near", "It is close. Keep more digits as you work, and round only at the end.");
  if (is(-answer)) return wrong("sign", "The size is right. Look at the sign again.");
  return wrong("other", await exercise.text(check.hint));
}

async function judgeChoice(exercise: Exercise, place = -1): Promise<Verdict> {
  const choice = choicesOf(exercise.step.check)[place];
  if (!choice) return unclear("unreadable", "Choose one first.");
  return holds(await exercise.value(choice.when)) ? right : wrong(place, await exercise.text(choice.hint));
}

/** A student's own scene is worked out by `engine`, which may have less patience than the exercise's. */
export async function judge(
  exercise: Exercise,
  { scene, typed = "", choice }: Answer,
  engine = exercise.engine,
): Promise<Verdict> {
  const { check } = exercise.step;
  if (check?.kind === "goal") return judgeScene(exercise, check, scene, engine);
  if (check?.kind === "number") return judgeTyped(exercise, check, typed);
  return check && "choices" in check ? judgeChoice(exercise, choice) : right;
}
