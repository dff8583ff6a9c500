import { ChalklineError, isTransient } from "../data/error.ts";
import { isSameSource } from "../data/sources.ts";
import { ask } from "../engine/connection.ts";
import type { Steps } from "../engine/host.ts";
import { fingerprint, rememberingRemotes } from "../engine/remote.ts";
import { inputsOf, requireSuitable } from "../lab/inputs.ts";
import type { Inputs, Lab, SlowResult } from "../lab/lab.ts";
import type { Declarations } from "../scene/options.ts";
import type { Scene } from "../scene/scene.ts";

export interface Job {
  scene: Scene;
  /** The scene from before the gesture under way, if there is one. */
  atRest: Scene | undefined;
}

/** A result, or the reason there is none, with the inputs that made it. */
export interface Outcome {
  /** Missing if the data itself could not be had. */
  inputs?: Inputs<Declarations>;
  /** After a failure, the last good one for the same data set. */
  result?: unknown;
  failure?: Failure;
}

export interface Failure {
  text: string;
  isTransient: boolean;
}

export const failureOf = (error: unknown): Failure => ({
  text: failureText(error),
  isTransient: isTransient(error),
});

/** One piece of work under way. */
export class Work {
  readonly began = performance.now();
  readonly cancel = new AbortController();
  /** From 0 to 1, if that can be told. */
  share: number | undefined;
  isOver = false;

  /** At the student's wish, which is reported as a failure. */
  stop(): void {
    this.cancel.abort(new ChalklineError("stopped", "You stopped this before it was finished. Your work is kept."));
  }
}

export function failureText(error: unknown): string {
  if (error instanceof ChalklineError) return error.message;
  console.error(error);
  return "Something went wrong in Chalkline. Your work is kept: undo the last change to go on.";
}

/** Work that has gone on this long is dropped if its scene has been left, so that it does not hold up every lab. */
const patience = 1500;

/**
 * Runs a lab's work on the engine. Quick and slow work each have one waiting slot, which a newer
 * request takes over, so that a drag never builds up a queue.
 */
export class Runner {
  outcome: Outcome = {};
  later: SlowResult<unknown, unknown> | undefined;
  slowFailure: Failure | undefined;

  readonly #lab: Lab;
  readonly #changed: () => void;
  readonly #quickEngine = rememberingRemotes(ask);
  readonly #slowEngine = rememberingRemotes(ask);
  #waiting: Job | undefined;
  /** The latest job, waiting or not. */
  #wanted: Job | undefined;
  #running = false;
  #quick: Work | undefined;
  #slow: { key: string; work: Work } | undefined;

  constructor(lab: Lab, changed: () => void) {
    this.#lab = lab;
    this.#changed = changed;
  }

  get busy(): boolean {
    return this.#running || this.#slow?.work.isOver === false;
  }

  /** Whether the outcome is of an older scene than the latest that was asked for. */
  get isBehind(): boolean {
    return this.#running;
  }

  /** What is being waited for, if anything. */
  get work(): Work | undefined {
    return [this.#quick, this.#slow?.work].find((work) => work && !work.isOver);
  }

  request(job: Job): void {
    this.#waiting = job;
    this.#wanted = job;
    if (!this.#running) void this.#drain();
  }

  rest(): void {
    this.#waiting = undefined;
    this.#wanted = undefined;
    this.#cancelSlow();
  }

  #cancelSlow(): void {
    const work = this.#slow?.work;
    this.#slow = undefined;
    if (work) work.isOver = true;
    work?.cancel.abort();
  }

  async #drain(): Promise<void> {
    this.#running = true;
    while (this.#waiting) {
      const job = this.#waiting;
      this.#waiting = undefined;
      const work = new Work();
      this.#quick = work;
      const review = setInterval(() => {
        if (performance.now() - work.began < patience) return;
        // During a drag, a late picture is better than none.
        if (this.#wanted?.scene === job.scene || this.#wanted?.atRest) return;
        work.isOver = true;
        work.stop();
      }, 100);
      const outcome = await this.#work(job, work.cancel.signal);
      clearInterval(review);
      if (!work.isOver) this.outcome = outcome;
      work.isOver = true;
      this.#running = this.#waiting !== undefined;
      this.#changed();
    }
    this.#running = false;
  }

  async #work({ scene, atRest }: Job, signal: AbortSignal): Promise<Outcome> {
    const engine = this.#quickEngine(signal);
    const sameData = isSameSource(this.outcome.inputs?.data.source, scene.data);
    const outcome: Outcome = {};
    try {
      outcome.inputs = await inputsOf(engine, this.#lab, scene, atRest);
      requireSuitable(this.#lab, scene);
      // Slow work on other data would only hold the engine up.
      if (!sameData) this.#cancelSlow();
      outcome.result = await this.#lab.compute(engine, outcome.inputs);
      signal.throwIfAborted();
      if (!sameData) this.later = undefined;
      this.#startSlow(this.#lab.slow?.request(outcome.inputs, outcome.result), atRest !== undefined);
      return outcome;
    } catch (error) {
      this.#cancelSlow();
      return { ...outcome, failure: failureOf(error), result: sameData ? this.outcome.result : undefined };
    }
  }

  #startSlow(request: unknown, moving: boolean): void {
    const key = request === undefined ? undefined : fingerprint(request);
    if (
      key === this.#slow?.key &&
      (this.later || !this.#slow?.work.isOver || (this.slowFailure && !this.slowFailure.isTransient))
    )
      return;
    this.#cancelSlow();
    this.slowFailure = undefined;
    this.later = key && this.later ? { ...this.later, fresh: false } : undefined;
    if (!key) return;

    const work = new Work();
    const { signal } = work.cancel;
    let [from, to] = [0, 0];
    const report: Steps = (share, next = share) => {
      [work.share, from, to] = [share, share, next];
      if (this.#lab.slow?.isEssential && !work.isOver) this.#changed();
    };
    const withinCall = (share: number): void => {
      if (to > from) work.share = from + share * (to - from);
    };
    this.#slow = { key, work };
    const run = async (): Promise<void> => {
      try {
        const answer = await this.#lab.slow?.run(this.#slowEngine(signal, withinCall), request, report);
        signal.throwIfAborted();
        this.later = { request, answer, fresh: true };
      } catch (error) {
        if (!work.isOver) [this.later, this.slowFailure] = [undefined, failureOf(error)];
      }
      if (work.isOver) return;
      work.isOver = true;
      this.#changed();
    };
    // During a drag it waits for the hand to pause, and leaves the engine to the quick work.
    setTimeout(() => work.isOver || run(), moving ? 120 : 0);
  }
}
