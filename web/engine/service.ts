import { ChalklineError } from "../data/error.ts";
import type { Progress } from "./host.ts";
import { crash, type Reply } from "./reply.ts";
import { type Call, startToolkit } from "./toolkit.ts";

/** Answers calls, in a worker or in the page. After a trap it goes on with a fresh module. */
export function serve(compiled: WebAssembly.Module): (call: Call, onProgress: Progress) => Promise<Reply> {
  let toolkit = startToolkit(compiled);
  return async (call, onProgress) => {
    try {
      return { result: await (await toolkit)(call, onProgress) };
    } catch (error) {
      if (error instanceof ChalklineError) return { failure: { code: error.code, message: error.message } };
      console.error(error);
      toolkit = startToolkit(compiled);
      return { failure: crash };
    }
  };
}
