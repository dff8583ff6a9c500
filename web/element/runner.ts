import { ChalklineError } from "../data/error.ts";
import { isSameSource } from "../data/sources.ts";
import { ask } from "../engine/connection.ts";
import { fingerprint, rememberingRemotes } from "../engine/remote.ts";
import { inputsOf, requireSuitable } from "../labs/kit/inputs.ts";
import type { Inputs, Lab, Later } from "../labs/kit/lab.ts";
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
  failure?: string;
}

export function failureText(error: unknown): string {
  if (error instanceof ChalklineError) return error.message;
  console.error(error);
  return "Something went wrong in Chalkline. Your work is kept: undo the last change to go on.";
}

/**
 * Runs a lab's work on the engine. Quick and slow work each have one waiting slot, which a newer
 * request takes over, so that a drag never builds up a queue.
 */
export class Runner {
  outcome: Outcome = {};
  later: Later<unknown, unknown> | undefined;
  slowFailure: string | undefined;

  readonly #lab: Lab;
  readonly #changed: () => void;
  readonly #quickEngine = rememberingRemotes(ask);
  readonly #slowEngine = rememberingRemotes(ask);
  #waiting: Job | undefined;
  #running = false;
  #slow: { key: string; cancel: AbortController; done: boolean } | undefined;

  constructor(lab: Lab, changed: () => void) {
    this.#lab = lab;
    this.#changed = changed;
  }

  get busy(): boolean {
    return this.#running || this.#slow?.done === false;
  }

  request(job: Job): void {
    this.#waiting = job;
    if (!this.#running) void this.#drain();
  }

  rest(): void {
    this.#waiting = undefined;
    this.#cancelSlow();
  }

  #cancelSlow(): void {
    this.#slow?.cancel.abort();
    this.#slow = undefined;
  }

  async #drain(): Promise<void> {
    this.#running = true;
    while (this.#waiting) {
      const job = this.#waiting;
      this.#waiting = undefined;
      this.outcome = await this.#work(job);
      this.#running = this.#waiting !== undefined;
      this.#changed();
    }
    this.#running = false;
  }

  async #work({ scene, atRest }: Job): Promise<Outcome> {
    const engine = this.#quickEngine();
    const sameData = isSameSource(this.outcome.inputs?.data.source, scene.data);
    const outcome: Outcome = {};
    try {
      outcome.inputs = await inputsOf(engine, this.#lab, scene, atRest);
      requireSuitable(this.#lab, scene);
      outcome.result = await this.#lab.compute(engine, outcome.inputs);
      if (!sameData) this.later = undefined;
      this.#startSlow(this.#lab.slow?.request(outcome.inputs, outcome.result), atRest !== undefined);
      return outcome;
    } catch (error) {
      this.#cancelSlow();
      return { ...outcome, failure: failureText(error), result: sameData ? this.outcome.result : undefined };
    }
  }

  #startSlow(request: unknown, moving: boolean): void {
    const key = request === undefined ? undefined : fingerprint(request);
    if (key === this.#slow?.key && (this.later || !this.#slow?.done || this.slowFailure)) return;
    this.#cancelSlow();
    this.slowFailure = undefined;
    this.later = key && this.later ? { ...this.later, fresh: false } : undefined;
    if (!key) return;

    const slow = { key, cancel: new AbortController(), done: false };
    const { signal } = slow.cancel;
    this.#slow = slow;
    const run = async (): Promise<void> => {
      try {
        const answer = await this.#lab.slow?.run(this.#slowEngine(signal), request);
        if (!signal.aborted) this.later = { request, answer, fresh: true };
      } catch (error) {
        if (!signal.aborted) [this.later, this.slowFailure] = [undefined, failureText(error)];
      }
      slow.done = true;
      if (!signal.aborted) this.#changed();
    };
    // During a drag it waits for the hand to pause, and leaves the engine to the quick work.
    setTimeout(() => signal.aborted || run(), moving ? 120 : 0);
  }
}
