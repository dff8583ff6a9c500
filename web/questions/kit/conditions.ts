// Menus that write a condition's formula, and read it back, so that nobody has to type one.
import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../../lab/lab.ts";
import type { Choice } from "../../scene/options.ts";
import { entry, lineBox, menu, numberBox, part, rows, type Slot } from "./slots.ts";

/** In a template, S is the reading as the student leaves it, R the same at the start, O another, and N a number. */
const relations = {
  "is at most": "S <= N",
  "is at least": "S >= N",
  equals: "S == N",
  "is within a percentage of": "abs(S - O) <= N / 100 * abs(O)",
  "goes up": "S - R > 1e-9 * abs(R)",
  "goes down": "R - S > 1e-9 * abs(R)",
  "stays the same": "abs(S - R) <= 1e-9 * abs(R)",
  "is true": "S",
  "is false": "S < 1",
};

export interface Condition {
  reading: string;
  relation: keyof typeof relations;
  other: string;
  number: number;
}

export type Moment = "now" | "after";

export function written({ reading, relation, other, number }: Condition, moment: Moment): string {
  const parts = { S: `${moment}.${reading}`, R: reading, O: other, N: String(number) };
  return relations[relation].replace(/[SRON]/g, (letter) => parts[letter as keyof typeof parts]);
}

/** Nothing if the menus could not have written it. */
export function conditionIn(formula: string, moment: Moment): Condition | undefined {
  const reading = new RegExp(`${moment}\\.(\\w+)`).exec(formula)?.[1] ?? "";
  const other = /abs\((\w+)\)$/.exec(formula)?.[1] ?? reading;
  const number = Number(/[<>=]= (-?\d\S*)/.exec(formula)?.[1] ?? 0);
  return (Object.keys(relations) as Condition["relation"][])
    .map((relation) => ({ reading, relation, other, number: relations[relation].includes("N") ? number : 0 }))
    .find((condition) => written(condition, moment) === formula);
}

function conditionRow(condition: Slot<Condition>, readings: Choice[]): TemplateResult {
  const template = relations[condition.value.relation];
  const choices = Object.keys(relations).map((label) => ({ value: label, label }));
  return html`${menu("Reading", part(condition, "reading"), readings, "Choose…")}
    ${menu("Relation", part(condition, "relation") as Slot<string>, choices)}
    ${template.includes("O") ? menu("Compared with", part(condition, "other"), readings, "Choose…") : nothing}
    ${template.includes("N") ? numberBox(template.includes("O") ? "Per cent" : "Number", part(condition, "number")) : nothing}`;
}

export const readingChoices = ({ readings }: Lab): Choice[] =>
  Object.entries(readings).map(([value, [label]]) => ({ value, label }));

export const firstCondition = (readings: Choice[]): Condition => {
  const reading = readings[0]?.value ?? "";
  return { reading, relation: "is at most", other: readings[1]?.value ?? reading, number: 5 };
};

/** Conditions that must all hold. The formula can be typed instead. */
export function conditionsForm(formula: Slot<string>, moment: Moment, readings: Choice[]): TemplateResult {
  const read = formula.value === "" ? [] : formula.value.split(" & ").map((each) => conditionIn(each, moment));
  const conditions = read.filter((each) => each !== undefined);
  const list: Slot<Condition[]> = {
    value: conditions,
    set: (changed) => formula.set(changed.map((each) => written(each, moment)).join(" & ")),
  };
  const fitsMenus = conditions.length === read.length;
  return html`${fitsMenus ? rows("condition", list, (row) => conditionRow(row, readings), firstCondition(readings)) : nothing}
    <div class="coded">${lineBox(fitsMenus ? "The same as a formula" : "Condition, as a formula", formula)}</div>`;
}

/** One of the lab's readings, or a formula of them. */
export const amountForm = (label: string, formula: Slot<string>, readings: Choice[]): TemplateResult =>
  html`${readings.length > 0 ? entry(label, formula, readings, "The formula below") : nothing}
    <div class="coded">${lineBox(`${label}, as a formula`, formula)}</div>`;
