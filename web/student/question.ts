// One question, as a student sees it.
import { html, nothing, type TemplateResult } from "lit";
import { type Question, variantFor } from "../assignment/copy.ts";
import type { Breach } from "../exercise/rules.ts";
import { marksText } from "../lesson/summary.ts";
import { kindOf } from "../questions/any-kind.ts";
import type { Answering, Given, Standing } from "../questions/kind.ts";
import { dateText } from "../text/dates.ts";
import { paragraphsOf, phraseOf } from "../ui/lesson/markdown.ts";
import type { Handed, Rival } from "./answers.ts";
import type { Work } from "./work.ts";

export interface Asking {
  work: Work;
  question: Question;
  standing: Standing | undefined;
  engine: Answering["engine"];
  change: Answering["change"];
  settle(given: Handed): void;
  next(): void;
  putBack(undo: NonNullable<Breach["undo"]>): void;
}

/** An answer to one of the student's questions, as its kind reads it. */
export const givenTo = ({ student, copy }: Work, question: Question, answer: Handed, standing?: Standing): Given => ({
  ...variantFor(student, copy, question),
  answer,
  standing,
  phrase: (text) => phraseOf(text, copy),
});

function rivalNotice({ work, question, settle }: Asking): unknown {
  const [rivals, own = {}] = [work.answers.rivalsTo(question), work.answers.responseTo(question)];
  if (rivals.length === 0) return nothing;
  const kind = kindOf(question);
  const isScene = kind?.answerIs === "scene";
  const offer = ({ at, given, swapIn }: Rival, i: number): unknown => {
    const words = kind?.student.inBrief(givenTo(work, question, given));
    return html`<p>You have another version of ${isScene ? "this lab" : "this answer"}, from ${dateText(at)}${isScene ? "." : html`: <strong class="typed" dir="auto">${words}</strong>`}</p>
      <p class="buttons"><button @click=${swapIn}>Switch to that one</button>${i === rivals.length - 1 ? html`<button @click=${() => settle(own)}>Keep the one that is shown now</button>` : nothing}</p>`;
  };
  return html`<div class="verdict rival">${rivals.map(offer)}</div>`;
}

export function questionOf(asking: Asking): TemplateResult {
  const { work, question, standing, engine, change, next, putBack } = asking;
  const { copy, student } = work;
  const [{ title, points, told }, kind] = [question, kindOf(question)];
  const given = givenTo(work, question, work.answers.responseTo(question) ?? {}, standing);
  const answering: Answering = {
    ...given,
    told,
    index: 0,
    isMarked: true,
    isLocked: false,
    right: [],
    engine,
    change,
    enter: next,
  };
  const { warning, undo } = standing ?? {};
  return html`<div class="heading">
      ${kind ? html`<p class="kind">${kind.markedTitle ?? kind.title} · ${marksText(points)}</p>` : nothing}
      <h3 tabindex="-1">${title}</h3>
    </div>
    ${work.answers.isOutdated(question) ? html`<div class="verdict"><p>This question has changed since you worked on it. <button class="plain" @click=${() => change({})}>I have looked at it again</button></p></div>` : nothing}
    ${paragraphsOf(variantFor(student, copy, question).text, copy)}
    ${kind?.student.answerBox(answering)}${rivalNotice(asking)}
    <div class="feedback" role="status">${
      warning
        ? html`<div class="verdict wrong"><p>${warning} ${undo ? html`<button class="plain" @click=${() => putBack(undo)}>Put that back</button>` : nothing}</p></div>`
        : nothing
    }</div>`;
}
