// The last page of an assignment: what the file will hold, and what is still unanswered.
import { html, nothing, type TemplateResult } from "lit";
import type { Question } from "../assignment/copy.ts";
import { isAnswered, kindOf } from "../questions/any-kind.ts";
import type { Standing } from "../questions/kind.ts";
import { plural } from "../text/rich.ts";
import { fileButton } from "../ui/controls/file-button.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { givenTo } from "./question.ts";
import type { Saving } from "./saving.ts";
import type { Work } from "./work.ts";

export interface Reviewing {
  work: Work;
  standings: Map<Question, Standing>;
  news: string;
  isTrial: boolean;
  go(question: number): void;
  saving: Saving;
  open(files: File[]): void;
  leave(isRemoved: boolean): void;
}

/** Why it needs another look, if it does. */
function concernAbout({ work, standings }: Reviewing, question: Question): string | undefined {
  const response = work.answers.responseTo(question);
  if (!isAnswered(question, response)) return "Not answered";
  if (work.answers.rivalsTo(question).length > 0) return "You have given more than one answer. Choose one.";
  return (
    kindOf(question)?.student.concern?.(givenTo(work, question, response ?? {})) ??
    standings.get(question)?.concern ??
    (work.answers.isOutdated(question) ? "The question has changed since." : undefined)
  );
}

function answerTo({ work, standings }: Reviewing, question: Question): unknown {
  const response = work.answers.responseTo(question);
  return (
    isAnswered(question, response) &&
    kindOf(question)?.student.inBrief(givenTo(work, question, response ?? {}, standings.get(question)))
  );
}

export function review(reviewing: Reviewing): TemplateResult {
  const { work, news, isTrial, go, saving, open, leave } = reviewing;
  const { copy, student } = work;
  const asked = copy.questions.filter(({ kind }) => kind);
  const concerns = asked.filter((question) => concernAbout(reviewing, question)).length;
  const row = (question: Question): TemplateResult => {
    const [number, concern] = [copy.questions.indexOf(question) + 1, concernAbout(reviewing, question)];
    return html`<tr><th scope="row"><button class="plain" @click=${() => go(number)}>${number}. ${question.title}</button></th>
      <td class="words"><span class="typed">${answerTo(reviewing, question) || nothing}</span> ${concern ? html`<strong class="concern">${concern}</strong>` : nothing}</td></tr>`;
  };
  return html`<div class="sheet">
    <h2 tabindex="-1">Hand in ${copy.title}</h2>
    <p>The file holds your name, <strong><bdi>${student.name}</bdi></strong>, your ID, <strong><bdi>${student.id}</bdi></strong>, these answers, and each lab as you left it. It holds no score.</p>
    <table><tbody>${asked.map(row)}</tbody></table>
    <div role="status">${noticesOf([
      concerns > 0 && {
        tone: "warn",
        text: `${plural(concerns, "question needs", "questions need")} another look. You can still save the file.`,
      },
      news !== "" && { tone: "warn", text: news },
    ])}</div>
    ${saving.draw(work, isTrial ? html`<button @click=${() => leave(false)}>Back to editing</button>` : nothing)}
    ${
      isTrial
        ? nothing
        : html`<h3>On another computer, or a shared one</h3>
          <p>The same file carries your work: open it on the assignment’s first page. On a shared computer, delete it from the downloads afterwards. When you leave, your work stays on this computer for whoever types your name and ID, unless you remove it.</p>
          <p class="buttons"><button @click=${() => leave(false)}>Leave</button><button @click=${() => leave(true)}>Leave, and remove my work</button>${fileButton("Add the answers in a file", open)}</p>`
    }
  </div>`;
}
