// Every learner in the list, on numbers and a category, in real R and Python.
import { mkdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { modelOf } from "../../web/export/model.ts";
import { modelScript } from "../../web/export/script.ts";
import { learners } from "../../web/learners/all.ts";
import { everyVariant, kindsOf } from "../web/learners.ts";
import { engine, remote, tableOf } from "../web/support.ts";
import { expectClose, runScript } from "./languages.ts";

const [a, b, three] = engine
  .generate("three-blobs", { size: 400, noise: 1, seed: 4 })
  .columns.map(({ values }) => [...values]);
const g = a.map((_, i) => ["p", "q", "r"][Math.floor(i / 7) % 3]);
const targets = {
  numbers: a.map((value, i) => value + Math.sin(3 * b[i])),
  two: three.map((label) => (label === "A" ? "A" : "B")),
  three,
};

// Tools break ties in their own ways, so a learner may name options that leave none.
const tried = [
  ...Object.keys(learners).map(
    (model) => everyVariant.findLast((each) => each.model === model && each.inScripts) ?? { model },
  ),
  { model: "linear", name: "the elastic net", options: { lasso: 0.05, ridge: 0.2 } },
  { model: "logistic", name: "the elastic net", kinds: ["two"], options: { lasso: 0.02, ridge: 0.05 } },
  ...[
    { hidden: [], optimizer: "sgd", batch: 0, standardize: false },
    { hidden: [5, 3], activation: "relu", optimizer: "momentum", ridge: 0.01, seed: 7 },
    { hidden: [1], activation: "sigmoid", lasso: 0.0001, batch: 100 },
  ].map((options) => ({
    model: "network",
    name: `a network of [${options.hidden}]`,
    options: { epochs: 10, ...options },
  })),
  ...["linear", "logistic"].flatMap((model) =>
    ["sgd", "momentum", "adam"].map((optimizer) => ({
      model,
      name: `${model} descent by ${optimizer}`,
      kinds: [kindsOf(model)[0]],
      options: { solver: "descent", optimizer, batch: 30, rate: 0.02, steps: 50, seed: 3, ridge: 0.1 },
    })),
  ),
  {
    model: "boosting",
    name: "AdaBoost",
    kinds: ["two"],
    options: { method: "adaboost", trees: 8, rate: 1, maxDepth: 1 },
  },
];

for (const { model, name = model, kinds = kindsOf(model), options, drawsRows } of tried) {
  for (const kind of kinds) {
    test(`${name} on ${kind}`, async () => {
      const folder = test.info().outputDir;
      mkdirSync(folder, { recursive: true });
      // scikit-learn sends a value that is just on a threshold the other way, and these have only three decimals.
      const moved = (values) => (model === "boosting" ? values.map((value) => value + value ** 3 / 7) : values);
      const table = tableOf({ a: moved(a).with(5, Number.NaN), b: moved(b), g, y: targets[kind] });
      const spec = { model, formula: "y ~ a + b + g", ...options };
      const probe = tableOf({ a: [0.2], b: [0.1], g: ["q"] });
      const shown = await modelOf(remote(), { name: model, table, spec, probe, foldSeed: 1 });
      // libsvm keeps its kernel in single precision, which shows in the sixth digit of a regression.
      const tolerance = model === "svm" && kind === "numbers" ? 1e-5 : 1e-6;
      const { labels } = engine.predict(shown.fit, table);
      for (const [language, text] of Object.entries({
        R: await modelScript(remote(), "r", shown),
        Python: await modelScript(remote(), "python", shown),
      })) {
        const { fitted, cv_error } = await runScript(language, text, folder);
        if (drawsRows) {
          // Its own draws give other trees, which must be about as good.
          expect(text).toContain("not the same");
          expect(Math.abs(cv_error[0] / engine.crossValidate(table, spec).error - 1), language).toBeLessThan(0.25);
          continue;
        }
        if (Number.isNaN(Number(fitted[0])))
          expect(fitted, language).toEqual(Array.from(shown.fit.cases.rows, (row) => labels[row]));
        else expectClose(fitted.map(Number), [...shown.fit.cases.fitted], "fitted", tolerance);
        if (text.includes("cv_error"))
          expectClose(cv_error.map(Number), [engine.crossValidate(table, spec).error], language, tolerance);
      }
    });
  }
}

test.describe("a tree that rpart cannot grow", () => {
  const shops = a.map((value, i) => `shop ${Math.floor(3 * Math.abs(value + (i % 5))) % 20}`);
  for (const [name, columns] of Object.entries({
    "with a back-quote in a name": { "a`b": a, y: three },
    "of three classes on twenty categories": { shop: shops, y: three },
  }))
    test(name, async () => {
      const [folder, table] = [test.info().outputDir, tableOf(columns)];
      mkdirSync(folder, { recursive: true });
      const shown = await modelOf(remote(), {
        name: "Tree",
        table,
        spec: { model: "tree", formula: "y ~ .", maxDepth: 2 },
      });
      expect((await runScript("R", await modelScript(remote(), "r", shown), folder)).fitted).toEqual(
        engine.predict(shown.fit, table).labels,
      );
    });
});
