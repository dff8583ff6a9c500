import { html, nothing, type TemplateResult } from "lit";
import type { Tolerance } from "../../exercise/typed.ts";
import { checkbox } from "../../view/checkbox.ts";
import type { FormContext } from "../kind.ts";
import { amountForm, readingChoices } from "../kit/conditions.ts";
import { mistakeForm, type NamedMistake } from "../kit/mistakes.ts";
import { entry, lineBox, numberBox, part, rows, type Slot, textBox } from "../kit/slots.ts";
import { isOfOwnScene, type NumberCheck } from "./schema.ts";

function toleranceForm(check: Slot<NumberCheck>, isMarked: boolean): TemplateResult {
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

export function numberForm(
  check: Slot<NumberCheck>,
  { lab, insertions: { usual, live }, isMarked, isIssued }: FormContext,
): TemplateResult {
  const isOwn = isOfOwnScene(check.value);
  const insertions = isOwn ? live : usual;
  const readings = readingChoices(lab).map(({ value, label }) => ({ value: isOwn ? `now.${value}` : value, label }));
  const setOwn = (on: boolean): void => {
    const moved = (formula: string): string =>
      formula.replace(/(?<![\w.])(?:now\.)?(\w+)/g, (whole, name: string) =>
        Object.hasOwn(lab.readings, name) ? `${on ? "now." : ""}${name}` : whole,
      );
    const { answer, hints } = check.value;
    check.set({
      ...check.value,
      answer: moved(answer),
      hints: hints.map((hint) => ({ ...hint, given: moved(hint.given) })),
    });
  };
  const mistake = (row: Slot<{ given: string } & NamedMistake>): TemplateResult =>
    html`${amountForm("If they give", part(row, "given"), readings)}${mistakeForm(row, insertions, isMarked)}`;
  return html`${amountForm("The answer", part(check, "answer"), readings)}
    ${isIssued || readings.length === 0 ? nothing : checkbox("Take it from the lab as each student leaves it", isOwn, setOwn)}
    ${toleranceForm(check, isMarked)}
    ${isIssued ? nothing : lineBox("Words before the answer box", part(check, "label"))}
    ${textBox("Hint", part(check, "hint"), insertions)}
    ${rows("common mistake", part(check, "hints"), mistake, { given: "", text: "" })}`;
}
