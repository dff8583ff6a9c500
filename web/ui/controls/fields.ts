import { html, nothing, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { PlotGroup } from "../../plot/plot-group.ts";
import { inNotation } from "../../text/notation.ts";
import { type Button, type Field, type Notice, present, type Some } from "../../view/blocks.ts";
import { checkbox } from "../../view/checkbox.ts";
import { sentenceOf } from "../view/math.ts";
import { boxText } from "./box-text.ts";

type Of<Kind extends Field["kind"]> = Extract<Field, { kind: Kind }>;

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export const button = ({ label, press, primary, down, disabled, name }: Button): TemplateResult =>
  html`<button class=${primary ? "primary" : ""} aria-label=${ifDefined(name)} aria-pressed=${ifDefined(down)} ?disabled=${disabled} @click=${press}>${inNotation(label)}</button>`;

export const noticeOf = ({ tone, text, action }: Notice): TemplateResult =>
  html`<div class="notice ${tone}"><p>${sentenceOf(text)}</p>${action ? button(action) : nothing}</div>`;

function typedText(value: number): string {
  if (!Number.isFinite(value)) return "";
  const rounded = Number.isInteger(value) ? value : Number(value.toPrecision(6));
  return rounded !== 0 && Math.abs(rounded) < 1e-4 ? rounded.toExponential() : String(rounded);
}

/** The browser says what is wrong with a number that cannot be used, and the scene is left alone. */
export function numberBox(
  { label, value, set, min, max, step }: Of<"number" | "slider">,
  name = label,
): TemplateResult {
  const typed = (event: Event): void => {
    if (inputOf(event).reportValidity()) set(inputOf(event).valueAsNumber);
  };
  return html`<input type="number" required aria-label=${name} min=${ifDefined(min)} max=${ifDefined(max)}
    step=${step === 1 ? 1 : "any"} .value=${boxText(typedText(value))} @change=${typed} />`;
}

export function rangeInput(field: Of<"slider">, plotGroup: PlotGroup): TemplateResult {
  const { label, value, min, max, log, set } = field;
  const place = (number: number): number => (log ? Math.log10(number) : number);
  const slid = (event: Event): void => {
    const position = inputOf(event).valueAsNumber;
    set(log ? Number((10 ** position).toPrecision(2)) : position);
  };
  const share = (number: number): number =>
    Math.min(1, Math.max(0, (place(number) - place(min)) / (place(max) - place(min)) || 0));
  const [begin, end] = [(): void => plotGroup.beginGesture(), (): void => plotGroup.endGesture()];
  return html`<span class="track" style=${styleMap({ "--filled": share(value), "--marked": field.mark && share(field.mark.at) })}>
    <input type="range" aria-label=${label} aria-valuetext=${typedText(value)} min=${place(min)} max=${place(max)}
      step=${log ? 0.05 : (field.step ?? "any")} .value=${live(String(place(value)))}
      @input=${slid} @pointerdown=${begin} @pointerup=${end} @pointercancel=${end} @blur=${end} />
    ${field.mark ? html`<span class="limit"><span>${field.mark.label}</span></span>` : nothing}
  </span>`;
}

function slider(field: Of<"slider">, plotGroup: PlotGroup): TemplateResult {
  // On a logarithmic slider any positive number may be typed.
  const typed = field.log ? { ...field, kind: "number" as const, min: 1e-300, max: 1e300 } : field;
  return html`<span class="beside"><span class="name">${field.label}</span>${numberBox(typed, `${field.label}, typed`)}</span>
    ${rangeInput(field, plotGroup)}`;
}

export const menuOf = ({ label, value, choices, set }: Of<"choice">): TemplateResult =>
  html`<select aria-label=${label} @change=${(event: Event) => set(inputOf(event).value)}>
    ${choices.map((each) => html`<option value=${each.value} .selected=${live(each.value === value)}>${each.label}</option>`)}
  </select>`;

function textBox({ value, set, isLive, long, example, remark }: Of<"text">): TemplateResult {
  const changed = (event: Event): void => set(inputOf(event).value);
  const typed = (event: Event): unknown => isLive && changed(event);
  const isWrong = ifDefined(remark?.tone === "warn" ? true : undefined);
  if (!long)
    return html`<input type="text" spellcheck="false" autocapitalize="off" placeholder=${ifDefined(example)} aria-invalid=${isWrong}
      .value=${boxText(value)} @change=${changed} @input=${typed} />`;
  const pressed = (event: KeyboardEvent): void => {
    if (long !== "code" || event.key !== "Enter") return;
    event.preventDefault();
    inputOf(event).dispatchEvent(new Event("change"));
  };
  return html`<textarea class=${long} rows=${Math.min(6, 2 + Math.floor(value.length / 45))} spellcheck=${long === "prose"} autocapitalize=${long === "code" ? "off" : "sentences"}
    placeholder=${ifDefined(example)} aria-invalid=${isWrong} .value=${boxText(value)} @change=${changed} @input=${typed} @keydown=${pressed}></textarea>`;
}

const ticks = ({ label, ticks: all }: Of<"ticks">): TemplateResult =>
  html`<span class="name">${label}</span><div class="ticks" role="group" aria-label=${label}>${all.map((tick) => checkbox(tick.note ? `${tick.label} (${tick.note})` : tick.label, tick.value, tick.set))}</div>`;

function choice(field: Of<"choice">): TemplateResult {
  const { id, label, value, choices, menu, set } = field;
  if (menu) return html`<label><span class="name">${label}</span>${menuOf(field)}</label>`;
  return html`<span class="name">${label}</span><span class="segments" role="radiogroup" aria-label=${label}>
    ${choices.map(
      (each) =>
        html`<label><input type="radio" name=${id} .checked=${live(each.value === value)} @change=${() => set(each.value)} /><span>${inNotation(each.label)}</span></label>`,
    )}
  </span>`;
}

function inside(field: Field, plotGroup: PlotGroup): TemplateResult {
  switch (field.kind) {
    case "switch":
      return html`<label class="switch"><input type="checkbox" role="switch" .checked=${live(field.value)}
        @change=${(event: Event) => field.set(inputOf(event).checked)} />${field.label}</label>`;
    case "choice":
      return choice(field);
    case "slider":
      return slider(field, plotGroup);
    case "number":
      return html`<label><span class="name">${field.label}</span>${numberBox(field)}</label>`;
    case "text":
      return html`<label><span class="name">${field.label}</span>${textBox(field)}</label>`;
    case "ticks":
      return ticks(field);
    case "open":
    case "save":
      return html`<chalkline-file .field=${field} .plotGroup=${plotGroup}></chalkline-file>`;
    case "buttons":
      return html`${field.label ? html`<span class="name">${field.label}</span>` : nothing}
        <span class="buttons" role="group" aria-label=${ifDefined(field.label || undefined)}>${field.buttons.map(button)}</span>`;
  }
}

export const fieldsOf = (fields: Some<Field>, plotGroup: PlotGroup): TemplateResult =>
  html`<div class="fields">${repeat(
    present(fields),
    ({ id }) => id,
    (field) =>
      html`<div class="field ${field.half ? "half" : ""} ${field.small ? "small" : ""}" data-field=${field.id} data-term=${ifDefined(field.term)}>${inside({ ...field, label: inNotation(field.label) }, plotGroup)}${field.remark ? html`<div role="status">${noticeOf(field.remark)}</div>` : nothing}</div>`,
  )}</div>`;
