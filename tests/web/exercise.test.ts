import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseActivity } from "../../web/activity/activity.ts";
import { drawVariant } from "../../web/activity/variants.ts";
import { filled, Markup } from "../../web/exercise/markup.ts";
import { agrees, meaningsOf } from "../../web/exercise/typed.ts";
import { Attempt } from "../../web/lesson/attempt.ts";
import { Progress } from "../../web/lesson/progress.ts";
import { summaryOf } from "../../web/lesson/summary.ts";
import { judge } from "../../web/questions/any-kind.ts";
import { remote } from "./support.ts";

const accepts = (typed, truth) => meaningsOf(typed).some((meaning) => agrees(meaning, truth));
const activityOf = (step) =>
  parseActivity({ activity: 1, title: "Trial", steps: [{ title: "One", text: "", ...step }] });
const posed = (step, seed = 1) => drawVariant(remote(), activityOf(step).steps[0], 0, seed);

const odds = {
  scene: { lab: "odds-ratio" },
  check: {
    kind: "number",
    answer: "compared_odds",
    hint: "General.",
    hints: [{ given: "compared_risk", text: "Risk." }],
  },
};

describe("a typed answer", () => {
  test.each([
    "0,42",
    "0.42",
    "32/77",
    ".42",
    "0,416",
    " = 0.4156 ",
    "32 / 77",
    "32:77",
    "42 %",
    "41,6%",
    "4.2e-1",
    "4.2 × 10⁻¹",
    "4,2*10^-1",
    "3,2/7,7",
    "+0.42",
  ])("%s is 32/77", (typed) => expect(accepts(typed, 32 / 77)).toBe(true));

  test.each(["0.4", "0.41", "0.43", "42", "-0.42", "77/32", "4,2", "0.421"])("%s is not", (typed) =>
    expect(accepts(typed, 32 / 77)).toBe(false),
  );

  test.each([
    ["−1,47", -1.471],
    ["1,234", 1.234],
    ["1,234", 1234],
    ["9 386", 9385.9],
    ["9.385,9", 9385.9],
    ["9,385.9", 9385.9],
    ["24.8 mpg", 24.8],
    ["12.0", 12],
    ["0", 1e-16],
    ["-3/-4", 0.75],
  ])("%s is %d", (typed, truth) => expect(accepts(typed, truth)).toBe(true));

  test.each([
    ["104", 105],
    ["11.9", 12],
    ["0,123", 123],
    ["1.234", 1234],
  ])("%s is not %d", (typed, truth) => expect(accepts(typed, truth)).toBe(false));

  test.each(["", "abc", ".", "1/0", "1/2/3", "1 1/2", "1.2.3", "1e999", "0x10", "--1", "e5", "1 2"])(
    "“%s” is no number",
    (typed) => expect(meaningsOf(typed)).toEqual([]),
  );

  test("is accepted when rounded to two digits or more, and not when a tenth out", async () => {
    const size = fc
      .double({ min: 1e-6, max: 1e6, noNaN: true })
      .filter((value) => Math.abs(value - Math.round(value)) > 1e-3);
    await fc.assert(
      fc.property(size, fc.constantFrom(1, -1), fc.integer({ min: 2, max: 8 }), (value, sign, digits) => {
        expect(accepts((sign * value).toPrecision(digits).replace(".", ","), sign * value)).toBe(true);
        expect(accepts((1.1 * sign * value).toPrecision(digits + 2), sign * value)).toBe(false);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test.each([
    ["32/109", "wrong", "Risk."],
    ["0,29", "wrong", "Risk."],
    ["-0.416", "wrong", /sign/],
    ["0.425", "wrong", /close/],
    ["7", "wrong", "General."],
    ["0.4", "unclear", /digit/],
    ["about a half", "unclear", /Type one number/],
  ])("%s gets the hint that fits it", async (typed, kind, hint) =>
    expect(await judge(await posed(odds), { typed })).toMatchObject({ kind, hint: expect.stringMatching(hint) }),
  );
});

describe("a goal", () => {
  const step = {
    scene: { lab: "gradient-descent", options: { rate: 0.01 } },
    check: {
      kind: "goal",
      reach: "now.converged & now.steps <= 20",
      keep: ["start"],
      reveal: { options: { rate: 1 } },
    },
  };

  test.each([
    [{ options: { pace: "good", rate: 0.8, view: "surface" } }, "right", ""],
    [{ options: { rate: 3 } }, "wrong", ""],
    [{ options: { rate: 1, start: [23, -6] } }, "unclear", "“Start”"],
    [{ options: { rate: 1, x: "weight" } }, "unclear", "“Feature x”"],
    [{ options: { rate: 1 }, data: { name: "iris" } }, "unclear", "the data"],
    [{ options: { rate: 1 }, edits: { cells: {}, added: 0, removed: [3] } }, "unclear", "the points"],
  ])("%j is %s", async (changes, kind, hint) => {
    const exercise = await posed(step);
    const verdict = await judge(exercise, { scene: { ...(await exercise.scene()), ...changes } });
    expect(verdict).toMatchObject({ kind, hint: expect.stringContaining(hint) });
    if (kind !== "unclear") return;
    const mended = verdict.undo({ ...(await exercise.scene()), ...changes });
    expect(await judge(exercise, { scene: mended })).toMatchObject({ kind: hint === "the data" ? "wrong" : "right" });
  });

  test("lets the student move points if the solution does", async () => {
    const moved = (y) => ({ cells: { 3: { y } }, added: 0, removed: [] });
    const exercise = await posed({
      scene: { lab: "least-squares", data: { name: "four-points" } },
      check: { kind: "goal", reach: "now.best_slope < 0", reveal: { edits: moved(-5) } },
    });
    expect(await judge(exercise, { scene: { ...(await exercise.scene()), edits: moved(-9) } })).toMatchObject({
      kind: "right",
    });
  });
});

test("numbers are written to suit prose and TeX, and dollars that are not TeX stay", async () => {
  const values = { a: -0.000161234, b: 12345.678, c: 0.4156 };
  const write = (text) => filled(text, async (formula) => values[formula.trim()]);
  expect(await write("{{a}} and $x = {{a}}$")).toBe("−1.612 × 10⁻⁴ and $x = {-1.612{\\times}10^{-4}}$");
  expect(await write("$5, {{b}} or $6; $$\\frac{{{b}}}{{{a : ()}}}$$")).toBe(
    "$5, 12,346 or $6; $$\\frac{{12{,}346}}{{(-1.612{\\times}10^{-4})}}$$",
  );
  expect(await write("{{c : 2}}, {{c : %}}, \\$ {{c}}")).toBe("0.42, 41.6\u00a0%, \\$ 0.4156");
});

test.each([
  ["\\(x_i^2\\) and \\[a\\]", ["x_i^2", "a"]],
  ["$$\na\n- b\n\n= c\n$$", ["\na\n- b\n\n= c\n"]],
  ["\\begin{align*}a &= b\\end{align*}", ["\\begin{aligned}a &= b\\end{aligned}"]],
  ["| $|x|$ | *$y^*$ star* |\n|-|-|", ["|x|", "y^*"]],
  ["$ x^2 $, not `$y$`", ["x^2"]],
  ["Price ($) against size ($), $5 to $6, \\$a\\$", []],
])("the TeX in %j is found before Markdown can take it apart", (text, formulas) =>
  expect(new Markup(text).formulas.map(({ tex }) => tex)).toEqual(formulas),
);

test("double braces in code, or around a TeX command, are not a number", async () => {
  const text = "`{{x}}` and $\\hat{{\\theta}}$";
  expect(await filled(text, () => expect.fail())).toBe(text);
});

test("a seed draws the same numbers every time, and every value of a range can come up", async () => {
  const step = { scene: { lab: "knn" }, draw: { share: { from: 0.1, to: 0.3, by: 0.1 } } };
  const drawn = (seed) => posed(step, seed).then((exercise) => exercise.value("share"));
  const values = await Promise.all(Array.from({ length: 40 }, (_, seed) => drawn(seed)));
  expect(new Set(values)).toEqual(new Set([0.1, 0.2, 0.3]));
  expect(await drawn(7)).toBe(values[7]);
});

test("another one is never the one just done, or the one before", async () => {
  const step = { ...odds, draw: { a: { from: 1, to: 4 } }, require: "a != 2" };
  let attempt = await Attempt.at(remote(), new Progress(activityOf(step), { record: undefined }), 0);
  const drawn = [];
  for (; drawn.length < 3; attempt = await attempt.another(remote())) drawn.push(attempt.exercise.drawn.a);
  expect(drawn.sort()).toEqual([1, 3, 4]);
});

test("a wrong number gets a hint, a second gets the solution, and both go on the record", async () => {
  const progress = new Progress(activityOf(odds), { record: undefined });
  const attempt = await Attempt.at(remote(), progress, 0);
  for (const [typed, finished] of [
    ["what?", false],
    ["0.29", false],
    ["5", true],
  ]) {
    attempt.answer.typed = typed;
    await attempt.check();
    expect(attempt.finished).toBe(finished);
  }
  expect(summaryOf([progress], new Date(2027, 0, 2))).toBe(
    "Chalkline practice record, 2 January 2027\n\nTrial: 0 of 1 exercise right\n  1. One: 2 wrong answers, solution seen\n",
  );
});
