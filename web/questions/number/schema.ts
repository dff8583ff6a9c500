import * as v from "valibot";
import { between, explained, fields, formula, line, listOf, text } from "../../exercise/fields.ts";
import type { Format } from "../kind.ts";
import { hintTexts, mistakeFields, sourcesIn } from "../kit/mistakes.ts";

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

export const numberFormat: Format<NumberCheck> = {
  texts: (check) => [{ field: "check.label", source: check.label }, ...hintTexts(check)],
  formulas: ({ answer, hints }) => [{ field: "check.answer", source: answer }, ...sourcesIn(hints, "hints", "given")],
  label: ({ label }) => label,
  choices: () => [],
  faults: () => [],
};
