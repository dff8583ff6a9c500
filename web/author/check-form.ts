// The kind of a step's check, and what it reveals.
import { html, nothing, type TemplateResult } from "lit";
import type { Changes, Check } from "../exercise/step.ts";
import { icon } from "../plot/icons.ts";
import { kinds } from "../questions/all.ts";
import { choicesOf, kindOf } from "../questions/any-kind.ts";
import type { FormContext } from "../questions/kind.ts";
import { readingChoices } from "../questions/kit/conditions.ts";
import { entry, type Slot } from "../questions/kit/slots.ts";
import type { Choice } from "../scene/options.ts";
import { checkbox } from "../view/checkbox.ts";
import { answerForm, pointsBox, solutionBox } from "./answer-form.ts";

export interface Revealing {
  /** How the lab now differs from the step's scene. Nothing if it is another lab. */
  changes: Changes | undefined;
  show(): void;
  hidesParts: boolean;
}

/** What was written for another kind of check is kept where it still fits. */
function checkOfKind(kind: string, readings: Choice[], old: Check | undefined): Check | undefined {
  const hint =
    old &&
    kindOf(old)
      .format.texts(old)
      .find(({ field }) => field === "check.hint")?.source;
  const own = kinds[kind]?.editor.fresh(readings, { hint: hint ?? "", choices: choicesOf(old) });
  return (
    own && {
      kind,
      ...own,
      solution: old?.solution ?? "",
      ...(old?.reveal && { reveal: old.reveal }),
      ...(old?.points !== undefined && { points: old.points }),
    }
  );
}

function revealForm(check: Slot<Check>, { changes, show, hidesParts }: Revealing): TemplateResult {
  const { reveal } = check.value;
  const { hidden, ...scene } = reveal ?? {};
  const set = (next: Changes): void => check.set({ ...check.value, reveal: next });
  const isCaptured = Object.keys(scene).length > 0;
  const canCapture = !!changes && Object.keys(changes).length > 0;
  const needed = kindOf(check.value).editor.reveal;
  const { noun = "what follows", advice = "If you like, change the lab to what should be shown afterwards." } =
    needed ?? {};
  return html`${isCaptured ? nothing : html`<p class="aside">${advice}</p>`}
    <div class="together">
      <button class=${isCaptured || !needed ? "" : "primary"} ?disabled=${!canCapture} @click=${() => set({ ...changes, ...(hidden && { hidden }) })}>Capture ${noun}</button>
      ${isCaptured ? html`<button @click=${show}>Show it</button><button class="remove" title="Remove" aria-label="Remove ${noun}" @click=${() => set(hidden ? { hidden } : {})}>${icon("remove")}</button>` : nothing}
    </div>
    ${hidesParts ? checkbox("Show the hidden parts once it is answered", !!hidden, (on) => set(on ? { ...scene, hidden: [] } : scene)) : nothing}`;
}

export function checkForm(slot: Slot<Check | undefined>, context: FormContext, revealing: Revealing): TemplateResult {
  const kind = slot.value?.kind ?? "none";
  const choices = [
    { value: "none", label: "None: only read and play" },
    ...Object.entries(kinds).map(([value, { title }]) => ({ value, label: title })),
  ];
  const choose = (next: string): void => slot.set(checkOfKind(next, readingChoices(context.lab), slot.value));
  const check = slot as Slot<Check>;
  return html`<div class="together">${entry("Check", { value: kind, set: choose }, choices)}${kind === "none" ? nothing : pointsBox(check)}</div>
    ${kind === "none" ? nothing : [answerForm(check, context), revealForm(check, revealing), solutionBox(check, context)]}`;
}
