// One question, as a student sees it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { estimateIn } from "../assignment/contest.ts";
import { posedTo, type Question } from "../assignment/copy.ts";
import { isShare, valueText } from "../labs/workbench/measures.ts";
import { metricName } from "../labs/workbench/options.ts";
import { most } from "../lesson/activity.ts";
import { notANumber } from "../lesson/judging.ts";
import type { Breach } from "../lesson/rules.ts";
import { marksText } from "../lesson/summary.ts";
import { meaningsIn, toleranceText } from "../lesson/typed.ts";
import { dateText } from "../text/dates.ts";
import { grouped, short } from "../text/numbers.ts";
import { answerBox, kinds } from "../ui/lesson/answer-box.ts";
import { paragraphsOf, phraseOf } from "../ui/lesson/markdown.ts";
import type { Given, Rival } from "./answers.ts";
import type { Standing } from "./standing.ts";
import type { Work } from "./work.ts";

export interface Asking {
  work: Work;
  question: Question;
  standing: Standing | undefined;
  change(changes: { typed?: string; choice?: number }): void;
  settle(given: Given): void;
  next(): void;
  putBack(undo: NonNullable<Breach["undo"]>): void;
}

/** So that a slip of the keyboard shows now, and not in the marks. */
function readingOf(label: string, typed = ""): string {
  const meanings = [...new Set(meaningsIn(label, typed).map(({ value }) => short(value, 10)))];
  return meanings.length > 0
    ? `Read as ${meanings.join(" or ")}.${meanings.length > 1 ? " If either is right, you get the marks." : ""}`
    : typed.trim() && notANumber;
}

function contestForm({ work, question, standing, change }: Asking): unknown {
  if (!question.contest) return nothing;
  const { metric, rows } = question.contest;
  const typed = work.answers.responseTo(question)?.typed ?? "";
  const estimate = estimateIn(typed, metric);
  return html`<p>The model that is chosen under <strong>Models</strong> is the one that you hand in${standing?.model ? html`: <strong>“${standing.model}”</strong>` : nothing}.</p>
    <p class="aside">It will be fitted to all the rows that pass your filter, and scored on ${grouped(rows)} others. The measure is: ${metricName(metric)}.
      For a row that it cannot answer, as with a gap that it does not fill, the mean or the commonest class is used.</p>
    <label class="answer"><span>What do you expect it to score?</span>
      <input type="text" autocomplete="off" maxlength="60" .value=${live(typed)} @input=${({ target }: Event) => change({ typed: (target as HTMLInputElement).value })} />${isShare(metric) ? "%" : nothing}</label>
    <p class="aside">${estimate === undefined ? typed.trim() && notANumber : `Read as ${valueText(metric, estimate)}.`} Your estimate earns no marks, and loses none.</p>`;
}

function rivalNotice({ work, question, settle }: Asking): unknown {
  const [rivals, own = {}] = [work.answers.rivalsTo(question), work.answers.responseTo(question)];
  if (rivals.length === 0) return nothing;
  const { choices } = posedTo(work.student, work.copy, question);
  const isScene = question.kind === "goal" || question.kind === "contest";
  const offer = ({ at, given, swapIn }: Rival, i: number): unknown => {
    const words = given.choice === undefined ? given.typed : phraseOf(choices[given.choice] ?? "");
    return html`<p>You have another version of ${isScene ? "this lab" : "this answer"}, from ${dateText(at)}${isScene ? "." : html`: <strong class="typed" dir="auto">${words}</strong>`}</p>
      <p class="buttons"><button @click=${swapIn}>Switch to that one</button>${i === rivals.length - 1 ? html`<button @click=${() => settle(own)}>Keep the one that is shown now</button>` : nothing}</p>`;
  };
  return html`<div class="verdict rival">${rivals.map(offer)}</div>`;
}

export function questionOf(asking: Asking): TemplateResult {
  const { work, question, standing, change, next, putBack } = asking;
  const { copy, student } = work;
  const { kind, title, points, tolerance } = question;
  const [words, answer] = [posedTo(student, copy, question), work.answers.responseTo(question)];
  const { typed = "", choice } = answer ?? {};
  const { text, label, undo } = standing?.breach ?? {};
  const warning =
    kind === "number"
      ? label && `You have changed ${label}. The question is about the lab as you were given it.`
      : text && `${text} As it is, it would earn nothing.`;
  return html`<div class="heading">
      ${kind ? html`<p class="kind">${kind === "predict" ? kinds.choice : kinds[kind]} · ${marksText(points)}</p>` : nothing}
      <h3 tabindex="-1">${title}</h3>
    </div>
    ${work.answers.isOutdated(question) ? html`<div class="verdict"><p>This question has changed since you worked on it. <button class="plain" @click=${() => change({})}>I have looked at it again</button></p></div>` : nothing}
    ${paragraphsOf(words.text, copy)}
    ${answerBox({ kind, index: 0, words, sources: copy, answer: { typed, choice }, change, enter: next })}
    ${tolerance ? html`<p class="aside">${toleranceText(tolerance)} <strong>${readingOf(words.label, typed)}</strong></p>` : nothing}
    ${kind === "written" && typed.length > 0.8 * most.text ? html`<p class="aside">${grouped(typed.length)} of ${grouped(most.text)} characters.</p>` : nothing}
    ${kind === "goal" ? html`<p class="aside">Your answer is the lab, as you leave it. ${answer?.scene ? "" : "You have not changed it yet."}</p>` : nothing}
    ${contestForm(asking)}${rivalNotice(asking)}
    <div class="feedback" role="status">${
      warning
        ? html`<div class="verdict wrong"><p>${warning} ${undo ? html`<button class="plain" @click=${() => putBack(undo)}>Put that back</button>` : nothing}</p></div>`
        : nothing
    }</div>`;
}
