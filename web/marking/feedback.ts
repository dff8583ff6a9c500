// A page for each student, with their marks and their own worked solutions.
import { html, nothing } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { feedbackFile } from "../assignment/feedback-file.ts";
import { stemOf } from "../assignment/hand-in.ts";
import { marksText } from "../lesson/summary.ts";
import { short } from "../text/numbers.ts";
import { type TaskContext, yieldToPage } from "../ui/controls/task.ts";
import { paragraphsOf, phraseOf } from "../ui/lesson/markdown.ts";
import { loadMath } from "../ui/view/math.ts";
import { htmlOf, standalone } from "../ui/view/printable.ts";
import { answerView, commentsOf, type Drawing, pointsText } from "./answer-view.ts";
import { leaderboardOf } from "./leaderboard.ts";
import type { Marking } from "./marking.ts";
import type { Submission } from "./received.ts";

/** A larger picture would go into hundreds of pages, so its words stand for it. */
const largestPicture = 100_000;

function drawingFor({ master: { activity } }: Marking): Drawing {
  const pictures = Object.fromEntries(
    Object.entries(activity.pictures ?? {}).filter(([, { length }]) => length <= largestPicture),
  );
  const drawn = new Map<string, string>();
  // What is remembered is HTML that Lit has made, in which all text is already escaped.
  const once = (key: string, draw: () => unknown): unknown => {
    if (!drawn.has(key)) drawn.set(key, htmlOf(draw()));
    return unsafeHTML(drawn.get(key));
  };
  return {
    sources: { terms: {}, pictures },
    paragraphs: (text, sources) => once(`paragraphs ${text}`, () => paragraphsOf(text, sources)),
    phrase: (text) => once(`phrase ${text}`, () => phraseOf(text)),
  };
}

/** Each under the path by which the course site knows its student, if the hand-in came in the site's zip. */
export async function feedbackPages(
  marking: Marking,
  { report }: TaskContext,
): Promise<[path: string, page: string][]> {
  await loadMath();
  const [{ title, recap, reading }, { submissions, accounts }, drawing] = [
    marking.master.activity,
    marking.intake,
    drawingFor(marking),
  ];
  const boards = new Map(marking.questions.map((index) => [index, leaderboardOf(marking, index)]));
  const pageFor = (submission: Submission): string => {
    const [who, total] = [[accounts.nameOf(submission), accounts.idOf(submission)], marking.totalOf(submission)];
    const question = (index: number): unknown => {
      const [step, mark] = [marking.step(index), marking.markOf(submission, index)];
      return html`<section><h3>${index + 1}. ${step.title} <small>${pointsText(mark.points, step.check)}</small></h3>
        ${answerView(marking, submission, index, boards.get(index), drawing)}
        ${mark.isGiven && mark.outcome?.kind !== "waiting" ? html`<p>Your lecturer has set this mark.</p>` : nothing}${commentsOf(mark)}</section>`;
    };
    const ending = [recap, ...reading]
      .filter((text) => text.trim())
      .map((text) => drawing.paragraphs(text, drawing.sources));
    return standalone(
      `${title}: feedback`,
      htmlOf(html`<h1>${title}</h1>
        <p><bdi>${who.filter(Boolean).join(", ")}</bdi>: <strong>${total === undefined ? "not fully marked yet" : `${short(total, 6)} of ${marksText(marking.fullPoints)}`}</strong></p>
        ${marking.questions.map(question)}${ending.length > 0 ? html`<h2>To take away</h2>${ending}` : nothing}`),
    );
  };
  const pages = new Map<string, string>();
  for (const [i, submission] of submissions.entries()) {
    report(i / submissions.length);
    await yieldToPage();
    const { prefix, account } = submission.origin;
    const [own, page] = [`${stemOf(submission.handIn.student)}-feedback`, pageFor(submission)];
    if (account?.site === "canvas" && submission.origin.name !== "text.html")
      pages.set(`${prefix}_feedback.json`, feedbackFile(page));
    else
      pages.set(prefix ? `${prefix}_feedback.html` : `${own}${pages.has(`${own}.html`) ? `-${i + 1}` : ""}.html`, page);
  }
  return [...pages];
}
