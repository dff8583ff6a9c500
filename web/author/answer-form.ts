// How an answer is judged. It can be mended after the hand-ins have come, so the marking page has this form too.
import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../labs/kit/definition/lab.ts";
import { type Check, type CheckOf, pointsOf } from "../lesson/activity.ts";
import type { Tolerance } from "../lesson/typed.ts";
import { checkbox } from "../ui/controls/checkboxes.ts";
import { amountForm, type Condition, conditionsForm, firstCondition, written } from "./conditions.ts";
import { readingsOf, type StepInsertions } from "./insertions.ts";
import { entry, type Insertions, lineBox, menu, numberBox, part, rows, type Slot, textBox } from "./slots.ts";

export interface Context {
  lab: Lab;
  insertions: StepInsertions;
  isMarked: boolean;
  /** Students have had it, so what they saw of it stays as it is. */
  isIssued?: boolean;
}

interface Mistake {
  text: string;
  name?: string;
}

export function trends(reading: string): CheckOf<"predict">["choices"] {
  const relations: Condition["relation"][] = ["goes up", "stays the same", "goes down"];
  return relations.map((relation) => ({
    text: `It ${relation}`,
    when: written({ reading, relation, other: reading, number: 0 }, "after"),
    hint: "",
  }));
}

function mistakeForm<T extends Mistake>(row: Slot<T>, insertions: Insertions, isMarked: boolean): TemplateResult {
  const name: Slot<string> = { value: row.value.name ?? "", set: (name) => row.set({ ...row.value, name }) };
  return html`${textBox("Then say", part(row, "text") as Slot<string>, insertions)}${isMarked ? lineBox("Its name in the tally of mistakes", name) : nothing}`;
}

function toleranceForm(check: Slot<CheckOf<"number">>, isMarked: boolean): TemplateResult {
  const { tolerance, ...rest } = check.value;
  const set = (next: Tolerance | undefined): void => check.set(next ? { ...rest, tolerance: next } : rest);
  const way = (["percent", "amount"] as const).find((each) => tolerance?.[each] !== undefined);
  const ways = [
    { value: "", label: isMarked || tolerance ? "1 %, and a count exactly" : "1 % or two digits, and a count exactly" },
    { value: "percent", label: "A percentage of the answer" },
    { value: "amount", label: "An amount" },
  ];
  const choose = (next: string): void => set(next ? { [next]: next === "percent" ? 1 : 0.01 } : undefined);
  const size =
    way &&
    numberBox(
      way === "percent" ? "Per cent" : "Amount",
      { value: tolerance?.[way] ?? 0, set: (size) => set({ [way]: size }) },
      [0, 100 ** (way === "percent" ? 1 : 7)],
    );
  return html`<div class="together">${entry("Tolerance", { value: way ?? "", set: choose }, ways)}${size ?? nothing}</div>`;
}

function goalForm(
  check: Slot<CheckOf<"goal">>,
  { lab, insertions: { live: insertions }, isMarked }: Context,
): TemplateResult {
  const readings = readingsOf(lab);
  const keep = part(check, "keep");
  const box = ([name, { label }]: [string, { label: string }]): TemplateResult =>
    checkbox(label, keep.value.includes(name), (on) =>
      keep.set(on ? [...keep.value, name] : keep.value.filter((each) => each !== name)),
    );
  const free = Object.entries(lab.options).filter(
    ([, { fleeting, control }]) => !fleeting && control.kind !== "column",
  );
  const hint = (row: Slot<{ when: string } & Mistake>): TemplateResult =>
    html`${conditionsForm(part(row, "when"), "now", readings)}${mistakeForm(row, insertions, isMarked)}`;
  return html`<div class="entries" role="group" aria-label="The goal">${conditionsForm(part(check, "reach"), "now", readings)}</div>
    <details><summary>Settings that students must keep</summary>
      <p class="aside">They must always keep the data and its columns, unless your solution changes those.</p>${free.map(box)}
    </details>
    ${textBox("Hint", part(check, "hint"), insertions)}
    ${rows("hint for one case", part(check, "hints"), hint, { when: written(firstCondition(readings), "now"), text: "" })}`;
}

function numberForm(
  check: Slot<CheckOf<"number">>,
  { lab, insertions: { usual: insertions }, isMarked, isIssued }: Context,
): TemplateResult {
  const readings = readingsOf(lab);
  const mistake = (row: Slot<{ given: string } & Mistake>): TemplateResult =>
    html`${amountForm("If they give", part(row, "given"), readings)}${mistakeForm(row, insertions, isMarked)}`;
  return html`${amountForm("The answer", part(check, "answer"), readings)}
    ${toleranceForm(check, isMarked)}
    ${isIssued ? nothing : lineBox("Words before the answer box", part(check, "label"))}
    ${textBox("Hint", part(check, "hint"), insertions)}
    ${rows("common mistake", part(check, "hints"), mistake, { given: "", text: "" })}`;
}

function choicesForm(
  check: Slot<CheckOf<"predict" | "choice">>,
  { lab, insertions, isMarked, isIssued }: Context,
): TemplateResult {
  const [readings, choices, { value }] = [readingsOf(lab), part(check, "choices"), check];
  const about = readings.find((each) => choices.value[0]?.when === trends(each.value)[0]?.when)?.value ?? "";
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
    const rightness = menu("When it is right", { value: way, set: setWay }, ways);
    const isPlain = value.kind === "choice" || isIssued;
    return html`${isIssued ? html`<p>${row.value.text}</p>` : lineBox("Choice", part(row, "text"))}${isPlain ? rightness : nothing}
      <details ?open=${isPlain && way === "engine"}><summary>${isPlain ? "Its hint" : "When it is right, and its hint"}</summary><div class="entries">
        ${isPlain ? nothing : rightness}
        ${way === "engine" ? conditionsForm(when, "after", readings) : nothing}
        ${textBox("If it is wrong, say", part(row, "hint"), insertions.usual)}
      </div></details>`;
  };
  if (isIssued)
    return html`${choices.value.map((_, i) => html`<div class="item" role="group" aria-label="choice ${i + 1}"><div class="entries">${choice(part(choices, i))}</div></div>`)}`;
  return html`${value.kind === "predict" ? entry("Ask what happens to", { value: about, set: ask }, readings, "Something else, as below") : nothing}
    ${rows("choice", choices, choice, { text: "", when: "FALSE", hint: "" })}
    ${value.kind === "choice" && isMarked ? checkbox("Shuffle them for each student", !value.keepsOrder, (on) => check.set({ ...value, keepsOrder: !on })) : nothing}`;
}

function contestForm(check: Slot<CheckOf<"contest">>, { isIssued }: Context): unknown {
  const share: Slot<number> = {
    value: Math.round(100 * check.value.keptBack),
    set: (size) => part(check, "keptBack").set(size / 100),
  };
  return isIssued
    ? nothing
    : html`${numberBox("Per cent of the rows to keep back", share, [5, 90])}
      <p class="aside">Models are scored by the scene’s measure. Marks run from none, for the model that the scene starts with, to all, for doing as well as yours.</p>`;
}

export const pointsBox = (check: Slot<Check>): TemplateResult =>
  numberBox(
    "Marks",
    { value: pointsOf(check.value), set: (points) => check.set({ ...check.value, points }) },
    [0, 1000],
  );

export function answerForm(check: Slot<Check>, context: Context): unknown {
  const forms = {
    goal: goalForm,
    number: numberForm,
    predict: choicesForm,
    choice: choicesForm,
    contest: contestForm,
    written: () => nothing,
  };
  return forms[check.value.kind](check as Slot<never>, context);
}

export const solutionBox = (check: Slot<Check>, { insertions }: Context): TemplateResult =>
  textBox(
    check.value.kind === "written" ? "Model answer" : "Worked solution",
    part<Check, "solution">(check, "solution"),
    insertions.usual,
    3,
  );
