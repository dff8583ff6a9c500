// Format 1 of a student's work and of a marking: one record each, encrypted with a hash of its secret.
import { strFromU8 } from "fflate";
import { del, get } from "idb-keyval";
import { digestOf } from "../core/digest.ts";
import { database } from "./database.ts";
import { cipherOf } from "./keys.ts";

const nameOf = (secret: string): string => `text.1 ${digestOf(["name", secret])}`;

/** Nothing if there is none, or if it cannot be read. */
export const sealedJson = (secret: string): Promise<unknown> =>
  get(nameOf(secret), database)
    .then((bytes) => bytes && JSON.parse(strFromU8(cipherOf(digestOf(["key", secret], 64)).decrypt(bytes))))
    .catch(() => undefined);

/** Once it is in a store, since its key is quick to guess. */
export const dropSealed = (secret: string): Promise<void> => del(nameOf(secret), database).catch(() => {});
