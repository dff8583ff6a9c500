import type { Remote } from "../../engine/remote.ts";
import { type Answer, right, unclear, type Verdict, wrong } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { filled } from "../../exercise/markup.ts";
import { type Rules, rulesOf } from "../../exercise/rules.ts";
import { agrees, canTellApart, isNear, isTooRough, meaningsIn, notANumber } from "../../exercise/typed.ts";
import { judgedInScene } from "../kit/own-scene.ts";
import { isOfOwnScene, type NumberCheck } from "./schema.ts";

async function verdictOn(
  check: NumberCheck,
  typed: string,
  value: (formula: string) => Promise<number>,
): Promise<Verdict> {
  const meanings = meaningsIn(check.label, typed);
  if (meanings.length === 0) return unclear("unreadable", notANumber);
  const is = (truth: number, test = agrees): boolean =>
    meanings.some((meaning) => test(meaning, truth, check.tolerance));
  const answer = await value(check.answer);
  if (is(answer)) return right;
  for (const [i, { given, text }] of check.hints.entries())
    if (is(await value(given))) return wrong(i, await filled(text, value));
  if (is(answer, isTooRough))
    return unclear("rough", "That could be right, but it is too rough to tell. Give another digit or two.");
  if (is(answer, isNear)) return wrong("near", "It is close. Keep more digits as you work, and round only at the end.");
  if (is(-answer)) return wrong("sign", "The size is right. Look at the sign again.");
  return wrong("other", await filled(check.hint, value));
}

export const numberRules = (check: NumberCheck, exercise: Exercise): Promise<Rules> =>
  rulesOf(exercise, isOfOwnScene(check) ? [] : undefined);

export async function judgeTyped(
  check: NumberCheck,
  exercise: Exercise,
  { typed = "", scene }: Answer,
  engine: Remote,
): Promise<Verdict> {
  if (!isOfOwnScene(check)) return verdictOn(check, typed, (formula) => exercise.value(formula));
  return judgedInScene(exercise, scene, await numberRules(check, exercise), engine, async (value) => {
    const answer = await value(check.answer);
    if (!Number.isFinite(answer)) return unclear("failure", "With the lab set up like this, the number has no value.");
    return { ...(await verdictOn(check, typed, value)), answer };
  });
}

export async function tryNumber(check: NumberCheck, exercise: Exercise): Promise<void> {
  const values = [await exercise.number("check.answer", check.answer)];
  for (const [i, { given }] of check.hints.entries()) {
    const field = `check.hints.${i}.given`;
    const value = await exercise.number(field, given);
    if (!values.every((other) => canTellApart(value, other, check.tolerance)))
      exercise.refuse(field, "It is too near the answer, or another mistake, to tell them apart.");
    values.push(value);
  }
}
