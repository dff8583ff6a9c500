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

/** The letters of a name, without initials, and however it is split into words: 王伟 and 伟 王 are one name. */
export const lettersIn = (name: string): string =>
  [
    ...wordsIn(name)
      .filter((word) => !/^[a-z]$/.test(word))
      .join(""),
  ]
    .sort()
    .join("");

/** Whether one name is all or most of the other, as when a middle name is left out. */
export function areOneName(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [a, b].map(wordsIn).sort((x, y) => x.length - y.length);
  return lettersIn(a) === lettersIn(b) || (shorter.length > 1 && shorter.every((word) => longer.includes(word)));
}

/** Whose work it is. */
export const identityOf = (student: Student): string => `${plainId(student)} ${lettersIn(student.name)}`;

/** What chose a student's variants, and unlocked their work, in format 1. */
export const idAndName = (student: Student): string => `${plainId(student)} ${wordsIn(student.name).join(" ")}`;

/** Questions on a sample go together, so that a student has the same rows in all of them. */
export const variantOf = (
  student: Student,
  assignment: string,
  { id, sample }: { id: string; sample?: number | undefined },
  count: number,
  format: 1 | 2 = 2,
): number => {
  const who = format === 1 ? idAndName(student) : plainId(student);
  return Number.parseInt(digestOf([who, assignment, sample ? null : id], 12), 16) % count;
};
