import loadService from "bundled:service";
import { ChalklineError } from "../data/error.ts";
import type { ReadOptions, ReadTable } from "../data/read/options.ts";
import type { Progress } from "./host.ts";
import type { Reply } from "./reply.ts";
import { noWebAssemblyText, type Started } from "./start-worker.ts";
import type { Call } from "./toolkit.ts";
import { WorkerLine } from "./worker-line.ts";

interface Line {
  ask(call: Call, onProgress: Progress, signal: AbortSignal | undefined): Promise<Reply>;
}

let shared: Promise<Line> | undefined;

async function startInPage(): Promise<Line> {
  const compiled = await (await import("./binary.ts")).compiledModule().catch(() => {
    throw new ChalklineError("no-webassembly", noWebAssemblyText);
  });
  return { ask: (await loadService())(compiled) };
}

function connect(starting?: Promise<Started>): Promise<Line> {
  const forget = (): void => {
    shared = undefined;
  };
  shared ??= new WorkerLine(forget).open(starting).catch(startInPage);
  return shared;
}

/** Takes over a worker that was started before it was needed. Any failure is told to whoever asks it something. */
export const warmUp = (starting: Promise<Started> | undefined): void => void connect(starting).catch(() => {});

export interface Watch {
  /** Gives up on the call at once. A worker that is still on it is stopped soon after. */
  signal?: AbortSignal | undefined;
  onProgress?: Progress;
}

/** Asks the one engine that a page has: in a worker, or in the page where workers are forbidden. */
export async function ask(call: Call, { signal, onProgress = () => {} }: Watch = {}): Promise<unknown> {
  const line = await connect();
  signal?.throwIfAborted();
  const answer = await new Promise<Reply>((resolve, reject) => {
    const giveUp = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", giveUp);
    line
      .ask(call, onProgress, signal)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", giveUp));
  });
  if ("failure" in answer) throw new ChalklineError(answer.failure.code, answer.failure.message);
  return answer.result;
}

export const askToRead = (bytes: Uint8Array, options: ReadOptions = {}, watch?: Watch): Promise<ReadTable> =>
  ask({ name: "readTable", args: [bytes, options] }, watch) as Promise<ReadTable>;
