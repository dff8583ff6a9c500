// One student at one exercise: what they have answered, and what they have been told.
import { drawVariant } from "../activity/variants.ts";
import { solutionOf, type Words, wordsOf } from "../activity/words.ts";
import type { Remote } from "../engine/remote.ts";
import { type Answer, placesIn, type Verdict } from "../exercise/answer.ts";
import { carriedInto } from "../exercise/carrying-on.ts";
import type { Drawn, Exercise } from "../exercise/exercise.ts";
import type { Step } from "../exercise/step.ts";
import type { Emphasis } from "../lab/emphasis.ts";
import { findLab } from "../labs/labs.ts";
import { isAnswered, judge, kindOf, readsScene, rightChoicesOf } from "../questions/any-kind.ts";
import type { Kind } from "../questions/kind.ts";
import { differ, parseScene, type Scene } from "../scene/scene.ts";
import { withReferences } from "../storage/references.ts";
import { recall, remember } from "../storage/tab-storage.ts";
import { short } from "../text/numbers.ts";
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
  /** Once it is finished, if there is no worked solution or it speaks of another scene: the answer alone. */
  key = "";
  /** The scene that the lab is to start from, and that Reset goes back to. */
  start: Scene;
  readonly #progress: Progress;
  #before: Drawn | undefined;

  private constructor(exercise: Exercise, words: Texts, start: Scene, progress: Progress) {
    [this.exercise, this.words, this.start, this.#progress] = [exercise, words, start, progress];
  }

  /** As it was left in this tab, or else a fresh one. `before` is for a step that carries on from the one before. */
  static async at(engine: Remote, progress: Progress, index: number, before?: Attempt): Promise<Attempt> {
    const attempt = await Attempt.fresh(engine, progress, index, before);
    const stored = !progress.isInBrowser ? null : (recall(attempt.#storedAs) as Stored | null);
    if (stored?.of !== attempt.#identity) return attempt;
    const { answer, verdict, wrong, finished, isRepeat } = stored;
    Object.assign(attempt, { verdict, wrong, finished, isRepeat });
    if (finished) await attempt.#reveal();
    const scene = answer.scene && parseScene({ ...attempt.start, ...answer.scene }, findLab);
    Object.assign(attempt.answer, answer, { scene });
    return attempt;
  }

  static async fresh(engine: Remote, progress: Progress, index: number, before?: Attempt): Promise<Attempt> {
    const step = progress.activity.steps[index] as Step;
    const exercise = await drawVariant(engine, step, index, progress.of(index).seed, undefined, before?.exercise);
    const told = step.check ? await kindOf(step.check).student.tell(step.check, exercise, progress.activity.steps) : {};
    const words = { ...(await wordsOf(exercise)), solution: await solutionOf(exercise), told };
    const given = await exercise.scene();
    const left = before && (before.answer.scene ?? before.start);
    const start = before && left ? carriedInto(given, [await before.exercise.scene(), left]) : given;
    return new Attempt(exercise, words, start, progress);
  }

  get #isTouched(): boolean {
    const { scene = this.start } = this.answer;
    const isChanged = differ([scene.options, scene.edits], [this.start.options, this.start.edits]);
    return this.finished || isChanged || isAnswered(this.exercise.step.check, { ...this.answer, scene: undefined });
  }

  /** Whether it must begin again from what the step before has now. Work that was done in it is kept if it can be. */
  isBehind(before: Attempt): boolean {
    const { drawn } = this.exercise;
    return !this.#isTouched || differ(drawn, { ...drawn, ...before.exercise.drawn });
  }

  get kind(): Kind | undefined {
    return kindOf(this.exercise.step.check);
  }

  get emphasis(): Emphasis {
    const { shows, check } = this.exercise.step;
    const isAwaited = !this.finished && this.kind?.markedBy === "page" && !readsScene(check);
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
    const follows = this.exercise.step.carryOn && !this.#isTouched;
    remember(
      this.#storedAs,
      follows ? undefined : { ...stored, verdict: verdict?.kind === "unclear" ? undefined : verdict },
    );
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
    const own = this.verdict?.answer;
    if (own !== undefined) this.key = short(own, 5);
    else if (check && !this.words.solution.trim() && this.verdict?.kind !== "right")
      this.key = await kindOf(check).paper.key(check, this.exercise);
    // A student keeps the scene by which they reached a goal, or that their number was checked against.
    const keepsOwn = own !== undefined || (readsScene(check) && this.verdict?.kind === "right");
    if (check?.reveal && !keepsOwn) this.start = await this.exercise.revealed();
  }
}
