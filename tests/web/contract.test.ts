// What every model promises: the right result or a clear error, and never a trap or a silent NaN.
import { ChalklineError } from "chalkline";
import { describe, expect, test } from "vitest";
import { everyVariant, kindsOf } from "./learners.ts";
import { engine, tableOf } from "./support.ts";

const [x1, x2, three] = engine
  .generate("three-blobs", { size: 60, noise: 1, seed: 4 })
  .columns.map(({ values }) => [...values]);
const g = x1.map((_, i) => ["p", "q"][Math.floor(i / 3) % 2]);
const targets = {
  numbers: x1.map((value, i) => value + Math.sin(3 * x2[i])),
  two: three.map((label) => (label === "A" ? "A" : "B")),
  three,
};

const models = everyVariant.flatMap(({ model, options, ...promises }) =>
  kindsOf(model).map((kind) => [kind, { model, ...options }, promises]),
);

const numbersOf = (prediction) => [
  ...(prediction.values ?? prediction.probabilities ?? prediction.margins ?? prediction.scores),
];

function expectSame(got, wanted) {
  expect(got.labels).toEqual(wanted.labels);
  expect(numbersOf(got)).toEqual(numbersOf(wanted).map((value) => expect.closeTo(value, 7)));
}

const refusal = (code, words = "") =>
  expect.objectContaining({ name: ChalklineError.name, code, message: expect.stringContaining(words) });

describe.each(models)(
  "%s, %j",
  (kind, options, { duplicate, fewestRows = 1, drawsRows, needsVaryingFeature, predictsPastGaps, inUnitsOfTarget }) => {
    const data = { x1, x2, g, y: targets[kind] };
    const queries = { x1: [0.13, -1.21, 0.77], x2: [0.41, 0.05, -1.3], g: ["p", "q", "p"] };
    const fit = (columns, formula = "y ~ x1 + x2 + g") => engine.fit(tableOf(columns), { ...options, formula });
    const predict = (model, columns = queries) => engine.predict(model, tableOf(columns));
    const mapped = (columns, change) =>
      Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, change(values, name)]));
    const usual = predict(fit(data));

    test("no rows", () => {
      expect(() => fit(mapped(data, () => []))).toThrow(refusal("no-rows"));
      expect(
        numbersOf(
          predict(
            fit(data),
            mapped(queries, () => []),
          ),
        ),
      ).toEqual([]);
    });

    test("a fit is plain data, and an option that it does not have is named", () => {
      expect(predict(structuredClone(fit(data)))).toEqual(usual);
      expect(() => engine.fit(tableOf(data), { ...options, formula: "y ~ x1", nonesuch: 1 })).toThrow(
        refusal("option", "“nonesuch”"),
      );
    });

    test("cross-validation scores a category that a fold has not seen", () => {
      const spec = { ...options, formula: "y ~ x1 + x2 + g" };
      const validate = () => engine.crossValidate(tableOf({ ...data, g: g.with(7, "lone") }), spec, { folds: 3 });
      const { error, notes } = validate();
      expect(error).toBeGreaterThan(0);
      expect(notes).toEqual([expect.stringContaining("1 held-out row has a category of “g”")]);
    });

    test("one row", () => {
      const one = () =>
        fit(
          mapped(data, (values) => values.slice(0, 1)),
          "y ~ x1 + x2",
        );
      if (kind !== "numbers") expect(one).toThrow(refusal("one-class"));
      else if (needsVaryingFeature) expect(one).toThrow(refusal("formula", "varies"));
      else if (fewestRows > 1) expect(one).toThrow(refusal("too-few-rows", "only 1"));
      else expect(numbersOf(predict(one()))).toEqual(Array(3).fill(expect.closeTo(data.y[0], 7)));
    });

    test("one class, or a constant target", () => {
      const flat = () => fit({ ...data, y: data.y.map(() => (kind === "numbers" ? 2 : "A")) });
      if (kind !== "numbers") expect(flat).toThrow(refusal("one-class", "“y”"));
      else expect(numbersOf(predict(flat()))).toEqual(Array(3).fill(expect.closeTo(2, 7)));
    });

    test("a constant column changes nothing", () => {
      const model = fit({ ...data, c: x1.map(() => 0.1) }, "y ~ x1 + x2 + c + g");
      expectSame(predict(model, { ...queries, c: [0.1, 0.1, 0.1] }), usual);
    });

    test("a duplicated column is left out, or counts twice where that is the model", () => {
      const model = fit({ ...data, again: x1 }, "y ~ x1 + x2 + g + again");
      const made = predict(model, { ...queries, again: queries.x1 });
      if (duplicate === "counts") expect(numbersOf(made).every(Number.isFinite)).toBe(true);
      else expectSame(made, usual);
      if (duplicate === "aliased") expect(model.aliased.join()).toContain("again");
    });

    test("rows with a missing value are dropped and counted", () => {
      const extra = {
        x1: [Number.NaN, 1, 1],
        x2: [1, 1, 1],
        g: ["p", null, "p"],
        y: [data.y[0], data.y[0], kind === "numbers" ? Number.NaN : null],
      };
      const model = fit(mapped(data, (values, name) => [...extra[name], ...values]));
      expect([model.n, model.dropped]).toEqual([60, 3]);
      expectSame(predict(model), usual);
      const gaps = predict(model, extra);
      if (predictsPastGaps) {
        const without = (formula, row) =>
          predict(
            fit(data, formula),
            mapped(extra, (values) => [values[row]]),
          );
        expect(numbersOf(gaps).slice(0, (2 * numbersOf(gaps).length) / 3)).toEqual(
          [...numbersOf(without("y ~ x2 + g", 0)), ...numbersOf(without("y ~ x1 + x2", 1))].map((each) =>
            expect.closeTo(each, 10),
          ),
        );
        return;
      }
      expect(numbersOf(gaps)[0]).toBeNaN();
      expect(numbersOf(gaps).at(-1)).not.toBeNaN();
      if (gaps.labels) expect(gaps.labels.slice(0, 2)).toEqual([null, null]);
    });

    test.each([1e150, 1e-150])("features near %d", (unit) => {
      const scaled = (columns) =>
        mapped(columns, (values, name) => (name.startsWith("x") ? values.map((value) => value * unit) : values));
      expectSame(predict(fit(scaled(data)), scaled(queries)), usual);
    });

    if (kind === "numbers")
      test.each([1e150, 1e-150])("a target near %d", (unit) => {
        const scaled = {
          ...options,
          ...(inUnitsOfTarget && { lasso: options.lasso * unit }),
          formula: "y ~ x1 + x2 + g",
        };
        const { values } = predict(engine.fit(tableOf({ ...data, y: data.y.map((value) => value * unit) }), scaled));
        expectSame({ values: values.map((value) => value / unit) }, usual);
      });

    test("infinity is refused by row", () => {
      expect(() => fit({ ...data, x2: x2.with(4, Number.POSITIVE_INFINITY) })).toThrow(
        refusal("not-finite", "“x2” is infinite in row 5"),
      );
    });

    test("a category with one value is no obstacle", () =>
      expect(fit({ ...data, g: data.g.map(() => "p") }).n).toBe(data.g.length));

    test("an unseen category or an absent column is named", () => {
      const { unseen, notes, values, labels = values } = predict(fit(data), { ...queries, g: ["p", "new", "p"] });
      expect([[...unseen], notes]).toEqual([[1], [expect.stringContaining("1 row has a category of “g”")]]);
      expect([null, Number.NaN]).not.toContain(labels[1]);
      expect(() => predict(fit(data), { x1: [0], g: ["p"] })).toThrow(refusal("unknown-column", "“x2”"));
    });

    if (!drawsRows)
      test("the order of the rows does not matter", () => {
        expectSame(predict(fit(mapped(data, (values) => values.map((_, i) => values[(i * 7) % 60])))), usual);
      });

    if (kind !== "numbers")
      test("the names of the classes do not matter", () => {
        const names = { A: "z", B: "y", C: "x" };
        const renamed = predict(fit({ ...data, y: data.y.map((label) => names[label]) }));
        expect(renamed.labels).toEqual(usual.labels.map((label) => names[label]));
        if (usual.margins)
          return expect([...renamed.margins]).toEqual([...usual.margins].map((margin) => expect.closeTo(-margin, 7)));
        const width = numbersOf(usual).length / 3;
        expect(numbersOf(renamed).slice(0, width).reverse()).toEqual(
          numbersOf(usual)
            .slice(0, width)
            .map((value) => expect.closeTo(value, 7)),
        );
      });

    test("a map is what predict gives, and a slice must be named", () => {
      const model = fit(data);
      const axes = { x: { column: "x1", from: -2, to: 2, cells: 9 }, y: { column: "x2", from: -1, to: 2, cells: 7 } };
      const cells = [...Array(63).keys()];
      const grid = {
        x1: cells.map((i) => -2 + (i % 9) / 2),
        x2: cells.map((i) => -1 + Math.floor(i / 9) / 2),
        g: cells.map(() => "q"),
      };
      const map = engine.map(model, { ...axes, at: { g: "q" } });
      expectSame(
        { ...map, labels: map.codes && Array.from(map.codes, (code) => model.classes[code]) },
        predict(model, grid),
      );
      expect(() => engine.map(model, axes)).toThrow(refusal("option", "“g”"));
    });
  },
);

test("generated data is frozen, so that a stored scene keeps its meaning", () => {
  const shapes = ["blobs", "circles", "moons", "xor", "spirals", "diagonal", "three-blobs", "wave", "hill"];
  const lastRows = shapes.map(
    (shape) => `${shape}: ${engine.generate(shape).columns.map(({ values }) => values.at(-1))}`,
  );
  expect(lastRows).toMatchInlineSnapshot(`
    [
      "blobs: 1.142,0.801,0.328,B",
      "circles: -0.21,-1.679,B",
      "moons: 1.404,-0.603,B",
      "xor: 0.93,1.943,A",
      "spirals: -1.57,-0.712,B",
      "diagonal: 0.93,1.943,B",
      "three-blobs: -0.996,0.784,B",
      "wave: 7.289,3.647",
      "hill: 0.916,1.942,0.627",
    ]
  `);
});
