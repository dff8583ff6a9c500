// The student works out a number.
import { html } from "lit";
import { ChalklineError } from "../../data/error.ts";
import { toleranceText } from "../../exercise/typed.ts";
import { figure, short } from "../../text/numbers.ts";
import type { Kind } from "../kind.ts";
import { mistakeName } from "../kit/mistakes.ts";
import { numberForStudent, type ToldTolerance } from "./answer-box.ts";
import { numberForm } from "./form.ts";
import { judgeTyped, numberRules, tryNumber } from "./judge.ts";
import { needOnPaper } from "./paper-needs.ts";
import { numberReview } from "./review.ts";
import { isOfOwnScene, type NumberCheck, numberFormat, numberSchema } from "./schema.ts";

export const number: Kind<NumberCheck, ToldTolerance> = {
  title: "Compute a number",
  schema: numberSchema,
  answerIs: "typed",
  markedBy: "page",
  format: numberFormat,
  judging: {
    tryOut: tryNumber,
    judge: judgeTyped,
    rules: numberRules,
    // Rounding to two digits is then not enough, unless the tolerance says so.
    whenMarked: (check) => ({ tolerance: {}, ...check }),
  },
  student: numberForStudent,
  editor: {
    fresh: ([first], { hint }) => ({ label: "", answer: first?.value ?? "", hints: [], hint }),
    form: numberForm,
    labels: [
      [/^check\.hints\.(\d+)\.given/, "Common mistake #, “If they give”"],
      [/^check\.answer/, "“The answer”"],
    ],
    outcome: async (check, exercise) =>
      `${isOfOwnScene(check) ? "Each student’s answer is checked against their own lab. In yours, it" : "The answer"} is ${figure(await exercise.value(check.answer))}.`,
  },
  marker: {
    async solve(check, exercise) {
      const answer = await exercise.value(check.answer);
      if (Number.isNaN(answer)) throw new ChalklineError("activity", "The answer has no value.");
      return { answer };
    },
    rule: ({ answer, tolerance }) =>
      `answer ${answer}${tolerance ? `, within ${tolerance.amount ?? `${tolerance.percent} %`}` : ""}`,
    mistakeName,
  },
  paper: {
    answerSpace: ({ tolerance = {} }, { label, phrase }) =>
      html`<p>${phrase(label)} <span class="blank"></span> <span class="aside">${toleranceText(tolerance)}</span></p>`,
    key: async ({ answer }, exercise) => short(await exercise.value(answer), 5),
    need: needOnPaper,
  },
  review: numberReview,
};
