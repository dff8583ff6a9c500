// The worker's script. Its first message is the gzipped module; each later one is a call.
import { compile } from "./core.ts";
import { serve } from "./service.ts";
import type { Call } from "./toolkit.ts";

self.onmessage = async ({ data: gzipped }: MessageEvent<Uint8Array<ArrayBuffer>>) => {
  const compiled = await compile(gzipped).catch(() => self.postMessage("refused"));
  if (!compiled) return;
  const answer = serve(compiled);
  self.onmessage = async ({ data: { id, call } }: MessageEvent<{ id: number; call: Call }>) =>
    self.postMessage({ id, answer: await answer(call, (share) => self.postMessage({ id, share })) });
  self.postMessage("ready");
  // Held for life, so that the page can tell when that ends. A sandboxed frame has no locks.
  const lock = `chalkline ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => self.postMessage({ lock }))).catch(() => {});
};
