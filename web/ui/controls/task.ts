// Long work that a lecturer has asked for, which shows its share done and can be stopped.
import { html, nothing, type TemplateResult } from "lit";
import { ask } from "../../engine/connection.ts";
import { type Remote, rememberingRemotes } from "../../engine/remote.ts";
import { failureText } from "../../runtime/runner.ts";

export interface TaskContext {
  /** A fresh one each time, which remembers nothing. It gives up with the task, or else with `signal`. */
  engines(signal?: AbortSignal): Remote;
  signal: AbortSignal;
  report(share: number): void;
}

export class Task {
  /** Why the last one failed, if it did. */
  fault = "";
  readonly #redraw: () => void;
  #running: { label: string; share: number; stop: AbortController } | undefined;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get isRunning(): boolean {
    return !!this.#running;
  }

  stop(): void {
    this.#running?.stop.abort();
    this.#running = undefined;
    this.#redraw();
  }

  /** It takes the place of any that is under way. */
  async run(label: string, work: (context: TaskContext) => Promise<unknown>, explain = failureText): Promise<void> {
    this.stop();
    const own = { label, share: 0, stop: new AbortController() };
    const { signal } = own.stop;
    [this.#running, this.fault] = [own, ""];
    const report = (share: number): void => {
      signal.throwIfAborted();
      if (share - own.share < 0.01) return;
      own.share = share;
      this.#redraw();
    };
    try {
      await work({ engines: (own = signal) => rememberingRemotes(ask)(own), signal, report });
    } catch (error) {
      if (!signal.aborted) this.fault = explain(error);
    }
    if (this.#running === own) this.#running = undefined;
    this.#redraw();
  }

  draw(): TemplateResult | typeof nothing {
    const running = this.#running;
    if (!running) return nothing;
    return html`<div class="task"><label>${running.label}<progress .value=${running.share}></progress></label><button @click=${() => this.stop()}>Stop</button></div>`;
  }
}

/** Lets the page draw, during work that never waits for the engine. */
export const yieldToPage = (): Promise<void> =>
  new Promise((resolve) => {
    // A timer would be held back for a second in a tab that is out of sight.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
