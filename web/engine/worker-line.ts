import module from "bundled:module";
import script from "bundled:worker";
import type { Progress } from "./host.ts";
import { packer } from "./kept-predictors.ts";
import { crash, type Reply } from "./reply.ts";
import { type Started, startWorker } from "./start-worker.ts";
import type { Call } from "./toolkit.ts";

interface Pending {
  call: Call;
  settle(answer: Reply): void;
  onProgress: Progress;
  signal: AbortSignal | undefined;
  /** A worker has died while on it. */
  isSuspect?: boolean;
}

/** How long a call that is no longer wanted may go on, before the worker is replaced to be rid of it. */
const grace = 700;

/** Calls to a worker, which answers them in order. If it has to be replaced, the new one is asked again. */
export class WorkerLine {
  readonly #waiting = new Map<number, Pending>();
  readonly #broken: () => void;
  #worker: Worker | undefined;
  #pack = packer();
  #lastId = 0;
  #impatience: ReturnType<typeof setTimeout> | undefined;

  /** `broken` is told when no new worker can be had. */
  constructor(broken: () => void) {
    this.#broken = broken;
  }

  /** Throws where workers are forbidden. */
  async open(starting: Promise<Started> = script().then((text) => startWorker(text, module))): Promise<this> {
    const { worker, lock } = await starting;
    const died = (): unknown => worker === this.#worker && this.#replace({ died: true });
    worker.onerror = (event) => {
      event.preventDefault();
      died();
    };
    // A worker that is killed says nothing, but the lock that it holds comes free.
    if (lock) void navigator.locks.request(lock, died);
    worker.onmessage = ({
      data: { id, answer, share },
    }: MessageEvent<{ id: number; answer?: Reply; share: number }>) => {
      if (!answer) return this.#waiting.get(id)?.onProgress(share);
      this.#waiting.get(id)?.settle(answer);
      this.#waiting.delete(id);
      this.#watchOldest();
    };
    this.#worker = worker;
    this.#pack = packer();
    for (const [id, { call, signal }] of this.#waiting) {
      if (signal?.aborted) this.#waiting.delete(id);
      else this.#send(id, call);
    }
    return this;
  }

  ask(call: Call, onProgress: Progress, signal: AbortSignal | undefined): Promise<Reply> {
    const abandoned = (): void => this.#watchOldest();
    return new Promise<Reply>((settle) => {
      this.#waiting.set(++this.#lastId, { call, settle, onProgress, signal });
      signal?.addEventListener("abort", abandoned);
      this.#send(this.#lastId, call);
    }).finally(() => signal?.removeEventListener("abort", abandoned));
  }

  #send(id: number, { name, args }: Call): void {
    this.#worker?.postMessage({ id, name, packed: this.#pack(args) });
  }

  get #oldest(): [id: number, Pending] | undefined {
    return this.#waiting.entries().next().value;
  }

  #watchOldest(): void {
    clearTimeout(this.#impatience);
    if (this.#oldest?.[1].signal?.aborted) this.#impatience = setTimeout(() => this.#replace({ died: false }), grace);
  }

  #fail(id: number): void {
    this.#waiting.get(id)?.settle({ failure: crash });
    this.#waiting.delete(id);
  }

  #replace({ died }: { died: boolean }): void {
    if (!this.#worker) return;
    clearTimeout(this.#impatience);
    this.#worker.terminate();
    this.#worker = undefined;
    const [id, running] = this.#oldest ?? [];
    // A call that has killed two workers would kill them all.
    if (died && id && running?.isSuspect) this.#fail(id);
    else if (died && running) running.isSuspect = true;
    this.open().catch(() => {
      this.#broken();
      for (const each of [...this.#waiting.keys()]) this.#fail(each);
    });
  }
}
