import script from "bundled:worker";
import { ChalklineError } from "../data/error.ts";
import { compiledModule, gunzipped } from "./binary.ts";
import { type Answer, crash, serve } from "./service.ts";
import type { Call, Progress } from "./toolkit.ts";

type Line = (call: Call, onProgress: Progress) => Promise<Answer>;

let shared: Promise<Line> | undefined;

function lineTo(worker: Worker): Line {
  const waiting = new Map<number, { settle(answer: Answer): void; onProgress: Progress }>();
  let lastId = 0;
  worker.onmessage = ({
    data: { id, answer, share },
  }: MessageEvent<{ id: number; answer?: Answer; share: number }>) => {
    if (!answer) return waiting.get(id)?.onProgress(share);
    waiting.get(id)?.settle(answer);
    waiting.delete(id);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    shared = undefined;
    for (const { settle } of waiting.values()) settle({ failure: crash });
  };
  return (call, onProgress) =>
    new Promise((settle) => {
      waiting.set(++lastId, { settle, onProgress });
      worker.postMessage({ id: lastId, call });
    });
}

// A classic worker from a Blob is the only kind that starts on a file:// page.
async function startWorker(compiled: WebAssembly.Module): Promise<Line> {
  const address = URL.createObjectURL(new Blob([await gunzipped(script)], { type: "text/javascript" }));
  return new Promise<Line>((resolve, reject) => {
    const worker = new Worker(address);
    worker.onerror = reject;
    worker.onmessageerror = reject;
    worker.onmessage = ({ data }) => (data === "ready" ? resolve(lineTo(worker)) : reject(data));
    worker.postMessage(compiled);
  }).finally(() => URL.revokeObjectURL(address));
}

async function connect(): Promise<Line> {
  const compiled = await compiledModule().catch(() => {
    throw new ChalklineError(
      "no-webassembly",
      "Chalkline needs WebAssembly, which this browser or this site has switched off. Open the file by itself in a current browser.",
    );
  });
  return startWorker(compiled).catch(() => serve(compiled));
}

/** Asks the one engine that a page has: in a worker, or in the page where workers are forbidden. */
export async function ask(call: Call, onProgress: Progress = () => {}): Promise<unknown> {
  shared ??= connect();
  const answer = await (await shared)(call, onProgress);
  if ("failure" in answer) throw new ChalklineError(answer.failure.code, answer.failure.message);
  return answer.result;
}
