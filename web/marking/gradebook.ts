// Marks as spreadsheets. A total is left empty until every answer in it has been marked.

import { csvOf } from "../export/tables.ts";
import { pointsOf } from "../lesson/activity.ts";
import type { NumberColumn } from "../plot/plot.ts";
import type { Submission } from "./intake.ts";
import type { Leaderboard } from "./leaderboard.ts";
import type { Marking } from "./marking.ts";

type Cell = string | number | undefined;

const columnOf =
  ({ intake }: Marking) =>
  (name: string, read: (submission: Submission) => Cell, ...first: Cell[]): NumberColumn => [
    name,
    [...first, ...intake.submissions.map(read)],
  ];

const nameIn = ({ handIn }: Submission): string => handIn.student.name;
const idIn = ({ handIn }: Submission): string => handIn.student.id;

/** On import, Moodle asks which column names the user and which holds the grade. */
export function moodleCsv(marking: Marking): string {
  const column = columnOf(marking);
  return csvOf([
    column("ID number", idIn),
    column("Name", nameIn),
    column(marking.master.activity.title, (each) => marking.totalOf(each)),
  ]);
}

/** Canvas wants these five columns first. It goes by its own number if the zip gave one, then by either ID, then by the name. */
export function canvasCsv(marking: Marking): string {
  const column = columnOf(marking);
  return csvOf([
    column("Student", nameIn, "Points Possible"),
    column("ID", ({ origin }) => origin.canvasId, ""),
    column("SIS User ID", idIn, ""),
    column("SIS Login ID", idIn, ""),
    column("Section", () => "", ""),
    column(marking.master.activity.title, (each) => marking.totalOf(each), marking.fullPoints),
  ]);
}

export function detailedCsv(marking: Marking): string {
  const column = columnOf(marking);
  const question = (index: number): NumberColumn => {
    const { title, check } = marking.step(index);
    return column(`${index + 1}. ${title} (of ${pointsOf(check)})`, (each) => marking.markOf(each, index).points);
  };
  return csvOf([
    column("Name", nameIn),
    column("ID", idIn),
    ...marking.questions.map(question),
    column(`Total (of ${marking.fullPoints})`, (each) => marking.totalOf(each)),
    column("File", ({ path }) => path),
  ]);
}

export const leaderboardCsv = ({ places, metric }: Leaderboard): string =>
  csvOf([
    ["Rank", places.map(({ rank }) => rank)],
    ["Name", places.map(({ submission }) => nameIn(submission))],
    ["ID", places.map(({ submission }) => idIn(submission))],
    ["Model", places.map(({ model }) => model)],
    [metric, places.map(({ value }) => value)],
    ["Lower 95 %", places.map(({ lower }) => lower)],
    ["Upper 95 %", places.map(({ upper }) => upper)],
    ["Own estimate", places.map(({ estimate }) => estimate)],
  ]);
