// Every student's marks, and the files that were set aside.
import { mean } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { wordsIn } from "../assignment/student.ts";
import { pointsOf } from "../exercise/step.ts";
import { figure, short } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import type { SetAside } from "./intake.ts";
import type { Page } from "./page.ts";
import type { Submission } from "./received.ts";

function setAsideList({ marking }: Page): unknown {
  const { setAside, accounts } = marking.intake;
  const item = ({ file, reason, isAdmissible }: SetAside): TemplateResult =>
    html`<li><bdi class="path">${accounts.pathOf(file)}</bdi> <span>${reason}
      ${isAdmissible ? html`<button class="plain" aria-label="Mark it anyway: ${accounts.pathOf(file)}" @click=${() => marking.admit(file)}>Mark it anyway</button>` : nothing}</span></li>`;
  if (setAside.length === 0) return nothing;
  return html`<details class="set-aside" open><summary>${plural(setAside.length, "file is", "files are")} set aside, and not in the gradebook</summary><ul>${setAside.map(item)}</ul></details>`;
}

export class StudentsPage {
  #sought = "";

  #row({ marking, go }: Page, submission: Submission): TemplateResult {
    const { accounts, doubts } = marking.intake;
    const [name, id, total] = [accounts.nameOf(submission), accounts.idOf(submission), marking.totalOf(submission)];
    const open = (index: number): void => go({ student: submission.key, question: index + 1 });
    const cell = (index: number): TemplateResult => {
      const { points, isGiven, outcome } = marking.markOf(submission, index);
      const look = points === undefined ? "unmarked" : points < pointsOf(marking.step(index).check) ? "short" : "";
      const sign = points === undefined ? "?" : outcome?.kind === "unanswered" && points === 0 ? "–" : short(points, 6);
      return html`<td class=${look} @click=${() => open(index)}>${sign}${isGiven && outcome?.kind !== "waiting" ? "*" : nothing}</td>`;
    };
    return html`<tr><th scope="row"><button class="plain" @click=${() => open(marking.questions[0] ?? 0)}><bdi>${name}</bdi></button>
        ${doubts.has(submission) ? html`<bdi class="concern">${doubts.get(submission)}</bdi>` : nothing}</th>
      <td class="id"><bdi>${id}</bdi></td>${marking.questions.map(cell)}<td><strong>${total === undefined ? "?" : short(total, 6)}</strong></td></tr>`;
  }

  draw(page: Page): TemplateResult {
    const { marking, redraw } = page;
    const { submissions, accounts } = marking.intake;
    const seek = ({ target }: Event): void => {
      this.#sought = (target as HTMLInputElement).value;
      redraw();
    };
    const isSought = (each: Submission): boolean =>
      wordsIn(this.#sought).every((word) =>
        wordsIn(`${accounts.nameOf(each)} ${accounts.idOf(each)}`)
          .join(" ")
          .includes(word),
      );
    const head = (index: number): TemplateResult => {
      const { title, check } = marking.step(index);
      return html`<th scope="col" title=${title}>Q${index + 1}<span class="aside">of ${pointsOf(check)}</span></th>`;
    };
    const means = [
      ...marking.questions.map((index) => mean(submissions, (each) => marking.markOf(each, index).points)),
      mean(submissions, (each) => marking.totalOf(each)),
    ];
    return html`${setAsideList(page)}
      ${
        submissions.length === 0
          ? html`<p class="drop">Now drop the hand-ins here, or the zip that your course site gives.</p>`
          : html`<div class="beside"><input type="text" aria-label="Find a student" placeholder="Find a student" .value=${live(this.#sought)} @input=${seek} />
              <p class="aside">– no answer &emsp; ? for you to mark &emsp; * set by you</p></div>
            <div class="scrolls" role="region" aria-label="Marks" tabindex="0"><table class="marks">
              <thead><tr><th scope="col">Student</th><th scope="col" class="id">${accounts.areAnonymous ? html`<span class="unseen">ID</span>` : "ID as typed"}</th>${marking.questions.map(head)}<th scope="col">Total<span class="aside">of ${marking.fullPoints}</span></th></tr></thead>
              <tbody>${submissions.filter(isSought).map((each) => this.#row(page, each))}</tbody>
              <tfoot><tr><th scope="row">Mean</th><td></td>${means.map((value) => html`<td>${figure(value, 2, 1)}</td>`)}</tr></tfoot>
            </table></div>`
      }`;
  }
}
