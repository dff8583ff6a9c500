import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findLab, labs } from "../../web/labs/labs.ts";
import { learners } from "../../web/learners/all.ts";
import { fragmentOf, parametersIn, parametersOf, sceneFrom } from "../../web/scene/link.ts";
import { offeredData, parseScene } from "../../web/scene/scene.ts";
import { kindsOf } from "./learners.ts";
import { engine, estimates, tableOf } from "./support.ts";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: Number(process.env.SEED ?? 1), numRuns: 60 });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const size = (values) => Math.hypot(...values);

/** Two features with ties, in any units, a number that depends on them, and two classes that overlap. */
const samples = fc
  .record({
    size: fc.integer({ min: 30, max: 120 }),
    seed: fc.nat(1e6),
    shape: fc.constantFrom("blobs", "moons", "xor", "circles"),
    grain: fc.constantFrom(4, 1000),
    unit: fc.constantFrom(1e-3, 1, 250),
    offset: fc.constantFrom(0, -7, 2000),
  })
  .map(({ shape, grain, unit, offset, ...sample }) => {
    const [first, second, ...rest] = engine
      .generate(shape, { ...sample, noise: 1 })
      .columns.map(({ values }) => [...values]);
    const [u, b] = [first, second].map((values) => values.map((value) => Math.round(value * grain) / grain));
    const y = u.map((value, i) => Math.sin(value) + b[i] / 2 + ((i * 7) % 5) / 5);
    return { a: u.map((value) => (value + offset) * unit), b, y, label: rest.at(-1) };
  });

const answersOf = (fit, table) => {
  const { values, probabilities, margins } = engine.predict(fit, table);
  return [...(values ?? probabilities ?? margins)];
};

function expectClose(actual, expected, share) {
  expect(size(actual.map((value, i) => value - expected[i]))).toBeLessThanOrEqual(share * size(expected));
}

function expectNoRise(values) {
  for (let i = 1; i < values.length; i++) expect(values[i]).toBeLessThanOrEqual(values[i - 1] + 1e-11 * values[0]);
}

test("the residuals of a linear or logistic fit are orthogonal to every column", () =>
  holds(samples, fc.constantFrom("qr", "normal", "newton"), (sample, solver) => {
    const spec =
      solver === "newton" ? { model: "logistic", formula: "label ~ a * b" } : { model: "linear", formula: "y ~ a * b" };
    const { cases, status } = engine.fit(tableOf(sample), { ...spec, solver });
    fc.pre(status === "ok");
    const residuals = [...cases.observed].map((value, i) => value - cases.fitted[i]);
    for (const column of [sample.a.map(() => 1), sample.a, sample.b, sample.a.map((a, i) => a * sample.b[i])])
      expect(Math.abs(sum(column.map((value, i) => value * residuals[i])))).toBeLessThan(
        1e-10 * size(column) * size(residuals),
      );
  }));

test(
  "a large logistic fit, which starts from a sample, is at its peak in any order of the rows",
  { timeout: 60_000 },
  () =>
    holds(fc.nat(1e6), fc.constantFrom(0.1, 0.3, 1), fc.constantFrom("x1", "x3", "class"), (seed, noise, by) => {
      const { columns } = engine.generate("blobs", { size: 4000, noise, seed });
      const key = columns.find(({ name }) => name === by).values;
      const order = [...key.keys()].sort((i, j) => (key[i] < key[j] ? -1 : Number(key[i] > key[j])));
      const sorted = tableOf(
        Object.fromEntries(columns.map(({ name, values }) => [name, order.map((row) => values[row])])),
      );
      const [plain, other] = [{ columns }, sorted].map((table) =>
        engine.fit(table, { model: "logistic", formula: "class ~ ." }),
      );
      expect(other.status).toBe(plain.status);
      expectClose(estimates(other), estimates(plain), 1e-9);
      if (plain.status === "ok")
        expectClose(...[other, plain].map(({ coefficients }) => coefficients.map(({ se }) => se)), 1e-8);
    }),
);

test("descent with a stable step never raises the loss, and reaches the exact solution", { timeout: 60_000 }, () =>
  holds(
    samples,
    fc.constantFrom("linear", "logistic"),
    fc.double({ min: 0.2, max: 0.99, noNaN: true }),
    (sample, model, share) => {
      const [table, spec] = [tableOf(sample), { model, formula: `${model === "linear" ? "y" : "label"} ~ a + b` }];
      const exact = engine.fit(table, spec);
      fc.pre(exact.status === "ok");
      // Two standardised columns have λmax below 2, and the log loss curves a quarter as much.
      const rate = share * (model === "linear" ? 1 : 4);
      const descended = engine.fit(table, { ...spec, solver: "descent", rate, steps: 200_000 });
      expect(descended.status).toBe("ok");
      expectNoRise(descended.descent.run.path.loss);
      expectClose(answersOf(descended, table), answersOf(exact, table), 1e-7);
    },
  ),
);

const chosenSpecs = [
  { model: "linear", formula: "y ~ a * b" },
  { model: "tree", formula: "y ~ a + b", maxDepth: 4 },
  { model: "tree", formula: "label ~ a + b", criterion: "entropy" },
];

const usualSpecs = Object.keys(learners).flatMap((model) =>
  kindsOf(model).flatMap((kind) =>
    kind === "three" ? [] : { model, formula: `${kind === "two" ? "label" : "y"} ~ a + b` },
  ),
);

test.each([...chosenSpecs, ...usualSpecs])("rescaling a feature changes no prediction: %j", (spec) =>
  holds(samples, fc.double({ min: 1e-9, max: 1e9, noNaN: true }), (sample, wanted) => {
    // A row that a tree left out can lie just on its threshold, where rounding decides. A power of two rounds nothing.
    const factor = spec.model === "forest" ? 2 ** Math.round(Math.log2(wanted)) : wanted;
    const tables = [sample, { ...sample, a: sample.a.map((value) => value * factor) }].map(tableOf);
    expectClose(...tables.map((table) => answersOf(engine.fit(table, spec), table)), 1e-8);
  }),
);

test("training RSS and deviance never rise with the degree", () =>
  holds(samples, fc.boolean(), (sample, raw) => {
    const fits = (model, target) =>
      [1, 2, 3, 4, 5].map((degree) =>
        engine.fit(tableOf(sample), {
          model,
          formula: `${target} ~ poly(a, ${degree}, raw = ${raw ? "TRUE" : "FALSE"})`,
        }),
      );
    expectNoRise(fits("linear", "y").map(({ metrics }) => metrics.rss));
    // A separated fit is a penalised one, and the least deviance is not its aim.
    expectNoRise(
      fits("logistic", "label").flatMap(({ status, metrics }) => (status === "ok" ? [metrics.deviance] : [])),
    );
  }));

test("a tree's impurity never rises with its depth", () =>
  holds(
    samples,
    fc.constantFrom("y", "label"),
    fc.constantFrom("gini", "entropy", "misclassification"),
    (sample, target, criterion) => {
      const impurityAt = (maxDepth) => {
        const { left, rows, impurity } = engine.fit(tableOf(sample), {
          model: "tree",
          formula: `${target} ~ a + b`,
          criterion,
          maxDepth,
        }).predictor.tree;
        return sum([...left].map((child, node) => (child < 0 ? rows[node] * impurity[node] : 0)));
      };
      expectNoRise([0, 1, 2, 3, 5, 8, 30].map(impurityAt));
    },
  ));

const neighbours = fc.record({
  model: fc.constant("knn"),
  formula: fc.constantFrom("y ~ a + b", "label ~ a + b", "label ~ a * b"),
  k: fc.integer({ min: 1, max: 30 }),
  distance: fc.constantFrom("euclidean", "manhattan", "chebyshev"),
  standardize: fc.boolean(),
});

test.each([
  ...[...chosenSpecs, ...usualSpecs].map((spec) => [spec, fc.constant(spec)]),
  ["any neighbours", neighbours],
])("a map equals predict: %j", (_, specs) =>
  holds(samples, specs, fc.constantFrom(2, 9, 33), fc.constantFrom(2, 5, 17), (sample, spec, across, up) => {
    const fit = engine.fit(tableOf(sample), spec);
    const axis = (column, cells) => ({
      column,
      from: Math.min(...sample[column]),
      to: Math.max(...sample[column]),
      cells,
    });
    const [x, y] = [axis("a", across), axis("b", up)];
    const ticks = ({ from, to, cells }) =>
      Array.from({ length: cells }, (_, i) => (i === cells - 1 ? to : from + ((to - from) * i) / (cells - 1)));
    const grid = tableOf({ a: ticks(y).flatMap(() => ticks(x)), b: ticks(y).flatMap((b) => ticks(x).map(() => b)) });
    const map = engine.map(fit, { x, y });
    expectClose([...(map.values ?? map.probabilities ?? map.margins)], answersOf(fit, grid), 1e-13);
    expect(map.codes).toEqual(engine.predict(fit, grid).codes);
  }),
);

const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);

function valuesOf({ control, default: initial }) {
  if (control.kind === "switch") return fc.boolean();
  if (control.kind === "slider")
    return control.step === 1 ? fc.integer(control) : fc.double({ ...control, noNaN: true }).map((value) => value + 0);
  if (control.choices?.length) return fc.constantFrom(...control.choices.map(({ value }) => value));
  if (control.kind === "number") return finite;
  return control.kind === "gesture" ? fc.constant(initial) : fc.oneof(fc.string(), fc.json());
}

test.each(labs.map((lab) => [lab.id, lab]))("a scene of %s survives the trip through a link", async (id, lab) => {
  const options = Object.fromEntries(Object.entries(lab.options).map(([name, option]) => [name, valuesOf(option)]));
  const scenes = fc.record({
    lab: fc.constant(id),
    data: fc.record(
      { name: fc.constantFrom(...offeredData(lab)), size: fc.integer({ min: 1, max: 5000 }), seed: finite },
      { requiredKeys: ["name"] },
    ),
    edits: fc.record({
      cells: fc.dictionary(fc.nat(500).map(String), fc.record({ x: finite })),
      added: fc.nat(3),
      removed: fc.array(fc.nat(500)),
    }),
    options: fc.record(options, { requiredKeys: [] }),
    hidden: fc.subarray(["k", "panel:formula", "button:lesson"]),
  });
  await holds(scenes, (input) => {
    const scene = parseScene(input, findLab);
    const { hash } = new URL(fragmentOf(parametersOf(scene, lab)), "https://example.org");
    expect(sceneFrom(parametersIn(hash), findLab)).toEqual(scene);
  });
});
