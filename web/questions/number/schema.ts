import * as v from "valibot";
import { between, explained, fields, formula, line, listOf, text } from "../../exercise/fields.ts";
import type { Format } from "../kind.ts";
import { hintTexts, mistakeFields, sourcesIn } from "../kit/mistakes.ts";
import { speaksOfScene } from "../kit/standing.ts";

const tolerance = fields({ percent: v.exactOptional(between(0, 100)), amount: v.exactOptional(between(0, 1e15)) });

export const numberSchema = fields({
  kind: v.literal("number"),
  label: v.optional(line, ""),
  answer: formula,
  tolerance: v.exactOptional(tolerance),
  hints: listOf(fields({ given: formula, ...mistakeFields })),
  hint: v.optional(text, ""),
  ...explained,
});

export type NumberCheck = v.InferOutput<typeof numberSchema>;

/** As in “report your model's error”. */
export const isOfOwnScene = ({ answer }: NumberCheck): boolean => speaksOfScene([{ source: answer }]);

export const numberFormat: Format<NumberCheck> = {
  texts: (check) => [{ field: "check.label", source: check.label }, ...hintTexts(check, isOfOwnScene(check))],
  formulas: (check) => [
    { field: "check.answer", source: check.answer, speaksOfNow: true },
    ...sourcesIn(check.hints, "hints", "given", isOfOwnScene(check)),
  ],
  label: ({ label }) => label,
  choices: () => [],
  faults: () => [],
};
