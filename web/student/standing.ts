// What a student can be told about their own work, without any answer being known.
import type { Question, QuestionVariant } from "../assignment/copy.ts";
import { attempt, isFault } from "../data/error.ts";
import type { Remote } from "../engine/remote.ts";
import { type Breach, breachOf } from "../exercise/rules.ts";
import { kindOf } from "../questions/any-kind.ts";
import type { Standing } from "../questions/kind.ts";
import type { Scene } from "../scene/scene.ts";

export async function standingOf(
  engine: Remote,
  question: Question,
  { rules }: QuestionVariant,
  typed: string,
  start: Scene,
  scene: Scene,
): Promise<Standing> {
  const view = kindOf(question)?.student;
  const standingWith = async (breach: Breach | undefined): Promise<Standing> =>
    (await view?.standing?.(engine, { typed, start, scene, shows: question.shows, told: question.told, breach })) ?? {};
  const work = async (): Promise<Standing> => standingWith(rules && (await breachOf(engine, start, scene, rules)));
  const found = await attempt(work());
  return isFault(found) ? standingWith({ text: found.fault }) : found;
}
