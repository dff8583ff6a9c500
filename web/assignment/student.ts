// Who a student is, and so which variant of each question is theirs. Stored hand-ins depend on all of this.
import { digestOf } from "../core/digest.ts";

export interface Student {
  name: string;
  id: string;
}

export const longestName = 100;

/** Without what cannot be seen, or could turn the text around it. */
export const tidied = (typed: string): string =>
  typed
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim();

/** Whatever their order, letter case and accents. */
export const wordsIn = (name: string): string[] =>
  (
    name
      .normalize("NFKD")
      .replace(/[\u0300-\u036f'’]/g, "")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).sort();

export const plainId = ({ id }: Student): string =>
  id
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export const identityOf = (student: Student): string => `${plainId(student)} ${wordsIn(student.name).join(" ")}`;

/** Questions on a sample go together, so that a student has the same rows in all of them. */
export const variantOf = (
  student: Student,
  assignment: string,
  { id, sample }: { id: string; sample?: number | undefined },
  count: number,
): number => Number.parseInt(digestOf([identityOf(student), assignment, sample ? null : id], 12), 16) % count;
