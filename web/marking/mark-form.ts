// The lecturer's own mark for one answer.
import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { most } from "../exercise/fields.ts";
import { pointsOf } from "../exercise/step.ts";
import { meaningsOf } from "../exercise/typed.ts";
import type { Page } from "./page.ts";
import type { Submission } from "./received.ts";

/** What each box held before the typing that is under way. */
const before = new WeakMap<HTMLInputElement, number | undefined>();

/** A mark is given as it is typed. One that is refused, such as 45, takes back its own beginning, the 4. */
function takeMark({ marking }: Page, submission: Submission, index: number, box: HTMLInputElement): void {
  const [full, mark] = [pointsOf(marking.step(index).check), marking.markOf(submission, index)];
  if (!before.has(box)) before.set(box, mark.isGiven ? mark.points : undefined);
  // “2/3” of 3 marks is 2.
  const typed = box.value.replace(/\s*\/\s*([\d.]+)\s*$/, (whole, of) => (Number(of) === full ? "" : whole));
  const points = meaningsOf(typed).find(({ value }) => value >= 0 && value <= full)?.value;
  const isSound = points !== undefined || box.value.trim() === "";
  box.setCustomValidity(isSound ? "" : `Type a number from 0 to ${full}.`);
  marking.give(submission, index, { points: isSound ? points : before.get(box) });
}

function finish({ target }: Event): void {
  if ((target as HTMLInputElement).reportValidity()) before.delete(target as HTMLInputElement);
}

/** Whoever draws the boxes keys them by the answer, since they keep what is being typed. An empty one takes the mark back. */
export function markBox(page: Page, submission: Submission, index: number, label: string): TemplateResult {
  const { points, isGiven, isDisputed } = page.marking.markOf(submission, index);
  if (isDisputed)
    return html`<p class="concern">This answer has two marks. <button class="plain" @click=${() => page.go({ view: "disagreements" })}>Choose one</button></p>`;
  // It follows another tab's mark, unless one is being typed.
  const follow = (box: Element | undefined): void => {
    const text = isGiven ? String(points) : "";
    if (box instanceof HTMLInputElement && !before.has(box) && box.value !== text) box.value = text;
  };
  return html`<label class="answer"><span>${label}</span>
    <input type="text" class="mark" inputmode="decimal" autocomplete="off" ${ref(follow)} placeholder=${isGiven ? "" : (points ?? "")}
      @input=${({ target }: Event) => takeMark(page, submission, index, target as HTMLInputElement)}
      @change=${finish} />
    <span>of ${pointsOf(page.marking.step(index).check)}</span></label>`;
}

export function noteBox({ marking }: Page, submission: Submission, index: number): TemplateResult {
  const typed = ({ target }: Event): void =>
    marking.give(submission, index, { text: (target as HTMLTextAreaElement).value });
  return html`<label class="entry"><span class="name">A note for this student alone</span>
    <textarea rows="2" maxlength=${most.text} .value=${marking.markOf(submission, index).note} @input=${typed}></textarea></label>`;
}
