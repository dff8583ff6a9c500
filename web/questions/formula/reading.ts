// What can be said of a student's lines without knowing the answer.
import { attempt, isFault } from "../../data/error.ts";
import type { Remote } from "../../engine/remote.ts";
import { plainSpelling } from "./spelling.ts";

/** A derivation's lines are kept as one text. */
export const typedLines = (typed = "", count = 0): string[] =>
  Object.assign(Array<string>(count).fill(""), typed.split("\n").slice(0, count || undefined));

export interface Reading {
  tex?: string;
  /** Why it cannot be judged. */
  problem?: string;
}

export async function readingOf(engine: Remote, typed: string, names: string[], forbid: string[]): Promise<Reading> {
  const read = await attempt(engine.typeset(plainSpelling(typed), names));
  if (isFault(read)) return { problem: read.fault };
  const banned = read.uses.find((name) => forbid.includes(name));
  return { tex: read.tex, ...(banned && { problem: `Write it without ${banned === "exp" ? "exp or e" : banned}.` }) };
}
