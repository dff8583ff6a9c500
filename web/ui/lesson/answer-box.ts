// Where a student types or chooses an answer, in a lesson or an assignment.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Check, most } from "../../lesson/activity.ts";
import type { Answer } from "../../lesson/judging.ts";
import type { Words } from "../../lesson/words.ts";
import { phraseOf, type Sources } from "./markdown.ts";

export const kinds: Record<Check["kind"], string> = {
  goal: "Reach a goal",
  number: "Compute a number",
  predict: "Predict, then see",
  choice: "Multiple choice",
  written: "Written answer",
  contest: "Prediction contest",
};

export interface Answering {
  kind: Check["kind"] | undefined;
  /** Tells its radio buttons from those of other steps on the page. */
  index: number;
  words: Pick<Words, "label" | "choices">;
  sources: Sources;
  answer: Answer;
  isLocked?: boolean;
  /** The choices to mark as right. */
  right?: number[];
  change(changes: { typed: string } | { choice: number }): void;
  /** Enter has been pressed after a number. */
  enter(): void;
}

export function answerBox({
  kind,
  index,
  words,
  sources,
  answer,
  isLocked = false,
  right = [],
  change,
  enter,
}: Answering): unknown {
  const typed = ({ target }: Event): void => change({ typed: (target as HTMLInputElement).value });
  const pressed = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    // The focus may be on “Next” before the key has had its usual effect.
    event.preventDefault();
    enter();
  };
  if (kind === "number")
    return html`<label class="answer"><span aria-hidden="true">${phraseOf(words.label, sources)}</span>
      <input type="text" aria-label="Your answer" autocomplete="off" spellcheck="false" maxlength="60" ?readonly=${isLocked}
        .value=${live(answer.typed ?? "")} @input=${typed} @keydown=${pressed} /></label>`;
  if (kind === "written")
    return html`<textarea class="written" aria-label="Your answer" autocomplete="off" maxlength=${most.text} ?readonly=${isLocked}
      .value=${live(answer.typed ?? "")} @input=${typed}></textarea>`;
  if (words.choices.length === 0) return nothing;
  return html`<div class="choices" role="radiogroup" aria-label=${kind === "predict" ? "Your prediction" : "Your answer"}>${words.choices.map(
    (text, choice) =>
      html`<label class=${right.includes(choice) ? "right" : ""}><input type="radio" name="choice ${index}" autocomplete="off" ?disabled=${isLocked} .checked=${live(answer.choice === choice)}
        @change=${() => change({ choice })} /><span>${phraseOf(text)}</span>${right.includes(choice) ? html`<span class="tick" role="img" aria-label="(the right answer)">✓</span>` : nothing}</label>`,
  )}</div>`;
}
