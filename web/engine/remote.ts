import type { Progress } from "./host.ts";
import type { Call, Toolkit } from "./toolkit.ts";

/** The toolkit, answering from wherever the engine runs. */
export type Remote = {
  [Name in keyof Toolkit]: (...args: Parameters<Toolkit[Name]>) => Promise<ReturnType<Toolkit[Name]>>;
};

const identities = new WeakMap<object, number>();
let identified = 0;

/** Equal for equal values. Long arrays are never changed, so they are known by identity. */
export function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (typeof part === "number" && !Number.isFinite(part)) return String(part);
    const isList = Array.isArray(part) || part instanceof Float64Array || part instanceof Int32Array;
    if (!isList) return part;
    if (part.length <= 300) return Array.isArray(part) ? part : part.join();
    if (!identities.has(part)) identities.set(part, ++identified);
    return { identity: identities.get(part) };
  });
}

/** A fit is large, and only its predictor need go back to the engine. */
function slimmed(argument: unknown): unknown {
  if (typeof argument !== "object" || argument === null || !("predictor" in argument)) return argument;
  return { predictor: argument.predictor };
}

/**
 * Makes a Remote for each round of work, which reuses any answer that the round before got.
 * So a lab can ask for all it shows every time, and only what changed is worked out.
 */
export function rememberingRemotes(
  ask: (call: Call, watch: { signal: AbortSignal | undefined; onProgress: Progress }) => Promise<unknown>,
): (signal?: AbortSignal, onProgress?: Progress) => Remote {
  let latest = new Map<string, Promise<unknown>>();
  return (signal, onProgress = () => {}) => {
    const before = latest;
    const now = new Map<string, Promise<unknown>>();
    latest = now;
    const method =
      (name: keyof Toolkit) =>
      async (...args: unknown[]): Promise<unknown> => {
        signal?.throwIfAborted();
        const call = { name, args: args.map(slimmed) };
        const key = fingerprint(call);
        const answer = now.get(key) ?? before.get(key) ?? ask(call, { signal, onProgress });
        now.set(key, answer);
        answer.catch(() => now.delete(key));
        return answer;
      };
    return new Proxy({} as Remote, { get: (_, name) => method(name as keyof Toolkit) });
  };
}
