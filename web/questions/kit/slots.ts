// Form controls over parts of one immutable value.
import { html, nothing, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { most } from "../../exercise/fields.ts";
import { icon } from "../../plot/icons.ts";
import type { Choice } from "../../scene/options.ts";

export interface Slot<T> {
  value: T;
  set(value: T): void;
}

export const part = <T extends object, Key extends keyof T>({ value, set }: Slot<T>, key: Key): Slot<T[Key]> => ({
  value: value[key],
  set: (changed) => set(Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: changed }) as T),
});

/** The entries of an object, as a list. A name that is in use is not given to a second one. */
export const entriesOf = <T>({ value, set }: Slot<Record<string, T>>): Slot<[string, T][]> => ({
  value: Object.entries(value),
  set(entries) {
    const changed = Object.fromEntries(entries);
    set(Object.keys(changed).length === entries.length ? changed : { ...value });
  },
});

const boxOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

const labelled = (label: string, control: unknown): TemplateResult =>
  html`<label class="entry"><span class="name">${label}</span>${control}</label>`;

/** `when` is "change" for a name, which is of no use half typed. */
export function lineBox(
  label: string,
  { value, set }: Slot<string>,
  when: "input" | "change" = "input",
): TemplateResult {
  const typed = (event: Event): void => {
    if (event.type !== when) return;
    const text = boxOf(event).value;
    // A name that is turned down must not stay in the box.
    if (when === "change") boxOf(event).value = value;
    set(text);
  };
  return labelled(
    label,
    html`<input type="text" maxlength=${most.line} .value=${when === "input" ? live(value) : value} @input=${typed} @change=${typed} />`,
  );
}

/** Groups of things to put in at the caret: each choice's value is its text. */
export type Insertions = Record<string, Choice[]>;

export function textBox(
  label: string,
  { value, set }: Slot<string>,
  insertions: Insertions,
  rows = 2,
  longest = most.text,
): TemplateResult {
  const insert = (event: Event): void => {
    const [list, box] = [boxOf(event), boxOf(event).closest(".entry")?.querySelector("textarea")];
    if (box && box.value.length + list.value.length <= longest) {
      box.setRangeText(list.value, box.selectionStart, box.selectionEnd, "end");
      set(box.value);
      box.focus();
    }
    list.value = "";
  };
  const groups = Object.entries(insertions).filter(([, choices]) => choices.length > 0);
  const list = html`<select class="insert" aria-label="Insert into “${label}”" @change=${insert}>
    <option value="">Insert…</option>
    ${groups.map(([group, choices]) => html`<optgroup label=${group}>${choices.map((choice) => html`<option value=${choice.value}>${choice.label}</option>`)}</optgroup>`)}
  </select>`;
  return html`<div class="entry">
    <div class="beside"><span class="name">${label}</span>${groups.length > 0 ? list : nothing}</div>
    <textarea aria-label=${label} rows=${rows} maxlength=${longest} .value=${live(value)} @input=${(event: Event) => set(boxOf(event).value)}></textarea>
  </div>`;
}

export function numberBox(
  label: string,
  { value, set }: Slot<number>,
  [least, greatest]: number[] = [],
): TemplateResult {
  const typed = (event: Event): unknown => boxOf(event).reportValidity() && set(boxOf(event).valueAsNumber);
  return labelled(
    label,
    html`<input type="number" step="any" required min=${ifDefined(least)} max=${ifDefined(greatest)} .value=${String(value)} @change=${typed} />`,
  );
}

/** With a `prompt`, it also stands for a value that is not among the choices. */
export function menu(label: string, { value, set }: Slot<string>, choices: Choice[], prompt?: string): TemplateResult {
  const isListed = choices.some((choice) => choice.value === value);
  return html`<select aria-label=${label} @change=${(event: Event) => set(boxOf(event).value)}>
    ${prompt ? html`<option value="" disabled .selected=${live(!isListed)}>${prompt}</option>` : nothing}
    ${choices.map((choice) => html`<option value=${choice.value} .selected=${live(choice.value === value)}>${choice.label}</option>`)}
  </select>`;
}

/** A menu under its name. */
export const entry = (label: string, slot: Slot<string>, choices: Choice[], prompt?: string): TemplateResult =>
  html`<div class="entry"><span class="name">${label}</span>${menu(label, slot, choices, prompt)}</div>`;

/** A list whose items can be removed and, given a `fresh` one, added to. */
export function rows<T>(
  noun: string,
  list: Slot<T[]>,
  row: (item: Slot<T>, i: number) => unknown,
  fresh?: T,
): TemplateResult {
  const add = html`<button ?disabled=${list.value.length >= most.items} @click=${() => fresh !== undefined && list.set([...list.value, fresh])}>${icon("add")}Add a ${noun}</button>`;
  return html`${list.value.map(
    (_, i) => html`<div class="item" role="group" aria-label="${noun} ${i + 1}">
      <div class="entries">${row(part(list, i), i)}</div>
      <button class="remove" title="Remove" aria-label="Remove ${noun} ${i + 1}" @click=${() => list.set(list.value.toSpliced(i, 1))}>${icon("remove")}</button>
    </div>`,
  )}${fresh === undefined ? nothing : add}`;
}

/** The first of name1, name2, … that is free. */
export function unusedName(name: string, used: object): string {
  for (let count = 1; ; count++) if (!Object.hasOwn(used, name + count)) return name + count;
}
