// Text comes in as it was written.
import { range } from "d3-array";
import { expect, test } from "vitest";
import { read } from "./support.ts";

const messages = ["See you  at six ", "see you  at six", "WIN a prize now", "Win a prize now", " ok then, bye"];
const columnOf = async (text, options?) => (await read(text, options)).columns.at(-1).values;

test.each([5, 2000])("free text keeps its spaces and its letter case, in %d rows", async (length) => {
  const texts = range(length).map((i) => (i < 5 ? messages[i] : `${i} of ${messages[i % 5]}`));
  const rows = texts.map((text, i) => [i, i % 2 ? "Ham " : "ham", text]);
  const { columns } = await read(["n\tlabel\ttext", ...rows.map((row) => row.join("\t"))].join("\n"));
  expect([new Set(columns[1].values).size, columns[2].values]).toEqual([1, texts]);
  expect(await columnOf(["n, text", ...texts.map((text, i) => `${i}, "${text}"`)].join("\n"))).toEqual(texts);
});

test.each([3, 2000])("between tabs, a message may start with a quotation mark, in %d rows", async (length) => {
  const texts = [
    ...range(length).map((i) => `message number ${i}`),
    '"Never again" she said',
    '"not closed at all',
    '"all of it quoted"',
  ];
  const { columns, notes } = await read(["n\ttext", ...texts.map((text, i) => `${i}\t${text}`)].join("\n"));
  expect([columns[1].values, notes]).toEqual([texts, [expect.stringContaining(`those in row ${length + 2} do not`)]]);
});

test("a stray quotation mark is still refused where the file does quote its cells", async () => {
  for (const text of ['a,b\n1,"x" y\n2,z', '"a"\t"b"\n1\t"x" y\n2\t"z"'])
    await expect(read(text)).rejects.toThrow("Row 2 has a quotation mark");
});

test("an apostrophe goes only where an export has put it", async () =>
  expect(await columnOf("x,y\n1,'-1'\n2,'=a\n3,''-1'\n4,'b'")).toEqual(["'-1'", "=a", "'-1'", "'b'"]));

test.each([
  ["<=50K", "<=50K."],
  ["A1", "Ａ１"],
])("“%s” and “%s” are kept apart, and asked about", async (usual, odd) => {
  const text = `x,y\n1,${usual}\n2,${usual}\n3,${odd}\n4,other`;
  const { columns, notes } = await read(text);
  expect([columns[1].values[2], notes]).toEqual([odd, [expect.stringContaining(`“${odd}” in row 4`)]]);
  expect(await columnOf(text, { mergeSpellings: { y: true } })).toEqual([usual, usual, usual, "other"]);
});
