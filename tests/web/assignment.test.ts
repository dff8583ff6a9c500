import { describe, expect, test } from "vitest";
import { parseActivity } from "../../web/activity/activity.ts";
import { drawVariant } from "../../web/activity/variants.ts";
import { startOf, variantFor } from "../../web/assignment/copy.ts";
import { changesFrom, handInText, parseHandIn, sceneFrom } from "../../web/assignment/hand-in.ts";
import { exerciseOf, parseMaster, storedMaster } from "../../web/assignment/master.ts";
import { identityOf, variantOf } from "../../web/assignment/student.ts";
import { startingPoints } from "../../web/author/starting-points.ts";
import { ownDataset, ownSource } from "../../web/data/own.ts";
import { columnOf } from "../../web/data/table.ts";
import { Exercise } from "../../web/exercise/exercise.ts";
import { judge, withholding } from "../../web/questions/any-kind.ts";
import { contestOf, estimateIn, scoreOf, shareEarned } from "../../web/questions/contest/scoring.ts";
import { Work } from "../../web/student/work.ts";
import { example, handInOf, issued, studentNumber } from "./class.ts";
import { engine, remote, tableOf } from "./support.ts";

const marked = (...steps) => ({ activity: 1, id: "secret id", title: "Week 1", mode: "marked", steps });
const asking = (check, more) => ({ title: "Asked", scene: { lab: "least-squares" }, text: "Well?", check, ...more });

test.each([
  [undefined, "24.47", "24", "right"],
  [{}, "24.47", "24", "unclear"],
  [{}, "24.47", "24.3", "right"],
  [{}, "212", "211", "wrong"],
  [{ percent: 5 }, "212", "205", "right"],
  [{ percent: 0.1 }, "24.47", "24.44", "wrong"],
  [{ amount: 0.03 }, "24.47", "24,5", "right"],
  [{ amount: 0.03 }, "24.47", "24.51", "wrong"],
  [{ amount: 0 }, "1 / 3", "1/3", "right"],
  [{ amount: 0 }, "1 / 3", "0.3333", "unclear"],
  [{ percent: 1, amount: 0.01 }, "0", "-0.01", "right"],
])("with the tolerance %j and the answer %s, %s is %s", async (tolerance, answer, typed, kind) => {
  const [step] = parseActivity(marked(asking({ kind: "number", answer, ...(tolerance && { tolerance }) }))).steps;
  expect((await judge(new Exercise(remote(), step, 0, {}), { typed })).kind).toBe(kind);
});

test("a box that is labelled in per cent takes the sign too", async () => {
  const [step] = parseActivity(marked(asking({ kind: "number", answer: "85.4", label: "recall in % =" }))).steps;
  expect((await judge(new Exercise(remote(), step, 0, {}), { typed: "85.4 %" })).kind).toBe("right");
  expect(["18", "18 %", "0.18", "0,18"].map((typed) => estimateIn(typed, "error-rate"))).toEqual([
    0.18, 0.18, 0.18, 0.18,
  ]);
  expect([estimateIn("18", "rmse"), estimateIn("soon", "rmse")]).toEqual([18, undefined]);
});

test("a student is the same however they type their name and ID, and students spread over the variants", () => {
  const ada = { name: "Ada O’Néill-Byron", id: "S 1234" };
  for (const name of ["o'neill byron, ADA", " Ada  ONéill Byron"])
    expect(identityOf({ name, id: "s-1234" })).toBe(identityOf(ada));
  expect(identityOf({ ...ada, id: "s1235" })).not.toBe(identityOf(ada));
  const of = (id, sample) =>
    Array.from({ length: 300 }, (_, i) => variantOf(studentNumber(i), "a", { id, sample }, 100));
  expect(new Set(of("one")).size).toBeGreaterThan(85);
  expect(of("one")).not.toEqual(of("two"));
  expect(of("one", 50)).toEqual(of("two", 50));
});

test("the ID alone picks a student's numbers, but a master of format 1 goes by the name too", () => {
  const of = (format, name) =>
    Array.from({ length: 20 }, (_, i) => variantOf({ name, id: `s${i}` }, "a", { id: "one" }, 100, format));
  for (const name of ["Ada K. Byron", "Ada King Byron", "Someone Else"]) {
    expect(of(2, name)).toEqual(of(2, "Ada Byron"));
    expect(of(1, name)).not.toEqual(of(1, "Ada Byron"));
  }
  expect(identityOf({ name: "Ada K. Byron", id: "1" })).toBe(identityOf({ name: "Ada Byron", id: "1" }));
});

test.each(startingPoints.map(({ title }) => title))(
  "%s can be given out for marks",
  async (title) => {
    const { copy } = await issued({ ...(await example(title)), mode: "marked" }, 2);
    expect(copy.questions.filter(({ kind }) => kind).length).toBeGreaterThan(2);
  },
  20_000,
);

test("the students' page and the marker pose the very same scenes, samples included", async () => {
  const { master, copy } = await issued(await example("Regression homework"), 6);
  const again = parseMaster(JSON.parse(JSON.stringify(storedMaster(master))));
  const samples = new Set();
  for (const student of [1, 2, 3, 4, 5].map(studentNumber)) {
    const own = new Set();
    for (const [index, question] of JSON.parse(JSON.stringify(copy)).questions.entries()) {
      const number = variantOf(student, copy.id, question, question.variants.length);
      const scene = await startOf(remote(), copy, question, variantFor(student, copy, question));
      expect(scene).toEqual(
        await exerciseOf(remote(), again, withholding(remote(), again.activity), index, number).scene(),
      );
      if (question.sample) own.add(scene.edits.removed.join());
      if (question.sample) expect(scene.edits.removed).toHaveLength(392 - question.sample);
    }
    // One set of rows for each of its two sizes.
    expect(own.size).toBe(2);
    samples.add([...own][0]);
  }
  expect(samples.size).toBeGreaterThan(1);
});

test("a sample on which a question cannot be solved is passed over, and one that never can be is refused", async () => {
  const step = (least) => asking({ kind: "number", answer: "r2" }, { sample: 8, require: `r2 > ${least}` });
  const { master } = await issued(marked(step(0.6)), 12);
  for (const number of master.variants[0].keys())
    expect(
      await exerciseOf(remote(), master, withholding(remote(), master.activity), 0, number).value("r2"),
    ).toBeGreaterThan(0.6);
  await expect(issued(marked(step(2)), 2)).rejects.toThrow("Step 1, field “require”");
  await expect(issued(marked(asking({ kind: "written" }, { sample: 392 })), 1)).rejects.toThrow(
    "fewer than the 392 rows",
  );
});

test("an edition changes with whatever students see, and with nothing else", async () => {
  const editionOf = async (check, more) =>
    (await issued(marked(asking({ kind: "number", answer: "r2", ...check }, more)), 1)).master.edition;
  const first = await editionOf({});
  expect(await editionOf({ answer: "tss", hint: "Look again.", solution: "So." })).toBe(first);
  for (const other of [await editionOf({ points: 2 }), await editionOf({}, { text: "And?" })])
    expect(other).not.toBe(first);
});

describe("a contest", () => {
  const rows = Array.from({ length: 200 }, (_, i) => i);
  const x = rows.map((i) => 1 + ((i * 37) % 101) / 10);
  const y = x.map((each, i) => each ** 2 + 3 * Math.sin(i * i) + i / 1e6);
  const models = (formula, learner = "linear") => ({ models: [{ name: "Mine", learner, formula }] });
  const contestOn = (columns, setup = { target: "y" }, solution = "poly(x, 2)", options = models("1")) => {
    const scene = {
      lab: "workbench",
      data: ownSource("Mine", tableOf(columns)),
      edits: { cells: {}, added: 0, removed: [], setup: { ...setup, file: "all.csv" } },
      options,
    };
    const check = { kind: "contest", keptBack: 0.25, reveal: { options: models(solution, options.models[0].learner) } };
    return marked(
      { title: "Look", scene: { ...scene, lab: "data", options: {} }, text: "{{n}}" },
      asking(check, { scene }),
    );
  };
  const held = async (activity) => {
    const { master, copy } = await issued(activity, 1);
    const exercise = exerciseOf(remote(), master, withholding(remote(), master.activity), 1, 0);
    const [contest, start] = [await contestOf(exercise, master.activity.steps), await exercise.scene()];
    const score = (options, setup) =>
      scoreOf(remote(), contest, {
        ...start,
        options,
        edits: { ...start.edits, setup: { ...start.edits.setup, ...setup } },
      });
    return { copy, contest, score };
  };

  test("keeps its rows back from every step", async () => {
    const { copy, contest } = await held(contestOn({ x, y }));
    const text = JSON.stringify(copy);
    expect([copy.tables.length, copy.questions[0].variants[0].text, contest.rows]).toEqual([1, "150", 50]);
    expect(y.filter((value) => text.includes(String(value)))).toHaveLength(150);
    for (const value of columnOf(contest.unseen.table, "y").values) expect(text).not.toContain(String(value));
    expect(text).not.toMatch(/poly|all\.csv|secret id/);
  });

  test("scores a model as the public engine does, fitted to all the student's rows", async () => {
    const { copy, contest, score } = await held(contestOn({ x, y }));
    const fit = engine.fit(ownDataset(copy.tables[0]).table, { model: "linear", formula: "y ~ x" });
    const [found, truth] = [
      await score({ ...models("x"), split: "share" }),
      columnOf(contest.unseen.table, "y").values,
    ];
    const squares = engine.predict(fit, contest.unseen.table).values.map((guess, i) => (guess - truth[i]) ** 2);
    const mean = squares.reduce((a, b) => a + b) / 50;
    const sd = Math.sqrt(squares.reduce((sum, each) => sum + (each - mean) ** 2, 0) / 49);
    expect(found.value).toBeCloseTo(mean, 9);
    expect(found.standardError / (sd / Math.sqrt(50))).toBeCloseTo(1, 0.5);
    expect(shareEarned(contest, found)).toBeCloseTo(
      (contest.baseline - mean) / (contest.baseline - contest.benchmark),
      9,
    );
    expect([
      shareEarned(contest, await score(models("1"))),
      shareEarned(contest, await score(models("poly(x, 2)"))),
    ]).toEqual([0, 1]);
  });

  test("scores every row, with the mean where a model has no answer", async () => {
    const { test: hidden } = await remote().splitRows(200, 0.25, 1);
    const odd = { x: x.with(hidden[3], 0).with(hidden[20], Number.NaN), y };
    const { contest, score } = await held(contestOn(odd));
    const derived = [{ name: "logged", rule: "log(x)", holds: "numbers" }];
    expect([
      (await score(models("log(x)"))).guessed,
      (await score(models("logged"), { derived })).guessed,
      (await score(models("x"))).guessed,
    ]).toEqual([2, 2, 1]);
    expect(contest.rows).toBe(50);
  });

  test("takes classes by name, when a filter has left one out", async () => {
    const kind = x.map((each) => (each < 4 ? "a" : each < 8 ? "b" : "c"));
    const { contest, score } = await held(contestOn({ x, kind }, { target: "kind" }, "x", models("1", "tree")));
    const share = [...columnOf(contest.unseen.table, "kind").values].filter((each) => each === "a").length / 50;
    expect((await score({ ...models("x", "tree"), filter: 'kind != "a"' })).value).toBeCloseTo(share, 1.5);
  });

  test.each([
    [(activity) => ({ ...activity, mode: "practice" }), "needs marked mode"],
    [({ steps: [, step] }) => marked({ ...step, scene: { lab: "workbench" } }), "Every copy of Chalkline"],
    [({ steps: [, step] }) => marked({ ...step, sample: 20 }), "the same for everyone"],
    [({ steps: [, step] }) => marked({ ...step, check: { kind: "contest" } }), "needs a model"],
    [
      ({ steps: [, step] }) => marked({ ...step, scene: { ...step.scene, options: models("poly(x, 2)") } }),
      "Capture a better one",
    ],
  ])("is refused where it could not be fair (%#)", (change, says) =>
    expect(issued(change(contestOn({ x, y })), 1)).rejects.toThrow(says),
  );
});

test.each([
  [{ options: { models: [{ name: "Sly", learner: "linear", formula: "I(mpg + 0)" }] } }, "gives “mpg” away"],
  [
    {
      options: { models: [{ name: "Sly", learner: "linear", formula: "twin" }] },
      setup: { derived: [{ name: "twin", rule: "2 * mpg", holds: "numbers" }] },
    },
    "gives “mpg” away",
  ],
  [{ setup: { target: "acceleration" } }, "what is predicted"],
  [{ options: { filter: "mpg < 15" } }, "Keep only the rows"],
  [{ options: { measure: "r2" } }, "Measure"],
])("a goal in the workbench is not reached by %j", async (changes, says) => {
  const step = (await example("Regression homework")).steps.find(({ id }) => id === "better");
  const exercise = await drawVariant(remote(), step, 0, 1);
  const verdict = await judge(exercise, { scene: sceneFrom(await exercise.scene(), changes) });
  expect([verdict.kind, verdict.hint]).toEqual(["unclear", expect.stringContaining(says)]);
  const fair = {
    setup: { derived: [{ name: "heavy", rule: "weight^2", holds: "numbers" }] },
    options: { models: [{ name: "Fair", learner: "linear", formula: "weight + heavy + year" }] },
  };
  expect((await judge(exercise, { scene: sceneFrom(await exercise.scene(), fair) })).kind).toBe("right");
});

test("a hand-in holds no score, comes back whole however it is laid out, and shows an edit", async () => {
  const assignment = await issued(await example("Regression homework"), 2);
  const handIn = await handInOf(assignment, studentNumber(1));
  const text = handInText(handIn);
  expect(text.length).toBeLessThan(1500);
  expect(text).not.toMatch(/points|score|right|removed/);
  expect(parseHandIn(JSON.parse(JSON.stringify(JSON.parse(text), null, 2)))).toEqual(handIn);
  expect(() => parseHandIn(JSON.parse(text.replace("Student 001", "Student 002")))).toThrow("edited");
  expect(() => parseHandIn({ ...JSON.parse(text), handIn: 3 })).toThrow("newer Chalkline");
  const start = await startOf(
    remote(),
    assignment.copy,
    assignment.copy.questions[0],
    assignment.copy.questions[0].variants[0],
  );
  const scene = {
    ...start,
    edits: { ...start.edits, cells: { 3: { mpg: 1 } } },
    options: { ...start.options, line: [1, 2] },
  };
  expect([changesFrom(start, start), sceneFrom(start, changesFrom(start, scene))]).toEqual([undefined, scene]);
});

test("work goes on in a later edition, without what no longer fits", async () => {
  const activity = await example("Regression homework");
  const [student, { copy }] = [studentNumber(1), await issued(activity, 2)];
  const [predict, mse, , units, , better] = copy.questions;
  const work = new Work(copy, student);
  for (const [question, changes] of [
    [predict, { typed: "20" }],
    [mse, { typed: "25" }],
    [units, { choice: 1 }],
    [better, { scene: { options: {} } }],
  ])
    work.answers.change(question, changes);
  const reworded = (step) =>
    ["mse", "units"].includes(step.id)
      ? { ...step, text: "Now what?" }
      : step.id === "better"
        ? { ...step, sample: 100 }
        : step;
  const later = (await issued({ ...activity, steps: activity.steps.map(reworded) }, 2)).copy;
  const again = new Work(later, student);
  again.add(work.handIn);
  expect(again.handIn.responses.map(({ question, typed }) => [question, typed])).toEqual([
    ["predict", "20"],
    ["mse", "25"],
  ]);
  expect(later.questions.filter((each) => again.answers.isOutdated(each)).map(({ id }) => id)).toEqual([
    "mse",
    "units",
    "better",
  ]);
  expect(() => new Work({ ...later, id: "other" }, student).add(work.handIn)).toThrow("another assignment");
});
