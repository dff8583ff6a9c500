import { type Answer, right, unclear, type Verdict, wrong } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { agrees, canTellApart, isNear, isTooRough, meaningsIn, notANumber } from "../../exercise/typed.ts";
import type { NumberCheck } from "./schema.ts";

export async function judgeTyped(check: NumberCheck, exercise: Exercise, { typed = "" }: Answer): Promise<Verdict> {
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
