import { XzReadableStream } from "xz-decompress";

export default (bytes: Uint8Array<ArrayBuffer>): Response =>
  new Response(new XzReadableStream(new Response(bytes).body as ReadableStream<Uint8Array>));
