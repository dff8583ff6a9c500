// The kind of a step's check, and what it reveals.
import { html, nothing, type TemplateResult } from "lit";
import type { Changes, Check } from "../lesson/activity.ts";
import { icon } from "../plot/icons.ts";
import type { Choice } from "../scene/options.ts";
import { checkbox } from "../ui/controls/checkboxes.ts";
import { kinds } from "../ui/lesson/answer-box.ts";
import { answerForm, type Context, pointsBox, solutionBox, trends } from "./answer-form.ts";
import { firstCondition, written } from "./conditions.ts";
import { readingsOf } from "./insertions.ts";
import { entry, type Slot } from "./slots.ts";

export interface Revealing {
  /** How the lab now differs from the step's scene. Nothing if it is another lab. */
  changes: Changes | undefined;
  show(): void;
  hidesParts: boolean;
}

/** What was written for another kind of check is kept where it still fits. */
function checkOfKind(kind: string, readings: Choice[], old: Check | undefined): Check | undefined {
  const first = readings[0]?.value ?? "";
  const common = {
    solution: old?.solution ?? "",
    ...(old?.reveal && { reveal: old.reveal }),
    ...(old?.points !== undefined && { points: old.points }),
  };
  const hinted = { ...common, hints: [], hint: old && "hint" in old ? old.hint : "" };
  const blank = ["TRUE", "FALSE", "FALSE"].map((when) => ({ text: "", when, hint: "" }));
  if (kind === "goal") return { kind, reach: written(firstCondition(readings), "now"), keep: [], ...hinted };
  if (kind === "number") return { kind, label: "", answer: first, ...hinted };
  if (kind === "predict") return { kind, choices: trends(first), ...common };
  if (kind === "choice") return { kind, choices: old?.kind === "predict" ? old.choices : blank, ...common };
  if (kind === "contest") return { kind, keptBack: 0.3, ...common };
  return kind === "written" ? { kind, ...common } : undefined;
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
    contest: ["the model to match", "Build a model that is worth full marks, then capture it."],
  }[kind as string] ?? ["what follows", "If you like, change the lab to what should be shown afterwards."];
  const isNeeded = ["goal", "predict", "contest"].includes(kind);
  return html`${isCaptured ? nothing : html`<p class="aside">${advice}</p>`}
    <div class="together">
      <button class=${isCaptured || !isNeeded ? "" : "primary"} ?disabled=${!canCapture} @click=${() => set({ ...changes, ...(hidden && { hidden }) })}>Capture ${noun}</button>
      ${isCaptured ? html`<button @click=${show}>Show it</button><button class="remove" title="Remove" aria-label="Remove ${noun}" @click=${() => set(hidden ? { hidden } : {})}>${icon("remove")}</button>` : nothing}
    </div>
    ${hidesParts ? checkbox("Show the hidden parts once it is answered", !!hidden, (on) => set(on ? { ...scene, hidden: [] } : scene)) : nothing}`;
}

export function checkForm(slot: Slot<Check | undefined>, context: Context, revealing: Revealing): TemplateResult {
  const kind = slot.value?.kind ?? "none";
  const choices = Object.entries({ none: "None: only read and play", ...kinds }).map(([value, label]) => ({
    value,
    label,
  }));
  const choose = (next: string): void => slot.set(checkOfKind(next, readingsOf(context.lab), slot.value));
  const check = slot as Slot<Check>;
  return html`<div class="together">${entry("Check", { value: kind, set: choose }, choices)}${kind === "none" ? nothing : pointsBox(check)}</div>
    ${kind === "none" ? nothing : [answerForm(check, context), revealForm(check, revealing), solutionBox(check, context)]}`;
}
