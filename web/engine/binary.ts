import gzipped from "bundled:module";

export const gunzipped = (bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

let compiled: Promise<WebAssembly.Module> | undefined;

/** The engine's WebAssembly, which travels inside the script. It is compiled once. */
export function compiledModule(): Promise<WebAssembly.Module> {
  compiled ??= gunzipped(gzipped).then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}
