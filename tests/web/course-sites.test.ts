// Marks go to the account that a course site names, whatever was typed.
import Papa from "papaparse";
import { expect, test } from "vitest";
import { handInText, toPaste } from "../../web/assignment/hand-in.ts";
import { blackboardCsv, canvasCsv, detailedCsv } from "../../web/marking/gradebook.ts";
import { Marking } from "../../web/marking/marking.ts";
import { rollOf, worksheetCsv } from "../../web/marking/moodle-grades.ts";
import { originOf } from "../../web/marking/origin.ts";
import { worksheetIn } from "../../web/marking/worksheet.ts";
import { example, fileOf, handInOf, issued } from "./class.ts";
import { remote } from "./support.ts";

const whole = await example("Classification homework");
const assignment = await issued({ ...whole, steps: whole.steps.filter(({ id }) => ["odds", "cost"].includes(id)) }, 5);

/** Of 4 marks, 2 are for a number, and 2 for a written answer that only those who are `waiting` give. */
async function sent(prefix, name, id, way = "right") {
  const wayFor = (question) =>
    question === "odds" ? way.replace("waiting", "right") : way === "waiting" ? "right" : "blank";
  return fileOf(await handInOf(assignment, { name, id }, wayFor), prefix);
}

async function marked(files, worksheet?) {
  const marking = new Marking(assignment.master);
  marking.add(await Promise.all(files));
  if (worksheet) marking.useWorksheet(worksheet);
  await marking.mark({ engines: () => remote(), signal: new AbortController().signal, report() {} });
  return marking;
}

const rowsOf = (csv) => Papa.parse(csv.trim()).data;
const gradesIn = (marking) =>
  rowsOf(worksheetCsv(marking))
    .slice(1)
    .map((row) => [row[0], row[rollOf(marking).grade]]);
const moodle = (name, number) => `${name}_${number}_assignsubmission_file/`;

test.each([
  ["Zoë Li_12_assignsubmission_file/zoe-li-1-hw.json", "moodle", "12", "Zoë Li", "zoe-li-1-hw.json"],
  ["Course/Group A-Zoë Li_12_assignsubmission_file_/zoe.json", "moodle", "12", "Group A-Zoë Li", "zoe.json"],
  ["Zoë Li_12_assignsubmission_file_zoe.json", "moodle", "12", "Zoë Li", "zoe.json"],
  [
    "Zoë Li_12_assignsubmission_file_Other_13_assignsubmission_file_zoe.json",
    "moodle",
    "12",
    "Zoë Li",
    "Other_13_assignsubmission_file_zoe.json",
  ],
  ["lizoe_340_2084_zoe-li-1-hw-1.json", "canvas", "340", "lizoe", "zoe-li-1-hw-1.json"],
  ["lizoe_LATE_340_2084_zoe_2_3_.json", "canvas", "340", "lizoe", "zoe_2_3_.json"],
  [
    "lizoe_340_2084_Other_13_assignsubmission_file_zoe.json",
    "canvas",
    "340",
    "lizoe",
    "Other_13_assignsubmission_file_zoe.json",
  ],
  ["LATE_anon_aB3xZ_2084_zoe.json", "canvas", "aB3xZ", "anon", "zoe.json"],
  ["red_team_340_2084_zoe.json", "canvas", "340", "red_team", "zoe.json"],
  ["Week 2_zli_attempt_2027-01-04-10-30-00_zoe.json", "blackboard", "zli", "zli", "zoe.json"],
])("%s is known by its path", (path, site, id, account, name) =>
  expect(originOf(path)).toMatchObject({ account: { site, id, name: account }, name }),
);

test("a file that came by itself has no account", () =>
  expect(originOf("marking/zoe-li-1-hw (2).json")).toEqual({ name: "zoe-li-1-hw (2).json" }));

test("a mistyped ID, or another's, changes nobody's row of the worksheet", async () => {
  const marking = await marked([
    sent(moodle("Ada Byron", 11), "Ada Byron", "s1"),
    sent(moodle("Bo Lind", 12), "Bo Lind", "s1", "blank"),
    sent(moodle("Cy Okafor", 13), "Cy Okafor", "no such ID"),
    sent(moodle("伟 王", 14), "王伟", "s4"),
    sent(moodle("Di Marsh", 15), "Di Marsh", "s5", "waiting"),
  ]);
  expect(gradesIn(marking)).toEqual([
    ["Participant 11", "2"],
    ["Participant 12", "0"],
    ["Participant 13", "2"],
    ["Participant 14", "2"],
  ]);
  expect([...marking.intake.doubts.values()]).toEqual([
    "typed the same ID as Bo Lind",
    "typed the same ID as Ada Byron",
  ]);
});

const sheet = (head, ...rows) => `\ufeff${[head, ...rows].join("\n")}\n`;
const english =
  "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments";
const member = (number, name, group) =>
  `Participant ${number},${name},${number}@example.org,Submitted,${group},,100.00,Yes,"Monday, 4 January 2027, 9:05 AM",-,`;

test("a group's mark goes to each member, out of the site's maximum, and never to the participant with its number", async () => {
  const files = () => [
    sent(moodle("Red team", 11), "Ada Byron", "s1"),
    sent(moodle("Blue team", 12), "Cy Okafor", "s3", "blank"),
  ];
  const alone = await marked(files());
  expect([gradesIn(alone), rollOf(alone).unplaced.length, alone.intake.doubts.size]).toEqual([[], 2, 0]);
  const members = [
    member(11, "Cy Okafor", "Blue team"),
    member(12, "Ada Byron", "Red team"),
    member(13, "Bo Lind", "Red team"),
    member(14, "Di Marsh", "Green team"),
  ];
  expect(gradesIn(await marked(files(), sheet(english, ...members))).sort()).toEqual([
    ["Participant 11", "0"],
    ["Participant 12", "50"],
    ["Participant 13", "50"],
  ]);
});

test("a worksheet in another language keeps its headings", async () => {
  const head =
    "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar";
  const text = sheet(head, 'Teilnehmer/in11,Ada Byron,Abgegeben,,"8,00",Ja,"Montag, 4. Januar 2027, 09:05",-,');
  const [written, row] = rowsOf(worksheetCsv(await marked([sent(moodle("Ada Byron", 11), "Ada Byron", "s1")], text)));
  expect([written.join(), row[0], row[3]]).toEqual([head, "Teilnehmer/in11", "4"]);
  expect(row.at(-1)).toContain("<b>2 of 2</b>");
  expect(worksheetIn("id,name\ns1,Ada\ns2,Bo\n")).toBeUndefined();
});

test.each([
  ["Moodle", (i) => moodle("Participant", 20 + i)],
  ["Canvas", (i) => `anon_aB3x${i}_2084_`],
])("an anonymous assignment in %s shows no name or ID", async (_, prefix) => {
  const marking = await marked([sent(prefix(1), "Ada Byron", "x771"), sent(prefix(2), "Bo Lind", "x772")]);
  expect(rowsOf(detailedCsv(marking))).toHaveLength(3);
  expect(detailedCsv(marking) + worksheetCsv(marking)).not.toMatch(/ada|byron|lind|x77/i);
  expect(marking.intake.doubts.size).toBe(0);
});

test("Canvas's gradebook goes by its own number of the user", async () => {
  const marking = await marked([sent("byronada_340_2084_", "Ada Byron", "mistyped")]);
  expect(rowsOf(canvasCsv(marking))[2]).toEqual(["Ada Byron", "340", "", "", "", "2"]);
});

test("Blackboard's receipts are no faults, and its marks go by the username", async () => {
  const attempt = "Week 2_abyron_attempt_2027-01-04-10-30-00";
  const marking = await marked([
    sent(`${attempt}_`, "Ada Byron", "s1"),
    { path: `${attempt}.txt`, text: "Name: Ada Byron" },
  ]);
  expect([marking.intake.setAside, rowsOf(blackboardCsv(marking))[1]]).toEqual([[], ["abyron", "2"]]);
});

test("a hand-in that was pasted into a text box is marked, however its editor broke it up", async () => {
  const pasted = toPaste(
    handInText(await handInOf(assignment, { name: "Zoë Li", id: "s1" }, (id) => (id === "odds" ? "right" : "blank"))),
  );
  const text = `<html><body><p>Here it is: ${pasted.slice(0, 60)}<br>\n${pasted.slice(60)}</p></body></html>`;
  const marking = await marked([{ path: "Zoë Li_12_assignsubmission_onlinetext/onlinetext.html", text }]);
  expect(gradesIn(marking)).toEqual([["Participant 12", "2"]]);
});
