// Marking written answers by keyboard, one question at a time and without their names.
import { sort } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { most } from "../exercise/fields.ts";
import { clamp } from "../plot/span.ts";
import { kindOf } from "../questions/any-kind.ts";
import { paragraphsOf } from "../ui/lesson/markdown.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import type { Intake } from "./intake.ts";
import { markBox, noteBox } from "./mark-form.ts";
import { responseOf } from "./marker.ts";
import type { Marking } from "./marking.ts";
import type { Page } from "./page.ts";
import type { Submission } from "./received.ts";

export const writtenQuestions = (marking: Marking): number[] =>
  marking.questions.filter((index) => kindOf(marking.step(index).check)?.markedBy === "person");

const letters = "abcdefghijklmnopqrstuvwxyz";

const focusMark = (within: Element | null | undefined): void => {
  const box = within?.querySelector<HTMLInputElement>(".mark");
  box?.focus({ preventScroll: true });
  box?.select();
};

const arrived = (within: Element | undefined): void => queueMicrotask(() => focusMark(within));

function toggle({ marking }: Page, submission: Submission, index: number, key: string): void {
  const keys = marking.markOf(submission, index).comments.map((each) => each.key);
  marking.give(submission, index, {
    comments: keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key],
  });
}

function commentsForm(page: Page, submission: Submission, index: number): TemplateResult {
  const { marking } = page;
  const { comments } = marking.markOf(submission, index);
  const add = (event: KeyboardEvent): void => {
    const box = event.target as HTMLInputElement;
    if (event.key !== "Enter" || event.isComposing) return;
    if (box.value.trim()) toggle(page, submission, index, marking.writeComment(index, box.value.trim()));
    box.value = "";
    focusMark(box.closest(".written-answer"));
  };
  const reword =
    (key: string) =>
    ({ target }: Event) =>
      marking.writeComment(index, (target as HTMLInputElement).value.trim(), key);
  return html`<div class="comments" role="group" aria-label="Comments">
    ${marking.commentsOn(index).map(
      ({ key, text }, i) => html`<div><kbd>${letters[i] ?? ""}</kbd>
        <input type="checkbox" tabindex=${i < letters.length ? -1 : 0} aria-label=${text} .checked=${live(comments.some((each) => each.key === key))} @change=${() => toggle(page, submission, index, key)} />
        <input type="text" aria-label="Reword comment ${i + 1}" title="Rewording it changes it for everyone who has it" maxlength=${most.line} .value=${text} @change=${reword(key)} /></div>`,
    )}</div>
    <input type="text" class="fresh" aria-label="A new comment" placeholder="A new comment, to use again" maxlength=${most.line} @keydown=${add} />`;
}

export class WrittenPage {
  /** The key of the file that is on show, for each question. */
  readonly #shown = new Map<number, string>();

  #sorted: { intake: Intake; index: number; all: Submission[] } | undefined;

  /** In an order that has nothing to do with names. */
  #answers(marking: Marking, index: number): Submission[] {
    const { intake } = marking;
    if (this.#sorted?.intake !== intake || this.#sorted.index !== index) {
      const written = intake.submissions.filter((each) => marking.markOf(each, index).outcome?.kind === "waiting");
      this.#sorted = { intake, index, all: sort(written, ({ key }) => key) };
    }
    return this.#sorted.all;
  }

  draw(page: Page): TemplateResult {
    const { marking, place, go, redraw } = page;
    const questions = writtenQuestions(marking);
    const index = questions.find((each) => each + 1 === Number(place.get("question"))) ?? questions[0] ?? 0;
    const [all, waiting] = [this.#answers(marking, index), marking.unmarked(index)];
    const isWaiting = (each: Submission): boolean => waiting.has(each);
    const submission = all.find(({ key }) => key === this.#shown.get(index)) ?? all.find(isWaiting) ?? all[0];
    const choose = (each: number): TemplateResult =>
      html`<button aria-pressed=${each === index} @click=${() => go({ view: "written", question: each + 1 })}>${each + 1}. ${marking.step(each).title}</button>`;
    const top = questions.length > 1 ? html`<p class="choose">${questions.map(choose)}</p>` : nothing;
    if (!submission) return html`${top}<p>Nobody has answered this question.</p>`;
    this.#shown.set(index, submission.key);
    const [at, left] = [all.indexOf(submission), waiting.size];
    const move = (by: number, { target }: Event): void => {
      if ((target as Element).closest(".side")?.querySelector<HTMLInputElement>(".mark")?.reportValidity() === false)
        return;
      const next = at + by === all.length ? all.find(isWaiting) : all[clamp(at + by, [0, all.length - 1])];
      this.#shown.set(index, (next ?? submission).key);
      redraw();
    };
    const pressed = (event: KeyboardEvent): void => {
      const box = event.target as HTMLInputElement;
      if (!box.matches(".mark") || event.ctrlKey || event.metaKey || event.altKey) return;
      const [key, by] = [
        event.key.toLowerCase(),
        { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key],
      ];
      if (!by && !/^[a-z+]$/.test(key)) return;
      event.preventDefault();
      const comment = marking.commentsOn(index)[letters.indexOf(key)];
      if (by) move(by, event);
      if (!by && comment) toggle(page, submission, index, comment.key);
      if (key === "+") box.closest(".written-answer")?.querySelector<HTMLElement>(".fresh")?.focus();
    };
    const [{ title, id }, { key }, { activity }] = [
      marking.step(index),
      marking.markOf(submission, index).outcome ?? {},
      marking.master,
    ];
    return html`${top}
      <div class="beside"><h3>${index + 1}. ${title}</h3><p role="status">Answer ${at + 1} of ${all.length}. ${left > 0 ? `${left} still to mark.` : html`<strong>All are marked.</strong>`}</p></div>
      ${keyed(
        `${submission.key} ${index}`,
        html`<div class="written-answer" ${ref(arrived)} @keydown=${pressed}>
        <div>
          <p class="typed essay" dir="auto">${responseOf(submission, id)?.typed}</p>
          <div class="aside">${paragraphsOf(key?.text ?? "", activity)}</div>
          ${key?.solution ? html`<div class="verdict"><strong>Model answer.</strong> ${paragraphsOf(key.solution, activity)}</div>` : nothing}
        </div>
        <div class="side">
          ${marking.isWaived(index) ? noticesOf([{ tone: "info", text: "Everyone has been given this question’s marks." }]) : nothing}
          ${markBox(page, submission, index, "Mark")}
          ${commentsForm(page, submission, index)}
          ${noteBox(page, submission, index)}
          <p class="buttons"><button ?disabled=${at === 0} @click=${(event: Event) => move(-1, event)}>Previous</button><button class="primary" @click=${(event: Event) => move(1, event)}>Next</button></p>
          <p class="aside">In the mark’s box: <kbd>Enter</kbd> next, <kbd>↑</kbd> previous, a letter ticks its comment, <kbd>+</kbd> writes a new one.
            <button class="plain" @click=${() => go({ student: submission.key, question: index + 1 })}>See the student and their lab</button></p>
        </div>
      </div>`,
      )}`;
  }
}
