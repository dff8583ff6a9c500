// The columns that a lab opens on in a student's own table. Unless they have said, the target is taken to be the last column that suits.
import type { Kinds } from "../../../data/own.ts";

/** What the table lacks, to finish the sentence "This lab needs …". */
export type Need = string;

const without = (names: string[], taken: string): string[] => names.filter((name) => name !== taken);

/** Numbers with many values first, then those with two. */
export const numbersIn = ({ measures, binaries, categories }: Kinds): string[] => [
  ...measures,
  ...binaries.filter((name) => !categories.includes(name)),
];

export function ownPair(kinds: Kinds): { x: string; y: string } | Need {
  const y = numbersIn(kinds).find((name) => name === kinds.target) ?? kinds.measures.at(-1) ?? numbersIn(kinds).at(-1);
  const x = without(numbersIn(kinds), y ?? "")[0];
  return x && y ? { x, y } : "two columns of numbers";
}

/** A column to ask a yes-or-no question of, and numbers to answer it with. */
export function ownQuestion(
  kinds: Kinds,
  count: number,
): { target: string; features: string[]; answer: string | null } | Need {
  const target = kinds.target ?? kinds.binaries.at(-1) ?? kinds.categories.at(-1) ?? kinds.measures.at(-1) ?? "";
  const features = without(numbersIn(kinds), target);
  // On a blank sheet the second class is the one that a student draws next.
  const answer = kinds.all.join() === "x,y,class" && kinds.binaries.length === 0 && target === "class" ? "B" : null;
  return features.length >= count
    ? { target, features, answer }
    : `${count === 1 ? "a column" : "two columns"} of numbers, and another to predict`;
}

/** A classification if there are categories, or else a regression. */
export function ownPlane(kinds: Kinds): { x: string; y: string; target: string } | Need {
  const target =
    kinds.target ??
    kinds.categories.at(-1) ??
    numbersIn(kinds).findLast((name) => kinds.binaries.includes(name)) ??
    kinds.measures.at(-1) ??
    "";
  const [x, y = ""] = without(numbersIn(kinds), target);
  return x && target ? { x, y, target } : "a column of numbers, and another to predict";
}

export const unlessNeeding = <T extends object, U>(found: T | Need, use: (columns: T) => U): U | Need =>
  typeof found === "string" ? found : use(found);
