// The first part to be unpacked. The page runs it, and so does each worker.
import { XzReadableStream } from "xz-decompress";

Object.assign(self, {
  unxz: (bytes: Uint8Array<ArrayBuffer>): Response =>
    new Response(new XzReadableStream(new Response(bytes).body as ReadableStream<Uint8Array>)),
});
