// One student at one exercise: what they have answered, and what they have been told.
import { drawVariant } from "../activity/variants.ts";
import { solutionOf, type Words, wordsOf } from "../activity/words.ts";
import type { Remote } from "../engine/remote.ts";
import { type Answer, placesIn, type Verdict } from "../exercise/answer.ts";
import type { Drawn, Exercise } from "../exercise/exercise.ts";
import type { Step } from "../exercise/step.ts";
import type { Emphasis } from "../lab/emphasis.ts";
import { findLab } from "../labs/labs.ts";
import { judge, kindOf, rightChoicesOf } from "../questions/any-kind.ts";
import type { Kind } from "../questions/kind.ts";
import { differ, parseScene, type Scene } from "../scene/scene.ts";
import { withReferences } from "../storage/references.ts";
import { recall, remember } from "../storage/tab-storage.ts";
import type { Progress } from "./progress.ts";

type Texts = Words & { solution: string; told: object };

/** An attempt as the tab's storage has it. An own table is left out of the scene: it can only be the step's. */
interface Stored {
  /** The exercise that it is an attempt at. */
  of: string;
  answer: Answer;
  verdict: Verdict | undefined;
  wrong: number;
  finished: boolean;
  isRepeat: boolean;
}

export class Attempt {
  readonly exercise: Exercise;
  readonly words: Texts;
  /** What the student has handed in, or is about to. */
  readonly answer: Answer = {};
  verdict: Verdict | undefined;
  wrong = 0;
  /** Once it is, the solution is on show. */
  finished = false;
  /** It is right, but its answer had been seen, so it does not count. */
  isRepeat = false;
  /** Once it is finished: the places of the choices that are right. */
  rightChoices: number[] = [];
  /** The scene that the lab is to start from, and that Reset goes back to. */
  start: Scene;
  readonly #progress: Progress;
  #before: Drawn | undefined;

  private constructor(exercise: Exercise, words: Texts, start: Scene, progress: Progress) {
    [this.exercise, this.words, this.start, this.#progress] = [exercise, words, start, progress];
  }

  /** As it was left in this tab, or else a fresh one. */
  static async at(engine: Remote, progress: Progress, index: number): Promise<Attempt> {
    const attempt = await Attempt.fresh(engine, progress, index);
    const stored = !progress.isInBrowser ? null : (recall(attempt.#storedAs) as Stored | null);
    if (stored?.of !== attempt.#identity) return attempt;
    const { answer, verdict, wrong, finished, isRepeat } = stored;
    Object.assign(attempt, { verdict, wrong, finished, isRepeat });
    if (finished) await attempt.#reveal();
    const scene = answer.scene && parseScene({ ...attempt.start, ...answer.scene }, findLab);
    Object.assign(attempt.answer, answer, { scene });
    return attempt;
  }

  static async fresh(engine: Remote, progress: Progress, index: number): Promise<Attempt> {
    const step = progress.activity.steps[index] as Step;
    const exercise = await drawVariant(engine, step, index, progress.of(index).seed);
    const told = step.check ? await kindOf(step.check).student.tell(step.check, exercise, progress.activity.steps) : {};
    const words = { ...(await wordsOf(exercise)), solution: await solutionOf(exercise), told };
    return new Attempt(exercise, words, await exercise.scene(), progress);
  }

  get kind(): Kind | undefined {
    return kindOf(this.exercise.step.check);
  }

  get emphasis(): Emphasis {
    const { shows, check } = this.exercise.step;
    const isAwaited = !this.finished && this.kind?.markedBy === "page" && this.kind.answerIs !== "scene";
    return {
      shows: shows && [...shows, ...((this.finished && check?.shows) || [])],
      marks: this.words.marks,
      asks: isAwaited ? "practice" : undefined,
    };
  }

  get #storedAs(): string {
    const { id, title } = this.#progress.activity;
    return `attempt ${id} ${title} ${this.exercise.index}`;
  }

  get #identity(): string {
    return withReferences([this.exercise.step, this.exercise.drawn]);
  }

  /** So that it outlasts a reload. */
  save(): void {
    if (!this.#progress.isInBrowser) return;
    const { answer, verdict, wrong, finished, isRepeat } = this;
    const scene = answer.scene?.data.name === "own" ? { ...answer.scene, data: undefined } : answer.scene;
    const stored = { of: this.#identity, answer: { ...answer, scene }, wrong, finished, isRepeat };
    remember(this.#storedAs, { ...stored, verdict: verdict?.kind === "unclear" ? undefined : verdict });
  }

  static forgetAll({ activity: { id, title, steps } }: Progress): void {
    for (const index of steps.keys()) remember(`attempt ${id} ${title} ${index}`, undefined);
  }

  /** The next seed's, passing over any that draw the numbers of this one or of the one before. */
  async another(engine: Remote): Promise<Attempt> {
    const { index, drawn } = this.exercise;
    for (let left = 10; ; left--) {
      this.#progress.add(index, "seed");
      const next = await Attempt.fresh(engine, this.#progress, index);
      next.#before = drawn;
      if (left === 0 || [drawn, this.#before].every((each) => differ(each, next.exercise.drawn))) return next;
    }
  }

  async check(): Promise<void> {
    const { index } = this.exercise;
    // Words are compared with the model answer by whoever wrote them.
    if (this.kind?.markedBy === "person") return this.giveUp();
    const verdict = await judge(this.exercise, this.answer);
    this.verdict = verdict;
    if (verdict.kind === "unclear") return;
    this.isRepeat = verdict.kind === "right" && this.#progress.hasSeen(index);
    const chosen = placesIn(this.answer).map((place) => this.words.choices[place]);
    this.#progress.noteAnswer(index, chosen.join("; ") || (this.answer.typed ?? ""), verdict.kind === "right");
    this.#progress.add(index, this.isRepeat ? "again" : verdict.kind);
    if (verdict.kind === "right") return this.#finish();
    this.wrong++;
    if (this.wrong < (this.kind?.student.tries ?? 1)) return;
    // To see which choice was right is part of choosing, and does not count as being shown the solution.
    await (this.words.choices.length > 0 ? this.#finish() : this.giveUp());
  }

  async giveUp(): Promise<void> {
    this.#progress.add(this.exercise.index, "shown");
    if (this.kind?.answerIs === "scene" || this.verdict?.kind === "unclear") this.verdict = undefined;
    await this.#finish();
  }

  async #finish(): Promise<void> {
    this.finished = true;
    this.#progress.noteSeen(this.exercise.index);
    await this.#reveal();
  }

  async #reveal(): Promise<void> {
    const { check } = this.exercise.step;
    this.rightChoices = await rightChoicesOf(this.exercise);
    // A student who has reached a goal keeps their own way there.
    if (check?.reveal && !(this.kind?.answerIs === "scene" && this.verdict?.kind === "right"))
      this.start = await this.exercise.revealed();
  }
}
