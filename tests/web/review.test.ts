// What a marked question shows, and the search for its answer.
import { describe, expect, test, vi } from "vitest";
import { parseActivity } from "../../web/activity/activity.ts";
import { tried } from "../../web/assignment/issuing.ts";
import { exerciseOf } from "../../web/assignment/master.ts";
import { allowing, hiding, reviewOf } from "../../web/author/review/review.ts";
import { startingPoints } from "../../web/author/starting-points.ts";
import { passagesOn } from "../../web/exercise/passages.ts";
import { screenOf } from "../../web/exercise/screen.ts";
import { stepsToSolve } from "../../web/exercise/solution-steps.ts";
import { allPlots } from "../../web/lab/view.ts";
import { withholding } from "../../web/questions/any-kind.ts";
import { gives, numeralsIn, readable } from "../../web/questions/kit/numerals.ts";
import { needOnPaper } from "../../web/questions/number/paper-needs.ts";
import { example, issued } from "./class.ts";
import { remote } from "./support.ts";

const variants = Number(process.env.VARIANTS ?? 8);
vi.setConfig({ testTimeout: 60_000 });

const marked = (activity, count = variants) => issued({ ...activity, mode: "marked" }, count);
const reviewed = async (activity) => reviewOf(remote, await marked(activity));
const exerciseIn = ({ master }, index) =>
  exerciseOf(remote(), master, withholding(remote(), master.activity), index, 0);

async function only(title, index, changes = {}) {
  const activity = await example(title);
  return { ...activity, steps: [{ ...activity.steps[index], ...changes }] };
}

describe.each(startingPoints.map(({ title }) => title))("%s", (title) => {
  test("gives no answer away, and each goal has its controls", async () => {
    const { leaks, remarks } = await reviewed(await example(title));
    expect([
      leaks,
      remarks.filter(
        (remark) => remark.includes("impossible") || (title.includes("homework") && remark.includes("read off")),
      ),
    ]).toEqual([[], []]);
  });

  test("lets a part show an answer only where the student is to read it there", async () => {
    const activity = await example(title);
    const steps = activity.steps.filter(({ mayReveal }) => mayReveal);
    const { leaks } =
      steps.length > 0
        ? await reviewed({ ...activity, steps: steps.map(({ mayReveal: _, ...step }) => step) })
        : { leaks: [] };
    expect(leaks.map(({ index, part }) => [index, part])).toEqual(
      steps.flatMap(({ mayReveal }, i) => mayReveal.map((part) => [i, part])),
    );
  });
});

test.each([
  ["Classification homework", 0, "panel:description", /plot’s description|plot’s table/],
  ["Least squares", 1, "panel:description", /plot’s description/],
  ["Least squares", 1, "panel:everything", /answer is in/],
  ["Clustering", 1, "panel:player", /Step forward/],
  ["Decision trees", 1, "panel:formula", /answer is in/],
])("%s, step %d, is found to give its answer away with %s", async (title, index, part, says) => {
  const activity = await only(title, index);
  const [step] = activity.steps;
  const scene = { ...step.scene, hidden: [] };
  const leaky = { ...step, scene, shows: [...(step.shows ?? []), part] };
  const { leaks } = await reviewed({ ...activity, steps: [leaky] });
  expect(leaks[0].says).toMatch(says);
  for (const mend of [allowing, (each, leak) => hiding(each, each.shows, leak)]) {
    const steps = [leaks.reduce(mend, leaky)];
    expect((await reviewed({ ...activity, steps })).leaks).toEqual([]);
  }
});

test("an answer in the question's own text cannot be mended by hiding", async () => {
  const { leaks } = await reviewed(await only("Logistic regression", 1, { text: "Is it {{p : 3}}?" }));
  expect(leaks).toMatchObject([{ part: "text", canHide: false }]);
});

test("a new question has its first plot alone, and a description that gives what the picture gives", async () => {
  const { shows: _, ...step } = (await only("Least squares", 1)).steps[0];
  const assignment = await marked(
    { ...(await example("Least squares")), steps: [{ ...step, scene: { ...step.scene, hidden: [] } }] },
    1,
  );
  const exercise = exerciseIn(assignment, 0);
  const { shows } = assignment.copy.questions[0];
  for (const asks of ["marked", "practice"]) {
    const screen = await screenOf(remote(), await exercise.scene(), { shows, marks: [], asks });
    expect([screen.fields, screen.panels.map(({ name }) => name.split(":")[0])]).toEqual([[], ["plot"]]);
    expect(
      passagesOn(screen)
        .map(({ text }) => text)
        .join(),
    ).not.toContain("RSS");
    const { description } = allPlots(screen.view)[0];
    expect(description).toMatch(/points?.*line|line.*points?/s);
    expect(description).not.toContain("RSS");
  }
});

test("the author is told of a question that is the same for everyone, is easily passed on, or is public", async () => {
  const remarksOn = async (...args) => (await reviewed(await only(...args))).remarks.join(" ");
  expect(await remarksOn("Exploring data", 0)).toMatch(/is the same for everyone.*comes from “Exploring data”/);
  expect(await remarksOn("Logistic regression", 1)).toContain("can be read off a plot");
  const check = { kind: "number", answer: "p", tolerance: { amount: 0.9 }, solution: "" };
  expect(await remarksOn("Logistic regression", 1, { text: "Guess.", check })).toMatch(
    /In question 1, one answer is right for \d+ of/,
  );
  expect(
    await remarksOn("Logistic regression", 1, {
      text: "Work from {{z}}.",
      check: { ...check, tolerance: { percent: 0.01 } },
    }),
  ).toBe("");
});

test.each([
  ["The odds ratio is 4.96.", 4.9612, true],
  ["RSS 12.00", 12, true],
  ["\\theta_1 = {-}0.158", -0.15784, true],
  ["62.5 %", 0.625, true],
  ["1,204 rows", 1204, true],
  ["x_2 and R^2", 2, false],
  ["about 4.9", 4.9612, false],
])("“%s” gives %d: %s", (text, answer, expected) =>
  expect(numeralsIn(readable(text)).some((written) => gives(written, answer, {}))).toBe(expected),
);

test("a paper prints the rows that an answer needs, or says that there are too many", async () => {
  const needOf = async (...args) => {
    const assignment = await marked(await only(...args), 1);
    return needOnPaper(
      exerciseIn(assignment, 0).step.check,
      exerciseIn(assignment, 0),
      assignment.copy.questions[0].shows,
    );
  };
  expect(await needOf("Least squares", 1)).toEqual({ columns: ["x", "y"] });
  expect(await needOf("Logistic regression", 1)).toEqual({});
  const slope = { text: "What is the slope?", check: { kind: "number", answer: "best_slope", solution: "" } };
  expect((await needOf("Regression homework", 0, { ...slope, sample: 120 })).lack).toContain("all 120 rows");
  expect(await needOf("Regression homework", 0, { ...slope, sample: 12 })).toEqual({ columns: ["mpg", "horsepower"] });
});

test("a paper prints the classes of a Gini gain, and the last columns of a wide table", async () => {
  const columnsFor = async (scene, answer) => {
    const steps = [{ title: "Work it out", text: "", sample: 30, scene, check: { kind: "number", answer } }];
    const assignment = await marked({ activity: 1, title: "Mine", steps }, 1);
    return (await needOnPaper(exerciseIn(assignment, 0).step.check, exerciseIn(assignment, 0), [])).columns;
  };
  expect(await columnsFor({ lab: "tree", data: { name: "penguins" } }, "gain")).toContain("species");
  const columns = Array.from({ length: 40 }, (_, j) => ({
    name: `v${j}`,
    numbers: Array.from({ length: 50 }, (_, i) => Math.sin(i * (j + 1))),
  }));
  const scene = {
    lab: "least-squares",
    data: { name: "own", title: "Wide", columns },
    options: { x: "v38", y: "v39" },
  };
  expect(await columnsFor(scene, "best_slope")).toEqual(["v38", "v39"]);
});

test("a new goal has each box of what its solution changes, and the figures under them", async () => {
  const check = {
    kind: "goal",
    reach: "now.rss <= 1.05 * best_rss",
    reveal: { options: { line: ["{{best_intercept}}", "{{best_slope}}"] } },
  };
  const { copy } = await marked(
    { activity: 1, title: "Mine", steps: [{ title: "Fit", text: "", scene: { lab: "least-squares" }, check }] },
    1,
  );
  expect(copy.questions[0].shows).toEqual([
    expect.stringMatching(/0|intercept/),
    expect.stringMatching(/1|slope/),
    "panel:readout",
  ]);
});

test("no label that pointing would bring up is left on a question's plot", async () => {
  const steps = [
    {
      title: "Slope",
      text: "",
      scene: { lab: "least-squares", options: { reveal: true } },
      check: { kind: "number", answer: "best_slope" },
    },
  ];
  expect((await reviewed({ activity: 1, title: "Mine", steps })).leaks).toEqual([]);
});

test("a goal that fails only on students' samples says so", async () => {
  const activity = await only("Regression homework", 5);
  const [step] = activity.steps;
  const steps = [{ ...step, sample: 20, check: { ...step.check, reach: "now.validated < validated & now.n > 300" } }];
  const [parsed] = parseActivity({ ...activity, steps }).steps;
  await expect(tried(remote(), [[0, parsed]], withholding(remote(), activity), 0)).rejects.toThrow(
    "but not on a student’s sample of 20 rows",
  );
});

test("a goal's key says what to do", async () => {
  const activity = await example("Classification homework");
  const assignment = await marked({ ...activity, steps: activity.steps.filter(({ id }) => id === "k") }, 1);
  expect(await stepsToSolve(exerciseIn(assignment, 0))).toMatch(/k.* to \d+/);
});
