import { html, type TemplateResult } from "lit";
import { type Activity, most } from "../lesson/activity.ts";
import { termsOf } from "./insertions.ts";
import { entriesOf, lineBox, part, rows, type Slot, textBox, unusedName } from "./slots.ts";

export function endingForm(activity: Slot<Activity>): TemplateResult {
  const term = (row: Slot<[string, string]>): TemplateResult =>
    html`${lineBox("Term", part(row, 0), "change")}${textBox("Definition", part(row, 1), {}, 2, most.line)}`;
  return html`${textBox("Recap", part(activity, "recap"), termsOf(activity.value), 6)}
    <h4>Further reading</h4>
    ${rows("book or page", part(activity, "reading"), (row) => lineBox("Reading", row), "")}
    <h4>Definitions</h4>
    <p class="aside">Put a term into any text with “Insert…”. Students can then open its definition in place.</p>
    ${rows("term", entriesOf(part(activity, "terms")), term, [unusedName("term", activity.value.terms), ""])}`;
}
