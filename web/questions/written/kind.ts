// An answer in words. A person marks it or, in practice, the student compares it with a model answer.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { right } from "../../exercise/answer.ts";
import { explained, fields, most } from "../../exercise/fields.ts";
import { grouped } from "../../text/numbers.ts";
import type { Answering, Kind } from "../kind.ts";
import { ruledLines, typedIn, typedInBrief } from "../kit/boxes.ts";
import { nothingToFind } from "../kit/review.ts";

function answerBox({ answer: { typed = "" }, isLocked, isMarked, change }: Answering): TemplateResult {
  return html`<textarea class="written" aria-label="Your answer" autocomplete="off" maxlength=${most.text} ?readonly=${isLocked}
      .value=${live(typed)} @input=${(event: Event) => change(typedIn(event))}></textarea>
    ${isMarked && typed.length > 0.8 * most.text ? html`<p class="aside">${grouped(typed.length)} of ${grouped(most.text)} characters.</p>` : nothing}`;
}

export const written: Kind = {
  title: "Written answer",
  schema: fields({ kind: v.literal("written"), ...explained }),
  answerIs: "typed",
  markedBy: "person",
  format: { texts: () => [], formulas: () => [], label: () => "", choices: () => [], faults: () => [] },
  judging: { tryOut: async () => {}, judge: async () => right, rules: async () => undefined },
  student: {
    tell: async () => ({}),
    answerBox,
    inBrief: typedInBrief,
    tries: 1,
    solutionHeading: "Compare yours with this.",
  },
  editor: { fresh: () => ({}), form: () => nothing, labels: [], outcome: async () => "This step works." },
  marker: { solve: async () => ({}), rule: () => "" },
  paper: { answerSpace: ruledLines, key: async () => "" },
  review: nothingToFind,
};
