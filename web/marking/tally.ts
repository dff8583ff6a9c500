// How many students made each mistake.
import { mean, rollup, sort } from "d3-array";
import { type Mistake, placesIn } from "../exercise/answer.ts";
import { type Check, pointsOf } from "../exercise/step.ts";
import { choicesOf, kindOf } from "../questions/any-kind.ts";
import type { Mark, Marking } from "./marking.ts";

export interface Count {
  /** Markdown, if it `isRich`. */
  label: string;
  isRich?: boolean;
  look: "right" | "wrong" | "other";
  students: number;
}

export interface MistakeCounts {
  index: number;
  /** Of the question's marks, once every answer has been marked. */
  meanShare: number | undefined;
  counts: Count[];
}

const slips: Record<Exclude<Mistake, number>, string> = {
  unreadable: "Gave something that cannot be read",
  rough: "Rounded too much",
  near: "Came close, but not within the tolerance",
  sign: "Had the sign wrong",
  breach: "Changed what had to be kept",
  failure: "Left work that cannot be worked out",
  other: "Wrong in some other way",
};

/** The first part tells it from the others. A label with numbers in it has those of one student who made it. */
function headingsOf(check: Check, { outcome, comments, points }: Mark): [id: string, Omit<Count, "students">][] {
  const plain = (label: string, look: Count["look"]): [string, Omit<Count, "students">] => [label, { label, look }];
  const { kind, mistake, key, hint = "", share = 0 } = outcome ?? {};
  if (kind === "unanswered") return [plain("Gave no answer", "other")];
  if (kind === "waiting") {
    const standing =
      points === undefined
        ? plain("Not marked yet", "other")
        : points >= pointsOf(check)
          ? plain("Full marks", "right")
          : plain("Less than full marks", "other");
    return [standing, ...comments.map(({ text }) => plain(text, "wrong"))];
  }
  if (kind === "scored")
    return [
      share >= 1
        ? plain("Did as well as your model", "right")
        : share > 0
          ? plain("Got part of the way", "other")
          : plain("Did no better than doing nothing", "wrong"),
    ];
  const chosen = [...new Set(placesIn(outcome ?? {}))].filter((place) => choicesOf(check)[place]);
  if (chosen.length > 0)
    return chosen.map((place) => [
      `choice ${place}`,
      { label: key?.choices[place] ?? "", isRich: true, look: key?.right.includes(place) ? "right" : "wrong" },
    ]);
  if (kind === "right") return [plain("Right", "right")];
  if (typeof mistake !== "number") return [plain(slips[mistake ?? "other"], mistake === "other" ? "other" : "wrong")];
  const name = kindOf(check).marker.mistakeName?.(check, mistake);
  return [
    [
      `hint ${mistake}`,
      name ? { label: name, look: "wrong" } : { label: hint || `Mistake ${mistake + 1}`, isRich: true, look: "wrong" },
    ],
  ];
}

export function tallyOf(marking: Marking, index: number): MistakeCounts {
  const check = marking.step(index).check as Check;
  const marks = marking.intake.submissions.map((each) => marking.markOf(each, index)).filter(({ outcome }) => outcome);
  const counts = rollup(
    marks.flatMap((mark) => headingsOf(check, mark)),
    (same) => ({ ...(same[0]?.[1] as Count), students: same.length }),
    ([id]) => id,
  );
  return {
    index,
    meanShare: marks.some(({ points }) => points === undefined)
      ? undefined
      : mean(marks, ({ points = 0 }) => points / pointsOf(check)),
    counts: sort(
      counts.values(),
      ({ look }) => ["right", "wrong", "other"].indexOf(look),
      ({ students }) => -students,
    ),
  };
}
