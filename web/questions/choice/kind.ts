// One of several choices is right.
import * as v from "valibot";
import { explained, fields } from "../../exercise/fields.ts";
import type { Kind } from "../kind.ts";
import {
  choicesField,
  choicesForMarker,
  choicesInBrief,
  choicesOnPaper,
  oneRightChoice,
  radioButtons,
  rightTextsOf,
  type WithChoices,
  wordedChoices,
} from "../kit/choices.ts";
import { choiceLabels, choicesFrom, shuffledChoicesForm } from "../kit/choices-form.ts";
import { choicesReview } from "../kit/choices-review.ts";

export const choice: Kind<WithChoices> = {
  title: "Multiple choice",
  schema: fields({
    kind: v.literal("choice"),
    choices: choicesField,
    keepsOrder: v.exactOptional(v.boolean()),
    ...explained,
  }),
  answerIs: "choice",
  markedBy: "page",
  format: wordedChoices,
  judging: oneRightChoice,
  student: {
    tell: async () => ({}),
    answerBox: (answering) => radioButtons(answering, "Your answer"),
    inBrief: choicesInBrief,
    isShuffled: ({ keepsOrder }) => !keepsOrder,
    tries: 1,
    solutionHeading: "Solution.",
  },
  editor: {
    fresh: (_, { choices }) => ({ choices: choicesFrom(choices) }),
    form: shuffledChoicesForm,
    labels: choiceLabels,
    outcome: async (check, exercise) => `The right choice is “${await rightTextsOf(check, exercise)}”.`,
  },
  marker: choicesForMarker,
  paper: choicesOnPaper,
  review: choicesReview,
};
