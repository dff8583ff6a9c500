import { readTable } from "chalkline";
import { expect, test } from "vitest";
import { tableOf } from "./support.ts";
import { sheetOf, workbook } from "./workbook.ts";

const marks = [["x", "y"], ...[52, 55, 61, 64, 70].map((y, i) => [i + 1, y])];
const clean = tableOf({ x: [1, 2, 3, 4, 5], y: [52, 55, 61, 64, 70] }).columns;

const column = async (cells, options) => {
  const table = await readTable(
    workbook({ Data: sheetOf([["id", "v"], ...cells.map((cell, i) => [i, cell])]) }, options),
  );
  return { values: [...table.columns[1].values], notes: table.notes.join("\n") };
};

test.each(
  Object.entries({
    "a chart": { Chart: { chart: true }, Data: sheetOf(marks) },
    "a hidden sheet": { Lookup: { ...sheetOf([...marks, ...marks]), hidden: true }, Data: sheetOf(marks) },
    "a read-me": {
      About: sheetOf([
        ["Column", "Meaning"],
        ["x", "week"],
        ["y", "mark"],
      ]),
      Data: sheetOf(marks),
    },
    "a larger table": { Data: sheetOf(marks), Other: sheetOf(Array(90).fill([1, 2])) },
    "sums jotted at the side": { Data: { ...sheetOf(marks), D1: "slope", E1: 4.5, D2: "intercept", E2: 47 } },
  }),
)("the data is found beside %s", async (_, sheets) => {
  expect((await readTable(workbook(sheets))).columns).toEqual(clean);
});

test("a named column beyond an empty one is kept, however sparse", async () => {
  const { columns } = await readTable(workbook({ Data: { ...sheetOf(marks), D1: "comment", D3: "late" } }));
  expect(columns.map(({ name }) => name)).toEqual(["x", "y", "comment"]);
});

test("a merged cell stands for each of its rows, but a merged title is no header", async () => {
  const rows = [["Marks"], ["g", "y"], ["a", 1], [null, 5], ["b", 2], [null, 9]];
  const { columns } = await readTable(workbook({ Data: { ...sheetOf(rows), merged: ["A1:B1", "A3:A4", "A5:A6"] } }));
  expect(columns).toEqual(tableOf({ g: [..."aabb"], y: [1, 5, 2, 9] }).columns);
});

test.each([
  ["0%", [0.07, 0.285], [7, 28.5]],
  ["yyyy-mm-dd hh:mm", [45352.430555555555, 45353], ["2024-03-01 10:20:00", "2024-03-02"]],
  ["h:mm", [0.4305555555555555, 0], ["10:20:00", "00:00:00"]],
  ["[h]:mm", [1.5, 0.25], ["36:00:00", "06:00:00"]],
  ['0.0 "mm"', [39.1, 40], [39.1, 40]],
  ['0" days"', [3, 4], [3, 4]],
  ["[Red]0.0\\ \\h", [3, 4], [3, 4]],
])("the format %s is read as it is shown", async (format, stored, shown) => {
  expect((await column(stored.map((value) => ({ value, format })))).values).toEqual(shown);
});

test("dates may count from 1904", async () => {
  expect((await column([{ value: 43890, format: "mmm-yy" }], { date1904: true })).values).toEqual(["2024-03-01"]);
});

test("a percentage typed as text is on the scale of the others", async () => {
  expect((await column([{ value: 0.1, format: "0%" }, "30%"])).values).toEqual([10, 30]);
});

test("errors and formulas without a value are missing, and named", async () => {
  const { values, notes } = await column([3, { type: "e", value: "#DIV/0!" }, { formula: "A2*2" }, 9]);
  expect(values).toEqual([3, Number.NaN, Number.NaN, 9]);
  expect(notes).toMatch(/never calculated.*row 4.*“#DIV\/0!” in row 3/s);
});

test("an old .xls is named as one", () =>
  expect(readTable(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1))).rejects.toThrow("old .xls"));
