// Encryption of what is stored. It comes from a library, because plain http has no Web Crypto.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { scryptAsync } from "@noble/hashes/scrypt.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

/** A secret such as a student's ID can be guessed, so each guess must cost time and 32 MB. Stored work depends on this. */
export const keyFrom = async (secret: string, salt: string): Promise<string> =>
  bytesToHex(await scryptAsync(secret, `chalkline ${salt}`, { N: 2 ** 15, r: 8, p: 1, dkLen: 32, asyncTick: 50 }));

export const cipherOf = (key: string) => managedNonce(xchacha20poly1305)(hexToBytes(key));
