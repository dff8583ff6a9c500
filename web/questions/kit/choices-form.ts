// The editor's form for a list of choices.
import { html, nothing, type TemplateResult } from "lit";
import { checkbox } from "../../view/checkbox.ts";
import type { Candidate, FormContext } from "../kind.ts";
import type { WithChoices } from "./choices.ts";
import { conditionsForm, firstCondition, readingChoices, written } from "./conditions.ts";
import { lineBox, menu, part, rows, type Slot, textBox } from "./slots.ts";

const ways = [
  { value: "TRUE", label: "This one is right" },
  { value: "FALSE", label: "This is a wrong one" },
  { value: "engine", label: "It is right if…" },
];

export const choiceLabels: [RegExp, string][] = [
  [/^check\.choices\.(\d+)/, "Choice #"],
  [/^check\.choices/, "The choices"],
];

/** Those of another kind, or else blank ones. */
export const choicesFrom = (old: Candidate[]): Candidate[] =>
  old.length > 0 ? old : ["TRUE", "FALSE", "FALSE"].map((when) => ({ text: "", when, hint: "" }));

/** Where each choice `isPlain`, whether it is right stands beside its words. */
export function choicesForm(
  choices: Slot<Candidate[]>,
  { lab, insertions, isIssued }: FormContext,
  isPlain: boolean,
): unknown {
  const readings = readingChoices(lab);
  const choice = (row: Slot<Candidate>): TemplateResult => {
    const when = part(row, "when");
    const way = ["TRUE", "FALSE"].includes(when.value) ? when.value : "engine";
    const setWay = (next: string): void =>
      when.set(next === "engine" ? written(firstCondition(readings), "after") : next);
    const rightness = menu("When it is right", { value: way, set: setWay }, ways);
    return html`${isIssued ? html`<p>${row.value.text}</p>` : lineBox("Choice", part(row, "text"))}${isPlain ? rightness : nothing}
      <details ?open=${isPlain && way === "engine"}><summary>${isPlain ? "Its hint" : "When it is right, and its hint"}</summary><div class="entries">
        ${isPlain ? nothing : rightness}
        ${way === "engine" ? conditionsForm(when, "after", readings) : nothing}
        ${textBox("If it is wrong, say", part(row, "hint"), insertions.usual)}
      </div></details>`;
  };
  return isIssued
    ? choices.value.map(
        (_, i) =>
          html`<div class="item" role="group" aria-label="choice ${i + 1}"><div class="entries">${choice(part(choices, i))}</div></div>`,
      )
    : rows("choice", choices, choice, { text: "", when: "FALSE", hint: "" });
}

export function shuffledChoicesForm(check: Slot<WithChoices>, context: FormContext): TemplateResult {
  const { value, set } = check;
  return html`${choicesForm(part(check, "choices"), context, true)}
    ${context.isMarked && !context.isIssued ? checkbox("Shuffle them for each student", !value.keepsOrder, (on) => set({ ...value, keepsOrder: !on })) : nothing}`;
}
