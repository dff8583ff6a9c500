// The student builds a model, which is scored on rows that were kept back.
import { html, nothing } from "lit";
import { unclear } from "../../exercise/answer.ts";
import { rulesOf } from "../../exercise/rules.ts";
import { stepsToSolve } from "../../exercise/solution-steps.ts";
import { grouped } from "../../text/numbers.ts";
import { valueText } from "../../workbench/index.ts";
import type { FormContext, Kind } from "../kind.ts";
import { labOnPaper } from "../kit/boxes.ts";
import { nothingToFind } from "../kit/review.ts";
import { numberBox, part, type Slot } from "../kit/slots.ts";
import { contestForStudent, type ToldContest } from "./answer-box.ts";
import { withoutKeptBack } from "./kept-back.ts";
import { type ContestCheck, contestFormat, contestSchema } from "./schema.ts";
import { contestOf, scoredIn } from "./scoring.ts";

function contestForm(check: Slot<ContestCheck>, { isIssued }: FormContext): unknown {
  const share: Slot<number> = {
    value: Math.round(100 * check.value.keptBack),
    set: (size) => part(check, "keptBack").set(size / 100),
  };
  return isIssued
    ? nothing
    : html`${numberBox("Per cent of the rows to keep back", share, [5, 90])}
      <p class="aside">Models are scored by the scene’s measure. Marks run from none, for the model that the scene starts with, to all, for doing as well as yours.</p>`;
}

export const contest: Kind<ContestCheck, ToldContest> = {
  title: "Prediction contest",
  schema: contestSchema,
  answerIs: "scene",
  markedBy: "rank",
  format: contestFormat,
  judging: {
    tryOut: async () => {},
    judge: async () => unclear("failure", "A contest is scored when it is marked."),
    rules: (_, exercise) => rulesOf(exercise),
    withholding: withoutKeptBack,
  },
  student: contestForStudent,
  editor: {
    fresh: () => ({ keptBack: 0.3 }),
    form: contestForm,
    labels: [],
    reveal: { noun: "the model to match", advice: "Build a model that is worth full marks, then capture it." },
    async outcome(_, exercise, steps) {
      const { metric, rows, baseline, benchmark } = await contestOf(exercise, steps);
      return `On the ${grouped(rows)} rows that are kept back, your model scores ${valueText(metric, benchmark)} for full marks. Doing nothing scores ${valueText(metric, baseline)}, for none.`;
    },
  },
  marker: {
    async solve(_, exercise, steps) {
      const whole = await contestOf(exercise, steps);
      const { metric, rows, baseline, benchmark } = whole;
      return {
        ranking: { metric, rows, baseline, benchmark },
        score: (answer, engine) => scoredIn(whole, exercise, answer, engine),
      };
    },
    rule: () => "",
  },
  paper: { answerSpace: labOnPaper, key: (_, exercise) => stepsToSolve(exercise) },
  review: nothingToFind,
};
