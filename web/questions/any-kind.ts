// What the rest of the page asks of a check, whichever kind it has.
import type { Remote } from "../engine/remote.ts";
import { type Answer, right, type Verdict } from "../exercise/answer.ts";
import type { Exercise, Narrowing } from "../exercise/exercise.ts";
import type { Check, Step } from "../exercise/step.ts";
import { kinds } from "./all.ts";
import type { Candidate, Given, Kind } from "./kind.ts";
import { rightAmong } from "./kit/choices.ts";
import { speaksOfScene } from "./kit/standing.ts";

/** A check or a question. None for a step that is only to be read. */
export function kindOf(check: Pick<Check, "kind">): Kind;
export function kindOf(check: { kind: string | undefined } | undefined): Kind | undefined;
export function kindOf(check: { kind: string | undefined } | undefined): Kind | undefined {
  return check?.kind === undefined ? undefined : kinds[check.kind];
}

export const choicesOf = (check: Check | undefined): Candidate[] => (check ? kindOf(check).format.choices(check) : []);

/** Whether the student's own scene is judged, or is what their answer is judged by. */
export const readsScene = (check: Check | undefined): boolean =>
  !!check && (kindOf(check).answerIs === "scene" || speaksOfScene(kindOf(check).format.formulas(check)));

export const rightChoicesOf = (exercise: Exercise): Promise<number[]> =>
  rightAmong(choicesOf(exercise.step.check), exercise);

export async function judge(exercise: Exercise, answer: Answer, engine = exercise.engine): Promise<Verdict> {
  const { check } = exercise.step;
  return check ? kindOf(check).judging.judge(check, exercise, answer, engine) : right;
}

export function isAnswered(question: { kind: string | undefined } | undefined, answer: Given["answer"] = {}): boolean {
  const given = {
    scene: !!answer.scene,
    typed: !!answer.typed?.trim(),
    choice: answer.choice !== undefined,
    ticked: !!answer.ticked?.length,
  };
  return given[kindOf(question)?.answerIs ?? "choice"];
}

/** For every step, since one that merely shows a table would give away the rows that another keeps back. */
export function withholding(engine: Remote, { steps }: { steps: Step[] }): Narrowing {
  const all = Object.values(kinds).flatMap(({ judging }) => judging.withholding?.(engine, steps) ?? []);
  return (scene) => all.reduce((narrowed, narrow) => narrowed.then(narrow), Promise.resolve(scene));
}
