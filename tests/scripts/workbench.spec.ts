// The workbench's script, run from the original file, gives the figures that the page shows.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { selectionOf } from "../../web/workbench/models/selection.ts";
import { scriptOf } from "../../web/workbench/report.ts";
import { recipes } from "../../web/workbench/table/rules.ts";
import { engine, read } from "../web/support.ts";
import { modelsFrom, workOn } from "../web/workbench.ts";
import { expectClose, runScript } from "./languages.ts";

const [a, b, kind] = engine
  .generate("three-blobs", { size: 260, noise: 1, seed: 7 })
  .columns.map(({ values }) => [...values]);
const titles = ["Mr", "Mrs", "Miss", "Mr", "Mrs", "Mr", "Miss"];
const rows = a.map((value, i) => ({
  id: i + 1,
  name: `"Family${i}, ${i % 50 === 3 ? "Dr" : titles[i % 7]}. Given"`,
  year: 2001 + (i % 10),
  a: i % 17 === 4 ? "" : value,
  "b value": b[i],
  size: Math.exp(Math.sin(i * i)),
  code: 1 + ((i * 5) % 3),
  shop: i % 23 === 5 ? "NA" : ["north", "south", "East"][Math.floor(i / 3) % 3],
  note: i % 3 ? "" : `note ${i}`,
  price: i % 41 === 0 ? "" : 10 + 2 * value - b[i] ** 2 / 3 + 3 * Math.sin(i * i * i),
  country: "here",
  kind: kind[i],
  buys: (kind[i] === "A") !== (i % 9 === 0) ? "Yes" : "No",
}));
const csv = [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");
const table = await read(csv);

const derived = [
  { name: "log_size", rule: "log(size)", holds: "numbers" },
  { name: "both", rule: "log_size * `b value`", holds: "numbers" },
  { name: "title", rule: 'sub("^[^,]*, *([^.]*)[.].*$", "\\\\1", name)', holds: "labels" },
  { name: "usual", rule: 'ifelse(title %in% c("Mr", "Mrs"), title, "other")', holds: "labels" },
  { name: "noted", rule: "!is.na(note)", holds: "two labels" },
  { name: "band", rule: "cut(size, c(-Inf, 0.7, 1.5, Inf))", holds: "labels" },
];
const learning = [
  ["filled", "ifelse(is.na(a), median(a), a)"],
  ["high", "filled + code > mean(filled + code)"],
  ["quarter", recipes.bins.rule("size")],
  ["component", "principal_component(1, a, `b value`, log(size))"],
  ["group", "k_means(3, a, `b value`)"],
  ["common", recipes.merge.rule("title")],
].map(([name, rule]) => ({ name, rule, learns: rule, holds: "labels" }));
const unused = ["id", "name", "note", "title", "kind", "buys", "price"];
const setupFor = (target, file) => ({
  target,
  categories: ["code"],
  unused: unused.filter((name) => name !== target),
  derived,
  ...(file && { file }),
});

const charts = ["target", "histogram", "boxes", "counts", "scatter", "correlations"].map((chart) => ({
  part: "explore",
  chart,
}));
const looking = (...looks) => looks.map((look) => ({ part: "inspect", look }));

const homework = {
  "a regression, filtered, with a random share to test on": {
    setup: setupFor("price", "shop.csv"),
    options: {
      filter: 'year != 2003 & shop %in% c("north", "south") | size > 1',
      split: "share",
      models: modelsFrom(
        ["linear", "a + `b value`"],
        ["linear", ". - name - note"],
        ["linear", "poly(`b value`, 2) + scale(a) + I(size > median(size)) + usual", { ridge: 0 }],
        ["linear", "a + both + code", { ridge: 0.3 }],
        ["knn", "a + `b value` + size", { k: 7 }],
        ["tree", ".", { maxDepth: 4 }],
      ),
    },
    pins: [
      { part: "table" },
      ...charts,
      { part: "split" },
      ...looking("summary", "anova", "residuals", "importance", "dependence", "boundary"),
      { part: "predict" },
      { part: "models", search: "sweep", model: 4 },
    ],
  },
  "two classes, trained on early years, with gaps filled": {
    setup: setupFor("buys", "shop.csv"),
    options: {
      split: "condition",
      condition: "year < 2008",
      gaps: "fill",
      folds: 5,
      models: modelsFrom(
        ["logistic", "a + `b value` + shop + noted"],
        ["knn", "a + `b value` + size", { k: 5 }],
        ["tree", ".", { maxDepth: 3 }],
        ["naive-bayes", "a + band + usual"],
      ),
    },
    pins: [
      ...looking("summary", "anova", "residuals", "mistakes", "boundary"),
      { part: "inspect", look: "dependence", x: "noted" },
      { part: "inspect", model: 2 },
      { part: "predict" },
    ],
  },
  "gaps that count as a label, with a rare level that separates": {
    setup: {
      ...setupFor("buys", "shop.csv"),
      derived: [{ name: "rare", rule: 'ifelse(buys == "Yes" & id %% 10 == 0, "rare", "usual")', holds: "labels" }],
    },
    options: {
      split: "share",
      gaps: "label",
      folds: 5,
      models: modelsFrom(
        ["logistic", "a + shop + rare"],
        ["tree", "a + shop", { maxDepth: 2 }],
        ["qda", "a + size + shop + rare"],
        ["lda", "a + shop"],
      ),
    },
  },
  "support vector regression, with two options swept": {
    setup: setupFor("price", "shop.csv"),
    options: {
      split: "share",
      folds: 3,
      models: modelsFrom(
        ["svm", "a + `b value` + code", { epsilon: 0.3 }],
        ["svm", "a + size", { kernel: "linear", standardize: false }],
      ),
    },
    pins: [
      { part: "models", search: "sweep", swept: "cost", values: "1, 3", alsoSwept: "epsilon", alsoValues: "0.1 0.2" },
      { part: "predict", row: 2 },
    ],
  },
  "a ranking, with one row left out at a time": {
    setup: setupFor("buys", "shop.csv"),
    options: {
      filter: "id %% 4 == 0",
      split: "last",
      leaveOneOut: true,
      measure: "auc",
      models: modelsFrom(["logistic", "a + size"]),
    },
  },
  "derived columns that learn from the rows": {
    setup: { ...setupFor("price", "shop.csv"), derived: [...derived, ...learning] },
    options: {
      split: "share",
      folds: 4,
      models: modelsFrom(
        ["linear", "filled + high + quarter + common + code"],
        ["tree", "high + quarter + a", { maxDepth: 3 }],
        ["network", "component + group", { hidden: "3, 2", epochs: 5 }],
      ),
    },
  },
  "a ranking, tested on the first rows of a pasted table": {
    setup: setupFor("buys"),
    options: {
      split: "first",
      share: 0.25,
      measure: "auc",
      models: modelsFrom(["logistic", "a * size + code"], ["naive-bayes", "a + size"]),
    },
  },
  "three classes, with one row left out at a time": {
    setup: setupFor("kind", "shop.csv"),
    options: {
      filter: "id %% 4 == 0",
      split: "last",
      leaveOneOut: true,
      measure: "balanced-error",
      models: modelsFrom(["logistic", "a + size"], ["knn", "a + `b value`", { k: 1 }]),
    },
    pins: looking("summary", "mistakes"),
  },
};

const endings = { R: "\ntheta <- unlist(figures)", Python: "\ntheta = np.concatenate(figures)" };

for (const [title, { setup, options, pins = [] }] of Object.entries(homework)) {
  for (const language of ["R", "Python"]) {
    test(`${title}, in ${language}`, async () => {
      const folder = test.info().outputDir;
      mkdirSync(folder, { recursive: true });
      writeFileSync(`${folder}/shop.csv`, csv);
      const work = await workOn(table, setup, { ...options, sealed: false });
      const shown = [];
      for (const pin of [{ part: "models" }, ...pins]) shown.push(await work.shown(pin));
      expect(shown.flatMap(({ panels }) => panels).filter(({ id }) => id === "obstacle")).toEqual([]);
      const script = await scriptOf(work.engine, language.toLowerCase(), shown);
      expect(script.includes("shop.csv")).toBe(!!setup.file);
      const { theta } = await runScript(language, script + endings[language], folder);
      const wanted = (await work.figures()).flatMap(({ training, validated, test: tested }) => [
        training,
        validated.value,
        validated.standardError,
        tested,
      ]);
      expectClose(theta.map(Number), wanted, "figures");
    });
  }
}

const searches = [
  ["price", ["linear", "a * code + `b value` + I(`b value`^2) + size"], "best", "bic"],
  ["price", ["linear", "a + size + log_size + I(2 * size) + shop"], "backward", "aic"],
  ["price", ["linear", "a + `b value` + size"], "best", "cv"],
  ["price", ["knn", "a + `b value` + size", { k: 7 }], "forward", "cv"],
  ["buys", ["logistic", "a + `b value` + size + year"], "forward", "bic"],
  ["buys", ["tree", "a + `b value` + shop", { maxDepth: 1 }], "backward", "cv"],
];
const gathering = {
  R: (all) =>
    `gathered <- c()\n${all.map((each) => `${each}gathered <- c(gathered, selection$values, selection$nested)\n`).join("")}theta <- gathered`,
  Python: (all) =>
    `gathered = []\n${all.map((each) => `${each}gathered += selection["values"] + [selection[key] for key in selection if key == "nested"]\n`).join("")}theta = np.array(gathered)`,
};

for (const language of ["R", "Python"]) {
  test(`each kind of selection takes the same steps in ${language}`, async () => {
    const [scripts, wanted] = [[], []];
    for (const [target, model, method, by] of searches) {
      const options = { models: modelsFrom(model), method, by, folds: 3, gaps: by === "cv" ? "fill" : "drop" };
      const work = await workOn(table, setupFor(target), options);
      scripts.push(
        await scriptOf(work.engine, language.toLowerCase(), [await work.shown({ part: "models", search: "select" })]),
      );
      const { steps, nested } = await selectionOf(work.engine, work.job);
      wanted.push(...steps.map(({ value }) => value), ...(nested ? [nested.error] : []));
    }
    const { theta } = await runScript(language, gathering[language](scripts), test.info().outputDir);
    expectClose(theta.map(Number), wanted, "steps");
  });
}
