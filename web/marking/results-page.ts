// What comes out of the marking.
import { html, type TemplateResult } from "lit";
import { slugOf } from "../text/file-names.ts";
import { plural } from "../text/rich.ts";
import { download, zipOf } from "../ui/dialogs/download.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { loadMath } from "../ui/view/math.ts";
import { htmlOf, standalone } from "../ui/view/printable.ts";
import { feedbackPages } from "./feedback.ts";
import { canvasCsv, detailedCsv, moodleCsv } from "./gradebook.ts";
import { isFromOtherAccount } from "./intake.ts";
import { tallyView } from "./mistakes-page.ts";
import type { Page } from "./page.ts";

/** `saved` is told when the marking file has been. */
export function resultsPage({ marking, task }: Page, saved: () => void): TemplateResult {
  const [{ title }, { submissions, setAside }] = [marking.master.activity, marking.intake];
  const name = slugOf(title) || "assignment";
  const unfinished = submissions.filter((each) => marking.totalOf(each) === undefined).length;
  const strangers = submissions.filter(isFromOtherAccount).length;
  const feedback = (): unknown =>
    task.run("Writing the feedback", async (means) =>
      download(zipOf(await feedbackPages(marking, means)), `${name}-feedback.zip`),
    );
  const tally = async (): Promise<void> => {
    await loadMath();
    download(
      standalone(
        title,
        htmlOf(html`<h1>${title}: what ${plural(submissions.length, "student")} did</h1>${tallyView(marking)}`),
      ),
      `${name}-mistakes.html`,
    );
  };
  const keep = (): void => {
    download(`${JSON.stringify(marking.stored)}\n`, `${name}-marking.json`);
    saved();
  };
  const offer = (label: string, save: () => unknown, advice: string): TemplateResult =>
    html`<li><button ?disabled=${task.isRunning} @click=${save}>${label}</button><p>${advice}</p></li>`;
  return html`${noticesOf([
    unfinished > 0 && {
      tone: "warn",
      text: `${plural(unfinished, "student has", "students have")} an answer that you have not marked, and so no total yet.`,
    },
    setAside.length > 0 && {
      tone: "warn",
      text: `${plural(setAside.length, "file is", "files are")} set aside, and in none of the results. “Students” says why.`,
    },
    strangers > 0 && {
      tone: "warn",
      text: `${plural(strangers, "hand-in")} came from an account of another name. “Students” shows which.`,
    },
  ])}
    <ul class="files">
      ${offer("Gradebook for Moodle", () => download(moodleCsv(marking), `${name}-moodle.csv`), "Under Grades, choose Import. Match “ID number” to whichever field your students typed, and the last column to the grade item.")}
      ${offer("Gradebook for Canvas", () => download(canvasCsv(marking), `${name}-canvas.csv`), "Under Grades, choose Import. Canvas shows the changes before it makes them.")}
      ${offer("Marks for each question", () => download(detailedCsv(marking), `${name}-marks.csv`), "A spreadsheet for your own records.")}
      ${offer("Feedback pages", feedback, "A zip with a page for each student: their answers, your comments, and the solutions with their own numbers. If you dropped your course site’s zip, the pages are named so that the site takes them back.")}
      ${offer("Tally of mistakes", tally, "One page for the next lecture. It names nobody.")}
      ${offer("Marking file", keep, "The master, the hand-ins and all your marking, to keep or to pass to another marker. Drop theirs here, and the two are put together.")}
    </ul>`;
}
