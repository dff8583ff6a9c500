import { html, type TemplateResult } from "lit";
import { checkbox } from "../../view/checkbox.ts";
import type { FormContext } from "../kind.ts";
import { conditionsForm, firstCondition, readingChoices, written } from "../kit/conditions.ts";
import { mistakeForm, type NamedMistake } from "../kit/mistakes.ts";
import { part, rows, type Slot, textBox } from "../kit/slots.ts";
import type { Goal } from "./schema.ts";

export function goalForm(
  check: Slot<Goal>,
  { lab, insertions: { live: insertions }, isMarked }: FormContext,
): TemplateResult {
  const readings = readingChoices(lab);
  const keep = part(check, "keep");
  const box = ([name, { label }]: [string, { label: string }]): TemplateResult =>
    checkbox(label, keep.value.includes(name), (on) =>
      keep.set(on ? [...keep.value, name] : keep.value.filter((each) => each !== name)),
    );
  const free = Object.entries(lab.options).filter(
    ([, { skipsUndo, control }]) => !skipsUndo && control.kind !== "column",
  );
  const hint = (row: Slot<{ when: string } & NamedMistake>): TemplateResult =>
    html`${conditionsForm(part(row, "when"), "now", readings)}${mistakeForm(row, insertions, isMarked)}`;
  return html`<div class="entries" role="group" aria-label="The goal">${conditionsForm(part(check, "reach"), "now", readings)}</div>
    <details><summary>Settings that students must keep</summary>
      <p class="aside">They must always keep the data and its columns, unless your solution changes those.</p>${free.map(box)}
    </details>
    ${textBox("Hint", part(check, "hint"), insertions)}
    ${rows("hint for one case", part(check, "hints"), hint, { when: written(firstCondition(readings), "now"), text: "" })}`;
}
