// What the kinds that offer choices share.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { at } from "../../core/lists.ts";
import { holds, placesIn, right, unclear, wrong } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { fields, formula, line, listOf, text } from "../../exercise/fields.ts";
import { type Check, inField } from "../../exercise/step.ts";
import type { Answering, Candidate, Format, Given, Judging, MarkerView, Paper } from "../kind.ts";
import { sourcesIn } from "./mistakes.ts";

export const choicesField = listOf(
  fields({ text: line, when: v.optional(formula, "FALSE"), hint: v.optional(text, "") }),
);

export type WithChoices = Check & { choices: Candidate[]; keepsOrder?: boolean };

export async function rightAmong(choices: Candidate[], exercise: Exercise): Promise<number[]> {
  const places: number[] = [];
  for (const [i, { when }] of choices.entries())
    if (holds(await inField(exercise.index, `check.choices.${i}.when`, () => exercise.value(when)))) places.push(i);
  return places;
}

export const rightTextsOf = async ({ choices }: WithChoices, exercise: Exercise): Promise<string[]> =>
  Promise.all((await rightAmong(choices, exercise)).map((place) => exercise.text(at(choices, place).text)));

export const choicesFormat: Format<WithChoices> = {
  texts: ({ choices }) => [...sourcesIn(choices, "choices", "text"), ...sourcesIn(choices, "choices", "hint")],
  formulas: ({ choices }) => sourcesIn(choices, "choices", "when"),
  label: () => "",
  choices: ({ choices }) => choices,
  faults: ({ choices }) => [choices.length < 2 && ["check.choices", "There must be two or more."]],
};

/** With a fault for each choice that has no words. */
export const wordedChoices: Format<WithChoices> = {
  ...choicesFormat,
  faults: (check, ...rest) => [
    ...choicesFormat.faults(check, ...rest),
    ...check.choices.map(
      ({ text }, i): false | [string, string] => !text.trim() && [`check.choices.${i}.text`, "It is empty."],
    ),
  ],
};

export const oneRightChoice: Judging<WithChoices> = {
  async tryOut({ choices }, exercise) {
    const { length } = await rightAmong(choices, exercise);
    if (length !== 1) exercise.refuse("check.choices", `Exactly one must come true, but ${length || "none"} do.`);
  },
  async judge({ choices }, exercise, { choice: place = -1 }) {
    const choice = choices[place];
    if (!choice) return unclear("unreadable", "Choose one first.");
    return holds(await exercise.value(choice.when)) ? right : wrong(place, await exercise.text(choice.hint));
  },
  rules: async () => undefined,
};

function signAt({ right, answer }: Answering, place: number): unknown {
  const isChosen = placesIn(answer).includes(place);
  if (!right.includes(place))
    return isChosen && right.length > 0
      ? html`<span class="tick wrong" role="img" aria-label="(a wrong answer)">✗</span>`
      : nothing;
  return answer.ticked && !isChosen
    ? html`<span class="tick missed">missed</span>`
    : html`<span class="tick" role="img" aria-label="(a right answer)">✓</span>`;
}

/** `control` draws the button or the box of the choice at a place. */
export const choiceRows = (answering: Answering, control: (place: number) => unknown): unknown =>
  answering.choices.map(
    (text, place) =>
      html`<label class=${answering.right.includes(place) ? "right" : ""}>${control(place)}<span>${answering.phrase(text)}</span>${signAt(answering, place)}</label>`,
  );

export function radioButtons(answering: Answering, name: string): TemplateResult {
  const { index, answer, isLocked, change } = answering;
  const button = (choice: number): TemplateResult =>
    html`<input type="radio" name="choice ${index}" autocomplete="off" ?disabled=${isLocked} .checked=${live(answer.choice === choice)}
      @change=${() => change({ choice })} />`;
  return html`<div class="choices" role="radiogroup" aria-label=${name}>${choiceRows(answering, button)}</div>`;
}

export const choicesInBrief = ({ answer, choices, phrase }: Given): unknown =>
  placesIn(answer).map((place, i) => [i > 0 ? "; " : "", phrase(choices[place] ?? "")]);

export const letterOf = (place: number): string => `(${String.fromCharCode(97 + place)})`;

export const choicesOnPaper: Paper<WithChoices> = {
  answerSpace: (_, { choices, phrase }) =>
    html`<div class="choices">${choices.map((text, i) => html`<p>☐ ${letterOf(i)} ${phrase(text)}</p>`)}</div>`,
  key: async () => "",
};

export const choicesForMarker: MarkerView<WithChoices> = {
  solve: async () => ({}),
  rule: ({ choices }) =>
    `right: ${choices.flatMap(({ when }, i) => (when === "FALSE" ? [] : `choice ${i + 1}`)).join(", ")}`,
};
