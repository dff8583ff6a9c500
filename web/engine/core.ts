import createModule, { type Calls, type Table as Encoded } from "../../build/engine/module.js";
import { ChalklineError } from "../data/error.ts";
import { hostWith, type Progress } from "./host.ts";

export type * from "../../build/engine/module.js";

/** The C++ functions, as generated from the bindings. */
export type Core = Calls;

export type { Encoded };

/** Starts the module. A function that refuses its input throws a ChalklineError. */
export async function startCore(compiled: WebAssembly.Module, onProgress: Progress = () => {}): Promise<Core> {
  const module = await new Promise<object>((resolve, reject) => {
    createModule({
      instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(compiled, imports).then(ready).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  (module as { setHost(host: object): void }).setHost(hostWith(onProgress));
  const checked =
    (call: (args: unknown[]) => { result: unknown } | { code: string; message: string }) =>
    (...args: unknown[]): unknown => {
      const outcome = call(args);
      if ("code" in outcome) throw new ChalklineError(outcome.code, outcome.message);
      return outcome.result;
    };
  const functions = Object.entries(module).filter(([, member]) => typeof member === "function");
  return Object.fromEntries(functions.map(([name, call]) => [name, checked(call)])) as unknown as Core;
}
