// Separation is claimed exactly when it is there. In one feature, the truth can be counted.
import { range } from "d3-array";
import { randomLcg, randomNormal } from "d3-random";
import { expect, test } from "vitest";
import { engine, tableOf } from "./support.ts";

const runs = Number(process.env.RUNS ?? 150);
const seeds = range(runs).map((run) => run + 1e4 * Number(process.env.SEED ?? 0));

/** A skewed x, and classes that follow its rank with some noise. */
function skewed(seed) {
  const random = randomLcg((seed + 0.5) / 1e7);
  for (let i = 0; i < 5; i++) random();
  const normal = randomNormal.source(random)();
  const [size, skew, noise] = [30 + Math.floor(270 * random()), 0.3 + 1.4 * random(), 0.6 * random() ** 2];
  const z = range(size).map(() => normal());
  return {
    x: z.map((value) => Math.exp(skew * value)),
    y: z.map((value) => (value + noise * normal() > 0 ? "yes" : "no")),
    degree: 1 + Math.floor(8 * random()),
    random,
  };
}

/** A polynomial can change sign as often as its degree, and no oftener. */
function changesOfClass(x, y) {
  const inOrder = range(x.length).sort((a, b) => x[a] - x[b]);
  return inOrder.filter((row, place) => place > 0 && y[row] !== y[inOrder[place - 1]]).length;
}

const statusOf = (columns, formula, more) =>
  engine.fit(tableOf(columns), { model: "logistic", formula, ...more }).status;

test.each(["poly(x, #)", "poly(x, #, raw = TRUE)"])("%s on skewed columns", { timeout: 400 * runs }, (term) => {
  const cases = seeds.map((seed) => {
    const { x, y, degree } = skewed(seed);
    const truth = changesOfClass(x, y) <= degree ? "separated" : "ok";
    return { seed, degree, truth, status: statusOf({ x, y }, `y ~ ${term.replace("#", degree)}`) };
  });
  expect(new Set(cases.map(({ truth }) => truth)).size).toBe(2);
  expect(cases.filter(({ truth, status }) => truth !== status)).toEqual([]);
});

test("a category with one class separates, whatever stands beside it", { timeout: 400 * runs }, () => {
  const missed = seeds.filter((seed) => {
    const { x, y, degree } = skewed(seed);
    const g = y.map((label, row) => (label === "yes" && row % 7 === 0 ? "pure" : ["a", "b"][row % 2]));
    return g.includes("pure") && statusOf({ x, y, g }, `y ~ g + poly(x, ${Math.min(degree, 4)})`) !== "separated";
  });
  expect(missed).toEqual([]);
});

test.each([
  ["a tie at the boundary", { x: [0.1, 0.2, 0.3, 0.3, 0.4, 0.7], y: [0, 0, 0, 1, 1, 1] }, "y ~ x"],
  [
    "ties along a slanting line of decimals",
    {
      a: [0.1, 0.1, 0.2, 0.2, 0.7, 0.7, 0.1, 0.9],
      b: [0.9, 0.9, 0.8, 0.8, 0.3, 0.3, 0.2, 0.6],
      y: [0, 1, 0, 1, 0, 1, 0, 1],
    },
    "y ~ a + b",
  ],
  ["a curve that only touches", { x: [1, 2, 3.3, 3.3, 4, 7], y: [1, 1, 0, 1, 1, 1] }, "y ~ poly(x, 2)"],
  ["one cell of an interaction", { a: [..."ppppqqqq"], b: [..."uuvvuuvv"], y: [0, 1, 0, 1, 0, 1, 1, 1] }, "y ~ a * b"],
])("%s is separation", (_, columns, formula) => expect(statusOf(columns, formula)).toBe("separated"));

test("softmax is not called separated where every pair of classes overlaps", { timeout: 400 * runs }, () => {
  const wrong = seeds.slice(0, runs / 3).filter((seed) => {
    const { x, y: two, degree, random } = skewed(seed);
    const y = two.map((label) => (random() < 0.3 ? "maybe" : label));
    const overlaps = ["yes", "no", "maybe"].every((without) => {
      const rows = range(x.length).filter((row) => y[row] !== without);
      return changesOfClass(...[x, y].map((values) => rows.map((row) => values[row]))) > degree;
    });
    return overlaps && statusOf({ x, y }, `y ~ poly(x, ${degree})`, { multiclass: "softmax" }) !== "ok";
  });
  expect(wrong).toEqual([]);
});
