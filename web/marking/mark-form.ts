// The lecturer's own mark for one answer.
import { html, type TemplateResult } from "lit";
import { most, pointsOf } from "../lesson/activity.ts";
import { meaningsOf } from "../lesson/typed.ts";
import type { Submission } from "./intake.ts";
import type { Page } from "./page.ts";

/** A mark is given as it is typed, if it can be. An empty box takes the lecturer's mark back. */
function takeMark({ marking, decide }: Page, submission: Submission, index: number, box: HTMLInputElement): void {
  const full = pointsOf(marking.step(index).check);
  const points = meaningsOf(box.value).find(({ value }) => value >= 0 && value <= full)?.value;
  const isSound = points !== undefined || box.value.trim() === "";
  box.setCustomValidity(isSound ? "" : `Type a number from 0 to ${full}.`);
  if (isSound) decide(() => marking.give(submission, index, { points }));
}

/** The boxes keep what is typed in them, so whoever draws them keys them by the answer. */
export function markBox(page: Page, submission: Submission, index: number, label: string): TemplateResult {
  const { points, isGiven } = page.marking.markOf(submission, index);
  return html`<label class="answer"><span>${label}</span>
    <input type="text" class="mark" inputmode="decimal" autocomplete="off" value=${isGiven ? String(points) : ""} placeholder=${isGiven ? "" : (points ?? "")}
      @input=${({ target }: Event) => takeMark(page, submission, index, target as HTMLInputElement)}
      @change=${({ target }: Event) => (target as HTMLInputElement).reportValidity()} />
    <span>of ${pointsOf(page.marking.step(index).check)}</span></label>`;
}

export function noteBox({ marking, decide }: Page, submission: Submission, index: number): TemplateResult {
  const typed = ({ target }: Event): void =>
    decide(() => marking.give(submission, index, { text: (target as HTMLTextAreaElement).value }));
  return html`<label class="entry"><span class="name">A note for this student alone</span>
    <textarea rows="2" maxlength=${most.text} .value=${marking.markOf(submission, index).note} @input=${typed}></textarea></label>`;
}
