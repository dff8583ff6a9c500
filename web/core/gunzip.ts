/** What `bundled:decompress` is in the scripts. The page has xz in its place, which packs an eighth tighter. */
export default (bytes: Uint8Array<ArrayBuffer>): Response =>
  new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
