// Working every hand-in out again. Nothing in one is taken on trust but its answers.
import { group } from "d3-array";
import { type Contest, contestOf, estimateIn, type Score, scoreOf, shareEarned } from "../assignment/contest.ts";
import { isAnswered, type Response, sceneFrom } from "../assignment/hand-in.ts";
import { assignmentId, exerciseOf, type Master, type Variant } from "../assignment/master.ts";
import { withholding } from "../assignment/rows.ts";
import { stepsToSolve } from "../assignment/solution-steps.ts";
import { variantOf } from "../assignment/student.ts";
import { at } from "../core/lists.ts";
import { attempt, ChalklineError, isFault, isPassing } from "../data/error.ts";
import type { Metric } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import { choicesOf } from "../lesson/activity.ts";
import type { Exercise } from "../lesson/exercise.ts";
import { holds, judge, type Verdict } from "../lesson/judging.ts";
import { breachOf, rulesOf } from "../lesson/rules.ts";
import { solutionOf, type Words, wordsOf } from "../lesson/words.ts";
import type { Scene } from "../scene/scene.ts";
import type { Means } from "../ui/controls/task.ts";
import type { Submission } from "./received.ts";

/** One variant of a question, with its answer. */
export interface Key extends Words {
  solution: string;
  answer?: number;
  /** For a goal: what the lecturer did to reach it. */
  steps?: string;
  /** The places of those that are right. */
  right: number[];
  contest?: Pick<Contest, "metric" | "rows" | "baseline" | "benchmark">;
}

export interface Outcome extends Partial<Pick<Verdict, "hint" | "mistake">> {
  key: Key | undefined;
  /** `waiting` is for a person to mark. An `unclear` one is wrong, and its hint is plain text. */
  kind: Verdict["kind"] | "scored" | "unanswered" | "waiting";
  /** Of the question's marks. */
  share: number;
  /** The place of the student's choice among the question's own. */
  choice?: number | undefined;
  score?: Score & { estimate: number | undefined; metric: Metric };
}

/** The seconds that the scenes of one hand-in may take together. */
export const usualPatience = 10;

export const responseOf = ({ handIn }: Submission, question: string): Response | undefined =>
  handIn.responses.find((each) => each.question === question);

export const variantNumber = ({ format, activity, variants }: Master, index: number, { handIn }: Submission): number =>
  variantOf(handIn.student, assignmentId(activity), at(activity.steps, index), at(variants, index).length, format);

interface Prepared {
  exercise: Exercise;
  key: Key;
  contest: Contest | undefined;
}

async function prepared(exercise: Exercise, master: Master): Promise<Prepared> {
  const { check } = exercise.step;
  const truths = await Promise.all(choicesOf(check).map(({ when }) => exercise.value(when)));
  const key: Key = {
    ...(await wordsOf(exercise)),
    solution: await solutionOf(exercise),
    right: truths.flatMap((truth, i) => (holds(truth) ? i : [])),
  };
  if (check?.kind === "number") key.answer = await exercise.value(check.answer);
  if (Number.isNaN(key.answer)) throw new ChalklineError("activity", "The answer has no value.");
  // What the goal needs of the lecturer's own scenes is worked out now, and not on a student's time.
  if (check?.kind === "goal") await judge(exercise, { scene: await exercise.revealed() });
  if (check?.kind === "goal") key.steps = await stepsToSolve(exercise);
  const contest = check?.kind === "contest" ? await contestOf(exercise, master.activity) : undefined;
  if (contest)
    key.contest = {
      metric: contest.metric,
      rows: contest.rows,
      baseline: contest.baseline,
      benchmark: contest.benchmark,
    };
  return { exercise, key, contest };
}

async function contestOutcome(
  engine: Remote,
  { exercise, key }: Prepared,
  contest: Contest,
  scene: Scene,
  typed: string | undefined,
): Promise<Outcome> {
  const breach = await breachOf(engine, await exercise.scene(), scene, await rulesOf(exercise));
  if (breach) return { key, kind: "unclear", share: 0, mistake: "breach", hint: breach.text };
  const { metric } = contest;
  const score = await attempt(scoreOf(engine, contest, scene));
  if (isFault(score)) return { key, kind: "unclear", share: 0, mistake: "failure", hint: score.fault };
  return {
    key,
    kind: "scored",
    share: shareEarned(contest, score),
    score: { ...score, metric, estimate: estimateIn(typed, metric) },
  };
}

/** Throws if the response is not one that the student's page could have made. */
async function outcomeOf(
  engine: Remote,
  ready: Prepared,
  { order }: Variant,
  response: Response | undefined,
): Promise<Outcome> {
  const { exercise, key, contest } = ready;
  const kind = exercise.step.check?.kind;
  if (!response || !isAnswered(kind, response)) return { key, kind: "unanswered", share: 0 };
  if (kind === "written") return { key, kind: "waiting", share: 0 };
  const { typed = "" } = response;
  const scene = kind === "goal" || contest ? sceneFrom(await exercise.scene(), response.scene) : undefined;
  if (contest && scene) return contestOutcome(engine, ready, contest, scene, typed);
  const choice = order ? order[response.choice ?? -1] : response.choice;
  const { undo: _, ...verdict } = await judge(exercise, { scene, typed, choice }, engine);
  return { key, ...verdict, choice, share: Number(verdict.kind === "right") };
}

export interface Marks {
  /** Whether the question is still to be marked for that hand-in. */
  needs(submission: Submission, index: number): boolean;
  note(submission: Submission, index: number, outcome: Outcome): void;
  refuse(submission: Submission, reason: string): void;
  /** In seconds. */
  patienceFor(submission: Submission): number;
}

class Timekeeper {
  readonly #spent = new Map<Submission, number>();

  /** Gives the reason to set the hand-in aside, if the work is too slow or fails. */
  async within<T>(
    submission: Submission,
    patience: number,
    { engines, signal }: Means,
    work: (engine: Remote) => Promise<T>,
  ): Promise<T | string> {
    const [own, began, spent] = [new AbortController(), performance.now(), this.#spent.get(submission) ?? 0];
    const giveUp = (): void => own.abort(new ChalklineError("stopped", ""));
    const timer = Number.isFinite(patience) ? setTimeout(giveUp, 1000 * patience - spent) : undefined;
    signal.addEventListener("abort", giveUp);
    try {
      return await work(engines(own.signal));
    } catch (error) {
      signal.throwIfAborted();
      if (own.signal.aborted) return `It takes more than ${patience} seconds to work out.`;
      if (isPassing(error)) return "It needs more memory than the engine has.";
      return `It holds work that its page could not have made.${error instanceof ChalklineError ? ` ${error.message.slice(0, 200)}` : ""}`;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
      this.#spent.set(submission, spent + performance.now() - began);
    }
  }
}

/** Question by question and variant by variant, so that each answer is worked out once, and then let go. */
export async function markAll(master: Master, submissions: Submission[], marks: Marks, means: Means): Promise<void> {
  const { steps } = master.activity;
  const [withhold, timekeeper] = [withholding(means.engines(), master.activity), new Timekeeper()];
  const total = steps.reduce(
    (count, _, index) => count + submissions.filter((each) => marks.needs(each, index)).length,
    0,
  );
  let done = 0;
  for (const [index, step] of steps.entries()) {
    const waiting = submissions.filter((each) => marks.needs(each, index));
    for (const [number, members] of group(waiting, (each) => variantNumber(master, index, each))) {
      const ready = await attempt(prepared(exerciseOf(means.engines(), master, withhold, index, number), master));
      for (const submission of members.filter((each) => marks.needs(each, index))) {
        means.report(done++ / total);
        const [variant, response] = [at(at(master.variants, index), number), responseOf(submission, step.id)];
        const outcome: Outcome | string = isFault(ready)
          ? {
              key: undefined,
              kind: "waiting",
              share: 0,
              hint: `The question cannot be worked out for this student. ${ready.fault}`,
            }
          : await timekeeper.within(submission, marks.patienceFor(submission), means, (engine) =>
              outcomeOf(engine, ready, variant, response),
            );
        if (typeof outcome !== "string") marks.note(submission, index, outcome);
        else {
          marks.refuse(submission, outcome);
          // The engine may still be on that work, and the next student must not wait for it on their own time.
          await means.engines().uniformColumn(1, 1);
        }
      }
    }
  }
}
