// Where an answer is typed, on the screen and on paper.
import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Answering, Given } from "../kind.ts";

export const typedIn = ({ target }: Event): { typed: string } => ({ typed: (target as HTMLInputElement).value });

export function lineAnswer(
  { label, answer, isLocked, phrase, change, enter }: Answering,
  longest = 60,
): TemplateResult {
  const pressed = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    // The focus may be on “Next” before the key has had its usual effect.
    event.preventDefault();
    enter();
  };
  return html`<label class="answer"><span aria-hidden="true">${phrase(label)}</span>
    <input type="text" aria-label="Your answer" autocomplete="off" spellcheck="false" maxlength=${longest} ?readonly=${isLocked}
      .value=${live(answer.typed ?? "")} @input=${(event: Event) => change(typedIn(event))} @keydown=${pressed} /></label>`;
}

export const typedInBrief = ({ answer }: Given): string => answer.typed ?? "";

export const ruledLines = (): unknown => range(5).map(() => html`<div class="line"></div>`);

export const labOnPaper = (): unknown =>
  html`<p class="aside">On paper, say what you would do in the lab, and why.</p>${ruledLines()}`;
