// The student says what a change will do, and then sees it made.
import * as v from "valibot";
import { explained, fields } from "../../exercise/fields.ts";
import type { Kind } from "../kind.ts";
import {
  choicesField,
  choicesForMarker,
  choicesFormat,
  choicesInBrief,
  choicesOnPaper,
  oneRightChoice,
  radioButtons,
  rightTextsOf,
  type WithChoices,
} from "../kit/choices.ts";
import { choiceLabels } from "../kit/choices-form.ts";
import { choicesReview } from "../kit/choices-review.ts";
import { predictionForm, trends } from "./form.ts";

export const predict: Kind<WithChoices> = {
  title: "Predict, then see",
  markedTitle: "Multiple choice",
  schema: fields({ kind: v.literal("predict"), choices: choicesField, ...explained }),
  answerIs: "choice",
  markedBy: "page",
  format: choicesFormat,
  judging: oneRightChoice,
  student: {
    tell: async () => ({}),
    answerBox: (answering) => radioButtons(answering, "Your prediction"),
    inBrief: choicesInBrief,
    tries: 1,
    solutionHeading: "What happens.",
  },
  editor: {
    fresh: ([first]) => ({ choices: trends(first?.value ?? "") }),
    form: predictionForm,
    labels: choiceLabels,
    reveal: { noun: "what happens", advice: "Make the change in the lab, then capture it." },
    outcome: async (check, exercise) => `What comes true is “${await rightTextsOf(check, exercise)}”.`,
  },
  marker: choicesForMarker,
  paper: choicesOnPaper,
  review: choicesReview,
};
