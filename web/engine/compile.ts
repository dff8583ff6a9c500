import decompress from "bundled:decompress";

export const compile = async (packed: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await decompress(packed).arrayBuffer());
