// A large file is read by a tuned way, which must give just what the plain way does.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { delimitedRows } from "../../web/data/read/delimited.ts";
import { previewOf } from "../../web/data/read/read-table.ts";
import { ScannedRow } from "../../web/data/read/scanned-rows.ts";

const rows = 1300;
const wave = (row, j) => 40 * Math.sin(row * row + j);

const kinds = {
  whole: (row, j) => `${Math.round(wave(row, j))}`,
  fixed: (row, j, mark) => wave(row, j).toFixed(2).replace(".", mark),
  doubtful: (row, j, mark) => (45 + wave(row, j)).toFixed(3).replace(".", mark),
  long: (row, j, mark) => `${wave(row, j) / 10 ** (row % 9)}`.replace(".", mark),
  gappy: (row, j, mark) => ["", "NA", "0.5".replace(".", mark), `${row + j}`][row % 4],
  late: (row, j, mark) => (row < 700 ? `${row}` : kinds.fixed(row, j, mark)),
  codes: (row) => (row < 600 ? `${row}` : `A${row}`),
  label: (row) => ["north", '"a, b; ""c"""', " é ", "'=1", '"two\nlines"', "North"][row % 6],
  date: (row) => `2020-0${1 + (row % 9)}-1${row % 10}`,
};

const strays = [
  "",
  "-",
  "007",
  "1,234",
  "1.234",
  "5 kg",
  "12 %",
  "(5)",
  "Total",
  "1e999",
  "12345678901234567890",
  "-0",
  "5.",
  '"7"',
  ' "x"',
  'a"b',
  "x,y;z",
  "\n",
];

function fileOf([separator, mark], columns, changes, { total, ending }) {
  const body = Array.from({ length: rows }, (_, row) => columns.map((kind, j) => kinds[kind](row, j, mark)));
  for (const [row, j, cell] of changes) body[row][j % columns.length] = cell;
  const sumOf = (j) => body.reduce((sum, cells) => sum + (Number(cells[j].replace(",", ".")) || 0), 0);
  if (total) body.push(columns.map((_, j) => (j === 0 ? "Total" : sumOf(j).toFixed(2).replace(".", mark))));
  return [columns.map((kind, j) => `${kind}${j}`), ...body].map((cells) => cells.join(separator)).join("\n") + ending;
}

function outcome(text, mayScan) {
  try {
    return previewOf(new TextEncoder().encode(text), {}, mayScan);
  } catch (error) {
    return error.message;
  }
}

test("the tuned way gives the same table, notes and questions as the plain way", () => {
  let scanned = 0;
  const property = fc.property(
    fc.constantFrom([",", "."], [";", ","], ["\t", "."], [";", "."]),
    fc.array(fc.constantFrom(...Object.keys(kinds)), { minLength: 2, maxLength: 5 }),
    fc.array(
      fc.tuple(
        fc.integer({ min: 0, max: rows - 1 }).map((row) => (row * 977) % rows),
        fc.nat(4),
        fc.constantFrom(...strays),
      ),
      { maxLength: 3 },
    ),
    fc.record({ total: fc.boolean(), ending: fc.constantFrom("", "\n", "\n\n") }),
    (...parts) => {
      const text = fileOf(...parts);
      const plain = outcome(text, false);
      expect(JSON.stringify(outcome(text, true))).toBe(JSON.stringify(plain));
      if (plain.columns && delimitedRows(text, {}, [], true).rows.some((row) => row instanceof ScannedRow)) scanned++;
    },
  );
  const numRuns = Number(process.env.RUNS ?? 120);
  fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns });
  expect(scanned).toBeGreaterThan(numRuns / 3);
}, 300_000);
