// What the tables of real courses have in them.
import { range } from "d3-array";
import { expect, test } from "vitest";
import { engine, estimates, tableOf } from "./support.ts";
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
