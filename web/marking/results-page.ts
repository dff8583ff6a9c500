// What comes out of the marking.
import { html, nothing, type TemplateResult } from "lit";
import { slugOf } from "../text/file-names.ts";
import { plural } from "../text/rich.ts";
import { download, zipOf } from "../ui/dialogs/download.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { loadMath } from "../ui/view/math.ts";
import { htmlOf, standalone } from "../ui/view/printable.ts";
import type { Notice, Some } from "../view/blocks.ts";
import { disagreementsIn } from "./disagreements.ts";
import { feedbackPages } from "./feedback.ts";
import { blackboardCsv, canvasCsv, detailedCsv, moodleCsv } from "./gradebook.ts";
import type { KeptMarking } from "./keeping.ts";
import type { Marking } from "./marking.ts";
import { tallyView } from "./mistakes-page.ts";
import { type Roll, rollOf, worksheetCsv } from "./moodle-grades.ts";
import type { Page } from "./page.ts";

const listed = (names: string[]): string =>
  `${names.slice(0, 8).join(", ")}${names.length > 8 ? `, and ${names.length - 8} more` : ""}`;

function rollNotices(marking: Marking, { rows, placed, unplaced, maximum }: Roll): Some<Notice> {
  const { accounts } = marking.intake;
  const absent = rows
    .filter((row) => !placed.has(row))
    .map((row) => (accounts.areAnonymous ? `${row[0]}` : `${row[1]} (${row[0]})`));
  const way = marking.worksheet
    ? "Is this the worksheet of the same assignment? If so, type their marks into Moodle."
    : "If they are groups, or came by e-mail, drop Moodle’s own worksheet here. It is under Submissions, Actions, “Download grading worksheet”.";
  return [
    unplaced.length > 0 && {
      tone: "warn",
      text: `No participant is known for ${plural(unplaced.length, "hand-in")}: ${listed(unplaced.map((each) => accounts.nameOf(each)))}. ${way}`,
    },
    absent.length > 0 && {
      tone: "info",
      text: `${plural(absent.length, "participant has", "participants have")} no hand-in that is marked, so Moodle’s grade stays as it is for: ${listed(absent)}.`,
    },
    maximum !== marking.fullPoints && {
      tone: "info",
      text: `Moodle’s maximum grade is ${maximum}, so each total out of ${marking.fullPoints} is scaled to that.`,
    },
  ];
}

function notices(marking: Marking): Some<Notice> {
  const { submissions, setAside, doubts } = marking.intake;
  const unfinished = submissions.filter((each) => marking.totalOf(each) === undefined).length;
  const disputes = disagreementsIn(marking).length;
  return [
    unfinished > 0 &&
      `${plural(unfinished, "student has", "students have")} an answer without a mark, and so no total. They are left out of the file for your course site.`,
    disputes > 0 && `${plural(disputes, "disagreement")} between markers ${disputes === 1 ? "is" : "are"} not settled.`,
    setAside.length > 0 &&
      `${plural(setAside.length, "file is", "files are")} set aside, and in none of the results. “Students” says why.`,
    doubts.size > 0 &&
      `${plural(doubts.size, "hand-in has", "hand-ins have")} another student’s name or ID. Each mark goes to the account that uploaded the file. “Students” shows which.`,
  ].map((text) => !!text && { tone: "warn", text });
}

export function resultsPage({ marking, task }: Page, kept: KeptMarking): TemplateResult {
  const [{ title }, { submissions, accounts }] = [marking.master.activity, marking.intake];
  const name = slugOf(title) || "assignment";
  const site = marking.worksheet ? "moodle" : accounts.site;
  const roll = site === "moodle" ? rollOf(marking) : undefined;
  const feedback = (): unknown =>
    task.run("Writing the feedback", async (context) =>
      download(zipOf(await feedbackPages(marking, context)), `${name}-feedback.zip`),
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
    kept.noteInFile();
  };
  // Another tab may have marked since this one last heard from it.
  const afresh = (save: () => unknown) => async (): Promise<void> => {
    await kept.store.refresh();
    if (marking.isMarked) save();
  };
  const offer = (label: string, save: () => unknown, advice: string, isReady = true): TemplateResult =>
    html`<li><button ?disabled=${task.isRunning || !isReady} @click=${afresh(save)}>${label}</button><p>${advice}</p></li>`;
  const csv = (write: (marking: Marking) => string, ending: string) => () =>
    download(write(marking), `${name}-${ending}.csv`);
  const byTypedId =
    site === undefined || accounts.areAnonymous ? " It goes by the IDs that students typed, so check those first." : "";
  const ownWorksheet = ` It is in English, and for a maximum grade of ${marking.fullPoints}. If Moodle differs, first drop its own worksheet here.`;
  const returning = {
    moodle: " After the worksheet, choose Actions, “Upload feedback files in a zip”.",
    canvas:
      " Choose “Re-upload submissions”. Canvas names each like the hand-in, so a student opens it on the assignment’s first page.",
  }[site as string];
  return html`${noticesOf([...notices(marking), ...(roll ? rollNotices(marking, roll) : [])])}
    <ul class="files">
      ${roll ? offer("Grading worksheet for Moodle", csv(worksheetCsv, "worksheet"), `In the assignment, choose Submissions, Actions, “Upload grading worksheet”. To change marks that Moodle has already, tick “Allow updating records…” there.${marking.worksheet ? "" : ownWorksheet}`, roll.placed.size > 0) : nothing}
      ${site ? nothing : offer("Gradebook for Moodle", csv(moodleCsv, "moodle"), `Under Grades, choose Import.${byTypedId} Dropping Moodle’s zip of submissions, or its grading worksheet, is safer.`)}
      ${!site || site === "canvas" ? offer("Gradebook for Canvas", csv(canvasCsv, "canvas"), `Under Grades, choose Import. Canvas shows the changes before it makes them.${byTypedId}`) : nothing}
      ${site === "blackboard" ? offer("Gradebook for Blackboard", csv(blackboardCsv, "blackboard"), "Each total, by username. Copy them into the column of a gradebook that you have downloaded, and upload that.") : nothing}
      ${offer("Feedback pages", feedback, `A zip with a page for each student: their answers, your comments, and the solutions with their own numbers.${returning ?? ""}`)}
      ${offer("Marks for each question", csv(detailedCsv, "marks"), "A spreadsheet for your own records.")}
      ${offer("Tally of mistakes", tally, "One page for the next lecture. It names nobody.")}
      ${offer("Marking file", keep, `The master, the hand-ins and all your marking, to keep or to pass to another marker. Drop theirs here, and the two are put together.${kept.needsFile ? " Your latest marking is in no file yet." : ""}`)}
    </ul>`;
}
