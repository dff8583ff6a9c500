import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The first so many hexadecimal digits of the SHA-256 of a value's JSON. Stored files depend on this. */
export const digestOf = (value: unknown, digits = 32): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(value ?? null)))).slice(0, digits);
