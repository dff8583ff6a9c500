import { html, nothing, type TemplateResult } from "lit";
import type { Activity } from "../activity/activity.ts";
import { usualVariants } from "../assignment/issuing.ts";
import { most } from "../exercise/fields.ts";
import { entriesOf, lineBox, numberBox, part, rows, type Slot, textBox, unusedName } from "../questions/kit/slots.ts";
import { termsOf } from "./insertions.ts";

export function endingForm(activity: Slot<Activity>): TemplateResult {
  const term = (row: Slot<[string, string]>): TemplateResult =>
    html`${lineBox("Term", part(row, 0), "change")}${textBox("Definition", part(row, 1), {}, 2, most.line)}`;
  const variants = {
    value: activity.value.variants ?? usualVariants,
    set: (count: number) => activity.set({ ...activity.value, variants: Math.round(count) }),
  };
  const marked = html`${numberBox("Variants of each question", variants, [1, most.variants])}
    <p class="aside">More variants mean that fewer students share their numbers, and that exporting and marking take longer. Students get the recap and the reading with their feedback.</p>`;
  return html`${activity.value.mode === "marked" ? marked : nothing}${textBox("Recap", part(activity, "recap"), termsOf(activity.value), 6)}
    <h4>Further reading</h4>
    ${rows("book or page", part(activity, "reading"), (row) => lineBox("Reading", row), "")}
    <h4>Definitions</h4>
    <p class="aside">Put a term into any text with “Insert…”. Students can then open its definition in place.</p>
    ${rows("term", entriesOf(part(activity, "terms")), term, [unusedName("term", activity.value.terms), ""])}`;
}
