import { range } from "d3-array";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { takeRows } from "../../web/data/table.ts";
import { trainTo } from "../../web/labs/network/training.ts";
import { dataset, engine, remote, tableOf } from "./support.ts";

const moons = engine.generate("moons", { size: 90, noise: 0.8 });
const spec = { model: "network", formula: "class ~ x1 + x2" };
const weightsOf = (table, options) => [...engine.fit(table, { ...spec, ...options }).predictor.network.weights];

test("training gives the same weights however it is sliced, and wherever it is rewound to", async () => {
  const [train, test] = [Int32Array.from(range(70)), Int32Array.from(range(70, 90))];
  const settings = fc.record({
    optimizer: fc.constantFrom("sgd", "momentum", "adam"),
    batch: fc.constantFrom(1, 16, 500),
    rate: fc.constant(0.03),
    seed: fc.nat(99),
    hidden: fc.constantFrom([], [3], [4, 2]),
  });
  const property = fc.asyncProperty(
    settings,
    fc.array(fc.nat(70), { minLength: 3, maxLength: 6 }),
    async (options, visits) => {
      for (const epochs of visits) {
        const [run, { weights }] = await trainTo(
          remote(),
          { table: moons, train, test, spec: { ...spec, ...options }, start: null },
          epochs,
        );
        const whole = engine.fit(takeRows(moons, train), { ...spec, ...options, epochs });
        expect(weights).toEqual(whole.predictor.network.weights);
        expect(run.trainLosses[epochs]).toBeCloseTo(whole.metrics.logLoss, 12);
        const { probabilities } = engine.predict(whole, moons);
        const losses = Array.from(test, (row) => -Math.log(probabilities[2 * row + (row % 2)]));
        expect(run.testLosses[epochs]).toBeCloseTo(losses.reduce((a, b) => a + b) / 20, 9);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test("another seed gives another network", () => {
  expect(weightsOf(moons, { seed: 2 })).toEqual(weightsOf(moons, { seed: 2 }));
  expect(weightsOf(moons, { seed: 2 })).not.toEqual(weightsOf(moons, { seed: 3 }));
});

test.each([[[]], [[3, 3]]])("with no activation, the layers %j come to logistic regression", (hidden) => {
  const fit = engine.fit(moons, {
    ...spec,
    hidden,
    activation: "none",
    optimizer: "momentum",
    rate: 0.1,
    batch: 0,
    epochs: 2000,
  });
  const exact = engine.fit(moons, { ...spec, model: "logistic" });
  expect([...fit.cases.fitted]).toEqual([...exact.cases.fitted].map((chance) => expect.closeTo(chance, 7)));
});

test("a ridge on a network with no hidden layer is the linear model's ridge", () => {
  const hill = engine.generate("hill");
  const options = { formula: "y ~ x1 + x2", ridge: 0.3 };
  const fit = engine.fit(hill, { ...options, model: "network", hidden: [], optimizer: "sgd", rate: 0.5, batch: 0 });
  const exact = engine.fit(hill, { ...options, model: "linear" });
  expect([...fit.cases.fitted]).toEqual([...exact.cases.fitted].map((value) => expect.closeTo(value, 9)));
});

test("units that start at 0 stay alike", () => {
  const weights = weightsOf(moons, { hidden: [3], activation: "sigmoid", start: Array(13).fill(0) });
  for (const first of [0, 3, 6, 10]) expect(weights.slice(first, first + 3)).toEqual(Array(3).fill(weights[first]));
  expect(weights[3]).not.toBe(0);
});

test("divergence and dead units are results, and not errors", () => {
  const hill = engine.generate("hill");
  const wild = engine.fit(hill, { model: "network", formula: "y ~ .", activation: "none", optimizer: "sgd", rate: 5 });
  expect(wild.status).toBe("diverged");
  expect(wild.notes.join()).toContain("steps of size 5");
  expect(wild.cases.fitted.every(Number.isFinite)).toBe(true);
  const dead = engine.fit(moons, { ...spec, hidden: [2], activation: "relu", start: [0.5, -50, 1, 1, 1, 1, 0, 1, 1] });
  expect([...dead.network.dead]).toEqual([1]);
  expect(dead.notes.join()).toContain("1 ReLU unit is dead");
});

test.each([
  { hidden: [0] },
  { hidden: [2.5] },
  { hidden: 8 },
  { batch: -1 },
  { rate: 0 },
  { epochs: 1.5 },
  { ridge: -1 },
  { start: [1] },
])("%j is refused by name", (options) => {
  expect(() => weightsOf(moons, options)).toThrow(`“${Object.keys(options)[0]}”`);
});

test.each(["sgd", "momentum", "adam"])("a linear model gets near its exact fit by %s in batches", async (optimizer) => {
  const [auto, formula] = [await dataset("auto.csv"), "mpg ~ weight + year + origin"];
  const rate = { sgd: 0.01, momentum: 0.001, adam: 0.03 }[optimizer];
  const fit = engine.fit(auto, {
    model: "linear",
    formula,
    solver: "descent",
    optimizer,
    batch: 20,
    rate,
    steps: 4000,
  });
  expect(fit.metrics.rss / engine.fit(auto, { model: "linear", formula }).metrics.rss).toBeLessThan(1.005);
  expect([fit.status, fit.descent.run.stop]).toEqual(["step-limit", "wandering"]);
});

test("digits that are drawn at any size and place are read", async () => {
  const formula = `factor(digit) ~ ${range(64)
    .map((i) => `I(p${1 + (i >> 3)}${1 + (i % 8)} / 16)`)
    .join(" + ")}`;
  const fit = engine.fit(await dataset("digits.csv"), {
    model: "network",
    formula,
    hidden: [16],
    standardize: false,
    epochs: 20,
  });
  const drawings = {
    0: [range(13).flatMap((i) => [5 + 3 * Math.sin(i / 1.9), 5 + 5 * Math.cos(i / 1.9)])],
    1: [[5, 10, 5, 0]],
    2: [[2, 8, 4, 10, 7, 9, 7, 6, 2, 0, 8, 0]],
    4: [
      [5, 10, 1, 3, 9, 3],
      [7, 7, 6, 0],
    ],
    7: [
      [2, 10, 8, 10, 4, 0],
      [3, 5, 9, 5],
    ],
  };
  for (const [digit, strokes] of Object.entries(drawings)) {
    for (const [size, shift] of [
      [9, 0],
      [3, 40],
    ]) {
      const pixels = await remote().pixelsOfStrokes(
        strokes.map((stroke) => Float64Array.from(stroke, (each) => shift + size * each)),
      );
      const row = tableOf(Object.fromEntries(range(64).map((i) => [`p${1 + (i >> 3)}${1 + (i % 8)}`, [pixels[i]]])));
      expect(engine.predict(fit, row).labels).toEqual([digit]);
    }
  }
});
