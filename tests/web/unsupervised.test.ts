import * as fc from "fast-check";
import { expect, test } from "vitest";
import { takeRows } from "../../web/data/table.ts";
import { dataset, engine, remote, tableOf } from "./support.ts";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: Number(process.env.SEED ?? 1), numRuns: 40 });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const cell = fc.integer({ min: -6, max: 6 });

/** Many rows are equal, or equally far apart. */
const rows = fc
  .array(fc.tuple(cell, cell, cell), { minLength: 8, maxLength: 60 })
  .filter((all) => new Set(all.map(String)).size >= 4);
const tableFrom = (all) => tableOf(Object.fromEntries([..."abc"].map((name, j) => [name, all.map((row) => row[j])])));
const squared = (a, b) => sum(a.map((value, j) => (value - b[j]) ** 2));

test("k-means ends with each row at its nearest centre, and each centre at its rows' mean", () =>
  holds(rows, fc.integer({ min: 1, max: 4 }), (all, k) => {
    const { codes, centres, withinSS } = engine.cluster(tableFrom(all), { k, standardize: false });
    const own = all.map((row, i) => squared(row, centres[codes[i]]));
    for (const [i, row] of all.entries())
      expect(own[i]).toBeLessThan(Math.min(...centres.map((centre) => squared(row, centre))) + 1e-9);
    for (const [code, centre] of centres.entries())
      expect(sum(all.map((row, i) => (codes[i] === code ? row[1] - centre[1] : 0)))).toBeCloseTo(0, 9);
    expect(withinSS).toBeCloseTo(sum(own), 8);
  }));

test("Ward's heights account for the whole sum of squares, and a cut keeps those below it", () =>
  holds(rows, fc.integer({ min: 1, max: 8 }), (all, k) => {
    const { heights, withinSS, totalSS, codes } = engine.cluster(tableFrom(all), {
      method: "hierarchical",
      linkage: "ward",
      k,
    });
    const rises = [...heights].map((height) => height ** 2 / 2);
    expect(heights).toEqual(heights.toSorted());
    expect([sum(rises), sum(rises.slice(0, all.length - k)), new Set(codes).size]).toEqual([
      expect.closeTo(totalSS, 8),
      expect.closeTo(withinSS, 8),
      k,
    ]);
  }));

test("the components rebuild the rows, and their scores are uncorrelated", () =>
  holds(rows, fc.boolean(), (all, standardize) => {
    const { sd, loadings, scores, scaling } = engine.pca(tableFrom(all), { standardize });
    const score = (k) => [...scores.slice(k * all.length, (k + 1) * all.length)];
    for (const [i, row] of all.entries())
      expect(
        row.map(
          (_, j) =>
            scaling.centre[j] + scaling.spread[j] * sum([0, 1, 2].map((k) => score(k)[i] * loadings[3 * k + j])),
        ),
      ).toEqual(row.map((value) => expect.closeTo(value, 10)));
    for (const [k, l] of [
      [0, 0],
      [0, 1],
      [1, 2],
      [2, 2],
    ])
      expect(sum(score(k).map((value, i) => value * score(l)[i])) / (all.length - 1)).toBeCloseTo(
        k === l ? sd[k] ** 2 : 0,
        9,
      );
  }));

test("a component far smaller than the first keeps its digits", () => {
  const { sd } = engine.pca(
    tableOf({ a: [1, 1, -1, -1], b: [1 + 2 ** -30, 1 - 2 ** -30, -1 + 2 ** -30, -1 - 2 ** -30] }),
    { standardize: false },
  );
  expect(sd[1] / (2 ** -30 * Math.sqrt(2 / 3))).toBeCloseTo(1, 5);
});

test("rows with gaps are left out, and bad input is named", async () => {
  const penguins = await dataset("penguins.csv");
  expect(engine.cluster(penguins, { formula: "~ bill_length_mm + body_mass_g", k: 3 }).rows).toHaveLength(342);
  expect(() => engine.cluster(penguins, {})).toThrow("needs “k”");
  expect(() => engine.cluster(penguins, { formula: "~ island", k: 4 })).toThrow("different rows is only 3");
  expect(() => engine.pca(penguins, { formula: "~ nonesuch" })).toThrow("“nonesuch”");
  expect(() => engine.pca(tableOf({ a: [1], b: [2] }))).toThrow("two complete rows that differ");
  expect(engine.pca(tableOf({ a: [1, 2], b: [2, 5], c: [0.1, 0.1] }))).toMatchObject({
    sd: { length: 2 },
    notes: [expect.stringContaining("“c”")],
  });
  expect(() => engine.cluster(engine.generate("blobs", { size: 5001 }), { method: "hierarchical" })).toThrow(
    "the limit is 5,000",
  );
});

test("a component or a cluster as a rule is the engine's own, and keeps what it learned for new rows", async () => {
  const [asked, wine] = [remote(), await dataset("wine.csv")];
  const [columns, formula] = ["alcohol, log(proline), hue", "~ alcohol + log(proline) + hue"];
  const training = takeRows(wine, [...Array(120).keys()]);
  const onAll = async (rule) =>
    (await asked.deriveColumn(wine, await asked.frozenRule(training, rule))).values.slice(0, 120);
  const scores = engine.pca(training, { formula }).scores.slice(120, 240);
  expect([...(await onAll(`principal_component(2, ${columns})`))]).toEqual(
    [...scores].map((score) => expect.closeTo(score, 6)),
  );
  expect([...(await onAll(`k_means(4, ${columns})`))]).toEqual([...engine.cluster(training, { formula, k: 4 }).codes]);
  for (const [rule, words] of [
    ["principal_component(4, alcohol, hue)", "2 components"],
    ["k_means(3, cultivar, hue)", "“cultivar” holds labels"],
    ["k_means(alcohol, hue)", "a number and then columns"],
    ["principal_component(1, hue, hue)", "twice"],
  ])
    await expect(asked.deriveColumn(wine, rule)).rejects.toThrow(words);
});

test("the steps of k-means never raise the sum of squares, and an empty cluster keeps its centre", async () => {
  const start = [Float64Array.of(2.4, 4.4, 30), Float64Array.of(84, 56, 0)];
  const { within, centres, sizes, settled } = await remote().kMeansSteps(await dataset("faithful.csv"), {}, start, 999);
  expect(within.every((each, i) => i === 0 || each <= within[i - 1])).toBe(true);
  expect([settled, sizes[2], centres.at(-1)[0][2]]).toEqual([true, 0, expect.closeTo(30, 10)]);
});

test("clusters of identical rows have exact centres and no sum of squares", async () => {
  const rows = [...Array(700).keys()];
  const table = tableOf({ a: rows.map((i) => Number(i % 7 === 0)), b: rows.map((i) => Number(i % 11 === 0)) });
  const { centres, withinSS } = engine.cluster(table, { k: 4 });
  expect([withinSS, centres.flatMap((centre) => [...centre]).filter((value) => value === 0).length]).toEqual([0, 4]);
  const start = await remote().startingCentres(table, { k: 4 }, false);
  expect([...(await remote().kMeansSteps(table, {}, start, 9)).within]).toEqual([0, 0, 0]);
  await expect(remote().startingCentres(table, { k: 5 }, false)).rejects.toThrow("different rows is only 4");
});
