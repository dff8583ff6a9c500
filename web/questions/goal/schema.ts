import * as v from "valibot";
import { explained, fields, formula, line, listOf, text } from "../../exercise/fields.ts";
import type { Format } from "../kind.ts";
import { hintTexts, mistakeFields, sourcesIn } from "../kit/mistakes.ts";
import { isCaptured } from "../kit/standing.ts";

export const goalSchema = fields({
  kind: v.literal("goal"),
  reach: formula,
  keep: listOf(line),
  hints: listOf(fields({ when: formula, ...mistakeFields })),
  hint: v.optional(text, ""),
  ...explained,
});

export type Goal = v.InferOutput<typeof goalSchema>;

export const goalFormat: Format<Goal> = {
  texts: (check) => hintTexts(check, true),
  formulas: ({ reach, hints }) => [
    { field: "check.reach", source: reach, speaksOfNow: true },
    ...sourcesIn(hints, "hints", "when", true),
  ],
  label: () => "",
  choices: () => [],
  faults: (check, _, lab) => [
    !isCaptured(check) && ["check.reveal", "A goal needs a scene that reaches it."],
    ...check.keep.map(
      (name): false | [string, string] =>
        !Object.hasOwn(lab.options, name) && ["check.keep", `This lab has no option “${name}”.`],
    ),
  ],
};
