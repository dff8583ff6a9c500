// The decisions that have two values, since each was made without knowing of the other.
import { type Check, pointsOf } from "../exercise/step.ts";
import { kindOf } from "../questions/any-kind.ts";
import { short } from "../text/numbers.ts";
import { type Decision, decisionIn, mendKey } from "./decisions.ts";
import type { Marking } from "./marking.ts";
import type { Submission } from "./received.ts";

export interface Disagreement {
  key: string;
  index: number;
  /** For a mark. */
  submission?: Submission;
  about: string;
  /** The latest first. */
  sides: { label: string; at: number; value: unknown }[];
}

function mendText({ check, isWaived }: Decision<"mend">): string {
  const mended = check as Check;
  const rule = kindOf(mended).marker.rule(mended);
  return [`Worth ${pointsOf(mended)}`, rule, isWaived && "given to everyone"].filter(Boolean).join("; ");
}

export function disagreementsIn(marking: Marking): Disagreement[] {
  const { steps } = marking.issued.activity;
  return [...marking.contested].flatMap((key): Disagreement[] => {
    const sides = <T>(label: (value: T) => string): Disagreement["sides"] =>
      marking.fields.rivals(key).map(({ at, value }) => ({ at, value, label: label(value as T) }));
    if (decisionIn(key) === "mark")
      return marking.answersUnder(key).flatMap(([submission, index]) => {
        const give = (mark: Decision<"mark">): string => `Give ${short(marking.rescaled(mark, index), 6)}`;
        return marking.markOf(submission, index).isDisputed
          ? { key, index, submission, about: "", sides: sides(give) }
          : [];
      });
    const isMend = decisionIn(key) === "mend";
    const index = steps.findIndex((step) =>
      isMend ? mendKey(step) === key : step.id === marking.fields.get<Decision<"comment">>(key)?.question,
    );
    if (index < 0) return [];
    return isMend
      ? [{ key, index, about: "mended in two ways; the first stands for now", sides: sides(mendText) }]
      : [
          {
            key,
            index,
            about: "a comment in two wordings; the first stands for now",
            sides: sides<Decision<"comment">>(({ text }) => text || "No comment"),
          },
        ];
  });
}
