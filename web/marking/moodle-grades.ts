// Marks for Moodle, by its own participants. No typed ID has a part in it.
import { group, range } from "d3-array";
import { areOneName } from "../assignment/student.ts";
import { pointsOf } from "../exercise/step.ts";
import { csvOf } from "../export/tables.ts";
import { escaped } from "../text/escaping.ts";
import { short } from "../text/numbers.ts";
import type { Marking } from "./marking.ts";
import type { Submission } from "./received.ts";
import { participantIn, type Worksheet } from "./worksheet.ts";

export interface Roll extends Worksheet {
  /** The hand-in of each row that has one. A group's is in the row of each member. */
  placed: Map<string[], Submission>;
  /** Those that no row is known for. */
  unplaced: Submission[];
}

/** Moodle leaves some signs out of the names in a zip. */
const plain = (name = ""): string => name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

/** In English, for an assignment whose maximum grade is its marks. A group's number must never pass for a participant's. */
function ownWorksheet({ intake: { submissions, accounts }, fullPoints }: Marking): Worksheet {
  const named = accounts.areStudents
    ? submissions.filter(({ origin: { account } }) => account?.site === "moodle" && account.id)
    : [];
  return {
    head: ["Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"],
    rows: named.map((each) => [`Participant ${each.origin.account?.id}`, accounts.nameOf(each), "", "", ""]),
    maximum: fullPoints,
    grade: 2,
    comments: 4,
  };
}

export function rollOf(marking: Marking): Roll {
  const { submissions, accounts } = marking.intake;
  const worksheet = marking.worksheet ?? ownWorksheet(marking);
  const { rows, grade } = worksheet;
  const names = new Set(submissions.map(({ origin }) => plain(origin.account?.name)));
  // The group stands before the grade, or before the marker.
  const groupColumn = [grade - 1, grade - 2].find(
    (j) => j > 1 && rows.some((row) => plain(row[j]) && names.has(plain(row[j]))) && !accounts.areStudents,
  );
  const byAccount = group(rows, (row) => (groupColumn ? plain(row[groupColumn]) : participantIn(row)));
  const placed = new Map<string[], Submission>();
  for (const each of submissions) {
    const { account } = each.origin;
    if (account?.site !== "moodle") continue;
    const found = byAccount.get(groupColumn ? plain(account.name) : account.id) ?? [];
    const isSure = groupColumn
      ? new Set(found.map((row) => row[groupColumn])).size === 1
      : accounts.areStudents || plain(found[0]?.[1]) === plain(account.name);
    for (const row of isSure ? found : []) placed.set(row, each);
  }
  for (const each of submissions.filter(({ origin }) => !origin.account)) {
    const [row, other] = rows.filter(([, name = ""]) => areOneName(name, each.handIn.student.name));
    if (row && !other && !placed.has(row)) placed.set(row, each);
  }
  const found = new Set(placed.values());
  return { ...worksheet, placed, unplaced: submissions.filter((each) => !found.has(each)) };
}

/** Moodle shows it beside the grade. */
function commentFor(marking: Marking, submission: Submission): string {
  const items = marking.questions.map((index) => {
    const [{ title, check }, { points, comments, note }] = [marking.step(index), marking.markOf(submission, index)];
    const words = [...comments.map(({ text }) => text), note].filter((text) => text.trim());
    const lines = words.flatMap((text) => text.split("\n")).map((line) => `<br>${escaped(line)}`);
    return `<p>${index + 1}. ${escaped(title)}: <b>${short(points, 6)} of ${pointsOf(check)}</b>${lines.join("")}</p>`;
  });
  return items.join("");
}

/** It has no row for a student without a total, since an empty comment would replace one that Moodle has. */
export function worksheetCsv(marking: Marking): string {
  const { head, placed, maximum, grade, comments } = rollOf(marking);
  const rows = [...placed].flatMap(([row, submission]) => {
    const total = marking.totalOf(submission);
    if (total === undefined) return [];
    const filled: (string | number)[] = head.map((_, j) => row[j] ?? "");
    filled[grade] = Math.min(maximum, Math.round((100 * total * maximum) / marking.fullPoints) / 100 || 0);
    if (comments) filled[comments] = commentFor(marking, submission);
    return [filled];
  });
  return csvOf(range(head.length).map((j) => [head[j] ?? "", rows.map((row) => row[j])]));
}
