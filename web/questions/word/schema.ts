import * as v from "valibot";
import { explained, fields, line, listOf, text } from "../../exercise/fields.ts";
import type { Format } from "../kind.ts";
import { hintTexts, mistakeFields } from "../kit/mistakes.ts";
import { isAmong, keyOf } from "./spelling.ts";

export const wordSchema = fields({
  kind: v.literal("word"),
  label: v.optional(line, ""),
  /** Any of these is right. The first is shown as the solution. */
  answers: listOf(line),
  hints: listOf(fields({ given: line, ...mistakeFields })),
  hint: v.optional(text, ""),
  ...explained,
});

export type Word = v.InferOutput<typeof wordSchema>;

type Fault = false | [field: string, problem: string];

export const wordFormat: Format<Word> = {
  texts: (check) => [{ field: "check.label", source: check.label }, ...hintTexts(check)],
  formulas: () => [],
  label: ({ label }) => label,
  choices: () => [],
  faults: ({ answers, hints }) => [
    answers.length === 0 && ["check.answers", "There must be at least one."],
    ...answers.map((answer, i): Fault => !keyOf(answer) && [`check.answers.${i}`, "It has no letter or digit."]),
    ...hints.map(({ given }, i): Fault => !keyOf(given) && [`check.hints.${i}.given`, "It has no letter or digit."]),
    ...hints.map(
      ({ given }, i): Fault =>
        isAmong(given, answers) && [`check.hints.${i}.given`, "It would count as a right answer."],
    ),
  ],
};
