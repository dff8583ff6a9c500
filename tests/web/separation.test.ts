// Separation is claimed exactly when it is there, and the fit is at its limit. In one feature, the truth can be counted.
import { range } from "d3-array";
import { randomLcg, randomNormal } from "d3-random";
import { describe, expect, test } from "vitest";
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

test.each(["poly(x, #)", "poly(x, #, raw = TRUE)"])(
  "%s is at its limit of 0 when it is separated",
  { timeout: 400 * runs },
  (term) => {
    const fits = seeds.flatMap((seed) => {
      const { x, y, degree } = skewed(seed);
      if (changesOfClass(x, y) > degree) return [];
      const { metrics } = engine.fit(tableOf({ x, y }), {
        model: "logistic",
        formula: `y ~ ${term.replace("#", degree)}`,
      });
      return { seed, ...metrics };
    });
    expect(fits.length).toBeGreaterThan(5);
    expect(fits.filter(({ deviance, accuracy }) => !(deviance < 0.1 && accuracy === 1))).toEqual([]);
  },
);

/** Two numbers and two categories. Each level in `pure` is of one class, and the other rows overlap. */
function withPureLevels(seed, size, pure) {
  const random = randomLcg((seed + 0.5) / 97);
  const normal = randomNormal.source(random)();
  const rows = range(size).map((i) => {
    const row = {
      a: normal(),
      b: 2000 + 10 * normal(),
      g: "bcdefgh"[i % 7],
      h: "uvw"[i % 3],
      w: 1 + (i % 4),
      o: random(),
    };
    return { ...row, y: row.a + (row.b - 2000) / 20 + 2 * normal() > 0 ? 1 : 0 };
  });
  const apart = pure.map((own) => ({ ...rows[0], a: normal(), ...own }));
  const columnsOf = (all) =>
    tableOf(Object.fromEntries(Object.keys(rows[0]).map((name) => [name, all.map((row) => row[name])])));
  return { whole: columnsOf([...rows, ...apart]), overlap: columnsOf(rows) };
}

const digitsOf = ({ estimate, se }) => [estimate, se].map((value) => value / Math.abs(se));
const close = (values) => values.map((value) => expect.closeTo(value, 4));

// A large table takes another way than a small one.
describe.each([200, 3000])("of %i rows", (size) => {
  test.each([
    ["one rare level", [{ g: "z", y: 1 }], ["gz"], {}],
    [
      "levels of each class",
      [
        { g: "z", y: 1 },
        { g: "z", y: 1 },
        { h: "x", y: 0 },
      ],
      ["gz", "hx"],
      {},
    ],
    [
      "a level that is pure without another's rows",
      [
        { g: "z", h: "x", y: 1 },
        { h: "x", y: 0 },
      ],
      ["gz", "hx"],
      {},
    ],
    ["the baseline", [{ h: "a", y: 0 }], ["(Intercept)", "hu", "hv", "hw"], {}],
    ["weights", [{ g: "z", y: 1, w: 1e6 }], ["gz"], { weights: "w" }],
    ["an offset", [{ g: "z", y: 0, o: 30 }], ["gz"], { formula: "y ~ a + b + g + h + offset(o)" }],
    ["a redundant column", [{ g: "z", y: 0 }], ["gz"], { formula: "y ~ a + b + g + h + I(a - b)" }],
  ])("with %s, the other terms are those of the other rows", (_, pure, marked, more) => {
    for (const seed of [1, 2, 3]) {
      const { whole, overlap } = withPureLevels(seed, size, pure);
      const spec = { model: "logistic", formula: "y ~ a + b + g + h", ...more };
      const [fit, limit] = [engine.fit(whole, spec), engine.fit(overlap, spec)];
      expect(fit.coefficients.filter(({ separated }) => separated).map(({ term }) => term)).toEqual(marked);
      expect(fit.notes.at(-1)).toContain(`“${marked[0]}”`);
      expect(fit.metrics.deviance).toBeCloseTo(limit.metrics.deviance, 4);
      for (const wanted of limit.coefficients.filter(({ term, se }) => se > 0 && !marked.includes(term))) {
        const got = fit.coefficients.find(({ term }) => term === wanted.term);
        expect([got.estimate / wanted.se, got.se / wanted.se], wanted.term).toEqual(close(digitsOf(wanted)));
      }
    }
  });

  test("softmax keeps the odds, and their tests, of the classes that overlap", () => {
    const far = range(9).map((i) => ({ a: 6 + i / 10, b: 1990 + 3 * i, y: 2 }));
    const { whole, overlap } = withPureLevels(1, size, far);
    const spec = { model: "logistic", multiclass: "softmax", formula: "y ~ a + b" };
    const [{ parts, metrics }, limit] = [engine.fit(whole, spec), engine.fit(overlap, spec)];
    expect(parts.map(({ status }) => status)).toEqual(["ok", "separated"]);
    expect(metrics.deviance).toBeCloseTo(limit.metrics.deviance, 4);
    expect(parts[0].coefficients.flatMap(digitsOf)).toEqual(close(limit.coefficients.flatMap(digitsOf)));
    expect(parts[1].coefficients.map(({ separated }) => separated)).toEqual([true, true, true]);
  });
});

test.each([1e-2, 1e-4, 1e-6])("two classes that are only %d apart are parted", (gap) => {
  const { metrics } = engine.fit(tableOf({ x: [1, 2, 3, 3 + gap, 4, 5], y: [0, 0, 0, 1, 1, 1] }), {
    model: "logistic",
    formula: "y ~ x",
  });
  expect([metrics.accuracy, metrics.deviance]).toEqual([1, expect.closeTo(0, 1)]);
});
