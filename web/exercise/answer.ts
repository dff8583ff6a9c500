// What a student gives, and what is made of it.
import type { Scene } from "../scene/scene.ts";
import type { Breach } from "./rules.ts";

/** Each kind of question reads one of these. A choice is known by its place. */
export interface Answer {
  scene?: Scene | undefined;
  typed?: string;
  choice?: number | undefined;
  ticked?: number[] | undefined;
}

/** The place of a hint or a choice, or a slip that any question allows. */
export type Mistake = number | "unreadable" | "rough" | "near" | "sign" | "breach" | "failure" | "other";

export interface Verdict extends Pick<Breach, "undo"> {
  /** An answer that is `unclear` could not be judged, and in practice does not count as a try. */
  kind: "right" | "wrong" | "unclear";
  /** Markdown for a wrong answer; plain text for an unclear one. */
  hint: string;
  mistake?: Mistake;
  /** Of the marks, for a wrong answer that earns some. */
  share?: number;
  /** The right one, where that depends on the student's own scene. */
  answer?: number;
}

export const right: Verdict = { kind: "right", hint: "" };
export const wrong = (mistake: Mistake, hint: string): Verdict => ({ kind: "wrong", hint, mistake });
export const unclear = (mistake: Mistake, hint: string): Verdict => ({ kind: "unclear", hint, mistake });

export const holds = (value: number): boolean => !Number.isNaN(value) && value !== 0;

export const placesIn = ({ choice, ticked = [] }: Pick<Answer, "choice" | "ticked">): number[] =>
  choice === undefined ? ticked : [choice];
