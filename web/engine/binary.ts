import packedModule from "bundled:module";
import { compile } from "./compile.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The engine's WebAssembly, which travels inside the script. It is compiled once. */
export function compiledModule(): Promise<WebAssembly.Module> {
  compiled ??= compile(packedModule());
  return compiled;
}
