import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Attempt } from "../../lesson/attempt.ts";
import { paragraphsOf, phraseOf, type Sources } from "./markdown.ts";

export interface StepActions {
  check(): void;
  giveUp(): void;
  another(): void;
  again(): void;
  putBack(): void;
}

export const kinds = { goal: "Reach a goal", number: "Compute a number", predict: "Predict, then see" };

function answerBox({ words, answer, finished, exercise }: Attempt, sources: Sources, check: () => void): unknown {
  const kind = exercise.step.check?.kind;
  if (kind === "number") {
    const typed = ({ target }: Event): void => {
      answer.typed = (target as HTMLInputElement).value;
    };
    const pressed = (event: KeyboardEvent): void => {
      if (event.key !== "Enter") return;
      // The focus may be on “Next” before the key has had its usual effect.
      event.preventDefault();
      check();
    };
    return html`<label class="answer"><span aria-hidden="true">${phraseOf(words.label, sources)}</span>
      <input type="text" aria-label="Your answer" autocomplete="off" spellcheck="false" maxlength="60" ?readonly=${finished}
        .value=${live(answer.typed ?? "")} @input=${typed} @keydown=${pressed} /></label>`;
  }
  if (kind !== "predict") return nothing;
  const choose = (choice: number): void => {
    answer.choice = choice;
  };
  return html`<div class="choices" role="radiogroup" aria-label="Your prediction">${words.choices.map(
    (text, i) =>
      html`<label><input type="radio" name="prediction ${exercise.index}" ?disabled=${finished} .checked=${live(answer.choice === i)}
        @change=${() => choose(i)} /><span>${phraseOf(text)}</span></label>`,
  )}</div>`;
}

function feedback(
  { verdict, finished, isRepeat, words, exercise }: Attempt,
  sources: Sources,
  putBack: () => void,
): TemplateResult {
  const predicts = exercise.step.check?.kind === "predict";
  const isRight = verdict?.kind === "right";
  return html`
    ${verdict?.kind === "unclear" ? html`<div class="verdict"><p>${verdict.hint} ${verdict.undo ? html`<button class="plain" @click=${putBack}>Put that back</button>` : nothing}</p></div>` : nothing}
    ${verdict?.kind === "wrong" ? html`<div class="verdict wrong"><strong>${predicts || finished ? "Not so." : "Not yet."}</strong> ${paragraphsOf(verdict.hint, sources)}</div>` : nothing}
    ${finished ? html`<div class="verdict ${isRight ? "right" : "shown"}"><strong>${isRight ? "Right." : predicts ? "What happens." : "Solution."}</strong> ${paragraphsOf(words.solution, sources)}</div>` : nothing}
    ${finished && isRepeat ? html`<p class="aside">You had seen this answer, so it is practice and does not add to your score.</p>` : nothing}`;
}

export function stepOf(attempt: Attempt, sources: Sources, { check, putBack }: StepActions): TemplateResult {
  return html`${paragraphsOf(attempt.words.text, sources)}
    ${answerBox(attempt, sources, check)}
    <div class="feedback" role="status">${feedback(attempt, sources, putBack)}</div>`;
}

/** The buttons before "Next". */
export function stepButtons(
  { exercise: { step }, finished, wrong, verdict }: Attempt,
  actions: StepActions,
): TemplateResult {
  const isOpen = step.check && !finished;
  const varies = Object.keys(step.draw).length > 0;
  return html`${isOpen ? html`<button class="primary" @click=${actions.check}>Check</button>` : nothing}
    ${isOpen && wrong > 0 ? html`<button @click=${actions.giveUp}>Show the solution</button>` : nothing}
    ${finished && verdict?.kind !== "right" && !varies ? html`<button @click=${actions.again}>Try again</button>` : nothing}
    ${varies && !(isOpen && wrong > 0) ? html`<button @click=${actions.another}>Another one</button>` : nothing}`;
}
