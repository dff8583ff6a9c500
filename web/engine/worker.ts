// The worker's script. Its first message is the gzipped module; each later one is a call.
import { compile } from "./core.ts";
import { serve } from "./service.ts";
import type { Call } from "./toolkit.ts";

/** Held for life, so that the page can tell when that ends. A sandboxed frame has no locks. */
const lock = new Promise<string>((held, denied) => {
  const name = `chalkline ${Math.random()}`;
  navigator.locks.request(name, () => new Promise(() => held(name))).catch(denied);
}).catch(() => undefined);

self.onmessage = async ({ data: gzipped }: MessageEvent<Uint8Array<ArrayBuffer>>) => {
  const compiled = await compile(gzipped).catch(() => self.postMessage({ isReady: false }));
  if (!compiled) return;
  const answer = serve(compiled);
  self.onmessage = async ({ data: { id, call } }: MessageEvent<{ id: number; call: Call }>) =>
    self.postMessage({ id, answer: await answer(call, (share) => self.postMessage({ id, share })) });
  self.postMessage({ isReady: true, lock: await lock });
};
