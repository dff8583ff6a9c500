// What the labs say about a result, on random tables and on the cases where it is easy to say something false.
import { range, variance } from "d3-array";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lessonOf } from "../../web/activity/built-in.ts";
import { drawVariant } from "../../web/activity/variants.ts";
import { ownSource } from "../../web/data/own.ts";
import { modelOf } from "../../web/export/model.ts";
import { predictionColumns } from "../../web/export/tables.ts";
import { contextFor } from "../../web/lab/context.ts";
import { inputsOf } from "../../web/lab/inputs.ts";
import { findLab } from "../../web/labs/labs.ts";
import { judge } from "../../web/questions/any-kind.ts";
import { openingScene, parseScene, withData, withOptions } from "../../web/scene/scene.ts";
import { percent } from "../../web/text/numbers.ts";
import { engine, remote, tableOf } from "./support.ts";

const holds = (numRuns, ...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: Number(process.env.SEED ?? 1), numRuns });

/** Prose or TeX as plain text. */
function plain(prose) {
  if (!prose || typeof prose === "string") return prose || "";
  if (Array.isArray(prose)) return prose.map(plain).join("");
  if (!("tex" in prose)) return plain(prose.strong ?? prose.text);
  return prose.tex.replace(/\\htmlData\{[^}]*\}|\\text|\\[;,]|\\q?quad|[{}]/g, "").replaceAll("\\_", "_");
}

async function shown(id, scene = {}, { slow = false } = {}) {
  const [lab, asked] = [findLab(id), remote()];
  const { table, options = {} } = scene;
  const whole = table
    ? withOptions(lab, withData(lab, openingScene(lab), ownSource("Mine", tableOf(table))), options)
    : parseScene({ lab: id, ...scene }, findLab);
  const inputs = await inputsOf(asked, lab, whole, undefined);
  const result = await lab.compute(asked, inputs);
  const request = slow && lab.slow.request(inputs, result);
  const later = request ? { request, answer: await lab.slow.run(asked, request, () => {}), fresh: true } : undefined;
  const context = contextFor(lab, inputs, {});
  const view = lab.view(context, result, later);
  const blocks = (name) => view.sections.find((each) => each?.id === name).blocks;
  return {
    view,
    result,
    later,
    blocks,
    main: lab.controls(context, result).main.filter(Boolean),
    formula: plain(view.formula),
    notices: plain(view.notices?.map((notice) => notice?.text)),
  };
}

const numberIn = (text) =>
  Number(
    text
      .replaceAll(",", "")
      .replace("−", "-")
      .replace(/ ?(× |\\times)10\^?/, "e")
      .replace(/[⁻⁰¹²³⁴-⁹]/g, (sign) => "-0123456789"["⁻⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(sign)]),
  );

const yesNo = (test) => range(40).map((i) => (test(i) ? "Yes" : "No"));
const survey = {
  smoker: yesNo((i) => i % 2),
  diabetic: yesNo((i) => i % 5 < 2),
  age: range(40).map((i) => 20 + ((i * 7) % 31)),
};
const ill = yesNo((i) => (i * 3) % 7 < 3);

describe("a label comes with its column", () => {
  test("in a formula of dummies", async () => {
    const { formula } = await shown("multiple-regression", {
      table: survey,
      options: { features: ["smoker", "diabetic"] },
    });
    expect(formula).toMatch(/\[smoker = Yes\].*\[diabetic = Yes\]/);
  });

  test("in a 2 × 2 table, which can be renamed", async () => {
    const table = { ...survey, ill };
    expect((await shown("odds-ratio", { table })).notices).toMatch(/event “ill = Yes”, the group “smoker = Yes”/);
    const options = { counts: [5, 6, 7, 8], names: ["placebo", "drug", "", "cured"] };
    expect((await shown("odds-ratio", { options })).notices).toMatch(/“cured”, the group “drug”.*“placebo”/);
  });

  test("in a model of any features, whose target is in sight", async () => {
    const { formula, main } = await shown("odds-ratio", { table: { ...survey, ill }, options: { view: "model" } });
    expect(formula).toMatch(/ill = Yes.*\[smoker = Yes\]/);
    expect(main.find(({ id }) => id === "target").value).toBe("ill");
  });

  test.each(["logistic", "odds-ratio", "boundaries", "hyperplane"])("in the predictions of %s", async (id) => {
    const { view } = await shown(id, { table: { ...survey, weight: range(40).map((i) => (i * 11) % 17), ill } });
    const columns = new Map(await predictionColumns(remote(), await modelOf(remote(), view.models[0])));
    expect(columns.get("predicted")[0]).toMatch(/^ill = (Yes|No)$/);
    expect(columns.has("probability ill = Yes")).toBe(true);
  });
});

describe("a column of 0 and 1", () => {
  const table = { age: survey.age, dose: range(40).map((i) => i % 9), died: range(40).map((i) => Number(i % 9 > 4)) };

  test.each(["tree", "knn", "compare"])("is classified in %s, or regressed, as the control says", async (id) => {
    for (const [options, task, classes] of [
      [{}, "classify", ["0", "1"]],
      [{ asClasses: false }, "regress", undefined],
    ]) {
      const { main, result } = await shown(id, { table, options });
      expect(main.find((field) => field.id === "task")).toMatchObject({ value: task, label: "Task, for died" });
      expect(result.plane.classes?.names).toEqual(classes);
    }
  });

  test("stays a number in a scene that was stored with it as one", async () => {
    expect((await shown("tree", { data: ownSource("Mine", tableOf(table)) })).result.fit.classes).toEqual([]);
  });

  test("is drawn per standard deviation, as any number is", async () => {
    const { result } = await shown("multiple-regression", { table, options: { target: "age", features: ["died"] } });
    const sd = Math.sqrt((16 * 24) / 40 / 39);
    expect(result.effects[1].estimate).toBeCloseTo(result.fit.coefficients[1].estimate * sd, 10);
  });
});

describe("interactions", () => {
  const sentences = async (features) => {
    const { blocks } = await shown("multiple-regression", {
      data: { name: "penguins" },
      options: { features, interaction: true },
    });
    return blocks("sentences")[0].list.map(({ text }) => text);
  };

  test("hold the other features fixed", async () => {
    for (const text of (await sentences(["flipper_length_mm", "species", "sex"])).slice(1))
      expect(text).toMatch(/olding the others fixed/);
  });

  test("describe no group that has no rows", async () => {
    const all = await sentences(["species", "island"]);
    expect(all[1]).toMatch(/^No row has species = Chinstrap and island = Biscoe/);
    expect(all[2]).toMatch(/^Where island is Biscoe, body_mass_g is 1,366 higher for species = Gentoo/);
  });
});

test("a curve is too stiff only if it misses its own rows by more than the best misses new ones", {
  timeout: 60_000,
}, async () => {
  const verdict = async (seed, degree, name = "wave") => {
    const { notices, result, later } = await shown(
      "polynomial",
      { data: { name }, options: { seed, degree } },
      { slow: true },
    );
    const { validated } = later.answer.errors;
    if (notices.includes("too stiff")) expect(result.fit.metrics.mse).toBeGreaterThan(Math.min(...validated));
    if (notices.includes("Overfitting"))
      expect(Math.min(...validated.slice(0, degree - 1))).toBeLessThan(validated[degree - 1]);
    return notices;
  };
  expect(await verdict(4, 10)).not.toContain("stiff");
  expect(await verdict(4, 1)).toContain("too stiff to follow y");
  await holds(
    12,
    fc.nat(50),
    fc.integer({ min: 1, max: 12 }),
    async (seed, degree) => void (await verdict(seed, degree)),
  );
});

describe("the digits shown make the statement true", () => {
  test.each([2, 5, 7, 10])("a printed formula of degree %i gives the model's predictions", async (degree) => {
    const { view, result } = await shown("polynomial", { options: { degree } });
    const theta = view.formula[0].slice(2).map((piece) => numberIn(plain(piece).split("\\cdot")[0]));
    for (const x of [50, 130, 225]) {
      const [truth] = engine.predict(result.fit, tableOf({ horsepower: [x] })).values;
      expect(Math.abs(theta.reduce((sum, each, j) => sum + each * x ** j, 0) - truth)).toBeLessThan(0.25);
    }
  });

  test("an odds ratio's sentence agrees with its own numbers", async () => {
    const count = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 900, max: 5000 }));
    const check = async (counts) => {
      const { notices } = await shown("odds-ratio", { options: { counts } });
      const [, lower, upper, verdict] = /interval, (.+) to (.+), (includes|leaves out) 1/.exec(notices);
      expect(numberIn(lower)).toBeLessThan(numberIn(upper));
      expect(numberIn(lower) <= 1 && numberIn(upper) >= 1).toBe(verdict === "includes");
      expect(notices).not.toMatch(/(100|\b0) % (lower|higher)/);
    };
    for (const counts of [
      [1, 30, 30, 1],
      [1000, 1000, 1000, 1131],
      [90_000, 90_000, 90_000, 90_900],
    ])
      await check(counts);
    await holds(60, fc.tuple(count, count, count, count), check);
  });

  test("a ratio near 1 is not its own interval", async () => {
    const options = { view: "numeric", feature: "weight", units: -0.5 };
    const { formula } = await shown("odds-ratio", { data: { name: "auto" }, options });
    const [ratio, lower, upper] = /= ([\d.]+) \(([\d.]+) +to +([\d.]+)\)/.exec(formula).slice(1).map(Number);
    expect([1 < lower, lower < ratio, ratio < upper, upper < 1.005]).toEqual([true, true, true, true]);
  });

  test.each([
    [2, /Never settles.*α = 2 is exactly at/],
    [2.0004, /α = 2\.0004 is above.*2\.0000/],
    [1.9999, /lands only a little lower: α = 1\.9999 is below/],
  ])("a step size of %d is placed against the limit", async (rate, says) => {
    expect((await shown("gradient-descent", { options: { rate } })).notices).toMatch(says);
  });

  test("only all is 100 %, and only none is 0 %", () => {
    expect([0.99996, 1, 0.00004, 0].map((share) => percent(share))).toEqual([
      "99.996 %",
      "100.0 %",
      "0.004 %",
      "0.0 %",
    ]);
  });
});

test("a boundary set by hand owes nothing to the fit, or to a ridge", async () => {
  const byHand = async (options, seed) =>
    (await shown("boundaries", { data: { name: "circles", seed }, options: { fit: "hand", ...options } })).result;
  const [bare, penalised] = [await byHand({}, 1), await byHand({ penalised: true }, 1)];
  expect(penalised.shown.coefficients).toEqual(bare.shown.coefficients);
  expect(penalised.model.spec).toMatchObject({ solver: "given", ridge: 0 });
  expect(bare.shown.coefficients.slice(2).map(({ estimate }) => estimate)).toEqual([0, 0, 0]);
});

test("turning separated classes is not said to change nothing", async () => {
  const { notices, blocks } = await shown("compare", { data: { name: "iris" }, options: { angle: 30 } });
  expect(notices).toMatch(/species are separated.*can change the logistic errors/);
  expect(blocks("cares")[1].table.rows[1].cells[1].content).toContain("separated");
});

test.each([
  [6, 15, false],
  [9, 28, true],
])("of %i classes, %i pairs are drawn", async (classes, drawn, isCut) => {
  const rows = range(20 * classes);
  const table = {
    a: rows.map((i) => Math.sin(i)),
    b: rows.map((i) => Math.cos(3 * i)),
    kind: rows.map((i) => i % classes),
  };
  const [, { plots }, note] = (await shown("multiclass", { table }, { slow: true })).blocks("one-vs-one");
  expect(plots).toHaveLength(drawn);
  expect(note).toEqual(isCut && { aside: expect.stringContaining("28 of the 36") });
});

describe("a tied vote is explained", () => {
  test("among neighbours", async () => {
    const table = { a: [0, 3, 9], b: [0, 0, 1], side: ["west", "east", "east"] };
    const { notices } = await shown("knn", { table, options: { k: 2, probe: [1, 0] } });
    expect(notices).toMatch(/side is tied between east and west.*nearest neighbour.*here west/);
  });

  test("among pairs", async () => {
    const { map } = (await shown("multiclass")).result.schemes[1];
    const cell = map.claims.findIndex((count) => count > 1);
    const along = ([from, to], share) => from + share * (to - from);
    const probe = [
      along(map.x, (cell % map.columns) / (map.columns - 1)),
      along(map.y, Math.floor(cell / map.columns) / (map.rows - 1)),
    ];
    expect((await shown("multiclass", { options: { probe } })).notices).toMatch(
      /vote on species is tied between Adelie, Chinstrap and Gentoo/,
    );
  });
});

test("a tree split by hand is judged as it is", async () => {
  const exercise = await drawVariant(remote(), lessonOf(findLab("tree")).steps[5], 5, 1);
  const verdictOn = async (options) =>
    (await judge(exercise, { scene: withOptions(findLab("tree"), await exercise.scene(), options) })).kind;
  const splits = [
    { path: "", feature: 0, threshold: -3 },
    { path: "R", feature: 1, threshold: 2.9 },
  ];
  expect([await verdictOn({ depth: 2 }), await verdictOn({ depth: 2, chosen: splits })]).toEqual(["right", "wrong"]);
});

test("what the labs with no target say holds on random tables", async () => {
  const column = fc
    .array(fc.integer({ min: -9, max: 9 }), { minLength: 14, maxLength: 14 })
    .filter((values) => new Set(values).size > 4);
  await holds(40, column, column, column, fc.nat(12), fc.constantFrom(1, 300), async (a, b, c, step, unit) => {
    const table = { a, b: b.map((value) => unit * value), c };
    const means = await shown("clustering", { table, options: { k: 3, step } });
    const { within, changed, sizes, step: now } = means.result.steps;
    expect(means.notices.includes("Settled")).toBe(now === within.length && changed === 0);
    expect(means.notices.includes("No point is nearest")).toBe(now > 0 && sizes.includes(0));
    if (means.notices.includes("local minimum")) expect(within.at(-1)).toBeGreaterThan(means.result.best.withinSS);
    const tree = await shown("clustering", { table, options: { view: "tree", cut: step / 3 } });
    expect(tree.view.stage[0].title).toContain(`leaves ${new Set(tree.result.codes).size} cluster`);
    const { notices } = await shown("pca", { table, options: { view: "many", standardize: false } });
    const [, named] = /nearly all “(\w)”/.exec(notices) ?? [];
    if (named) expect(variance(table[named])).toBe(Math.max(...Object.values(table).map((values) => variance(values))));
    if (unit > 1) expect(named).toBe("b");
  });
});
