// What a worker does. Its first message is the compressed module; each later one is a call.
import { compile } from "./compile.ts";
import { type Packed, unpacker } from "./kept-predictors.ts";
import { rehearse } from "./rehearsal.ts";
import { serve } from "./service.ts";
import type { Call } from "./toolkit.ts";

/** Held for life, so that the page can tell when that ends. A sandboxed frame has no locks. */
const takeLock = (): Promise<string | undefined> =>
  new Promise<string>((held, denied) => {
    const name = `chalkline ${Math.random()}`;
    navigator.locks.request(name, () => new Promise(() => held(name))).catch(denied);
  }).catch(() => undefined);

/** These are handed over and not copied. A list longer than a table is wide holds only cells, and is not searched. */
function largeBuffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return value.byteLength > 2000 ? [value.buffer] : [];
  if (typeof value !== "object" || value === null || (Array.isArray(value) && value.length > 600)) return [];
  return Object.values(value).flatMap(largeBuffersIn);
}

export function work(): void {
  const lock = takeLock();
  self.onmessage = async ({ data: packedModule }: MessageEvent<Uint8Array<ArrayBuffer>>) => {
    const compiled = await compile(packedModule).catch(() => self.postMessage({ isReady: false }));
    if (!compiled) return;
    const answerTo = serve(compiled);
    const unpack = unpacker();
    self.onmessage = async ({
      data: { id, name, packed },
    }: MessageEvent<{ id: number; name: Call["name"]; packed: Packed }>) => {
      const answer = await answerTo({ name, args: unpack(packed) }, (share) => self.postMessage({ id, share }));
      self.postMessage({ id, answer }, { transfer: [...new Set(largeBuffersIn(answer))] });
    };
    self.postMessage({ isReady: true, lock: await lock });
    await rehearse((call) => answerTo(call, () => {}));
  };
}
