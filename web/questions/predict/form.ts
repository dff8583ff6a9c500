import { html, nothing, type TemplateResult } from "lit";
import type { Candidate, FormContext } from "../kind.ts";
import type { WithChoices } from "../kit/choices.ts";
import { choicesForm } from "../kit/choices-form.ts";
import { type Condition, readingChoices, written } from "../kit/conditions.ts";
import { entry, part, type Slot } from "../kit/slots.ts";

export function trends(reading: string): Candidate[] {
  const relations: Condition["relation"][] = ["goes up", "stays the same", "goes down"];
  return relations.map((relation) => ({
    text: `It ${relation}`,
    when: written({ reading, relation, other: reading, number: 0 }, "after"),
    hint: "",
  }));
}

export function predictionForm(check: Slot<WithChoices>, context: FormContext): TemplateResult {
  const [readings, choices] = [readingChoices(context.lab), part(check, "choices")];
  const about = readings.find((each) => choices.value[0]?.when === trends(each.value)[0]?.when)?.value ?? "";
  const ask = (reading: string): void =>
    choices.set(
      trends(reading).map((choice, i) => (about ? { ...choice, ...choices.value[i], when: choice.when } : choice)),
    );
  return html`${context.isIssued ? nothing : entry("Ask what happens to", { value: about, set: ask }, readings, "Something else, as below")}
    ${choicesForm(choices, context, !!context.isIssued)}`;
}
