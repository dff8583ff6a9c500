import { html, nothing, type TemplateResult } from "lit";
import { checkbox } from "../../view/checkbox.ts";
import type { FormContext } from "../kind.ts";
import { mistakeForm } from "../kit/mistakes.ts";
import { entriesOf, entry, lineBox, numberBox, part, rows, type Slot, textBox, unusedName } from "../kit/slots.ts";
import type { FormulaCheck, Line, Variable } from "./schema.ts";

export const emptyLine: Line = { label: "", answer: "", forbid: [], hints: [], hint: "" };
export const usualRange = { from: -3, to: 3 };

const ways = [
  { value: "any", label: "In a range" },
  { value: "steps", label: "In steps" },
  { value: "formula", label: "A formula" },
];

function variableForm(row: Slot<[string, Variable]>): TemplateResult {
  const { value, set } = part(row, 1);
  const { by, ...range } = typeof value === "string" ? { ...usualRange, by: undefined } : value;
  const way = typeof value === "string" ? "formula" : by === undefined ? "any" : "steps";
  const choose = (next: string): void => set(next === "formula" ? "" : next === "any" ? range : { ...range, by: 1 });
  const top = html`<div class="together">${lineBox("Name", part(row, 0), "change")}${entry("Its values", { value: way, set: choose }, ways)}</div>`;
  if (typeof value === "string") return html`${top}${lineBox("It equals", { value, set })}`;
  const box = (label: string, key: "from" | "to" | "by"): TemplateResult =>
    numberBox(label, { value: value[key] ?? 1, set: (number) => set({ ...value, [key]: number }) });
  return html`${top}<div class="together">${box("From", "from")}${box("To", "to")}${by === undefined ? nothing : box("By", "by")}</div>
    ${checkbox("It has a number for each row, for sums", !!value.list, (list) => set({ ...value, list }))}`;
}

function lineForm(line: Slot<Line>, { insertions: { usual }, isMarked, isIssued }: FormContext): TemplateResult {
  const forbid = part(line, "forbid");
  const names = { value: forbid.value.join(", "), set: (text: string) => forbid.set(text.match(/\w+/g) ?? []) };
  const mistake = (row: Slot<Line["hints"][number]>): TemplateResult =>
    html`${lineBox("If they give", part(row, "given"))}${mistakeForm(row, usual, isMarked)}`;
  return html`${isIssued ? nothing : lineBox("Words before the answer box", part(line, "label"))}
    ${lineBox("The answer", part(line, "answer"))}
    ${isIssued ? nothing : lineBox("Names or functions that they may not use", names, "change")}
    ${textBox("Hint", part(line, "hint"), usual)}
    ${rows("common mistake", part(line, "hints"), mistake, { given: "", text: "" })}`;
}

export function formulaForm(check: Slot<FormulaCheck>, context: FormContext): TemplateResult {
  const { variables, leadUp } = check.value;
  const earlier = part(check, "leadUp");
  const last: Slot<Line> = { value: check.value, set: (line) => check.set({ ...check.value, ...line }) };
  if (context.isIssued)
    return html`${[...leadUp.map((_, i) => part(earlier, i)), last].map(
      (line, i) =>
        html`${leadUp.length > 0 ? html`<p><strong>Line ${i + 1}</strong></p>` : nothing}${lineForm(line, context)}`,
    )}`;
  return html`${rows("variable", entriesOf(part(check, "variables")), variableForm, [unusedName("x", variables), usualRange])}
    <p class="aside">An answer is right if it has the same value as yours wherever the variables are drawn. In a derivation, each line earns an equal share.</p>
    ${rows("line that leads up to it", earlier, (line) => lineForm(line, context), emptyLine)}
    ${lineForm(last, context)}`;
}
