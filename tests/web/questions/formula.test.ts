import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import katex from "katex";
import { describe, expect, test } from "vitest";
import { parseActivity } from "../../../web/activity/activity.ts";
import { Source } from "../../../web/activity/markdown/source.ts";
import { Exercise } from "../../../web/exercise/exercise.ts";
import { judge, kindOf } from "../../../web/questions/any-kind.ts";
import { remote } from "../support.ts";

const { steps } = parseActivity(new Source(readFileSync("tests/web/examples/derivations.md", "utf8")).stored);
const [sigmoid, chain, cost] = steps.map((step, i) => new Exercise(remote(), step, i, { c: 3 }));
const seed = Number(process.env.SEED ?? 1);

function exerciseWith(check) {
  const step = { title: "T", text: "", check: { kind: "formula", ...check } };
  return new Exercise(remote(), parseActivity({ activity: 1, title: "T", steps: [step] }).steps[0], 0, {});
}

const range = { from: -3, to: 3 };
const verdictOn = (exercise, typed) => judge(exercise, { typed });

test.each([
  "1/(1+exp(-z))",
  "np.exp(z) / (1 + np.exp(z))",
  "1 - 1/(1 + math.e ** z)",
  "(1 + e^-z)^-1",
  "[1 + e^{−z}]⁻¹",
  "0.5 + tanh(z/2)/2",
  "１／（１＋ｅｘｐ（－ｚ））",
  "1/(1+Exp(-Z))",
  "e^z/(1+e^z) if z<-1 else pow(1 + exp(-z), -1)",
  "z / (z + z·e^(-z))",
])("the sigmoid may be written %s", async (typed) => expect((await verdictOn(sigmoid, typed)).kind).toBe("right"));

test.each([
  "2*(theta - mean(y)) + 6theta",
  "8θ − (2/n) Σ(yᵢ)",
  "-2 * (y - theta).sum() / len(y) + 6 * theta",
  "6*theta - 2*sum(y[i] - theta)/length(y)",
  "8 * theta - 2 * np.mean(y_i)",
  "8 theta - 2 y.mean()",
  "6θ + 2/n Σ(θ - y_i)",
  "6θ + (2/n) * (Σθ - Σy)",
  "6θ - 2 sum_{i=1}^n (y_i - θ)/n",
  "6θ + (Σᵢ(y - θ - 1)² - Σ(y - θ)² - n) / n",
])("a slope of a sum may be written %s", async (typed) => expect((await verdictOn(cost, typed)).kind).toBe("right"));

test.each([
  [sigmoid, "1/(1+e^z)", 0, "does not happen"],
  [sigmoid, "exp(z/2)^2", 1, "the odds"],
  [sigmoid, "-1/(1+e^-z)", "sign", "the sign"],
  [sigmoid, "2/(1+e^-z)", "other", "constant factor"],
  [sigmoid, "1/(1+2.718^-z)", "other", "very close"],
  [sigmoid, "1/(1+e^-abs(z))", "other", /^At `z`\s=\s−\d, yours gives/],
  [sigmoid, "sqrt(z)^2/z/(1+e^-z)", "other", /^At `z`\s=\s−[\d.]+, yours has no value/],
  [cost, "8 n theta - 2 sum(y)", "other", "n times as large"],
  [cost, "(8 theta - 2 mean(y)) / n", "other", "divided by n"],
  [cost, "8 theta - 2 y", "other", "a number for each row"],
])("a wrong formula is explained: %#", async (exercise, typed, mistake, hint) =>
  expect(await verdictOn(exercise, typed)).toEqual({ kind: "wrong", mistake, hint: expect.stringMatching(hint) }),
);

test.each([
  ["", "empty"],
  ["1/(1+exp(-z)", "not closed"],
  ["1/(1+exp(-z)))", "not opened"],
  ["p = 1/2", "after the equals sign"],
  ["0,5 * z", "with a point"],
  ["1/2z", "divisor ends"],
  ["e^2z", "exponent ends"],
  ["z 2", "Put a sign"],
  ["exp z", "needs brackets"],
  ["exp(z, 2)", "takes 1 argument"],
  ["sum(z - 1)^2", "what is raised"],
  ["Π z / 2", "product ends"],
  ["2Σ", "missing after"],
  ["z +", "missing after “+”"],
  ["\\frac{1}{z}", "not TeX"],
  ["|z|", "abs(x)"],
  ["z € 2", "“€”"],
  ["sigmoid(z)", "You can use “z”"],
  [`${"(".repeat(100)}z${")".repeat(100)}`, "nesting"],
  ["z+".repeat(2000), "characters"],
])("what cannot be read does not count as a try: %#", async (typed, hint) =>
  expect(await verdictOn(sigmoid, typed)).toMatchObject({ kind: "unclear", hint: expect.stringContaining(hint) }),
);

test.each([
  ["(p-y)/(p(1-p))\np - p²\nx(p−y)", { kind: "right" }],
  ["(p-y)/(p(1-p))", { kind: "unclear", share: 1 / 3, hint: "Line 1 is right. Line 2: It is empty." }],
  ["\ne^z/(1+e^z)^2\nxp - xy", { kind: "unclear", share: 1 / 3 }],
  ["(p-y)/(p-p^2)\ne^z/(1+e^z)^2\nxp - xy", { hint: "Lines 1 and 3 are right. Line 2: Write it without z." }],
  ["\n1-p\n", { kind: "wrong", share: 0, mistake: 0 }],
  ["(p-y)/(p-p^2)\np(1-p)\np-y\nx(p-y)", { kind: "wrong", share: 2 / 3, mistake: 1 }],
  ["-y/p\np(1-p)\nx(p-y)", { kind: "wrong", hint: expect.stringMatching(/`y`\s=\s0/) }],
])("each line of a derivation is judged: %j", async (typed, verdict) =>
  expect(await verdictOn(chain, typed)).toMatchObject(verdict),
);

test("very small and very large values are told apart, and rounding at 0 is not", async () => {
  for (const [answer, typed, kind] of [
    ["1e-20 * x", "0", "wrong"],
    ["1e-20 * x", "x / 1e20", "right"],
    ["1e9 * x", "1e9 * x + 1", "wrong"],
    ["0", "(x + 1)^2 - x^2 - 2x - 1", "right"],
    ["0", "x / 1000000", "wrong"],
    ["max(0, x)", "(x + sqrt(x^2)) / 2", "right"],
  ])
    expect((await verdictOn(exerciseWith({ variables: { x: range }, answer }), typed)).kind, typed).toBe(kind);
});

test.each([
  [{ answer: "x + w" }, "“check.answer”: There is no “w”"],
  [{ answer: "log(x - 5)" }, "“check.answer”: It has no value"],
  [{ answer: "e^x", forbid: ["exp"] }, "“check.answer”: Write it without exp or e"],
  [{ answer: "x", forbid: ["ln"] }, "“check.forbid.0”"],
  [{ answer: "2 * x", hints: [{ given: "x + x", text: "" }] }, "“check.hints.0.given”: It has the same value"],
  [{ answer: "x", leadUp: [{ answer: "x", hints: [{ given: "(", text: "" }] }] }, "“check.leadUp.0.hints.0.given”"],
  [{ answer: "x", variables: { p: "2 * x", x: range } }, "“check.variables.p”"],
])("an author's fault is named: %j", async (fields, message) => {
  const exercise = exerciseWith({ variables: { x: range }, ...fields });
  await expect(kindOf(exercise.step.check).judging.tryOut(exercise.step.check, exercise)).rejects.toThrow(message);
});

describe("on random formulas", () => {
  // Each has its R spelling, its Python spelling, and its value.
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 4, depthSize: "large" }, tie("leaf"), tie("pair"), tie("pair"), tie("call")),
    leaf: fc.constantFrom(
      ["a", "a", (a) => a],
      ["b_hat", "bhat", (_, b) => b],
      ["2", "2.0", () => 2],
      ["0.5", "5e-1", () => 0.5],
    ),
    pair: fc
      .tuple(
        tie("tree"),
        tie("tree"),
        fc.constantFrom(
          ["(# + #)", "(# + #)", (x, y) => x + y],
          ["(# - #)", "(# + -#)", (x, y) => x - y],
          ["(# * #)", "((#)(#))", (x, y) => x * y],
          ["(# / (1 + #^2))", "(# * (1 + # ** 2) ** -1)", (x, y) => x / (1 + y ** 2)],
          ["pmax(#, #)", "np.maximum(#, #)", Math.max],
        ),
      )
      .map(([x, y, how]) => [
        ...[0, 1].map((i) => how[i].replace("#", x[i]).replace("#", y[i])),
        (a, b) => how[2](x[2](a, b), y[2](a, b)),
      ]),
    call: fc
      .tuple(tie("tree"), fc.constantFrom(["abs", "math.fabs", Math.abs], ["sin", "np.sin", Math.sin]))
      .map(([x, how]) => [...[0, 1].map((i) => `${how[i]}(${x[i]})`), (a, b) => how[2](x[2](a, b))]),
  }));
  const short = tree.filter(([r, python]) => r.length + python.length < 400);
  const asked = (answer) => exerciseWith({ variables: { a: range, b_hat: range }, answer });

  test("two spellings are one formula, and both can be typeset", () =>
    fc.assert(
      fc.asyncProperty(short, async ([r, python]) => {
        expect((await verdictOn(asked(`${r} + a / 7`), `a / 7 + ${python}`)).kind).toBe("right");
        for (const typed of [r, python]) katex.renderToString((await remote().typeset(typed, ["a", "b_hat"])).tex);
      }),
      { seed, numRuns: 100 },
    ));

  test("what is said of a wrong one is true", () =>
    fc.assert(
      fc.asyncProperty(short, short, async ([answer, , truth], [, typed, own]) => {
        const { kind, hint } = await verdictOn(asked(answer), typed);
        if (kind === "right") return Math.abs(own(0.37, -1.21) - truth(0.37, -1.21)) < 1e-7;
        const said = /`a`\s=\s(\S+) and `b_hat`\s=\s(\S+), yours gives (.+), and the right value is (.+)\.$/.exec(hint);
        const [a, b, given, wanted] = said.slice(1).map((text) => Number(text.replace("−", "-").replaceAll(",", "")));
        expect(given).not.toBe(wanted);
        expect(Math.abs(given - own(a, b))).toBeLessThanOrEqual(1e-3 * Math.abs(given) + 1e-12);
        expect(Math.abs(wanted - truth(a, b))).toBeLessThanOrEqual(1e-3 * Math.abs(wanted) + 1e-12);
      }),
      { seed, numRuns: 100 },
    ));
});
