// The mistakes that an author foresees, each with its hint.
import { html, nothing, type TemplateResult } from "lit";
import * as v from "valibot";
import { line, text } from "../../exercise/fields.ts";
import type { Source } from "../kind.ts";
import { type Insertions, lineBox, part, type Slot, textBox } from "./slots.ts";

export const mistakeFields = { text, name: v.exactOptional(line) };

export interface NamedMistake {
  text: string;
  name?: string;
}

/** One field of each entry of a list in a check. */
export const sourcesIn = <T>(list: T[], path: string, key: keyof T & string, speaksOfNow = false): Source[] =>
  list.map((item, i) => ({ field: `check.${path}.${i}.${key}`, source: String(item[key]), speaksOfNow }));

export const hintTexts = ({ hint, hints }: { hint: string; hints: NamedMistake[] }, speaksOfNow = false): Source[] => [
  { field: "check.hint", source: hint, speaksOfNow },
  ...sourcesIn(hints, "hints", "text", speaksOfNow),
];

export const mistakeName = ({ hints }: { hints: NamedMistake[] }, place: number): string | undefined =>
  hints[place]?.name?.trim();

export function mistakeForm<T extends NamedMistake>(
  row: Slot<T>,
  insertions: Insertions,
  isMarked: boolean,
): TemplateResult {
  const name: Slot<string> = { value: row.value.name ?? "", set: (name) => row.set({ ...row.value, name }) };
  return html`${textBox("Then say", part(row, "text") as Slot<string>, insertions)}${isMarked ? lineBox("Its name in the tally of mistakes", name) : nothing}`;
}
