// Which rows are data, on random tables: none is lost, and no summary is taken for one.
import { deviation, max, mean, median, min, range, sum } from "d3-array";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { read } from "./support.ts";

vi.setConfig({ testTimeout: 50 * Number(process.env.RUNS ?? 300) });

const holds = (...parts) =>
  fc.assert(fc.asyncProperty(...parts), {
    endOnFailure: true,
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 300),
  });

/** Rows of a name, a group and some numbers. */
const tablesOf = (scales) =>
  fc
    .record({
      size: fc.integer({ min: 8, max: 40 }),
      scales: fc.array(fc.constantFrom(...scales), { minLength: 1, maxLength: 4 }),
      draws: fc.array(fc.noBias(fc.nat(1e6)), { minLength: 160, maxLength: 160 }),
    })
    .map(({ size, scales, draws }) =>
      range(size).map((i) => [
        `p${i}`,
        ["north", "south"][i % 2],
        ...scales.map(([top, decimals], j) => Number(((top * draws[4 * i + j]) / 1e6).toFixed(decimals))),
      ]),
    );
const measurements = [
  [100, 0],
  [50, 1],
  [2, 2],
  [9000, 0],
];
const tables = tablesOf([...measurements, [1, 0], [4, 0]]);

const headerOf = ([row]) => ["name", "side", ...row.slice(2).map((_, j) => `v${j}`)];
const dialects = fc.constantFrom([",", "."], [";", ","], ["\t", "."]);
const textOf = (rows, [separator, mark]) =>
  rows
    .map((cells) =>
      cells.map((cell) => (typeof cell === "number" ? String(cell).replace(".", mark) : cell)).join(separator),
    )
    .join("\n");

async function expectRows(file, dialect, rows) {
  const { columns } = await read(textOf(file, dialect));
  expect(
    range(columns[0].values.length).map((i) => columns.map(({ values }) => values[i])),
    textOf(file, dialect),
  ).toEqual(rows);
}

const summaryOf = (rows, label, statistic, decimals) => [
  label,
  "",
  ...rows[0].slice(2).map((_, j) => Number(statistic(rows, (row) => row[j + 2]).toFixed(decimals))),
];

test("a plain table loses no row, with or without its header and labels", () =>
  holds(tables, dialects, fc.boolean(), fc.constantFrom(0, 1, 2), (table, dialect, hasHeader, from) => {
    const rows = table.map((row) => row.slice(from));
    fc.pre(rows[0].length > 1);
    return expectRows(hasHeader ? [headerOf(table).slice(from), ...rows] : rows, dialect, rows);
  }));

test("a firm or a person may be called as a summary is", () =>
  holds(
    tablesOf(measurements),
    dialects,
    fc.constantFrom("Total", "Max", "Min", "Sum Ltd"),
    fc.nat(),
    (table, dialect, name, place) => {
      const at = place % table.length;
      const rows = table.with(at, table[at].with(0, name));
      return expectRows([headerOf(rows), ...rows], dialect, rows);
    },
  ));

const summaries = [
  ["Total", sum],
  ["SUM:", sum],
  ["Class average", mean],
  ["Mittelwert", mean],
  ["Std. dev.", deviation],
  ["Median", median],
];

test("closing summaries are left out, in any order and to any digits", () =>
  holds(
    tablesOf(measurements),
    dialects,
    fc.shuffledSubarray(summaries, { minLength: 1 }),
    fc.boolean(),
    fc.constantFrom(2, 4),
    fc.boolean(),
    (rows, dialect, chosen, extremes, decimals, gap) => {
      const footer = [
        ...chosen,
        ...(extremes
          ? [
              ["Min", min],
              ["Max", max],
            ]
          : []),
      ].map(([label, statistic]) => summaryOf(rows, label, statistic, decimals));
      return expectRows([headerOf(rows), ...rows, ...(gap ? [[]] : []), ...footer], dialect, rows);
    },
  ));

test("subtotals and a grand total are left out, above or below", () =>
  holds(tablesOf(measurements), dialects, fc.integer({ min: 2, max: 6 }), fc.boolean(), (rows, dialect, cut, onTop) => {
    const parts = [rows.slice(0, cut), rows.slice(cut)].flatMap((part, k) => [
      ...part,
      summaryOf(part, `Group ${k} Total`, sum, 2),
    ]);
    const grand = summaryOf(rows, "Grand Total", sum, 2);
    return expectRows([headerOf(rows), ...(onTop ? [grand, ...parts] : [...parts, grand])], dialect, rows);
  }));

const titles = ["Mean Girls", "All About Eve", "Total Recall", "Min", "Max", "Sum", "All", "N", "Mad Max"];

test("no film or patient is lost from a table of zeros and ones, whatever it is called", () =>
  holds(
    tablesOf([
      [0.7, 0],
      [1, 0],
    ]),
    dialects,
    fc.constantFrom(...titles),
    fc.nat(),
    (table, dialect, name, place) => {
      const at = place % table.length;
      const rows = table.with(at, table[at].with(0, name));
      return expectRows([headerOf(rows), ...rows], dialect, rows);
    },
  ));

test("no row is lost from a table of tiny numbers", () =>
  holds(tablesOf([[9, 2]]), fc.integer({ min: 5, max: 20 }), (table, power) => {
    const written = table.map((row) => [...row.slice(2), row[2] / 2].map((value) => `${value}E-${power}`));
    return expectRows(
      written,
      [",", "."],
      written.map((row) => row.map(Number)),
    );
  }));

test("a summary that could hold by chance is left out or asked about, and never kept in silence", () =>
  holds(tables, fc.constantFrom(...summaries), async (rows, [label, statistic]) => {
    const { notes } = await read(textOf([headerOf(rows), ...rows, summaryOf(rows, label, statistic, 2)], [",", "."]));
    expect(notes.join()).toMatch(new RegExp(`(Skipped|Kept) row ${rows.length + 2},`));
  }));

test("sums under a word that is not known are asked about", async () => {
  const { columns, notes } = await read("g,x,y\na,1,20\nb,2,31\nc,9,17\nd,4,12\nOsszesen,16,80");
  expect([columns[0].values.length, notes]).toEqual([5, [expect.stringContaining("Kept row 6")]]);
});

test("a total is known by its sums, in other languages or with no label", () =>
  holds(tablesOf(measurements), dialects, fc.constantFrom("Yhteensä", "合計", ""), (rows, dialect, label) => {
    fc.pre(rows[0].length > 3);
    return expectRows([headerOf(rows), ...rows, summaryOf(rows, label, sum, 2)], dialect, rows);
  }));

test("any row can be ticked in or out", async () => {
  const { columns } = await read("g,y\na,1\nb,2\nc,9\nTotal,12", { rows: { 3: false, 5: true } });
  expect(columns[0].values).toEqual(["a", "c", "Total"]);
});
