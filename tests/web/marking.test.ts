import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { parseMaster } from "../../web/assignment/master.ts";
import { rememberingRemotes } from "../../web/engine/remote.ts";
import { disagreementsIn } from "../../web/marking/disagreements.ts";
import { canvasCsv, detailedCsv, moodleCsv } from "../../web/marking/gradebook.ts";
import { leaderboardOf } from "../../web/marking/leaderboard.ts";
import { Marking } from "../../web/marking/marking.ts";
import { parseMarkingFile } from "../../web/marking/marking-file.ts";
import { tallyOf } from "../../web/marking/tally.ts";
import { fileOf, handInOf, issued, studentNumber, tenQuestions } from "./class.ts";
import { remote } from "./support.ts";

const activity = await tenQuestions();
const assignment = await issued(activity, 3);
const placeOf = (id) => activity.steps.findIndex((step) => step.id === id);
const means = { engines: () => remote(), signal: new AbortController().signal, report() {} };

async function marked(files, own = means, marking = new Marking(assignment.master)) {
  marking.add(files);
  await marking.mark(own);
  return marking;
}

const only =
  (...ids) =>
  (id) =>
    ids.includes(id) ? "right" : "blank";
const quick = (student, savedAt) => handInOf(assignment, student, only("odds"), savedAt);
const [first, second, third] = [
  { name: "First Student", id: "a1" },
  { name: "Second Pupil", id: "b2" },
  { name: "Third Learner", id: "c3" },
];
const three = [
  fileOf(await handInOf(assignment, first)),
  fileOf(await handInOf(assignment, second, () => "mistaken")),
  fileOf(await handInOf(assignment, third, () => "blank")),
];
const rowsOf = (csv) => Papa.parse(csv.trim()).data;
const totalsIn = (marking) => marking.intake.submissions.map((each) => marking.totalOf(each));
const countsIn = (marking, id) => tallyOf(marking, placeOf(id)).counts.map(({ label, students }) => [label, students]);

test("right, mistaken and blank work get their marks, once the written answers have theirs", async () => {
  const marking = await marked(three);
  expect(totalsIn(marking)).toEqual([undefined, undefined, 0]);
  // An empty cell would erase a mark that the site has.
  expect([rowsOf(moodleCsv(marking)).slice(1), rowsOf(canvasCsv(marking)).length]).toEqual([
    [["c3", "Third Learner", "0"]],
    3,
  ]);
  for (const [i, points] of [3, 0.5].entries())
    marking.give(marking.intake.submissions[i], placeOf("account"), { points });
  expect(rowsOf(moodleCsv(marking))).toEqual([
    ["ID number", "Name", "Ten questions"],
    ["a1", "First Student", "22"],
    ["b2", "Second Pupil", "0.5"],
    ["c3", "Third Learner", "0"],
  ]);
  expect(rowsOf(canvasCsv(marking)).slice(0, 3)).toEqual([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Ten questions"],
    ["Points Possible", "", "", "", "", "22"],
    ["First Student", "", "a1", "a1", "", "22"],
  ]);
  expect(countsIn(marking, "odds")).toEqual([
    ["Right", 1],
    ["Gave the risk ratio", 1],
    ["Gave no answer", 1],
  ]);
  expect(countsIn(marking, "mse")[1]).toEqual(["Forgot the 1/n", 1]);
  expect(countsIn(marking, "units")[0]).toEqual(["The slope, but not $R^2$", 1]);
  const { places, benchmark } = leaderboardOf(marking, placeOf("contest"));
  expect(places.map(({ submission, rank }) => [submission.handIn.student.id, rank])).toEqual([
    ["a1", 1],
    ["b2", 2],
  ]);
  expect(places[0].value).toBe(benchmark);
  expect(places.every(({ lower, value, upper }) => lower < value && value < upper)).toBe(true);
});

test("a mended question is marked again, and the lecturer's own marks and a second marker's stay", async () => {
  const [marking, odds, written] = [await marked(three), placeOf("odds"), placeOf("account")];
  const other = Marking.from(parseMarkingFile(JSON.parse(JSON.stringify(marking.stored))));
  const pointsIn = (index) => marking.intake.submissions.map((each) => marking.markOf(each, index).points);
  marking.give(marking.intake.submissions[2], odds, { points: 1 });
  marking.mend(odds, { ...marking.step(odds).check, answer: "risk_ratio", hints: [], points: 4 }, false);
  marking.mend(placeOf("mse"), marking.step(placeOf("mse")).check, true);
  other.give(other.intake.submissions[0], written, { points: 2 });
  marking.absorb(other);
  await marking.mark(means);
  expect([pointsIn(odds), pointsIn(placeOf("mse")), pointsIn(written)]).toEqual([
    [0, 4, 2],
    [1, 1, 1],
    [2, undefined, 0],
  ]);

  // A later hand-in keeps the mark only for the very same answer.
  await marked([fileOf(await handInOf(assignment, first, undefined, 2))], means, marking);
  expect(pointsIn(written)[0]).toBe(2);
  await marked(
    [fileOf(await handInOf(assignment, first, (id) => (id === "account" ? () => ({ typed: "New." }) : "blank"), 3))],
    means,
    marking,
  );
  expect(pointsIn(written)[0]).toBeUndefined();
});

test("a second marker who only passes through, or comments, takes no mark away", async () => {
  const [marking, other, written] = [await marked(three), await marked(three), placeOf("account")];
  marking.give(marking.intake.submissions[0], written, { points: 2 });
  await new Promise((resolve) => setTimeout(resolve, 5));
  other.give(other.intake.submissions[0], written, { points: undefined });
  other.give(other.intake.submissions[0], written, { text: "Well put." });
  marking.absorb(other);
  expect(marking.markOf(marking.intake.submissions[0], written)).toMatchObject({ points: 2, note: "Well put." });
});

test("a mark keeps its share when its question is mended to be worth less, or more", async () => {
  const [marking, written] = [await marked(three), placeOf("account")];
  const worth = (points) => {
    marking.mend(written, { ...marking.step(written).check, points }, false);
    return marking.markOf(marking.intake.submissions[0], written).points;
  };
  worth(5);
  marking.give(marking.intake.submissions[0], written, { points: 2 });
  expect([worth(2), worth(10), worth(5)]).toEqual([0.8, 4, 2]);
});

test("two markers of one answer keep both marks, comments and notes, until one mark is chosen", async () => {
  const [marking, other, written] = [await marked(three), await marked(three), placeOf("account")];
  for (const [each, points, word] of [
    [marking, 3, "Clear"],
    [other, 1, "Thin"],
  ])
    each.give(each.intake.submissions[0], written, {
      points,
      comments: [each.writeComment(written, word)],
      text: `${word} indeed.`,
    });
  marking.absorb(other);
  const [submission] = marking.intake.submissions;
  const { points, comments, note } = marking.markOf(submission, written);
  expect([points, marking.totalOf(submission)]).toEqual([undefined, undefined]);
  expect([comments.map(({ text }) => text).sort(), note.split("\n\n").sort()]).toEqual([
    ["Clear", "Thin"],
    ["Clear indeed.", "Thin indeed."],
  ]);
  expect(disagreementsIn(marking).map(({ sides }) => sides.map(({ label }) => label).sort())).toEqual([
    ["Give 1", "Give 3"],
  ]);
  marking.give(submission, written, { points: 2 });
  other.absorb(marking);
  marking.absorb(other);
  for (const each of [marking, other])
    expect([each.markOf(each.intake.submissions[0], written).points, disagreementsIn(each)]).toEqual([2, []]);
});

test("of two masters of one edition the newer stands, whichever comes last", () => {
  const [{ master }, odds] = [assignment, placeOf("odds")];
  const steps = activity.steps.with(odds, {
    ...activity.steps[odds],
    check: { ...activity.steps[odds].check, answer: "risk_ratio" },
  });
  const newer = { ...master, madeAt: master.madeAt + 1, activity: { ...master.activity, steps } };
  for (const [kept, dropped] of [
    [master, newer],
    [newer, master],
  ]) {
    const marking = new Marking(kept);
    marking.absorb(new Marking(dropped));
    expect(marking.hasRivalMasters).toBe(true);
    expect(marking.step(odds).check.answer).toBe("risk_ratio");
  }
  const marking = new Marking(master);
  marking.absorb(Marking.from(parseMarkingFile(JSON.parse(JSON.stringify(new Marking(master).stored)))));
  expect(marking.hasRivalMasters).toBe(false);
});

test("a step put before a question leaves its choices in the same order", async () => {
  const chosen = activity.steps.find(({ check }) => check?.kind === "choice");
  const orders = async (steps) => (await issued({ ...activity, steps }, 4)).master.variants.at(-1);
  expect(await orders([{ ...chosen, id: "other" }, chosen])).toEqual(await orders([chosen]));
});

test("each faulty file is set aside with its reason, and the rest are marked", async () => {
  const [good, older] = [fileOf(await quick(first, 5)), fileOf(await quick(first, 4), "old/")];
  const sound = await quick(second);
  const { text } = fileOf(sound);
  const absurd = await handInOf(assignment, third, (id) =>
    id === "k" ? () => ({ scene: { options: { k: -1 } } }) : "blank",
  );
  const withScene = async (i, scene) =>
    fileOf(await handInOf(assignment, studentNumber(i), (id) => (id === "better" ? () => ({ scene }) : "blank")));
  const faulty = [
    [older, "saved before"],
    [{ ...good, path: `again/${good.path}` }, "a copy of"],
    [{ path: "cut.json", text: text.slice(0, 200) }, "damaged"],
    [{ path: "essay.pdf", text: "%PDF" }, "not a hand-in"],
    [{ path: "deep.json", text: `{"handIn":1,"x":${"[".repeat(1e5)}${"]".repeat(1e5)}}` }, "damaged"],
    [{ path: "dee-d4-ten-questions.json", text }, "renamed. It is the work of Second Pupil (b2)"],
    [{ ...fileOf(sound), text: text.replace(/"typed":"\d/, '"typed":"7') }, "edited"],
    [{ ...fileOf(sound, "scored/"), text: text.replace("{", '{"score":22,') }, "edited"],
    [fileOf({ ...sound, assignment: "other", title: "Week 2" }), "another assignment, “Week 2”"],
    [fileOf({ ...sound, edition: "0123456789" }), "edition 012345"],
    [fileOf({ ...sound, handIn: 3 }), "newer"],
    [fileOf({ ...sound, student: { name: "", id: "" } }), "damaged"],
    [fileOf(absurd), "could not have made"],
    [await withScene(4, { rows: { cells: {}, added: 1e6, removed: [] } }), "too many rows"],
    [
      await withScene(5, { options: { models: [{ name: "", learner: "linear", formula: ". + ".repeat(1e5) }] } }),
      "“Models” cannot be",
    ],
  ];
  const marking = await marked([good, good, ...faulty.map(([file]) => file)]);
  const reasons = marking.intake.setAside.map(({ reason }) => reason);
  expect(reasons).toHaveLength(faulty.length);
  for (const [, says] of faulty)
    expect(reasons.splice(reasons.findIndex((reason) => reason.includes(says)) >>> 0, 1), says).toHaveLength(1);
  expect(totalsIn(marking)).toEqual([2]);
  marking.admit(marking.intake.setAside.find(({ reason }) => reason.includes("renamed")).file);
  await marking.mark(means);
  expect(totalsIn(marking)).toEqual([2, 2]);
});

test("a student cannot push another's work out by taking their ID", async () => {
  const own = fileOf(await quick(first, 1), "First Student_11_assignsubmission_file/");
  const taken = fileOf(await handInOf(assignment, first, () => "blank", 9), "Second Pupil_12_assignsubmission_file/");
  const marking = await marked([own, taken]);
  expect([totalsIn(marking), marking.intake.setAside[0].reason]).toEqual([
    [2],
    expect.stringContaining("account “Second Pupil”"),
  ]);
});

test("a hand-in that takes too long gives way to the student's earlier one", async () => {
  const engines = (signal) =>
    rememberingRemotes(({ name, args }) => {
      if (args[1]?.k !== 33 || !signal) return remote()[name](...args);
      return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    })(signal);
  const slow = await handInOf(
    assignment,
    first,
    (id) => (id === "k" ? () => ({ scene: { options: { k: 33 } } }) : "blank"),
    2,
  );
  const marking = await marked(
    [fileOf(slow), fileOf(await quick(first, 1), "old/"), fileOf(await quick(second))],
    { ...means, engines },
    Object.assign(new Marking(assignment.master), { patience: 0.5 }),
  );
  expect([totalsIn(marking), marking.intake.setAside.map(({ reason }) => reason)]).toEqual([
    [2, 2],
    ["It takes more than 0.5 seconds to work out."],
  ]);
});

const handIns = Number(process.env.HAND_INS ?? 80);

test(
  "whatever a hand-in holds, the marking ends with a number or a reason",
  async () => {
    const scene = fc.record(
      {
        data: fc.object(),
        rows: fc.object(),
        setup: fc.object(),
        options: fc.dictionary(fc.constantFrom("k", "models", "line", "filter", "__proto__"), fc.jsonValue()),
      },
      { requiredKeys: [] },
    );
    const response = fc.record(
      {
        question: fc.constantFrom(...activity.steps.map(({ id }) => id)),
        at: fc.nat(),
        of: fc.constant(["", ""]),
        typed: fc.string(),
        choice: fc.nat(30),
        scene,
      },
      { requiredKeys: ["question", "at", "of"] },
    );
    const blank = await quick(first);
    const files = (
      await fc.sample(fc.array(response, { maxLength: 3 }), { seed: Number(process.env.SEED ?? 1), numRuns: handIns })
    ).map((responses, i) =>
      fileOf({ ...blank, student: studentNumber(i), responses: JSON.parse(JSON.stringify(responses)) }),
    );
    const marking = await marked(files);
    const { submissions, setAside } = marking.intake;
    expect([submissions.length + setAside.length, submissions.length > 20, setAside.length > 5]).toEqual([
      handIns,
      true,
      true,
    ]);
    for (const total of totalsIn(marking)) expect(total === undefined || (total >= 0 && total <= 22)).toBe(true);
  },
  200 * handIns,
);

test("a name stays text in a spreadsheet", async () => {
  const marking = await marked([fileOf(await quick({ name: '=HYPERLINK("x"),\n"y"', id: "+1" }))]);
  for (const csv of [moodleCsv, canvasCsv, detailedCsv])
    expect(rowsOf(csv(marking)).at(-1)).toEqual(expect.arrayContaining([`'=HYPERLINK("x"), "y"`, "'+1"]));
});

test("files of format 1 are marked as they were when they were saved", async () => {
  const stored = (name) => readFileSync(`tests/stored/assignment-1/${name}`, "utf8");
  const marking = Marking.from(parseMarkingFile(JSON.parse(stored("marking.json"))));
  await marking.mark(means);
  expect(detailedCsv(marking)).toBe(stored("marks.csv"));
  const afresh = await marked(
    [{ path: "first-student-a1.json", text: stored("hand-in.json") }],
    means,
    new Marking(parseMaster(JSON.parse(stored("master.json")))),
  );
  expect(afresh.questions.map((index) => afresh.markOf(afresh.intake.submissions[0], index).points)).toEqual([
    1,
    1,
    1,
    3,
    2,
    2,
    2,
    6,
    undefined,
    1,
  ]);
});
