import { html, nothing, type TemplateResult } from "lit";
import type { Attempt } from "../../lesson/attempt.ts";
import type { Answering } from "../../questions/kind.ts";
import { paragraphsOf, phraseOf, type Sources } from "./markdown.ts";

export interface StepActions {
  changed(): void;
  check(): void;
  giveUp(): void;
  another(): void;
  again(): void;
  putBack(): void;
}

function feedback(
  { verdict, finished, isRepeat, words, key, exercise, kind }: Attempt,
  sources: Sources,
  putBack: () => void,
): TemplateResult {
  const isRight = verdict?.kind === "right";
  // The lab still shows the student's own way to the goal, and `after` is the author's.
  const isOneOfMany = isRight && kind?.answerIs === "scene" && /\bafter\./.test(exercise.step.check?.solution ?? "");
  return html`
    ${verdict?.kind === "unclear" ? html`<div class="verdict"><p>${verdict.hint} ${verdict.undo ? html`<button class="plain" @click=${putBack}>Put that back</button>` : nothing}</p></div>` : nothing}
    ${verdict?.kind === "wrong" ? html`<div class="verdict wrong"><strong>${finished ? "Not so." : "Not yet."}</strong> ${paragraphsOf(verdict.hint, sources)}</div>` : nothing}
    ${finished && (isRight || key || words.solution.trim()) ? html`<div class="verdict ${isRight ? "right" : "shown"}"><strong>${isRight ? "Right." : kind?.student.solutionHeading}</strong> ${key && !isRight ? html`${key.replace(/\.?$/, ".")} ` : nothing}${isOneOfMany ? html`<em>Here is one solution, which may differ from yours.</em> ` : nothing}${paragraphsOf(words.solution, sources)}</div>` : nothing}
    ${finished && isRepeat ? html`<p class="aside">You had seen this answer, so it is practice and does not add to your score.</p>` : nothing}`;
}

export function stepOf(attempt: Attempt, sources: Sources, { changed, check, putBack }: StepActions): TemplateResult {
  const { words, answer, kind } = attempt;
  const answering: Answering = {
    ...words,
    index: attempt.exercise.index,
    answer,
    isMarked: false,
    isLocked: attempt.finished,
    right: attempt.rightChoices,
    standing: undefined,
    phrase: (text) => phraseOf(text, sources),
    engine: attempt.exercise.engine,
    change(changes) {
      Object.assign(answer, changes);
      changed();
    },
    enter: check,
  };
  return html`${paragraphsOf(words.text, sources)}
    ${kind?.student.answerBox(answering)}
    <div class="feedback" role="status">${feedback(attempt, sources, putBack)}</div>`;
}

/** The buttons before "Next". */
export function stepButtons(
  { exercise: { step }, finished, wrong, verdict, kind }: Attempt,
  actions: StepActions,
): TemplateResult {
  const isOpen = step.check && !finished;
  const varies = Object.keys(step.draw).length > 0 && !step.carryOn;
  return html`${isOpen ? html`<button class="primary" @click=${actions.check}>${kind?.markedBy === "person" ? "Compare" : "Check"}</button>` : nothing}
    ${isOpen && wrong > 0 ? html`<button @click=${actions.giveUp}>Show the solution</button>` : nothing}
    ${finished && verdict?.kind !== "right" && !varies ? html`<button @click=${actions.again}>Try again</button>` : nothing}
    ${varies && !(isOpen && wrong > 0) ? html`<button @click=${actions.another}>Another one</button>` : nothing}`;
}
