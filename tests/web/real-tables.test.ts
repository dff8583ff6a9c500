// What the tables of real courses have in them.
import { range } from "d3-array";
import { describe, expect, test } from "vitest";
import { engine, estimates, remote, tableOf } from "./support.ts";
import { modelsFrom, workOn } from "./workbench.ts";

const [x, y] = [
  [1, 2, 3, 4, 5, 6],
  [2.1, 3.9, 6.4, 7.7, 10.6, 11.5],
];
const linear = { model: "linear", formula: "y ~ ." };

test("a category with one value is left out, with a note", () => {
  const fit = engine.fit(tableOf({ veil: [..."pppppp"], x, y }), linear);
  expect([fit.status, fit.notes]).toEqual(["ok", ["“veil” is “p” in every row, so it is left out."]]);
  expect(estimates(fit)).toEqual(estimates(engine.fit(tableOf({ x, y }), linear)));
});

test("gaps are blamed on the columns that have them, the worst first", () => {
  const gappy = (...rows) => range(6).map((row) => (rows.includes(row) ? "ab"[row % 2] : null));
  const fitWith = (alley, pool) => engine.fit(tableOf({ x, alley, pool, y }), linear);
  expect(() => fitWith(gappy(0, 1, 2), gappy(4))).toThrow("a value in one of “pool” and “alley”.");
  const { notes, noteKinds } = fitWith(gappy(0, 1, 2, 3, 4, 5), gappy(2, 3));
  expect(notes[noteKinds.indexOf("gaps")]).toBe(
    "Only 2 of the 6 rows are used, because the others have a gap in “pool”.",
  );
});

// From R's predict(fit, new, interval = "prediction", weights = 40).
test("a prediction interval takes the new row's weight", () => {
  const fit = engine.fit(tableOf({ x, y, w: [50, 40, 30, 30, 20, 10] }), {
    model: "linear",
    formula: "y ~ x",
    weights: "w",
  });
  const interval = (row) => engine.predict(fit, tableOf(row), { interval: "prediction" });
  const { lower, upper } = interval({ x: [3], w: [40] });
  expect([lower[0], upper[0]]).toEqual([expect.closeTo(5.04519877, 7), expect.closeTo(7.07335793, 7)]);
  expect(interval({ x: [3] })).toEqual(interval({ x: [3], w: [1] }));
  expect(() => interval({ x: [3], w: [0] })).toThrow("above 0");
});

test("test labels that training never had are named", () => {
  const fit = engine.fit(tableOf({ x, y: [..."aababb"] }), { model: "lda", formula: "y ~ x" });
  expect(engine.score(fit, tableOf({ x: [1, 6], y: ["a.", "b"] })).notes).toEqual([
    "The model was trained on “a” and “b”, and not on “a.”, so every row of that class counts as wrong.",
  ]);
});

test.each(["tree", "forest"])("a %s sorts 60 categories into three classes", (model) => {
  const s = range(1200).map((i) => (i * 7) % 60);
  const table = tableOf({ s: s.map((code) => `s${code}`), y: s.map((code) => "uuuvvw"[code % 6]) });
  expect(engine.fit(table, { model, formula: "y ~ s", maxDepth: 2 }).metrics.accuracy).toBe(1);
});

const flowers = tableOf({
  x: range(60).map((i) => (i % 3) + 2 * Math.sin(i * i)),
  y: range(60).map((i) => "abc"[i % 3]),
  ill: range(60).map((i) => (i % 3 ? "no" : "yes")),
});

test("the workbench gives softmax's coefficients, class by class", async () => {
  const work = await workOn(flowers, { target: "y" }, { models: modelsFrom(["logistic", "x"]) });
  const { panels } = await work.shown({ part: "inspect", look: "summary" });
  const { rows } = panels.find(({ id }) => id === "coefficients").blocks.find((block) => block?.table).table;
  const { parts } = engine.fit(flowers, { model: "logistic", formula: "y ~ x", multiclass: "softmax" });
  expect(rows.map(({ cells }) => [cells[0], cells[1], Number(cells[2].replace("−", "-"))])).toEqual(
    parts.flatMap(({ name, coefficients }) =>
      coefficients.map(({ term, estimate }) => [name, term, expect.closeTo(estimate, 2)]),
    ),
  );
});

test("Predict goes by the threshold that was set in Inspect", async () => {
  const work = await workOn(flowers, { target: "ill" }, { models: modelsFrom(["logistic", "x"]) });
  const saidAt = async (threshold) =>
    JSON.stringify(
      (await work.shown({ part: "predict", threshold })).panels.find(({ id }) => id === "prediction").blocks[0],
    );
  expect([await saidAt(null), await saidAt(0.05)]).toEqual([
    expect.stringMatching(/ill.*no/),
    expect.stringMatching(/ill.*yes/),
  ]);
});

test("no feature is called the most correlated with a constant target", async () => {
  const titleFor = async (target) =>
    (
      await (
        await workOn(tableOf({ x, y, same: x.map(() => 5) }), { target })
      ).shown({ part: "explore", chart: "target" })
    ).panels[0].title;
  expect(await titleFor("y")).toContain("most correlated");
  expect(await titleFor("same")).not.toContain("correlated");
});

test("“missing” can count as a label, while numbers get their median", () => {
  const table = tableOf({ x: x.with(1, Number.NaN), g: ["a", null, "b", null, "a", "b"], y });
  const typed = tableOf({ x: x.with(1, 4), g: ["a", "missing", "b", "missing", "a", "b"], y });
  const fit = engine.fit(table, { ...linear, missing: "label" });
  expect(fit.coefficients.map(({ term }) => term)).toEqual(["(Intercept)", "x", "gb", "gmissing"]);
  expect(estimates(fit)).toEqual(estimates(engine.fit(typed, linear)));
  expect(engine.predict(fit, table).values).toEqual(engine.predict(fit, typed).values);
});

test("an SVM regresses more than two numbers, in every fold, and factor() makes classes of them", () => {
  const table = tableOf({ x: range(12), y: [0, 0, 0, 0, 0, 0, 5, 5, 5, 5, 5, 20] });
  const classesOf = (formula, more) => engine.fit(table, { model: "svm", formula, ...more }).classes;
  expect([classesOf("y ~ x"), classesOf("factor(y) ~ x")]).toEqual([[], ["0", "5", "20"]]);
  expect([classesOf("pmin(y, 5) ~ x"), classesOf("pmin(y, 5) ~ x", { epsilon: 0.1 })]).toEqual([["0", "5"], []]);
  const validated = (more) => engine.crossValidate(table, { model: "svm", formula: "y ~ x", ...more }, { folds: 12 });
  expect(validated()).toEqual({ ...validated({ epsilon: 0.1 }), measure: "mse" });
});

test.each([true, false])(
  "an SVM's support vectors are the rows whose error is ε or more (standardised: %s)",
  (standardize) => {
    const table = engine.generate("wave", { size: 150 });
    const { cases, svm } = engine.fit(table, { model: "svm", formula: "y ~ x", standardize, cost: 3, epsilon: 0.2 });
    expect(svm.support.length).toBeGreaterThan(10);
    for (const [row, error] of cases.error.entries()) {
      const beyond = Math.abs(error) - svm.tube;
      expect(svm.support.includes(row) ? -beyond : beyond).toBeLessThan(1e-9);
      expect(svm.slacks[row]).toBeCloseTo(Math.max(0, beyond), 9);
    }
  },
);

const blobs = engine.generate("blobs", { size: 60, noise: 1 });
const [a, b, kind] = ["x1", "x2", "class"].map((name) => [...blobs.columns.find((each) => each.name === name).values]);
const twoClasses = tableOf({ a, b, kind });
const tableIn = ({ blocks }) => blocks.find((block) => block?.table).table;
const textOf = (value) => JSON.stringify(value);

test("with one row left out at a time, the area under the ROC curve is of all the rows together", async () => {
  const work = await workOn(twoClasses, { target: "kind" }, { leaveOneOut: true, measure: "auc" });
  const chances = range(60).map((row) => {
    const others = tableOf({ a: a.toSpliced(row, 1), b: b.toSpliced(row, 1), kind: kind.toSpliced(row, 1) });
    return engine.predict(engine.fit(others, { model: "logistic", formula: "kind ~ ." }), twoClasses).probabilities[
      2 * row + 1
    ];
  });
  const [no, yes] = ["A", "B"].map((name) => chances.filter((_, row) => kind[row] === name));
  const area = yes.flatMap((high) => no.filter((low) => low < high)).length / (no.length * yes.length);
  expect((await work.figures())[0].validated.value).toBeCloseTo(area, 10);
  expect(textOf((await work.shown({ part: "models" })).panels[0])).toContain("No fold has both classes of “kind”");
});

test("the summary of the columns is of the training rows alone", async () => {
  const work = await workOn(
    tableOf({ x: [1, 2, 3, 4, 500, 600], y }),
    { target: "y" },
    { split: "condition", condition: "x < 9" },
  );
  const [panel] = (await work.shown({ part: "table" })).panels;
  expect([panel.title, textOf(panel)]).toEqual(["4 training rows, 2 columns", expect.stringContaining("1 to 4;")]);
});

describe("a sweep", async () => {
  const models = modelsFrom(["knn", ".", { k: 9 }]);
  const work = await workOn(twoClasses, { target: "kind" }, { part: "models", models, search: "sweep", swept: "k" });
  const sweep = async (more) => (await work.shown(more)).panels.find(({ id }) => id === "sweep");
  const errorAt = async (options) =>
    (await (await workOn(twoClasses, { target: "kind" }, { models: modelsFrom(["knn", ".", options]) })).figures())[0]
      .validated.value;

  test("tries the values that are typed, and names one that cannot be", async () => {
    const { numbers } = (await sweep({ values: "8; 2, 4 2" })).blocks[0].plots[0];
    expect([numbers[0][1], numbers[2][1]]).toEqual([
      ["2", "4", "8"],
      await Promise.all([2, 4, 8].map((k) => errorAt({ k }))),
    ]);
    for (const wrong of ["2.5", "0", "many"])
      expect(textOf(await sweep({ values: `1, ${wrong}` }))).toContain(`“${wrong}” is not a value`);
  });

  test("of two options has each pair's figure", async () => {
    const { head, rows } = tableIn(await sweep({ values: "1, 7", alsoSwept: "distance" }));
    expect(head).toEqual(["Neighbours k", "Euclidean", "Manhattan", "Chebyshev"]);
    expect(textOf(rows[1].cells[2])).toContain((100 * (await errorAt({ k: 7, distance: "manhattan" }))).toFixed(1));
  });

  test("leaves a report that says each model's settings, and each fold's score", async () => {
    const { panels } = await work.shown({ search: "none", byFold: true, folds: 4 });
    expect(tableIn(panels[0]).rows[0].cells[0]).toBe("Model 1 (Neighbours k = 9)");
    const { foldErrors } = engine.crossValidate(twoClasses, { model: "knn", formula: "kind ~ .", k: 9 }, { folds: 4 });
    expect(tableIn(panels.at(-1)).rows.map(({ cells }) => cells[1].replace(/\s/, " "))).toEqual(
      [...foldErrors].map((error) => `${(100 * error).toFixed(1)} %`),
    );
  });
});

test("a row of the table can be predicted, and a test row keeps its target sealed", async () => {
  const work = await workOn(
    tableOf({ x: x.with(1, Number.NaN), y }),
    { target: "y" },
    { part: "predict", split: "last", share: 0.2 },
  );
  const said = async (row) => textOf((await work.shown({ row })).panels);
  expect(await said(3)).toMatch(/Row 3 is a training row, and has y = 6.4.*For x = 3\./);
  expect(await said(6)).toContain("Row 6 is a test row, so its “y” stays sealed.");
  expect(await said(6)).not.toContain("11.5");
  expect(await said(2)).toContain("This case has a gap in “x”.");
});

test("importance is worked out although one fold has every row of a rare class", async () => {
  const table = tableOf({ x: range(30), y: range(30).map((i) => (i === 29 ? "rare" : "usual")) });
  expect(
    await remote().permutationImportance(table, { model: "tree", formula: "y ~ x" }, "error-rate", 1),
  ).toMatchObject([{ column: "x" }]);
});

test("an SVM names its support vectors by their rows in the table, test rows counted", async () => {
  const options = {
    part: "predict",
    split: "first",
    share: 0.5,
    row: 41,
    models: modelsFrom(["svm", ".", { gamma: 1e4 }]),
  };
  const { panels } = await (await workOn(twoClasses, { target: "kind" }, options)).shown({});
  expect(tableIn(panels.find(({ id }) => id === "arithmetic")).rows[0].cells).toMatchObject({ 0: "Row 41", 2: "1.00" });
});

test("a prediction that uses a separated term says so, and the coefficients name their baseline", async () => {
  const table = tableOf({ a, g: range(60).map((i) => (i === 3 ? "rare" : "common")), kind });
  const work = await workOn(table, { target: "kind" });
  expect(textOf((await work.shown({ part: "predict", row: 4 })).panels)).toContain("This uses “grare”");
  expect(textOf((await work.shown({ part: "predict", row: 5 })).panels)).not.toContain("This uses");
  expect(textOf((await work.shown({ part: "inspect" })).panels)).toContain("its baseline: g = common.");
});
