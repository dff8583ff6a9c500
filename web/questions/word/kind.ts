// The student types a term or a short phrase.
import { html, nothing, type TemplateResult } from "lit";
import { type Answer, right, unclear, type Verdict, wrong } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import type { FormContext, Kind, Seeker } from "../kind.ts";
import { lineAnswer, typedInBrief } from "../kit/boxes.ts";
import { mistakeForm, mistakeName } from "../kit/mistakes.ts";
import { patternOf } from "../kit/numerals.ts";
import { sharingAmong } from "../kit/review.ts";
import { lineBox, part, rows, type Slot, textBox } from "../kit/slots.ts";
import { type Word, wordFormat, wordSchema } from "./schema.ts";
import { isAmong, keyOf, wordsOf } from "./spelling.ts";

const leniency = "Capitals, hyphens and plurals do not matter.";

async function judge({ answers, hints, hint }: Word, exercise: Exercise, { typed = "" }: Answer): Promise<Verdict> {
  if (!keyOf(typed)) return unclear("other", "Type a word or a short phrase.");
  if (isAmong(typed, answers)) return right;
  const place = hints.findIndex(({ given }) => isAmong(typed, [given]));
  return wrong(place < 0 ? "other" : place, await exercise.text(hints[place]?.text ?? hint));
}

function form(check: Slot<Word>, { insertions: { usual }, isMarked, isIssued }: FormContext): TemplateResult {
  const mistake = (row: Slot<Word["hints"][number]>): TemplateResult =>
    html`${lineBox("If they give", part(row, "given"))}${mistakeForm(row, usual, isMarked)}`;
  return html`${rows("right answer", part(check, "answers"), (row) => lineBox("Accept", row), "")}
    <p class="aside">${leniency} Nor do accents, or -ise and -ize. Any other spelling needs its own line.</p>
    ${isIssued ? nothing : lineBox("Words before the answer box", part(check, "label"))}
    ${textBox("Hint", part(check, "hint"), usual)}
    ${rows("common mistake", part(check, "hints"), mistake, { given: "", text: "" })}`;
}

async function seeker({ answers }: Word): Promise<Seeker> {
  const spaced = (phrase: string): string => ` ${wordsOf(phrase).join(" ")} `;
  return {
    answer: answers.join("; "),
    placesIn: ({ text }) => (answers.some((answer) => spaced(text).includes(spaced(answer))) ? [patternOf(text)] : []),
  };
}

export const word: Kind<Word> = {
  title: "Name it",
  schema: wordSchema,
  answerIs: "typed",
  markedBy: "page",
  format: wordFormat,
  judging: { tryOut: async () => {}, judge, rules: async () => undefined },
  student: {
    tell: async () => ({}),
    answerBox: (answering) =>
      html`${lineAnswer(answering, 100)}<p class="aside">Type only the term, not a sentence. ${leniency}</p>`,
    inBrief: typedInBrief,
    tries: 2,
    solutionHeading: "Solution.",
  },
  editor: {
    fresh: (_, { hint }) => ({ label: "", answers: [""], hints: [], hint }),
    form,
    labels: [
      [/^check\.answers\.(\d+)/, "Right answer #"],
      [/^check\.answers/, "The right answers"],
    ],
    outcome: async ({ answers }) => `The answer is “${answers[0]}”.`,
  },
  marker: {
    solve: async ({ answers: [answer = ""] }) => ({ answer }),
    rule: ({ answers }) => `accepts ${answers.join(", ")}`,
    mistakeName,
  },
  paper: {
    answerSpace: (_, { label, phrase }) => html`<p>${phrase(label)} <span class="blank"></span></p>`,
    key: async ({ answers }) => answers.join("; or "),
  },
  review: { seeker, sharing: (check, variants) => sharingAmong(variants, async () => check.answers) },
};
