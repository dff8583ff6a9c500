import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../labs/kit/definition/lab.ts";
import type { Changes, Check, CheckOf } from "../lesson/activity.ts";
import { icon } from "../plot/icons.ts";
import type { Choice } from "../scene/options.ts";
import { checkbox } from "../ui/controls/checkboxes.ts";
import { kinds } from "../ui/lesson/step.ts";
import { amountForm, type Condition, conditionsForm, firstCondition, written } from "./conditions.ts";
import { readingsOf, type StepInsertions } from "./insertions.ts";
import { type Insertions, lineBox, menu, part, rows, type Slot, textBox } from "./slots.ts";

export interface Revealing {
  /** How the lab now differs from the step's scene. Nothing if it is another lab. */
  changes: Changes | undefined;
  show(): void;
  hidesParts: boolean;
}

function trends(reading: string): CheckOf<"predict">["choices"] {
  const relations: Condition["relation"][] = ["goes up", "stays the same", "goes down"];
  return relations.map((relation) => ({
    text: `It ${relation}`,
    when: written({ reading, relation, other: reading, number: 0 }, "after"),
    hint: "",
  }));
}

/** What was written for another kind of check is kept where it still fits. */
function checkOfKind(kind: string, readings: Choice[], old: Check | undefined): Check | undefined {
  const first = readings[0]?.value ?? "";
  const common = { solution: old?.solution ?? "", ...(old?.reveal && { reveal: old.reveal }) };
  const hinted = { ...common, hints: [], hint: old && "hint" in old ? old.hint : "" };
  if (kind === "goal") return { kind, reach: written(firstCondition(readings), "now"), keep: [], ...hinted };
  if (kind === "number") return { kind, label: "", answer: first, ...hinted };
  return kind === "predict" ? { kind, choices: trends(first), ...common } : undefined;
}

function goalForm(check: Slot<CheckOf<"goal">>, lab: Lab, insertions: Insertions): TemplateResult {
  const readings = readingsOf(lab);
  const keep = part(check, "keep");
  const box = ([name, { label }]: [string, { label: string }]): TemplateResult =>
    checkbox(label, keep.value.includes(name), (on) =>
      keep.set(on ? [...keep.value, name] : keep.value.filter((each) => each !== name)),
    );
  const free = Object.entries(lab.options).filter(
    ([, { fleeting, control }]) => !fleeting && control.kind !== "column",
  );
  const hint = (row: Slot<{ when: string; text: string }>): TemplateResult =>
    html`${conditionsForm(part(row, "when"), "now", readings)}${textBox("Then say", part(row, "text"), insertions)}`;
  return html`<div class="entries" role="group" aria-label="The goal">${conditionsForm(part(check, "reach"), "now", readings)}</div>
    <details><summary>Settings that students must keep</summary>
      <p class="aside">They must always keep the data and its columns, unless your solution changes those.</p>${free.map(box)}
    </details>
    ${textBox("Hint", part(check, "hint"), insertions)}
    ${rows("hint for one case", part(check, "hints"), hint, { when: written(firstCondition(readings), "now"), text: "" })}`;
}

function numberForm(check: Slot<CheckOf<"number">>, readings: Choice[], insertions: Insertions): TemplateResult {
  const mistake = (row: Slot<{ given: string; text: string }>): TemplateResult =>
    html`${amountForm("If they give", part(row, "given"), readings)}${textBox("Then say", part(row, "text"), insertions)}`;
  return html`${amountForm("The answer", part(check, "answer"), readings)}
    ${lineBox("Words before the answer box", part(check, "label"))}
    ${textBox("Hint", part(check, "hint"), insertions)}
    ${rows("common mistake", part(check, "hints"), mistake, { given: "", text: "" })}`;
}

function predictForm(check: Slot<CheckOf<"predict">>, readings: Choice[], insertions: Insertions): TemplateResult {
  const choices = part(check, "choices");
  const about = readings.find(({ value }) => choices.value[0]?.when === trends(value)[0]?.when)?.value ?? "";
  const ask = (reading: string): void =>
    choices.set(
      trends(reading).map((choice, i) => (about ? { ...choice, ...choices.value[i], when: choice.when } : choice)),
    );
  const ways = [
    { value: "TRUE", label: "This is the right one" },
    { value: "FALSE", label: "This is a wrong one" },
    { value: "engine", label: "It is right if…" },
  ];
  const choice = (row: Slot<(typeof choices.value)[number]>): TemplateResult => {
    const when = part(row, "when");
    const way = ["TRUE", "FALSE"].includes(when.value) ? when.value : "engine";
    const setWay = (next: string): void =>
      when.set(next === "engine" ? written(firstCondition(readings), "after") : next);
    return html`${lineBox("Choice", part(row, "text"))}
      <details><summary>When it is right, and its hint</summary><div class="entries">
        ${menu("When it is right", { value: way, set: setWay }, ways)}
        ${way === "engine" ? conditionsForm(when, "after", readings) : nothing}
        ${textBox("If it is wrong, say", part(row, "hint"), insertions)}
      </div></details>`;
  };
  return html`<div class="entry"><span class="name">Ask what happens to</span>${menu("Ask what happens to", { value: about, set: ask }, readings, "Something else, as below")}</div>
    ${rows("choice", choices, choice, { text: "", when: "FALSE", hint: "" })}`;
}

function revealForm(check: Slot<Check>, { changes, show, hidesParts }: Revealing): TemplateResult {
  const { kind, reveal } = check.value;
  const { hidden, ...scene } = reveal ?? {};
  const set = (next: Changes): void => check.set({ ...check.value, reveal: next });
  const isCaptured = Object.keys(scene).length > 0;
  const canCapture = !!changes && Object.keys(changes).length > 0;
  const [noun, advice] = {
    goal: ["the solution", "Reach the goal yourself in the lab, then capture it."],
    predict: ["what happens", "Make the change in the lab, then capture it."],
    number: ["what follows", "If you like, change the lab to what should be shown afterwards."],
  }[kind];
  return html`${isCaptured ? nothing : html`<p class="aside">${advice}</p>`}
    <div class="together">
      <button class=${isCaptured || kind === "number" ? "" : "primary"} ?disabled=${!canCapture} @click=${() => set({ ...changes, ...(hidden && { hidden }) })}>Capture ${noun}</button>
      ${isCaptured ? html`<button @click=${show}>Show it</button><button class="remove" title="Remove" aria-label="Remove ${noun}" @click=${() => set(hidden ? { hidden } : {})}>${icon("remove")}</button>` : nothing}
    </div>
    ${hidesParts ? checkbox("Show the hidden parts once it is answered", !!hidden, (on) => set(on ? { ...scene, hidden: [] } : scene)) : nothing}`;
}

export function checkForm(
  slot: Slot<Check | undefined>,
  lab: Lab,
  revealing: Revealing,
  { usual, live }: StepInsertions,
): TemplateResult {
  const readings = readingsOf(lab);
  const kind = slot.value?.kind ?? "none";
  const choices = Object.entries({ none: "None: only read and play", ...kinds }).map(([value, label]) => ({
    value,
    label,
  }));
  const choose = (next: string): void => slot.set(checkOfKind(next, readings, slot.value));
  const check = slot as Slot<never>;
  return html`<div class="entry"><span class="name">Check</span>${menu("Check", { value: kind, set: choose }, choices)}</div>
    ${kind === "goal" ? goalForm(check, lab, live) : nothing}
    ${kind === "number" ? numberForm(check, readings, usual) : nothing}
    ${kind === "predict" ? predictForm(check, readings, usual) : nothing}
    ${kind === "none" ? nothing : html`${revealForm(check, revealing)}${textBox("Worked solution", part<Check, "solution">(check, "solution"), usual, 3)}`}`;
}
