// Marks as spreadsheets. A file for a course site has no row for a student without a total, since an empty cell erases a mark.
import { pointsOf } from "../exercise/step.ts";
import { csvOf } from "../export/tables.ts";
import type { NumberColumn } from "../plot/plot.ts";
import type { Accounts } from "./accounts.ts";
import type { Leaderboard } from "./leaderboard.ts";
import type { Marking } from "./marking.ts";
import type { Site } from "./origin.ts";
import type { Submission } from "./received.ts";

type Cell = string | number | undefined;

const columnOf =
  (submissions: Submission[]) =>
  (name: string, read: (submission: Submission) => Cell, ...first: Cell[]): NumberColumn => [
    name,
    [...first, ...submissions.map(read)],
  ];

const totalled = (marking: Marking): Submission[] =>
  marking.intake.submissions.filter((each) => marking.totalOf(each) !== undefined);

const typedId = ({ handIn }: Submission): string => handIn.student.id;

const idOn = (site: Site, { origin: { account } }: Submission): string | undefined =>
  account?.site === site && !account.isAnonymous ? account.id : undefined;

/** For hand-ins that did not come through Moodle. On import, it asks which column names the user and which holds the grade. */
export function moodleCsv(marking: Marking): string {
  const column = columnOf(totalled(marking));
  return csvOf([
    column("ID number", typedId),
    column("Name", (each) => marking.intake.accounts.nameOf(each)),
    column(marking.master.activity.title, (each) => marking.totalOf(each)),
  ]);
}

/** Canvas wants these five columns first. A typed ID is given only where its zip had no number for the user. */
export function canvasCsv(marking: Marking): string {
  const column = columnOf(totalled(marking));
  const typed = (each: Submission): string => (idOn("canvas", each) ? "" : typedId(each));
  return csvOf([
    column("Student", (each) => marking.intake.accounts.nameOf(each), "Points Possible"),
    column("ID", (each) => idOn("canvas", each), ""),
    column("SIS User ID", typed, ""),
    column("SIS Login ID", typed, ""),
    column("Section", () => "", ""),
    column(marking.master.activity.title, (each) => marking.totalOf(each), marking.fullPoints),
  ]);
}

export function blackboardCsv(marking: Marking): string {
  const column = columnOf(totalled(marking).filter((each) => idOn("blackboard", each)));
  return csvOf([
    column("Username", (each) => idOn("blackboard", each)),
    column(marking.master.activity.title, (each) => marking.totalOf(each)),
  ]);
}

export function detailedCsv(marking: Marking): string {
  const { submissions, accounts } = marking.intake;
  const column = columnOf(submissions);
  const question = (index: number): NumberColumn => {
    const { title, check } = marking.step(index);
    return column(`${index + 1}. ${title} (of ${pointsOf(check)})`, (each) => marking.markOf(each, index).points);
  };
  return csvOf([
    column("Name", (each) => accounts.nameOf(each)),
    column("ID", (each) => accounts.idOf(each)),
    ...marking.questions.map(question),
    column(`Total (of ${marking.fullPoints})`, (each) => marking.totalOf(each)),
    column("File", (each) => accounts.pathOf(each)),
  ]);
}

export const leaderboardCsv = ({ places, metric }: Leaderboard, accounts: Accounts): string =>
  csvOf([
    ["Rank", places.map(({ rank }) => rank)],
    ["Name", places.map(({ submission }) => accounts.nameOf(submission))],
    ["ID", places.map(({ submission }) => accounts.idOf(submission))],
    ["Model", places.map(({ model }) => model)],
    [metric, places.map(({ value }) => value)],
    ["Lower 95 %", places.map(({ lower }) => lower)],
    ["Upper 95 %", places.map(({ upper }) => upper)],
    ["Own estimate", places.map(({ estimate }) => estimate)],
  ]);
