// Exports each kind of model from the built page, runs the scripts in real R and Python, and compares
// their coefficients, predictions and cross-validated errors with the page's own.
import { resolve } from "node:path";
import Papa from "papaparse";
import { expect, test } from "../browser/fixtures.ts";
import { expectClose, languages, runScript } from "./languages.ts";

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

const edits = {
  cells: { 0: { mpg: 44 }, 392: { mpg: 12, horsepower: 60, weight: 2000, origin: "Japanese" } },
  added: 1,
  removed: [5],
};
const blobs = { name: "three-blobs", noise: 0.8, size: 120 };
const moons = { name: "moons", noise: 0.6 };
const hill = { name: "hill", size: 120 };
const awkward = {
  name: "own",
  title: "Awkward",
  columns: [
    { name: 'dose "mg"\\`', numbers: [1, 2, 3, 4, 5, 6, 7, null] },
    { name: "if", labels: ['a"); quit("no', "b\\", "é\n#", 'a"); quit("no', "b\\", "é\n#", "b\\", "b\\"] },
    { name: "größe", numbers: [2, 3.5, 1, 7, 8, 3, 11, 4] },
  ],
};
const many = (value) => Array.from({ length: 6000 }, (_, i) => value(i));
const large = {
  name: "own",
  title: "Large",
  columns: [
    { name: "x", numbers: many((i) => (i === 3 ? null : Math.sin(i))) },
    { name: "g", labels: many((i) => ["=a", "NA", "007"][i % 3]) },
    { name: "y", numbers: many((i) => Math.sin(i) + (i % 3) + Math.cos(7 * i)) },
  ],
};

// Each is a lab, its scene, the model to export, and the row of the page that shows its cross-validated error.
const cases = {
  "least squares, with edits": ["least-squares", { edits }],
  "a line set by hand": ["least-squares", {}, "Your line"],
  "a baseline, an interaction and a redundant dummy": [
    "multiple-regression",
    { edits, options: { baseline: "Japanese", interaction: true, everyDummy: true } },
  ],
  "missing values": [
    "multiple-regression",
    { data: { name: "penguins" }, options: { features: ["sex", "bill_depth_mm", "species"] } },
  ],
  "awkward names and labels": ["multiple-regression", { data: awkward }],
  "a table too large to write out": ["multiple-regression", { data: large }],
  "raw powers": ["polynomial", { options: { degree: 3 } }],
  "orthogonal powers": ["polynomial", { data: { name: "penguins" }, options: { degree: 5, orthogonal: true } }],
  bumps: ["polynomial", { options: { degree: 6, basis: "gaussian" } }],
  "sines with a ridge": ["polynomial", { options: { degree: 8, basis: "sine", penalised: true } }],
  "a curve that is put to the test": ["validation", { options: { degree: 3 } }],
  descent: ["gradient-descent", { options: { step: 7, start: [3, 4] } }],
  "descent on the slope alone, unscaled": [
    "gradient-descent",
    { options: { step: 3, view: "slope", standardize: false } },
  ],
  "logistic descent": ["logistic", { options: { fit: "descent", step: 20 } }],
  logistic: ["logistic", { data: { name: "penguins" } }],
  "separated classes": ["logistic", { options: { apart: 1 } }],
  "a 2 × 2 table": ["odds-ratio", { options: { swapBaseline: true } }],
  "adjusted odds": ["odds-ratio", { data: { name: "admissions" }, options: { view: "adjusted", swapEvent: true } }],
  "a hyperplane": ["hyperplane", { options: { m: "three" } }],
  "typed terms": [
    "boundaries",
    { data: moons, options: { product: true, typed: "sin(3 * x1) + I(x1 > 0 & !(x2 > 0.1))" } },
  ],
  "a ridge by descent": [
    "boundaries",
    { data: moons, options: { degree: 3, penalised: true, fit: "descent", step: 30 } },
  ],
  "one-vs-all, with a separated class": ["multiclass", { data: { name: "iris" } }, "One-vs-all"],
  "one-vs-one": ["multiclass", {}, "One-vs-one"],
  softmax: ["compare", { data: blobs, options: { log: true } }, "Logistic", 1],
  "two classes": ["compare", { data: moons, options: { angle: 30 } }, "Logistic", 1],
  "a cross-validated plane": ["compare", { data: hill, options: { product: true } }, "Least squares", 1],
  "neighbours that vote": ["compare", { data: moons, options: { noise: true, standardize: true } }, "Neighbours", 2],
  "neighbours that average": [
    "knn",
    { data: hill, options: { distance: "manhattan", standardize: false, unit: 2.3456, k: 4 } },
  ],
  "a classification tree": ["tree", { options: { criterion: "entropy" } }],
  "a cross-validated tree": ["compare", { data: hill, options: { depth: 2 } }, "Tree", 3],
  "a pruned regression tree": ["tree", { data: hill, options: { depth: 6, alpha: 0.03 } }],
  "a tree of categories": ["tree", { options: { x: "island", y: "sex", target: "body_mass_g" } }],
  "a tree of classes that are numbers": [
    "tree",
    {
      data: { name: "auto" },
      options: { x: "weight", y: "horsepower", target: "cylinders", asClasses: true, depth: 2 },
    },
  ],
  "a lasso with a near-copy": ["regularization", { options: { copy: true, lambda: 5 } }],
  "an elastic net": ["regularization", { data: { name: "auto" }, options: { penalty: "elastic" } }],
  "LDA with a prior": ["bayes", { options: { prior: 0.6 } }],
  "naive Bayes with copies and a prior": ["bayes", { options: { model: "naive-bayes", copies: 2, prior: 0.05 } }],
  "QDA on one feature": ["bayes", { data: { name: "iris" }, options: { model: "qda", y: "" } }],
  "a polynomial kernel": ["svm", { data: moons, options: { view: "kernels", kernel: "polynomial", degree: 3 } }],
  "boosted trees": ["boosting", { options: { rounds: 6 } }],
  "a mini-batch in a race": ["gradient-descent", { options: { part: "race", step: 60 } }, "Mini-batch, to step 60"],
  "Adam on many features": [
    "gradient-descent",
    { options: { part: "many", loss: "log", step: 30 } },
    "Adam, to step 30",
  ],
  "a network of three classes": ["network", {}],
  "a network with made inputs and a penalty": [
    "network",
    { data: hill, options: { inputs: ["x1", "product", "sine2", "square2"], penalty: "ridge" } },
  ],
  "a network from weights set by hand": [
    "network",
    { data: moons, options: { layers: [1], start: [0.1, 2, -1, 0, 3], epoch: 5 } },
  ],
  "a split placed by hand": [
    "tree",
    { options: { criterion: "misclassification", chosen: [{ path: "", feature: 1, threshold: 17 }], step: 3 } },
  ],
};

for (const [name, [id, scene, model, column]] of Object.entries(cases)) {
  test(name, async ({ lab, page }, info) => {
    await lab.open(id, scene);
    const shownError =
      column && (await page.locator(`.below tbody tr:nth-child(2) td:nth-of-type(${column})`).textContent());
    const predictions = rowsOf(await lab.exported("Predictions (CSV)", model));
    const linear = !/knn|tree|bayes|svm|boosting|network/.test(id) && !/Neighbours|Tree/.test(model);
    const coefficients = linear ? rowsOf(await lab.exported("Coefficients (CSV)", model)) : [];
    if (scene.data === large) {
      await lab.exported("The model's data");
      const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download")]);
      await download.saveAs(info.outputPath(download.suggestedFilename()));
    }

    for (const language of Object.keys(languages)) {
      const { theta, fitted, cv_error } = await runScript(
        language,
        await lab.exported(`Same in ${language}`, model),
        info.outputDir,
      );
      if (linear) {
        const rows = coefficients.filter(({ estimate }) => estimate !== "");
        const found = theta.map(Number).filter(Number.isFinite);
        // A separated coefficient has no value that two tools could agree on.
        const finite = (values) => values.filter((_, j) => rows[j]?.separated !== "yes");
        expectClose(finite(found), finite(rows.map(({ estimate }) => Number(estimate))), `${language}: theta`);
      }
      // A script leaves the chance of the event for two classes, and otherwise the prediction.
      const chances = Object.keys(predictions[0]).filter((key) => key.startsWith("probability "));
      const numeric = chances.length === 2 ? chances[1] : "predicted";
      if (Number.isNaN(Number(fitted[0])))
        // A question's answers are FALSE and TRUE in a script, and have their own names on the page.
        expect(
          fitted.map((label) => (id === "svm" ? "AB"[Number(/true/i.test(label))] : label)),
          language,
        ).toEqual(predictions.map(({ predicted }) => predicted));
      else if (coefficients.length > 0 && coefficients.every(({ separated }) => separated === "yes"))
        // Each tool stops on its own way to chances of 0 and 1.
        expect(fitted.map(Number)).toEqual(predictions.map((row) => expect.closeTo(Number(row[numeric]), 2)));
      else
        expectClose(
          fitted.map(Number),
          predictions.map((row) => Number(row[numeric])),
          "fitted",
        );
      if (column) {
        const error = Number(cv_error);
        expect(shownError.endsWith("%") ? `${(100 * error).toFixed(1)} %` : error.toPrecision(3), language).toBe(
          shownError,
        );
      }
    }
  });
}

test("the valleys, and a summary of the data", async ({ lab }, info) => {
  await lab.open("gradient-descent", { options: { loss: "four-valleys", step: 9 } });
  const row = rowsOf(await lab.exported("The loss J", "The numbers in a figure (CSV)"))[9];
  for (const language of Object.keys(languages)) {
    const { theta } = await runScript(language, await lab.exported(`Same in ${language}`), info.outputDir);
    expectClose(theta.map(Number), [Number(row["θ₀"]), Number(row["θ₁"])], language);
  }
  await lab.press("Close");
  await lab.open("data");
  const trailers = { R: "\ntheta <- mean(d$mpg)", Python: '\ntheta = d["mpg"].mean()' };
  for (const [language, trailer] of Object.entries(trailers)) {
    const { theta } = await runScript(language, (await lab.exported(`Same in ${language}`)) + trailer, info.outputDir);
    expectClose(theta.map(Number), [23.4459183673469], language);
  }
});

test("a script refuses the rows of another export", async ({ lab, page }, info) => {
  await lab.open("multiple-regression", { data: large, options: { target: "x", features: ["y", "g"] } });
  const names = [];
  for (const label of ["The model's data", "Data, with your edits"]) {
    await lab.exported(label);
    const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download")]);
    names.push(download.suggestedFilename());
    await download.saveAs(info.outputPath(names[0]));
  }
  expect(names[1]).not.toBe(names[0]);
  for (const language of Object.keys(languages))
    await expect(runScript(language, await lab.exported(`Same in ${language}`), info.outputDir)).rejects.toThrow(
      "not the rows",
    );
});

test("the line of R that the page shows runs on a table as read.csv gives it", async ({ lab, page }, info) => {
  await lab.open("multiple-regression", { options: { features: ["origin"], baseline: "Japanese" } });
  const line = /lm\(.*\)/.exec(await page.locator("[data-section=coefficients] .aside").textContent());
  const text = `d <- read.csv(${JSON.stringify(resolve("web/data/sets/auto.csv"))})\ntheta <- coef(${line})`;
  expect(Number((await runScript("R", text, info.outputDir)).theta[0])).toBeCloseTo(30.45, 2);
});

test("the bootstrap's scripts draw slopes about the page's", async ({ lab }, info) => {
  await lab.open("validation", { options: { view: "bootstrap" } });
  // The draws differ from run to run, so they are not reported as `theta`, which two Pythons must agree on.
  const trailers = { R: "\nfitted <- mean(slopes)", Python: "\nfitted = np.mean(slopes)" };
  for (const [language, trailer] of Object.entries(trailers)) {
    const { fitted } = await runScript(
      language,
      (await lab.exported(`Same in ${language}`, "This lab")) + trailer,
      info.outputDir,
    );
    expect(Number(fitted[0]), language).toBeCloseTo(-0.158, 2);
  }
});
