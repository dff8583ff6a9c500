// Any number of the choices are right, and part of the answer earns part of the marks.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { explained, fields } from "../../exercise/fields.ts";
import type { Answering, Kind } from "../kind.ts";
import {
  choiceRows,
  choicesField,
  choicesForMarker,
  choicesInBrief,
  choicesOnPaper,
  rightTextsOf,
  type WithChoices,
  wordedChoices,
} from "../kit/choices.ts";
import { choiceLabels, choicesFrom, shuffledChoicesForm } from "../kit/choices-form.ts";
import { choicesReview } from "../kit/choices-review.ts";
import { judgeTicks, tryTicks } from "./judge.ts";

const rule = "Tick all that apply.";
const marking = "Each right tick earns part of the marks, and each wrong tick loses part. You cannot get less than 0.";

function answerBox(answering: Answering): TemplateResult {
  const { answer, isLocked, isMarked, change } = answering;
  // The boxes themselves are read, since two may be pressed before the page is drawn again.
  const read = ({ currentTarget }: Event): void =>
    change({
      ticked: [...(currentTarget as HTMLElement).querySelectorAll("input")].flatMap((box, place) =>
        box.checked ? place : [],
      ),
    });
  const box = (place: number): TemplateResult =>
    html`<input type="checkbox" autocomplete="off" ?disabled=${isLocked} .checked=${live(!!answer.ticked?.includes(place))} />`;
  return html`<div class="choices" role="group" aria-label="Your answer" @change=${read}>${choiceRows(answering, box)}</div>
    <p class="aside">${rule} ${isMarked ? marking : nothing}</p>`;
}

export const multiple: Kind<WithChoices> = {
  title: "All that apply",
  schema: fields({
    kind: v.literal("multiple"),
    choices: choicesField,
    keepsOrder: v.exactOptional(v.boolean()),
    ...explained,
  }),
  answerIs: "ticked",
  markedBy: "page",
  format: wordedChoices,
  judging: { tryOut: tryTicks, judge: judgeTicks, rules: async () => undefined },
  student: {
    tell: async () => ({}),
    answerBox,
    inBrief: choicesInBrief,
    isShuffled: ({ keepsOrder }) => !keepsOrder,
    tries: 1,
    solutionHeading: "Solution.",
  },
  editor: {
    fresh: (_, { choices }) => ({ choices: choicesFrom(choices) }),
    form: (check, context) =>
      html`${shuffledChoicesForm(check, context)}
        <p class="aside">An answer earns the share of the right choices that it has, less the share of the wrong ones.</p>`,
    labels: choiceLabels,
    outcome: async (check, exercise) =>
      `Full marks are for ${new Intl.ListFormat("en-GB").format((await rightTextsOf(check, exercise)).map((each) => `“${each}”`))}.`,
  },
  marker: choicesForMarker,
  paper: {
    ...choicesOnPaper,
    answerSpace: (check, given) =>
      html`${choicesOnPaper.answerSpace(check, given)}<p class="aside">${rule} ${marking}</p>`,
  },
  review: choicesReview,
};
