// Working every hand-in out again. Nothing in one is taken on trust but its answers.
import { group } from "d3-array";
import { solutionOf, type Words, wordsOf } from "../activity/words.ts";
import { type Response, sceneFrom } from "../assignment/hand-in.ts";
import { assignmentId, exerciseOf, type Master, type Variant } from "../assignment/master.ts";
import { variantOf } from "../assignment/student.ts";
import { at } from "../core/lists.ts";
import { attempt, ChalklineError, isFault, isTransient } from "../data/error.ts";
import type { Remote } from "../engine/remote.ts";
import type { Answer } from "../exercise/answer.ts";
import { firstOfRun } from "../exercise/carrying-on.ts";
import type { Exercise } from "../exercise/exercise.ts";
import { isAnswered, judge, kindOf, readsScene, rightChoicesOf, withholding } from "../questions/any-kind.ts";
import type { Scored, Solved } from "../questions/kind.ts";
import type { TaskContext } from "../ui/controls/task.ts";
import type { Submission } from "./received.ts";

/** One variant of a question, with its answer. */
export interface Key extends Words, Solved {
  solution: string;
  /** The places of those that are right. */
  right: number[];
}

export interface Outcome extends Omit<Scored, "kind">, Pick<Answer, "choice" | "ticked"> {
  key: Key | undefined;
  /** `waiting` is for a person to mark. An `unclear` one is wrong, and its hint is plain text. */
  kind: Scored["kind"] | "unanswered" | "waiting";
}

/** The seconds that the scenes of one hand-in may take together. */
export const usualPatience = 10;

export const responseOf = ({ handIn }: Submission, question: string): Response | undefined =>
  handIn.responses.find((each) => each.question === question);

export const variantNumber = ({ format, activity, variants }: Master, index: number, { handIn }: Submission): number =>
  variantOf(
    handIn.student,
    assignmentId(activity),
    firstOfRun(activity.steps, index),
    at(variants, index).length,
    format,
  );

interface Prepared {
  exercise: Exercise;
  key: Key;
  score(answer: Answer, engine: Remote): Promise<Scored>;
}

async function prepared(exercise: Exercise, master: Master): Promise<Prepared> {
  const { check } = exercise.step;
  const judged = async (answer: Answer, engine: Remote): Promise<Scored> => {
    const { undo: _, ...verdict } = await judge(exercise, answer, engine);
    return { share: Number(verdict.kind === "right"), ...verdict };
  };
  const words = {
    ...(await wordsOf(exercise)),
    solution: await solutionOf(exercise),
    right: await rightChoicesOf(exercise),
  };
  const { score = judged, ...solved } = check
    ? await kindOf(check).marker.solve(check, exercise, master.activity.steps)
    : {};
  return { exercise, key: { ...words, ...solved }, score };
}

/** Throws if the response is not one that the student's page could have made. */
async function outcomeOf(
  engine: Remote,
  { exercise, key, score }: Prepared,
  { order }: Variant,
  response: Response | undefined,
): Promise<Outcome> {
  const kind = kindOf(exercise.step.check);
  if (!response || !isAnswered(exercise.step.check, response)) return { key, kind: "unanswered", share: 0 };
  if (kind?.markedBy === "person") return { key, kind: "waiting", share: 0 };
  const scene = readsScene(exercise.step.check) ? sceneFrom(await exercise.scene(), response.scene) : undefined;
  // From places among the choices as they were shown, to places among the question's own.
  const chosen = {
    choice: order ? order[response.choice ?? -1] : response.choice,
    ticked: response.ticked?.map((place) => (order ? (order[place] ?? -1) : place)),
  };
  return { key, ...chosen, ...(await score({ scene, typed: response.typed ?? "", ...chosen }, engine)) };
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
    { engines, signal }: TaskContext,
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
      if (isTransient(error)) return "It needs more memory than the engine has.";
      return `It holds work that its page could not have made.${error instanceof ChalklineError ? ` ${error.message.slice(0, 200)}` : ""}`;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
      this.#spent.set(submission, spent + performance.now() - began);
    }
  }
}

/** Question by question and variant by variant, so that each answer is worked out once, and then let go. */
export async function markAll(
  master: Master,
  submissions: Submission[],
  marks: Marks,
  context: TaskContext,
): Promise<void> {
  const { steps } = master.activity;
  const [withhold, timekeeper] = [withholding(context.engines(), master.activity), new Timekeeper()];
  const total = steps.reduce(
    (count, _, index) => count + submissions.filter((each) => marks.needs(each, index)).length,
    0,
  );
  let done = 0;
  for (const [index, step] of steps.entries()) {
    const waiting = submissions.filter((each) => marks.needs(each, index));
    for (const [number, members] of group(waiting, (each) => variantNumber(master, index, each))) {
      const ready = await attempt(prepared(exerciseOf(context.engines(), master, withhold, index, number), master));
      for (const submission of members.filter((each) => marks.needs(each, index))) {
        context.report(done++ / total);
        const [variant, response] = [at(at(master.variants, index), number), responseOf(submission, step.id)];
        const outcome: Outcome | string = isFault(ready)
          ? {
              key: undefined,
              kind: "waiting",
              share: 0,
              hint: `The question cannot be worked out for this student. ${ready.fault}`,
            }
          : await timekeeper.within(submission, marks.patienceFor(submission), context, (engine) =>
              outcomeOf(engine, ready, variant, response),
            );
        if (typeof outcome !== "string") marks.note(submission, index, outcome);
        else {
          marks.refuse(submission, outcome);
          // The engine may still be on that work, and the next student must not wait for it on their own time.
          await context.engines().uniformColumn(1, 1);
        }
      }
    }
  }
}
