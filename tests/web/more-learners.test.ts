// What must hold of the lasso, the discriminants, the SVM, forests and boosting, on any data.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { engine, estimates, remote, tableOf } from "./support.ts";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: Number(process.env.SEED ?? 1), numRuns: 40 });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const sd = (values) => Math.sqrt(sum(values.map((value) => (value - mean(values)) ** 2)) / (values.length - 1));
const closeTo = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));

/** Features with ties, a near-copy and a category; a number, two classes and three. */
const samples = fc
  .record({
    size: fc.integer({ min: 30, max: 150 }),
    seed: fc.nat(1e6),
    grain: fc.constantFrom(4, 1000),
    gap: fc.constantFrom(1, 1e-3),
  })
  .map(({ grain, gap, ...sample }) => {
    const [first, second, three] = engine
      .generate("three-blobs", { ...sample, noise: 1 })
      .columns.map(({ values }) => [...values]);
    const [a, b] = [first, second].map((values) => values.map((value) => Math.round(value * grain) / grain));
    return {
      ...{ a, b, three },
      c: a.map((value, i) => 100 * (value + gap * Math.sin(i * i))),
      g: a.map((_, i) => "pqrs"[Math.floor(i / 3) % 4]),
      y: a.map((value, i) => Math.sin(value) + b[i] / 2 + ((i * 7) % 5) / 5),
      two: three.map((label) => (label === "A" ? "no" : "yes")),
    };
  });

const glms = fc.constantFrom(
  { model: "linear", formula: "y ~ a + b + c" },
  { model: "logistic", formula: "two ~ a + b + c" },
);

test("at the lasso's solution, the slope of the loss balances the penalty, or is too weak to leave 0", () =>
  holds(samples, glms, fc.constantFrom(1e-4, 0.01, 0.1, 5), fc.constantFrom(0, 0.3), (sample, spec, lasso, ridge) => {
    const fit = engine.fit(tableOf(sample), { ...spec, lasso, ridge });
    const residuals = [...fit.cases.observed].map((value, i) => value - fit.cases.fitted[i]);
    expect([fit.status, mean(residuals)]).toEqual(["ok", expect.closeTo(0, 8)]);
    for (const [j, x] of [sample.a, sample.b, sample.c].entries()) {
      const theta = estimates(fit)[j + 1] * sd(x);
      const pull = mean(x.map((value, i) => (value - mean(x)) * residuals[i])) / sd(x) - ridge * theta;
      if (theta === 0) expect(Math.abs(pull)).toBeLessThan(lasso + 1e-8);
      else expect(pull).toBeCloseTo(lasso * Math.sign(theta), 8);
    }
  }));

test("a path starts at the least λ that empties the model, is the fit at each λ, and tends to least squares", () =>
  holds(samples, glms, (sample, spec) => {
    const table = tableOf(sample);
    const { lambda, coefficients, kept } = engine.path(table, spec, { count: 12 });
    expect([lambda.length, kept[0]]).toEqual([12, 0]);
    expect(engine.path(table, spec, { lambda: [0.999 * lambda[0]] }).kept[0]).toBeGreaterThan(0);
    for (const i of [0, 4, 11])
      expect([...coefficients[i]]).toEqual(closeTo(estimates(engine.fit(table, { ...spec, lasso: lambda[i] })), 4));
    const plain = { model: "linear", formula: "y ~ a + b" };
    expect(estimates(engine.fit(table, { ...plain, lasso: 0 }))).toEqual(estimates(engine.fit(table, plain)));
    expect(estimates(engine.fit(table, { ...plain, lasso: 1e-12 }))).toEqual(
      closeTo(estimates(engine.fit(table, plain)), 9),
    );
  }));

test("with two columns that are nearly the same, a logistic path and a fit agree to eight digits", () => {
  const agree = fc.property(samples, glms, (sample) => {
    const [table, spec] = [tableOf(sample), { model: "logistic", formula: "two ~ a + b + c" }];
    const { lambda, coefficients } = engine.path(table, spec, { count: 12 });
    for (const [j, fitted] of estimates(engine.fit(table, { ...spec, lasso: lambda[11] })).entries())
      expect(Math.abs(coefficients[11][j] - fitted)).toBeLessThan(1e-8 * (1 + Math.abs(fitted)));
  });
  fc.assert(agree, { seed: 12, numRuns: 40 });
});

test("a path's cross-validated error is that of each fit", async () => {
  const [table, spec] = [engine.generate("hill"), { model: "linear", formula: "y ~ poly(x1, 3) * x2" }];
  const { lambda, errors, standardErrors, best, simplest } = await remote().crossValidatePath(
    table,
    spec,
    { count: 20 },
    10,
    1,
  );
  for (const i of [0, 7, 19])
    expect(engine.crossValidate(table, { ...spec, lasso: lambda[i] })).toMatchObject({
      error: expect.closeTo(errors[i], 8),
      standardError: expect.closeTo(standardErrors[i], 8),
    });
  expect([errors[best], simplest]).toEqual([
    Math.min(...errors),
    errors.findIndex((error) => error <= errors[best] + standardErrors[best]),
  ]);
});

function expectOptimal(table, spec, slack) {
  const fit = engine.fit(table, spec);
  const { margins } = engine.predict(fit, table);
  const { support, alphas } = fit.svm;
  const own = new Map(Array.from(support, (row, i) => [row, alphas[i]]));
  const sides = Array.from(fit.cases.observed, (code) => 2 * code - 1);
  expect([fit.status, sum([...own].map(([row, alpha]) => sides[row] * alpha))]).toEqual(["ok", expect.closeTo(0, 8)]);
  const faults = sides.filter((side, row) => {
    const [alpha, clear] = [own.get(row) ?? 0, side * margins[row] - 1];
    return alpha > spec.cost || (alpha < spec.cost && clear < -slack) || (alpha > 0 && clear > slack);
  });
  expect(faults).toEqual([]);
}

test("an SVM's rows are outside the margin, on it, or at their cost", () =>
  holds(
    samples,
    fc.constantFrom("radial", "linear", "polynomial"),
    fc.constantFrom(0.01, 1, 30),
    (sample, kernel, cost) =>
      expectOptimal(tableOf(sample), { model: "svm", formula: "two ~ a + b + g", kernel, cost }, 1e-6),
  ));

test("the same holds where the kernel's columns do not all fit in memory", () =>
  expectOptimal(
    engine.generate("moons", { size: 9000, noise: 1 }),
    { model: "svm", formula: "class ~ .", cost: 1 },
    1e-3,
  ));

test("a search that cannot settle says so", () => {
  const fit = engine.fit(engine.generate("xor", { size: 300, noise: 1 }), {
    model: "svm",
    formula: "class ~ .",
    kernel: "polynomial",
    degree: 9,
    gamma: 5,
    cost: 1e9,
  });
  expect([fit.status, fit.notes]).toEqual(["step-limit", [expect.stringContaining("Lower the cost")]]);
});

const targets = fc.constantFrom("y", "two", "three");

test("a forest of one tree, on all the rows and features, is the tree", () =>
  holds(
    samples,
    samples,
    targets,
    fc.constantFrom({}, { maxDepth: 2 }, { minLeaf: 5, criterion: "entropy" }, { alpha: 0.02 }, { maxSplits: 3 }),
    (sample, other, target, options) => {
      const spec = { formula: `${target} ~ a + b + g`, ...options };
      const [tree, forest] = [{ model: "tree" }, { model: "forest", trees: 1, features: 3, bootstrap: false }].map(
        (each) => engine.predict(engine.fit(tableOf(sample), { ...spec, ...each }), tableOf(other)),
      );
      expect(forest.labels).toEqual(tree.labels);
      expect([...(forest.values ?? forest.probabilities)]).toEqual(closeTo(tree.values ?? tree.probabilities, 12));
    },
  ));

test("the out-of-bag error is that of trees grown on each sample, and the first trees of a forest are the smaller forest", async () => {
  const table = engine.generate("hill", { size: 50 });
  const spec = { formula: "y ~ x1", maxDepth: 3 };
  const fit = engine.fit(table, { ...spec, model: "forest", trees: 7, seed: 5 });
  const answers = Array.from({ length: 50 }, () => []);
  for (const seed of fit.forest.seeds) {
    const drawn = await remote().bootstrapRows(50, seed);
    const sample = {
      columns: table.columns.map(({ name, values }) => ({
        name,
        values: Float64Array.from(drawn, (row) => values[row]),
      })),
    };
    const { values } = engine.predict(engine.fit(sample, { ...spec, model: "tree" }), table);
    for (const [row, value] of values.entries()) if (!drawn.includes(row)) answers[row].push(value);
  }
  expect(fit.metrics.oobError).toBeCloseTo(
    mean(answers.flatMap((own, row) => (own.length > 0 ? (mean(own) - fit.cases.observed[row]) ** 2 : []))),
    12,
  );
  expect(engine.fit(table, { ...spec, model: "forest", trees: 4, seed: 5 }).metrics.oobError).toBe(
    fit.forest.oobErrors[3],
  );
});

test("a split that draws a feature which is used up draws another", () => {
  const x = Array.from({ length: 40 }, (_, i) => i);
  const table = tableOf({ g: x.map((i) => "pq"[i % 2]), x, y: x.map(Math.sin) });
  const { metrics } = engine.fit(table, { model: "forest", formula: "y ~ g + x", features: 1, bootstrap: false });
  expect(metrics.mse).toBeCloseTo(0, 20);
});

test("a seed's forest is frozen, so that everyone has the same one", () => {
  const errors = [1, 2].map((seed) =>
    engine.fit(engine.generate("hill"), { model: "forest", formula: "y ~ .", seed }).metrics.oobError.toPrecision(12),
  );
  expect(errors).toMatchInlineSnapshot(`
    [
      "0.517446057308",
      "0.467968803157",
    ]
  `);
});

test("what a forest or boosting says of its training rows is what it predicts for them", () =>
  holds(
    samples,
    targets,
    fc.constantFrom({ model: "forest" }, { model: "boosting" }, { model: "boosting", bins: 8 }),
    (sample, target, spec) => {
      const fit = engine.fit(tableOf(sample), { ...spec, trees: 9, formula: `${target} ~ a + b + c + g` });
      const { values, labels } = engine.predict(fit, tableOf(sample));
      if (values) expect([...fit.cases.fitted]).toEqual(closeTo(values, 12));
      else
        expect([...fit.cases.mistakes]).toEqual(
          [...labels.keys()].filter((row) => labels[row] !== sample[target][row]),
        );
    },
  ));

test("boosting's training loss never rises", () =>
  holds(
    samples,
    targets,
    fc.constantFrom(0.1, 1),
    fc.constantFrom(1, 4),
    fc.constantFrom({}, { bins: 5 }, { method: "adaboost" }),
    (sample, target, rate, maxDepth, how) => {
      const { losses } = engine.fit(tableOf(sample), {
        model: "boosting",
        formula: `${how.method ? "two" : target} ~ a + b + g`,
        trees: 60,
        rate,
        maxDepth,
        ...how,
      }).boosting;
      expect([...losses].filter((loss, i) => i > 0 && !(loss <= losses[i - 1] + 1e-13 * losses[0]))).toEqual([]);
      expect(losses.at(-1)).toBeLessThan(losses[0]);
    },
  ));

test("with a bin for every value, boosting is exact", () => {
  const [a, b, y] = engine.generate("hill", { size: 3001 }).columns.map(({ values }) => [...values]);
  const table = tableOf({
    a: a.map((value) => Math.round(20 * value)),
    b: b.map((value) => Math.round(50 * value)),
    g: a.map((value) => "pqrst"[Math.abs(Math.round(value * 1000)) % 5]),
    y,
  });
  const [exact, binned] = [{}, { bins: 256 }].map((how) =>
    engine.fit(table, { model: "boosting", formula: "y ~ .", trees: 20, maxDepth: 4, minLeaf: 5, ...how }),
  );
  expect([...binned.cases.fitted]).toEqual(closeTo(exact.cases.fitted, 10));
  expect([...binned.boosting.importance]).toEqual(closeTo(exact.boosting.importance, 10));
});

test("the error after each round is that of boosting for so many rounds", async () => {
  for (const [table, formula] of [
    [engine.generate("wave"), "y ~ x"],
    [engine.generate("moons", { noise: 1 }), "class ~ ."],
  ]) {
    const { validated } = await remote().crossValidateRounds(table, { model: "boosting", formula, trees: 9 }, 5, 1);
    for (const trees of [0, 4, 9])
      expect(validated[trees]).toBeCloseTo(
        engine.crossValidate(table, { model: "boosting", formula, trees }, { folds: 5 }).error,
        12,
      );
  }
});

test("a singular covariance is regularised, with a note that says which class and column", () => {
  const data = { a: [1, 2, 4, 3, 5, 7, 6, 9], b: [2, 1, 5, 3, 4, 4, 4, 4], y: [..."ppppqqqq"] };
  const fit = (model, changes) => engine.fit(tableOf({ ...data, ...changes }), { model, formula: "y ~ a + b" });
  expect(fit("qda").notes).toEqual([expect.stringContaining("“b” does not vary where “y” is “q”")]);
  expect(fit("qda", { b: [2, 1, 5, 3, 10, 14, 12, 18] }).notes[0]).toContain(
    "“b” can be worked out from the earlier features where “y” is “q”",
  );
  expect(() => fit("qda", { y: [..."pppppppq"] })).toThrow("where “y” is “q” needs 2 rows or more");
  const apart = fit("lda", { b: [1, 1, 1, 1, 2, 2, 2, 2] });
  expect(apart.notes[0]).toContain("“b” does not vary within the classes of “y”");
  expect([apart.metrics.accuracy, apart.predictor.lda.gaussians.ridge]).toEqual([1, 0.1]);
  expect([fit("lda").notes, fit("lda").predictor.lda.gaussians.ridge]).toEqual([[], 0]);
});

test.each(["lda", "qda", "naive-bayes"])("%s multiplies the odds by the odds of its priors", (model) => {
  const table = engine.generate("blobs", { noise: 1 });
  const odds = (priors) =>
    engine
      .predict(engine.fit(table, { model, formula: "class ~ .", priors }), table)
      .probabilities.slice(0, 2)
      .reduce((a, b) => b / a);
  expect(odds([0.2, 0.8]) / odds(undefined)).toBeCloseTo(4, 10);
  expect(() => odds([0.5, 0.6])).toThrow("add up to 1");
});

test("the Bayes error is the one that two normals have, and the one that its boundary makes on a large sample", async () => {
  // The means are 2 × 1.0817 apart, with a spread of 1, and Φ(−1.0817) is 0.13970.
  expect((await remote().bayesClassifier("blobs", 0.85)).error).toBeCloseTo(0.1397, 3);
  for (const [shape, noise] of [
    ["moons", 0.8],
    ["xor", 0.3],
    ["spirals", 0.5],
    ["diagonal", 0.1],
    ["three-blobs", 0.6],
  ]) {
    const { cells, reach, codes, error } = await remote().bayesClassifier(shape, noise);
    const [x, y, labels] = engine.generate(shape, { size: 60_000, noise }).columns.map(({ values }) => values);
    const place = (value) =>
      Math.min(cells - 1, Math.max(0, Math.round(((value + reach) / (2 * reach)) * (cells - 1))));
    expect(
      Math.abs(
        mean(labels.map((label, i) => Number("ABC"[codes[place(y[i]) * cells + place(x[i])]] !== label))) - error,
      ),
      shape,
    ).toBeLessThan(0.004);
  }
});
