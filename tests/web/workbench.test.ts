import { range } from "d3-array";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { learners } from "../../web/learners/all.ts";
import { chosenIn, fittedOf, specOf } from "../../web/workbench/assessment.ts";
import { columnsIn, spelledOut, ticked, unticked } from "../../web/workbench/formula.ts";
import { standingsOf } from "../../web/workbench/models/comparison.ts";
import { selectionOf } from "../../web/workbench/models/selection.ts";
import { tryDraft } from "../../web/workbench/table/new-column.ts";
import { verdict } from "../../web/workbench/words.ts";
import { tableOf } from "./support.ts";
import { modelsFrom, workOn } from "./workbench.ts";

const holds = (numRuns, ...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: Number(process.env.SEED ?? 1), numRuns });

const number = fc.integer({ min: -40, max: 40 }).map((value) => value / 4);
const row = fc.record({
  x: fc.oneof({ weight: 9, arbitrary: number }, fc.constant(Number.NaN)),
  z: number,
  g: fc.constantFrom("p", "q", "r", "p", null),
  y: number,
  c: fc.constantFrom("no", "yes"),
});
const rowsOf = (length) => fc.array(row, { minLength: length, maxLength: length });
const tableFrom = (rows) =>
  tableOf(Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((each) => each[name])])));
const ableTo = (target) =>
  Object.keys(learners).filter((name) => learners[name].predicts !== (target === "y" ? "classes" : "numbers"));

describe("ticks and the formula stay in step", () => {
  const features = ["a", "b", "c d", "e"];
  const starts = ["1", ".", ". - b", ".^2", "a * b", "log(a) + poly(b, 2) - 1", "(a + b + e)^2", "a:`c d` + ."];

  test("a tick changes its own feature and no other", () =>
    holds(
      200,
      fc.constantFrom(...starts),
      fc.array(fc.constantFrom(...features), { maxLength: 6 }),
      async (start, clicks) => {
        let formula = start;
        for (const name of clicks) {
          const before = new Set(columnsIn(formula, features));
          formula = (before.has(name) ? unticked : ticked)(formula, name, features);
          expect(new Set(columnsIn(formula, features))).toEqual(before.symmetricDifference(new Set([name])));
        }
      },
    ));

  test("what was typed stays as it was", () => {
    expect(ticked("log(a) + poly(b, 2)", "c d", features)).toBe("log(a) + poly(b, 2) + `c d`");
    expect(unticked("log(a) + b * e", "e", features)).toBe("log(a) + b");
    expect(spelledOut(". - a", features)).toBe("b + `c d` + e");
  });

  test("a column that is only taken out costs no rows", async () => {
    const table = tableOf({
      x: range(12),
      note: range(12).map((i) => (i % 3 ? null : `n${i}`)),
      y: range(12).map(Math.sin),
    });
    const work = await workOn(table, { target: "y", unused: ["note"] }, { models: modelsFrom(["linear", ". - note"]) });
    expect((await work.figures())[0].n).toBe(12);
  });
});

test("nothing that is learned changes with the test rows", () =>
  holds(
    12,
    rowsOf(45),
    rowsOf(15),
    rowsOf(15),
    fc.constantFrom("y", "c"),
    fc.constantFrom("drop", "fill"),
    async (train, first, second, target, gaps) => {
      const formula = "scale(x) + poly(z, 2) + I(z > median(z)) + g + made + twice";
      // As if they were made before the split, when every row counted.
      const derived = [
        { name: "made", rule: "abs(z - mean(z))", learns: "abs(z - mean(z))", holds: "numbers" },
        { name: "twice", rule: "made^2", holds: "numbers" },
      ];
      const models = modelsFrom(...ableTo(target).map((learner) => [learner, formula]));
      const learned = async (tested) => {
        const wild = tested.map((each, i) => ({ ...each, z: each.z * 100, g: i ? each.g : "a new one" }));
        const work = await workOn(
          tableFrom([...train, ...wild]),
          { target, unused: [], derived },
          { split: "last", share: 0.25, gaps, folds: 3, models, by: "cv" },
        );
        const { engine, job } = work;
        expect(job.analysis.test.positions).toHaveLength(15);
        const explored = await work.shown({ part: "explore", chart: "boxes", x: "z", group: "g" });
        return {
          fits: await Promise.all(models.map((model) => fittedOf(engine, job, model).then(({ fit }) => fit))),
          figures: await work.figures(),
          selection: await selectionOf(engine, job),
          rule: (await tryDraft(engine, job.analysis, { how: "median", first: "z" })).made.rule,
          explored: explored.panels.at(-1).blocks,
        };
      };
      expect(await learned(first)).toEqual(await learned(second));
    },
  ));

test.each([[[]], [["z", "made"]]])(
  "a derived column learns from no held-out row, with %j as categories",
  async (categories) => {
    const rows = range(40).map((i) => [Math.round(3 * Math.sin(i * i)), Math.cos(i)]);
    const table = tableOf({
      z: rows.map(([z], i) => z + (i % 9 ? 0 : 4)),
      y: rows.map(([z, noise]) => Math.abs(z) + noise),
    });
    const rule = "as.numeric(sin(20 * mean(z)) * z > 0)";
    const validated = async (setup, formula) => {
      const work = await workOn(
        table,
        { target: "y", unused: [], ...setup },
        { folds: 4, models: modelsFrom(["linear", formula]) },
      );
      return (await work.figures())[0].validated.value;
    };
    const made = { name: "made", rule, holds: "two numbers" };
    const inFormula = await validated({}, rule);
    expect(await validated({ categories, derived: [{ ...made, learns: rule }] }, "made")).toBeCloseTo(inFormula, 12);
    expect(await validated({ categories, derived: [made] }, "made")).not.toBeCloseTo(inFormula, 4);
  },
);

test("a target that was made from a median stays as it was made, whatever the split", async () => {
  const table = tableOf({ x: range(20).map(Math.sin), z: range(20) });
  const derived = [{ name: "high", rule: "z > 9.5", learns: "z > median(z)", holds: "two labels" }];
  const { job } = await workOn(table, { target: "high", derived }, { split: "last" });
  expect(job.analysis.data.setup.derived).toEqual(derived);
});

test("sealed test rows give no figure", async () => {
  const table = tableOf({ x: range(30), y: range(30).map(Math.sin) });
  const [sealed, open] = await Promise.all(
    [true, false].map(
      async (each) => (await (await workOn(table, { target: "y" }, { split: "share", sealed: each })).figures())[0],
    ),
  );
  expect(sealed).not.toHaveProperty("test");
  expect(open.test).toBeGreaterThan(0);
});

test("a column that was derived from the target is no feature", async () => {
  const derived = [{ name: "high", rule: "y > 0", holds: "two labels" }];
  const table = tableOf({ x: range(30), y: range(30).map(Math.sin) });
  for (const target of ["y", "high"]) {
    const { job } = await workOn(table, { target, derived });
    expect(specOf(job, chosenIn(job)).formula).toBe(`${target} ~ x`);
  }
});

test("the verdict on the models is true of their figures, and names the target", () =>
  holds(
    25,
    rowsOf(40),
    fc.constantFrom(["y", "mse"], ["y", "r2"], ["c", "error-rate"], ["c", "auc"]),
    async (rows, [target, measure]) => {
      const models = modelsFrom(...ableTo(target).map((learner) => [learner, "z + g"]));
      const work = await workOn(tableFrom(rows), { target }, { part: "models", models, measure, folds: 4 });
      const all = standingsOf((await work.shown({})).job);
      // QDA refuses a class without spread, and then has no figures.
      const standings = all.filter(({ figures }) => !figures.fault && !figures.validated.fault);
      const [said] = verdict(target, all);
      const [, column, best] = said.match(/predicts “(.+?)” better than “(.+?)”/);
      const loss = ({ figures }) => (["r2", "auc"].includes(measure) ? -1 : 1) * figures.validated.value;
      const named = standings.find(({ model }) => model.name === best);
      expect(column).toBe(target);
      for (const each of standings.filter((other) => other !== named)) {
        const { value, standardError } = each.gap;
        expect(said.split("The difference from")[1]?.includes(`“${each.model.name}”`) ?? false).toBe(
          Math.abs(value) <= 2 * standardError,
        );
        // Knowing nothing uses the rows with gaps too.
        if (each.figures.n === named.figures.n) expect(loss(each)).toBeGreaterThanOrEqual(loss(named));
      }
      expect(Math.min(...standings.map(loss))).toBe(loss(named));
    },
  ));

test.each([
  [{ filter: "x > 100" }, /leaves no rows: “x > 100”/],
  [{ filter: "x + 1" }, /is not a question/],
  [{ filter: "xx > 1" }, /“xx”.*“x”/],
  [{ split: "condition", condition: "x >= 0" }, /no rows to test on/],
  [{ split: "condition", condition: "x < 0" }, /no rows to train on/],
])("%j says what is wrong", async (options, message) => {
  const { job } = await workOn(tableOf({ x: range(30), y: range(30).map(Math.sin) }), { target: "y" }, options);
  expect(job.analysis.obstacle.text).toMatch(message);
});

test("every part draws every learner on any small table", () =>
  holds(6, fc.array(row, { minLength: 3, maxLength: 14 }), fc.constantFrom("y", "c", "g"), async (rows, target) => {
    const models = modelsFrom(...ableTo(target).map((learner) => [learner, "."]));
    const work = await workOn(tableFrom(rows), { target }, { models, split: "share", sealed: false });
    const looks = ["summary", "anova", "residuals", "mistakes", "importance", "dependence", "boundary"];
    const views = [
      ...["table", "split"].map((part) => ({ part })),
      ...["target", "histogram", "boxes", "counts", "scatter", "correlations"].map((chart) => ({
        part: "explore",
        chart,
      })),
      ...models.flatMap((_, model) => [
        ...["sweep", "select"].map((search) => ({ part: "models", model, search })),
        ...looks.map((look) => ({ part: "inspect", model, look })),
        { part: "predict", model },
      ]),
    ];
    for (const view of views) {
      const { panels } = await work.shown(view);
      expect(panels.length).toBeGreaterThan(0);
      const words = JSON.stringify(panels, (key, value) => (["marks", "code"].includes(key) ? undefined : value));
      expect(words, JSON.stringify(view)).not.toMatch(/NaN|undefined|Infinity|\[object/);
    }
  }));

test("rare labels are merged by their share of the training rows", async () => {
  const g = [...range(50).map((i) => (i % 2 ? "b" : 'a "x"')), "rare", null, ...range(13).map(() => "rare")];
  const { engine, job } = await workOn(
    tableOf({ g, y: g.map((_, i) => i) }),
    { target: "y" },
    { split: "last", share: 0.2 },
  );
  const { made } = await tryDraft(engine, job.analysis, { how: "merge", first: "g" });
  expect(made.summary).toMatchObject({
    levels: ['a "x"', "b", "Other"],
    counts: Float64Array.of(25, 25, 14),
    missing: 1,
  });
});
