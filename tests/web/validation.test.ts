import { range } from "d3-array";
import { describe, expect, test } from "vitest";
import { dataset, engine, remote, tableOf } from "./support.ts";

const x = range(24).map((i) => (i * 7) % 11);
const y = x.map((value, i) => value + ((i * 5) % 7));
const once = (usual, rare) => x.map((_, i) => (i === 3 ? rare : usual[i % usual.length]));

describe("a category that one row has", () => {
  test.each(["linear", "knn", "tree"])("does not stop %s from being cross-validated, and is counted", (model) => {
    for (const g of [once("ab", "c"), once("a", "c")]) {
      for (const term of ["g", 'relevel(g, ref = "c")']) {
        const { error, notes } = engine.crossValidate(tableOf({ x, y, g }), { model, formula: `y ~ x + ${term}` });
        expect(error).toBeGreaterThan(0);
        expect(notes).toEqual([expect.stringContaining(`1 held-out row has a category of “${term}”`)]);
      }
    }
  });

  test("is scored with its dummies at their training means, and predicted so", () => {
    const fit = engine.fit(tableOf({ g: [..."aaab"], y: [1, 2, 3, 10] }), { model: "linear", formula: "y ~ g" });
    const held = tableOf({ g: ["c"], y: [7] });
    expect(engine.score(fit, held).error).toBeCloseTo((7 - 4) ** 2, 10);
    expect(engine.predict(fit, held).values[0]).toBeCloseTo(4, 10);
  });

  test("goes to a tree's larger child", () => {
    const fit = engine.fit(tableOf({ g: [..."abbb"], y: [1, 10, 10, 10] }), { model: "tree", formula: "y ~ g" });
    expect(engine.score(fit, tableOf({ g: ["c"], y: [7] })).error).toBe(9);
  });

  test.each(["logistic", "knn", "tree"])("may be a class, which %s then gets wrong", (model) => {
    const table = tableOf({ x: x.map(() => 1), g: once("a", "c") });
    expect(engine.crossValidate(table, { model, formula: "g ~ x" }).error).toBeCloseTo(1 / 24, 12);
  });

  test("is still refused where the whole table is at fault", () => {
    const table = tableOf({ x, y, g: once("a", "a") });
    expect(() => engine.crossValidate(table, { model: "linear", formula: "y ~ x * g" })).toThrow("in every row");
    expect(() => engine.crossValidate(table, { model: "tree", formula: "g ~ x" })).toThrow("only one class");
    expect(() => engine.crossValidate(table, { model: "tree", formula: 'y ~ relevel(g, "z")' })).toThrow("baseline");
  });
});

describe("a target of 0 and 1", () => {
  const table = tableOf({ x: range(24), y: x.map((value, i) => Number(value + (i % 4) > 7)) });

  test("has the same folds as a number and as classes", async () => {
    const folds = await Promise.all(["y ~ x", "factor(y) ~ x"].map((each) => remote().assignFolds(table, each, 4, 9)));
    expect(folds[0]).toEqual(folds[1]);
    // A single neighbour's squared error is 1 for a mistake, so the two must agree fold by fold.
    const distinct = {
      columns: table.columns.with(0, { name: "x", values: Float64Array.from(x, (_, i) => 1.5 ** i) }),
    };
    const [asNumber, asClasses] = ["y ~ x", "factor(y) ~ x"].map((formula) =>
      engine.crossValidate(distinct, { model: "knn", formula, k: 1 }, { folds: 4 }),
    );
    expect(asNumber.foldErrors).toEqual(asClasses.foldErrors);
  });

  test("says which error it has", () => {
    const [knn, logistic] = ["knn", "logistic"].map((model) =>
      engine.crossValidate(table, { model, formula: "y ~ x" }),
    );
    expect(knn).toMatchObject({
      measure: "mse",
      notes: [expect.stringMatching(/“y”.*mean squared error.*factor\(y\)/)],
    });
    expect(logistic).toMatchObject({ measure: "error-rate", notes: [] });
    expect(engine.fit(table, { model: "tree", formula: "y ~ x" }).notes.join()).toContain("factor(y)");
  });
});

describe("rounding is not reported as a result", () => {
  test.each([
    ["decimals", x.map((value) => value / 10), (value) => 0.3 + 0.7 * value],
    ["a column far from 0", x.map((value) => 2000 + value / 10), (value) => Number((value - 2000).toFixed(1))],
  ])("a perfect fit has no p-values: %s", (_, a, line) => {
    const fit = engine.fit(tableOf({ a, b: y, y: a.map(line) }), { model: "linear", formula: "y ~ a + b" });
    expect(fit.coefficients.map(({ se, p }) => [se, p])).toEqual(Array(3).fill([0, Number.NaN]));
    expect(fit.notes.join()).toContain("“y” is perfect");
  });

  test("a nearly perfect one has them", () => {
    const table = tableOf({ x, y: x.map((value, i) => value + 1e-11 * y[i]) });
    expect(engine.fit(table, { model: "linear", formula: "y ~ x" }).coefficients[0].p).toBeLessThan(0.01);
  });

  test("the mean alone has an R² of 0", async () => {
    const cars = await dataset("auto.csv");
    for (const target of ["mpg", "weight", "acceleration", "displacement", "log(year)"])
      expect(engine.fit(cars, { model: "linear", formula: `${target} ~ 1` }).metrics.r2).toBe(0);
  });
});

describe("descent", () => {
  test("at the stability limit is not going downhill, and needs a smaller step", async () => {
    const spec = { model: "linear", formula: "mpg ~ horsepower", solver: "descent", rate: 2, steps: 200 };
    const { notes, descent } = engine.fit(await dataset("auto.csv"), spec);
    expect(descent.run.stop).toBe("bouncing");
    expect(notes).toEqual([expect.stringMatching(/jumping.*smaller step/)]);
  });

  test.each([
    ["auto.csv", "log", "I(mpg >= 23) ~ horsepower"],
    ["auto.csv", "log", "I(mpg >= 23) ~ weight"],
    ["auto.csv", "log", "I(mpg >= 35) ~ year"],
    ["auto.csv", "log", "I(mpg >= 15) ~ acceleration"],
    ["auto.csv", "log", "I(mpg >= 30) ~ displacement"],
    ["penguins.csv", "log", "sex ~ body_mass_g"],
    ["penguins.csv", "log", 'I(species == "Gentoo") ~ flipper_length_mm'],
    ["auto.csv", "squared", "mpg ~ weight"],
  ])("with a good step beats one that overshoots: %s, %s, %s", async (file, loss, formula) => {
    const [table, landscape] = [await dataset(file), { loss, formula, standardize: true }];
    const { stepSizes, start } = await remote().lossGeometry(table, landscape);
    const [good, overshooting] = await Promise.all(
      [stepSizes.good, stepSizes.overshooting].map((rate) =>
        remote().trajectory(table, landscape, { rate, start, steps: 5000, tolerance: 1e-6, blowUp: 1e9 }),
      ),
    );
    expect(good.run.stop).toBe("converged");
    expect(good.run.steps).toBeLessThan(overshooting.run.steps);
  });
});
