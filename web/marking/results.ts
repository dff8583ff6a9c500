// The files that come out of a marking, and what the lecturer should know before using them.
import { html } from "lit";
import { slugOf } from "../text/file-names.ts";
import { plural } from "../text/rich.ts";
import type { TaskContext } from "../ui/controls/task.ts";
import { zipOf } from "../ui/dialogs/download.ts";
import { loadMath } from "../ui/view/math.ts";
import { htmlOf, standalone } from "../ui/view/printable.ts";
import { type Notice, present, type Some } from "../view/blocks.ts";
import { disagreementsIn } from "./disagreements.ts";
import { feedbackPages } from "./feedback.ts";
import { blackboardCsv, canvasCsv, detailedCsv, moodleCsv } from "./gradebook.ts";
import type { Marking } from "./marking.ts";
import { tallyView } from "./mistakes-page.ts";
import { type Roll, rollOf, worksheetCsv } from "./moodle-grades.ts";

export interface ResultFile {
  label: string;
  name: string;
  advice: string;
  /** It would have no rows. */
  isEmpty?: boolean;
  /** What to call the work, if it takes a while. */
  task?: string;
  make(context: TaskContext): Promise<string | Blob> | string;
}

export const markingFileLabel = "Marking file";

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

async function tallyPage(marking: Marking): Promise<string> {
  const [{ title }, { length }] = [marking.master.activity, marking.intake.submissions];
  await loadMath();
  return standalone(title, htmlOf(html`<h1>${title}: what ${plural(length, "student")} did</h1>${tallyView(marking)}`));
}

const returning: Record<string, string> = {
  moodle: " After the worksheet, choose Actions, “Upload feedback files in a zip”.",
  canvas:
    " Choose “Re-upload submissions”. Canvas names each like the hand-in, so a student opens it on the assignment’s first page.",
};

export function resultsOf(marking: Marking): { notices: Notice[]; files: ResultFile[] } {
  const [{ accounts }, stem] = [marking.intake, slugOf(marking.master.activity.title) || "assignment"];
  const site = marking.worksheet ? "moodle" : accounts.site;
  const roll = site === "moodle" ? rollOf(marking) : undefined;
  const file = (
    label: string,
    ending: string,
    make: (marking: Marking, context: TaskContext) => ReturnType<ResultFile["make"]>,
    advice: string,
  ): ResultFile => ({
    label,
    name: `${stem}-${ending}`,
    advice,
    make: (context) => make(marking, context),
  });
  const byTypedId =
    site === undefined || accounts.areAnonymous ? " It goes by the IDs that students typed, so check those first." : "";
  const ownWorksheet = ` It is in English, and for a maximum grade of ${marking.fullPoints}. If Moodle differs, first drop its own worksheet here.`;
  const files = present<ResultFile>([
    roll && {
      ...file(
        "Grading worksheet for Moodle",
        "worksheet.csv",
        (each) => worksheetCsv(each),
        `In the assignment, choose Submissions, Actions, “Upload grading worksheet”. To change marks that Moodle has already, tick “Allow updating records…” there.${marking.worksheet ? "" : ownWorksheet}`,
      ),
      isEmpty: roll.placed.size === 0,
    },
    !site &&
      file(
        "Gradebook for Moodle",
        "moodle.csv",
        moodleCsv,
        `Under Grades, choose Import.${byTypedId} Dropping Moodle’s zip of submissions, or its grading worksheet, is safer.`,
      ),
    (!site || site === "canvas") &&
      file(
        "Gradebook for Canvas",
        "canvas.csv",
        canvasCsv,
        `Under Grades, choose Import. Canvas shows the changes before it makes them.${byTypedId}`,
      ),
    site === "blackboard" &&
      file(
        "Gradebook for Blackboard",
        "blackboard.csv",
        blackboardCsv,
        "Each total, by username. Copy them into the column of a gradebook that you have downloaded, and upload that.",
      ),
    {
      ...file(
        "Feedback pages",
        "feedback.zip",
        (each, context) => feedbackPages(each, context).then(zipOf),
        `A zip with a page for each student: their answers, your comments, and the solutions with their own numbers.${returning[site ?? ""] ?? ""}`,
      ),
      task: "Writing the feedback",
    },
    file("Marks for each question", "marks.csv", detailedCsv, "A spreadsheet for your own records."),
    file("Tally of mistakes", "mistakes.html", tallyPage, "One page for the next lecture. It names nobody."),
    file(
      markingFileLabel,
      "marking.json",
      ({ stored }) => `${JSON.stringify(stored)}\n`,
      "The master, the hand-ins and all your marking, to keep or to pass to another marker. Drop theirs here, and the two are put together.",
    ),
  ]);
  return { notices: present([...notices(marking), ...(roll ? rollNotices(marking, roll) : [])]), files };
}
