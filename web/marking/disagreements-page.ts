// Where two markers, or two tabs, decided otherwise without knowing of each other.
import { html, nothing, type TemplateResult } from "lit";
import { pointsOf } from "../exercise/step.ts";
import { dateText } from "../text/dates.ts";
import { commentsOf } from "./answer-view.ts";
import { type Disagreement, disagreementsIn } from "./disagreements.ts";
import { responseOf } from "./marker.ts";
import type { Page } from "./page.ts";

function item({ marking, go }: Page, { key, index, submission, about, sides }: Disagreement): TemplateResult {
  const { title, id, check } = marking.step(index);
  const typed = submission && responseOf(submission, id)?.typed;
  const open = (): unknown => submission && go({ student: submission.key, question: index + 1 });
  return html`<li><div><h3>${index + 1}. ${title} <span class="aside">${submission ? html`<button class="plain" @click=${open}><bdi>${marking.intake.accounts.nameOf(submission)}</bdi></button>, of ${pointsOf(check)}` : about}</span></h3>
      ${typed ? html`<p class="typed" dir="auto">${typed}</p>` : nothing}${submission ? commentsOf(marking.markOf(submission, index)) : nothing}</div>
    <div class="sides">${sides.map(({ label, at, value }) => html`<button @click=${() => marking.fields.set(key, value)}>${label} <span class="aside">${dateText(at)}</span></button>`)}</div></li>`;
}

export function disagreementsPage(page: Page): TemplateResult {
  const all = disagreementsIn(page.marking);
  if (all.length === 0) return html`<p role="status">No disagreement is left.</p>`;
  return html`<p>Choose what stands. An answer with two marks has none until you do, and its student has no total. The comments and notes of both markers are kept.</p>
    <ul class="disagreements">${all.map((each) => item(page, each))}</ul>`;
}
