import gzipped from "bundled:module";
import { compile } from "./core.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The engine's WebAssembly, which travels inside the script. It is compiled once. */
export function compiledModule(): Promise<WebAssembly.Module> {
  compiled ??= compile(gzipped());
  return compiled;
}
