// JSON as text that is safe in an address: zlib, then base64url.
import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { ChalklineError } from "../data/error.ts";

/** Zlib can swell a thousandfold, so this keeps what is unpacked under the limit on a file. */
const longestPacked = 100_000;

export const pack = (value: unknown): string =>
  btoa(strFromU8(zlibSync(strToU8(JSON.stringify(value)), { level: 9 }), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** Throws if the text was cut short or changed. */
export function unpack(text: string): unknown {
  if (text.length > longestPacked) {
    const [given, most] = [text.length, longestPacked].map((count) => count.toLocaleString("en"));
    throw new ChalklineError(
      "limit",
      `It has ${given} characters of packed data; the limit is ${most}, which unpack to under 100 MB.`,
    );
  }
  const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
  const bytes = unzlibSync(packed);
  // fflate writes zlib's checksum but does not check it, and one wrong letter can give other numbers.
  const checksum = (stream: Uint8Array): string => stream.subarray(-4).join();
  if (checksum(packed) !== checksum(zlibSync(bytes, { level: 0 }))) throw new RangeError("wrong checksum");
  return JSON.parse(strFromU8(bytes));
}
