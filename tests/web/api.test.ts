import { createEngine } from "chalkline";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packer, unpacker } from "../../web/engine/kept-predictors.ts";
import { dataset, engine, estimates, tableOf } from "./support.ts";

const auto = await dataset("auto.csv");
const line = { model: "linear", formula: "mpg ~ horsepower" };

test.each([
  [{ ...line, formula: "mpg ~ horsepwer" }, "unknown-column", "Did you mean “horsepower”"],
  [{ ...line, formula: "mpg ~ log(year - 75)" }, "not-finite", "row 1, where year is 70"],
  [{ ...line, formula: "origin ~ mpg" }, "not-numeric", "origin"],
  [{ ...line, formula: "mpg ~ name * origin" }, "limit", "500"],
  [{ ...line, model: "nonesuch" }, "option", "model"],
  [{ ...line, solver: "newton" }, "option", "solver"],
  [{ ...line, rat: 0.1 }, "option", "no option “rat”"],
  [{ model: "linear" }, "option", "“formula” is missing"],
  [{ ...line, solver: "descent", rate: 0 }, "option", "rate"],
  [{ ...line, solver: "descent", rate: Number.NaN }, "option", "rate"],
  [{ model: "logistic", formula: "I(mpg > 0) ~ weight" }, "one-class", "every row answers yes to “mpg > 0”"],
])("%j is refused with a code and a message", (spec, code, words) => {
  expect(() => engine.fit(auto, spec)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test("a malformed table is refused by column", () => {
  const fit = (table) => () => engine.fit(table, { model: "linear", formula: "y ~ x" });
  expect(fit(tableOf({ x: [1, 2], y: [1] }))).toThrow("“y” has 1 row, but the first has 2");
  expect(fit(tableOf({ x: [1, "a"], y: [1, 2] }))).toThrow("“x” must hold either");
  expect(fit({ columns: [...tableOf({ x: [1], y: [1] }).columns, ...tableOf({ x: [2] }).columns] })).toThrow(
    "Two columns",
  );
  expect(fit(null)).toThrow("columns");
});

test("an absurd step size is a result that says what would work", () => {
  const fit = engine.fit(auto, { ...line, solver: "descent", rate: 1e200, standardize: false });
  expect(fit.status).toBe("diverged");
  expect(estimates(fit).every(Number.isFinite)).toBe(true);
  expect(fit.notes.join()).toContain("below 0.000161");
});

test("descent with its defaults reaches the exact line", () => {
  const fit = engine.fit(auto, { ...line, solver: "descent" });
  expect(fit.status).toBe("ok");
  expect(estimates(fit)[1]).toBeCloseTo(-0.157844733353654, 9);
  expect(fit.descent.run.path.loss).toHaveLength(fit.descent.run.steps + 1);
});

test("a fit is plain data that another engine can predict from", async () => {
  const fit = structuredClone(engine.fit(auto, { model: "linear", formula: "mpg ~ poly(weight, 3) + origin" }));
  const { values } = (await createEngine()).predict(fit, auto);
  expect(values[7]).toBeCloseTo(fit.cases.fitted[7], 10);
});

test("the engine is whole after thousands of refusals", () => {
  for (let i = 0; i < 5000; i++)
    expect(() => engine.fit(auto, { ...line, formula: "mpg ~ log(-weight)" })).toThrow("log");
  expect(engine.fit(auto, line).n).toBe(392);
});

test("levels are sorted as R sorts them in English", () => {
  const table = tableOf({ g: ["b", "Z", "A", "é", "a", "b"], y: [1, 2, 3, 4, 5, 6] });
  const { coefficients } = engine.fit(table, { model: "linear", formula: "y ~ g - 1" });
  expect(coefficients.map(({ term }) => term)).toEqual(["ga", "gA", "gb", "gé", "gZ"]);
});

test("residuals are orthogonal to the columns", async () => {
  const value = fc.integer({ min: -1000, max: 1000 });
  const property = fc.property(fc.array(fc.tuple(value, value, value), { minLength: 1, maxLength: 30 }), (rows) => {
    const [a, b, y] = [0, 1, 2].map((j) => rows.map((row) => row[j]));
    const { error } = engine.fit(tableOf({ a, b, y }), { model: "linear", formula: "y ~ a + b" }).cases;
    for (const column of [a, b]) expect(column.reduce((sum, x, i) => sum + x * error[i], 0)).toBeCloseTo(0, 5);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  [{ model: "forest of elms" }, "“model” must be one of"],
  [{ model: "knn", k: "3" }, '“k” must be a number, not "3"'],
  [{ model: "knn", standardize: 1 }, "“standardize” must be true or false"],
  [{ model: "knn", k: null }, "not null"],
  [{ model: "linear", solver: "given", theta: [null, 1] }, "“theta” must be a number"],
  [{ model: "linear", theta: 3 }, "“theta” must be a list"],
  [{ model: "tree", chosen: [{ path: "", feature: 0.5, threshold: 1 }] }, "“feature” must be a whole number"],
  [{ model: "tree", chosen: [{ path: "" }] }, "“feature” is missing"],
])("%j is refused for its type", (spec, words) => {
  expect(() => engine.fit(auto, { formula: "mpg ~ weight", ...spec })).toThrow(words);
});

test("a predictor is copied into the engine once, however many others are used between", () => {
  const fits = [1, 2, 3].map((k) => engine.fit(auto, { model: "knn", formula: "mpg ~ weight", k }));
  let reads = 0;
  const { knn } = fits[0].predictor;
  Object.defineProperty(fits[0].predictor, "knn", { get: () => ++reads && knn });
  const rounds = [1, 2].map(() => fits.map((fit) => engine.predict(fit, auto).values));
  expect(reads).toBe(1);
  expect(rounds[1]).toEqual(rounds[0]);
  expect(rounds[0][1]).not.toEqual(rounds[0][0]);
});

test("the worker is sent a predictor only when it lacks it", () => {
  const [pack, unpack] = [packer(), unpacker()];
  const predictors = [0, 1, 2, 3, 4].map((number) => ({ recipe: {}, number }));
  const sent = [0, 0, 1, 0, 2, 3, 4, 0, 1].map((i, turn) => {
    const args = [7, turn % 2 ? predictors[i] : { predictor: predictors[i] }];
    const packed = structuredClone(pack(args));
    expect(unpack(packed)).toEqual(args);
    return Number(JSON.stringify(packed).includes("recipe"));
  });
  expect(sent).toEqual([1, 0, 1, 0, 1, 1, 1, 0, 1]);
});
