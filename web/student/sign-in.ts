// The first page of an assignment, which shows nobody's work.
import { sum } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import type { Copy } from "../assignment/copy.ts";
import { longestName, plainId, type Student, tidied, wordsIn } from "../assignment/student.ts";
import { marksText } from "../lesson/summary.ts";
import { plural } from "../text/rich.ts";
import { fileButton } from "../ui/controls/file-button.ts";
import { noticesOf } from "../ui/view/blocks.ts";

export interface Entering {
  start(student: Student): void;
  open(files: File[]): void;
  complain(text: string): void;
}

/** It is no form, since a frame that allows only scripts lets none be submitted. */
export function signIn(
  { title, questions, edition }: Copy,
  news: string,
  isBusy: boolean,
  { start, open, complain }: Entering,
): TemplateResult {
  const submit = ({ target }: Event): void => {
    const [name = "", id = ""] = Array.from(
      (target as Element).closest(".sign-in")?.querySelectorAll<HTMLInputElement>("[type=text]") ?? [],
      ({ value }) => tidied(value),
    );
    if (wordsIn(name).length === 0 || plainId({ name, id }) === "")
      complain("Type both your name and your student ID.");
    else if (!isBusy) start({ name, id });
  };
  const pressed = (event: KeyboardEvent): unknown => event.key === "Enter" && !event.isComposing && submit(event);
  const box = (label: string): TemplateResult =>
    html`<label><span class="name">${label}</span><input type="text" autocomplete="off" spellcheck="false" maxlength=${longestName} @keydown=${pressed} /></label>`;
  return html`<div class="sheet">
    <h2>${title}</h2>
    <p>${plural(questions.filter(({ kind }) => kind).length, "question")}, for ${marksText(sum(questions, ({ points }) => points))}. There is no timer, and you can change any answer and save your file again.</p>
    <div class="sign-in">
      ${box("Your name")}${box("Student ID")}
      <p class="aside">Type them as your course site has them, and the same each time. Your ID chooses your own numbers. Both together bring back your work on this computer.</p>
      <button class="primary" @click=${submit}>${isBusy ? "Opening…" : "Start"}</button>
    </div>
    <div role="alert">${news ? noticesOf([{ tone: "warn", text: news }]) : nothing}</div>
    <p class="buttons">${fileButton("Open a file that I saved, or my feedback", open)}</p>
    <p class="aside">Edition ${edition.slice(0, 6)}</p>
  </div>`;
}
