// Weights, counts, gaps, learned terms and selection, by what must hold on any table.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { takeRows } from "../../web/data/table.ts";
import { learners } from "../../web/learners/all.ts";
import { kindsOf } from "./learners.ts";
import { engine, estimates, remote, tableOf } from "./support.ts";

const holds = (numRuns, ...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: Number(process.env.SEED ?? 1), numRuns });
const seeds = fc.nat(1e6);
const closeTo = (values, digits = 7) => [...values].map((value) => expect.closeTo(value, digits));
const refusal = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

async function sample(seed, n = 80) {
  const [a, b, c, d, e, noise] = await Promise.all(
    [0, 1, 2, 3, 4, 5].map(async (j) => [...(await remote().noiseColumn(n, 7 * seed + j))]),
  );
  const y = a.map((value, i) => value + b[i] / 3 + 1.5 * noise[i]);
  const g = a.map((_, i) => "pqr"[(i + Math.floor(i / 7)) % 3]);
  const three = y.map((value) => (value < -0.7 ? "A" : value < 0.7 ? "B" : "C"));
  return {
    a,
    b,
    c: c.map((value, i) => value + a[i]),
    d,
    e,
    g,
    y,
    two: y.map((value) => (value > 0 ? "yes" : "no")),
    three,
  };
}

test.each([
  { model: "linear", formula: "y ~ a + g" },
  { model: "linear", formula: "y ~ a + g", solver: "descent", standardize: false, steps: 30 },
  { model: "logistic", formula: "two ~ a + g" },
  { model: "logistic", formula: "three ~ a + b" },
  { model: "logistic", formula: "three ~ a + b", multiclass: "one-vs-one" },
  { model: "logistic", formula: "three ~ a + b", multiclass: "softmax" },
])("a row of weight w is w rows, and one of weight 0 is none: %j", (spec) =>
  holds(10, seeds, async (seed) => {
    const columns = await sample(seed);
    const w = columns.a.map((_, i) => (i * seed + i) % 4 || (i % 5 ? 1 : 0));
    const table = tableOf({ ...columns, w });
    const copied = takeRows(
      table,
      w.flatMap((count, row) => Array(count).fill(row)),
    );
    const [weighted, plain] = [engine.fit(table, { ...spec, weights: "w" }), engine.fit(copied, spec)];
    fc.pre(plain.status !== "separated");
    const all = (fit) => [fit, ...fit.parts].flatMap(estimates);
    expect(all(weighted)).toEqual(closeTo(all(plain)));
    for (const key of ["mse", "r2", "accuracy", "deviance", "nullDeviance"])
      expect(weighted.metrics[key] ?? 0).toBeCloseTo(plain.metrics[key] ?? 0, 7);
    expect(engine.score(weighted, table).error).toBeCloseTo(engine.score(plain, copied).error, 9);
  }),
);

test("a table of counts is scored by its cases, and its separation is found", () => {
  const table = tableOf({ dose: [1, 2, 3, 4], dead: [1, 4, 9, 0], alive: [9, 6, 1, 0] });
  const spec = { model: "logistic", formula: "cbind(dead, alive) ~ dose" };
  const fit = engine.fit(table, spec);
  expect([fit.classes, fit.n, fit.metrics.accuracy]).toEqual([["alive", "dead"], 3, expect.closeTo(24 / 30, 12)]);
  expect(engine.score(fit, table).confusion.map((column) => [...column])).toEqual([closeTo([15, 5]), closeTo([1, 9])]);
  expect(engine.crossValidate(table, spec).foldErrors).toHaveLength(3);
  expect(engine.fit(tableOf({ dose: [1, 2, 3], dead: [0, 4, 9], alive: [9, 6, 0] }), spec).status).toBe("separated");
});

const learning = "scale(a) + cut(b, 3) + I(c > median(c)) + I(d - mean(d)) + poly(e, 2) + g";

test.each(Object.keys(learners))("nothing that %s learns comes from a held-out row", (model) =>
  holds(8, seeds, async (seed) => {
    const columns = await sample(seed);
    const target = kindsOf(model)[0] === "numbers" ? "y" : "two";
    // A bin that one class lacks has no spread there.
    const terms = model === "qda" ? "scale(a) + I(d - mean(d)) + poly(e, 2)" : learning;
    const spec = { model, formula: `${target} ~ ${terms}`, missing: "fill" };
    const gappy = {
      ...columns,
      a: columns.a.map((value, i) => (i % 6 ? value : Number.NaN)),
      g: columns.g.map((label, i) => (i % 5 ? label : null)),
    };
    const table = tableOf(gappy);
    const folds = await remote().assignFolds(table, `${target} ~ 1`, 4, 1);
    const rows = (isHeld) => [...folds.keys()].filter((row) => (folds[row] === 0) === isHeld);
    const fit = engine.fit(takeRows(table, rows(false)), spec);
    // However wild the held-out rows are, they meet the fit that never saw them.
    const wild = (values) => values.map((value, row) => (folds[row] === 0 ? 3 + 40 * value : value));
    const changed = tableOf({ ...gappy, ...Object.fromEntries([..."abcde"].map((name) => [name, wild(gappy[name])])) });
    for (const each of [table, changed])
      expect(engine.crossValidate(each, spec, { folds: 4 }).foldErrors[0]).toBe(
        engine.score(fit, takeRows(each, rows(true))).error,
      );
    // Nor does one new row's prediction depend on the others.
    const first = ({ values, probabilities, margins }) => (values ?? probabilities ?? margins)[0];
    const [held] = rows(true);
    expect(first(engine.predict(fit, takeRows(changed, [held])))).toBeCloseTo(
      first(engine.predict(fit, takeRows(changed, rows(true)))),
      7,
    );
  }),
);

test("a gap is filled with the training median or commonest label, and a missing target is not", () => {
  const table = tableOf({
    x: [1, 2, 9, Number.NaN, 4, 500],
    g: ["p", "q", "q", "p", "q", null],
    y: [1, 3, 2, 5, 4, Number.NaN],
  });
  const fit = engine.fit(table, { model: "linear", formula: "y ~ x + g", missing: "fill" });
  expect([fit.n, fit.dropped]).toEqual([5, 1]);
  expect(engine.predict(fit, tableOf({ x: [Number.NaN], g: [null] }))).toEqual(
    engine.predict(fit, tableOf({ x: [3], g: ["q"] })),
  );
});

test.each([
  ["linear", "y", "aic"],
  ["linear", "y", "bic"],
  ["logistic", "two", "bic"],
])("the best subset for %s on %s by %s is the best of all", (model, target, by) =>
  holds(6, seeds, async (seed) => {
    const table = tableOf(await sample(seed));
    const terms = ["a", "b", "c", "d", "e", "g", "a:g"];
    const subsets = Array.from({ length: 128 }, (_, bits) => terms.filter((_, j) => bits & (1 << j))).filter(
      (subset) => !subset.includes("a:g") || (subset.includes("a") && subset.includes("g")),
    );
    const values = subsets.map(
      (subset) => engine.fit(table, { model, formula: `${target} ~ ${subset.join(" + ") || 1}` }).metrics[by],
    );
    const { terms: kept, steps } = engine.select(
      table,
      { model, formula: `${target} ~ ${terms.join(" + ")}` },
      { method: "best", by },
    );
    expect(kept).toEqual(subsets[values.indexOf(Math.min(...values))]);
    for (const { terms: step } of steps) {
      const alike = subsets.flatMap((subset, i) => (subset.length === step.length ? values[i] : []));
      expect(values[subsets.findIndex((subset) => `${subset}` === `${step}`)]).toBe(Math.min(...alike));
    }
  }),
);

test("on pure noise, selection looks better than guessing, and its nested error does not", {
  timeout: 60_000,
}, async () => {
  let [hoped, nested, guessed] = [0, 0, 0];
  for (let seed = 0; seed < 6; seed++) {
    const columns = await Promise.all(
      Array.from({ length: 16 }, async (_, j) => ({
        name: j ? `x${j}` : "y",
        values: await remote().noiseColumn(40, 100 * seed + j),
      })),
    );
    const found = engine.select({ columns }, { model: "linear", formula: "y ~ ." }, { by: "cv", folds: 5 });
    hoped += found.steps[found.chosen].value;
    nested += found.nested.error;
    guessed += found.steps[0].value;
  }
  expect(hoped).toBeLessThan(0.9 * guessed);
  expect(nested).toBeGreaterThan(guessed);
});

test.each(Object.keys(learners))("%s can select by cross-validation", async (model) => {
  const { a, b, d } = await sample(1, 120);
  const y =
    kindsOf(model)[0] === "numbers"
      ? a.map((value, i) => value + b[i] / 20)
      : a.map((value, i) => `${value + b[i] / 4 > 0}`);
  expect(engine.select(tableOf({ d, a, y }), { model, formula: "y ~ ." }, { by: "cv", folds: 4 }).terms).toContain("a");
});

test("what cannot be done is refused by its cause", async () => {
  const table = tableOf(await sample(1));
  const fit = (formula, more) => () => engine.fit(table, { model: "linear", formula, ...more });
  const line = { model: "linear", formula: "y ~ a" };
  const cases = [
    [fit("y ~ a", { weights: "b" }), "option", "“b” is negative in row"],
    [fit("y ~ a", { weights: "bb" }), "unknown-column", "“bb”"],
    [fit("y ~ a", { missing: "guess" }), "option", "“missing”"],
    [fit("y ~ a + offset(b)", { model: "tree" }), "formula", "offset()"],
    [fit("cbind(abs(a), abs(b)) ~ c"), "not-numeric", "logistic"],
    [fit("y ~ cut(a, c(0, 1))"), "not-finite", "must cover every value"],
    [fit('y ~ factor(g, levels = c("p", "q"))'), "not-finite", "must list every value"],
    [fit('y ~ cut(a, 3, labels = c("low"))'), "formula", "needs 3 labels"],
    [fit("y ~ max(a, 0)"), "formula", "pmax"],
    [fit("y ~ round(a, b)"), "formula", "single number"],
    [
      () => engine.predict(fit("y ~ a", { ridge: 1 })(), table, { interval: "confidence" }),
      "option",
      "standard errors",
    ],
    [
      () => engine.predict(fit("two ~ a", { model: "logistic" })(), table, { interval: "prediction" }),
      "option",
      "confidence",
    ],
    [() => engine.diagnose(table, { ...line, model: "knn" }), "option", "linear model"],
    [() => engine.anova(table, [line, { ...line, formula: "b ~ a" }]), "option", "target"],
    [() => engine.select(table, { ...line, model: "tree" }), "option", "cross-validation"],
    [
      () => engine.select(table, { model: "logistic", formula: "two ~ (a + b + c + d + e)^2" }, { method: "best" }),
      "limit",
      "limit is 10",
    ],
  ];
  for (const [call, code, words] of cases) expect(call).toThrow(refusal(code, words));
});

test("a column that names the rows is never selected, and cannot start a search", async () => {
  const { a, b, y } = await sample(1, 40);
  const table = tableOf({ name: a.map((_, i) => `row ${i}`), a, b, y });
  const select = (method) => engine.select(table, { model: "linear", formula: "y ~ ." }, { method });
  expect(select("forward").terms).toContain("a");
  for (const method of ["backward", "best"])
    expect(() => select(method)).toThrow(refusal("too-few-rows", "names the rows"));
});
