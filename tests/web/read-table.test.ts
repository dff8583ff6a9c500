import { readTable } from "chalkline";
import { describe, expect, test } from "vitest";
import { csvOf } from "../../web/export/tables.ts";
import savedFiles from "../reference/saved-files.json";
import { read, tableOf } from "./support.ts";
import { workbook } from "./workbook.ts";

const clean = tableOf({ site: ["North End", "Süd", null], mass: [1234.5, -2.25, Number.NaN], n: [1, 2, 30] }).columns;

describe("files as people save them read like the clean one", () => {
  test.each(
    Object.entries({
      clean: "site,mass,n\nNorth End,1234.5,1\nSüd,-2.25,2\n,,30\n",
      "semicolons and decimal commas": "site;mass;n\r\nNorth End;1.234,5;1\r\nSüd;−2,25;2\r\n?;#N/A;30",
      "tabs, a byte-order mark and old line ends":
        "\ufeffsite\tmass\tn\rNorth End\t1 234,5\t1\rSüd\t-2,25\t2\rNA\t\t30\r",
      "quotes and stray spaces": 'site , mass , n\n "North  End", "1,234.5", 1\nSu\u0308d ,(2.25),2\n , NA ,30\n',
      "spaces between columns": '  site  mass n\n"North End"  1234.5\t1\n Süd -2.25 2\nNA ? 30\n',
      "a title, details, empty rows and columns":
        "Week 3,,,,\nExported by,lab,,,\n,,,,\n,site,mass,,n\n,North End,1234.5,,1\n\n,Süd,-2.25,,2\n,,,,30\n,,,,\n",
      "details as wide as the table": "Exported,on,Monday\n\nsite,mass,n\nNorth End,1234.5,1\nSüd,-2.25,2\n,,30\n",
      "Excel's separator line": "sep=|\nsite|mass|n\nNorth End|1234.5|1\nSüd|-2.25|2\n||30\n",
      "units, a repeated header, totals and a source":
        "site,mass,n\n,kg,count\nNorth End,1234.5,1\nsite,mass,n\nSüd,-2.25,2\n,,30\nTotal,1232.25,33\nSource: us\n",
    }),
  )("%s", async (_, text) => {
    expect((await read(text)).columns).toEqual(clean);
  });
});

describe("nothing is misread in silence", () => {
  test.each([
    ["a stray word", "x,y\n1,1\n2,oops\n3,3\n4,4", { y: [1, Number.NaN, 3, 4] }, /“y”.*“oops” in row 3/],
    [
      "many words",
      "doors,y\n2,1\n4,2\n5more,3\n5more,4\n3,5",
      { doors: ["2", "4", "5more", "5more", "3"] },
      /“doors” is read as text.*rows 4 and 5/,
    ],
    ["a units row", "x,y\ncm,kg\n1,2\n3,4", { x: [1, 3] }, /row 2.*“cm”.*units/],
    ["a totals row", "g,y\na,1\nb,2\nTotal,3", { y: [1, 2] }, /row 4.*totals/],
    ["an unlabelled total", "x,y\n1,5\n2,6\n4,7\n7,18", { x: [1, 2, 4, 7] }, /Kept row 5.*totals/],
    ["letter case", "sex,y\nmale,1\nMale,2\nmale,3", { sex: ["male", "male", "male"] }, /“sex”.*“Male” in row 3/],
    ["case in short codes", "type,y\nAA,1\nAa,2\naa,3", { type: ["AA", "Aa", "aa"] }, /“type”.*kept apart/],
    ["no header", "1,2\n3,4", { "column 1": [1, 3] }, /no header/],
    ["a header that may be data", "id,2020\n1,5\n2,7", { 2020: [5, 7] }, /Row 1.*“2020”.*taken as the header/],
    [
      "repeated and absent names",
      ",x,x\n1,2,3\n2,5,6",
      { "column 1": [1, 2], x: [2, 5], "x 3": [3, 6] },
      /column 3 repeats the name “x”/,
    ],
    ["R's row names", '"x" "y"\n"a" 1 2\n"b" 3 4', { x: [1, 3], y: [2, 4] }, /column 1 has no name/],
    ["1,234 between commas", 'x,y\n"1,234",1\n987,2', { x: [1234, 987] }, /“1,234” in row 2 of “x” was read as 1234/],
    ["1,234 between semicolons", "x;y\n1,234;1\n2,345;2", { x: [1.234, 2.345] }, /read as 1.234/],
    ["dates", "day,y\n28.3.2024,1\n2.4.2024,2", { day: ["2024-03-28", "2024-04-02"] }, /“day” holds dates.*row 2/],
    ["ambiguous dates", "day,y\n01/02/2024,1\n03/04/2024,2", { day: ["01/02/2024", "03/04/2024"] }, /either way round/],
    ["per cent", "share,y\n12.5%,1\n7%,2", { share: [12.5, 7] }, /“12.5%” in row 2 is read as 12.5/],
    ["case in units", "unit,y\nmW1,1\nMW1,2\nkW1,3", { unit: ["mW1", "MW1", "kW1"] }, /“unit”.*kept apart/],
    ["case in a name", "who,y\nMcKay,1\nmckay,2\nMcKay,3", { who: ["McKay", "McKay", "McKay"] }, /one label/],
    ["a trailing minus", "x,y\n7-,1\n8,2", { x: [-7, 8] }, /“7-” in row 2 is read as -7/],
    ["grades", "x,y\n7-,1\n8,2\n7+,3\n6,4", { x: ["7-", "8", "7+", "6"] }, /“7\+”.*grade/],
    ["both marks", "x;y\n1,5;1\n2.25;2\n3,5;7", { x: [1.5, 2.25, 3.5] }, /both decimal marks.*“2.25”/],
    ["a comma out of scale", "x\ty\n1.62\t1\n1,705\t2\n1.8\t7", {}, /“1,705”.*If it is 1.705/],
    ["commas in another column", "a\th\n1,2\t1.725\n2,3\t1.650", { h: [1.725, 1.65] }, /“1.725”.*“h”/],
    ["thousands among hundreds", "a;w\n1,2;1.725\n2,3;950", { w: [1725, 950] }, /“1.725”.*read as 1725/],
    ["a dash that numbers use too", "x,g\n1,a\n-,b\n3,-\n9,a", { g: ["a", "b", null, "a"] }, /In “g”, “-”/],
    ["a short row", "x,y,z\n1,2,3\n4,5\n7,8,9", { z: [3, Number.NaN, 9] }, /too few cells in row 3/],
  ])("%s", async (_, text, columns, note) => {
    const table = await read(text);
    expect(table.columns).toEqual(expect.arrayContaining(tableOf(columns).columns));
    expect(table.notes.join("\n")).toMatch(note);
  });

  test.each([
    ["x\ty\n1,234\t1\n2,345\t2", /“1,234” in row 2 of “x” is ambiguous/],
    ["x,y\n1,2\n3,4,5\n6,7", /Row 3 has 3 cells/],
    ["x,y\n1,5,2,5\n3,5,4,5", /Row 2 has 4 cells.*decimal comma/],
    ['x,y\n"a,1\nb,2', /Row 2.*quotation mark/],
    ["\n,,\n", /empty/],
  ])("%j is refused", (text, message) => expect(read(text)).rejects.toThrow(message));

  test("what only looks odd is left alone", async () => {
    const table = await read("pain,rating,y\nNone,Good,1\n-,Poor,\nMild,Average,3\n");
    expect(table).toMatchObject({
      ...tableOf({ pain: ["None", "-", "Mild"], rating: ["Good", "Poor", "Average"], y: [1, Number.NaN, 3] }),
      notes: [],
    });
    expect((await read("x\n1,5\n2,25")).columns).toEqual(tableOf({ x: [1.5, 2.25] }).columns);
    expect((await read("city\nNew York\nLos Angeles")).columns).toEqual(
      tableOf({ city: ["New York", "Los Angeles"] }).columns,
    );
  });
});

test("each guess can be overridden", async () => {
  const options = {
    headerRow: 2,
    decimal: ",",
    separator: "\t",
    types: { id: "text" },
    missing: ["-999"],
    keepCase: true,
  };
  const table = await read("a\tb\tc\nid\tx\tg\n007\t1,234\tyes\n008\t-999\tYes\n009\t2\tNA", options);
  expect(table.columns).toEqual(
    tableOf({ id: ["007", "008", "009"], x: [1.234, Number.NaN, 2], g: ["yes", "Yes", "NA"] }).columns,
  );
  expect(table.reading).toEqual({ separator: "\t", decimal: ",", headerRow: 2 });
  await expect(read("x\n1", { header: 1 })).rejects.toThrow("no option “header”");
});

test("a file that is not UTF-8 says so, and is read once its encoding is given", async () => {
  for (const [nodeName, encoding] of [
    ["latin1", "windows-1252"],
    ["utf16le", "utf-16le"],
  ]) {
    const bytes = Buffer.from("größe,y\n1,2", nodeName);
    await expect(readTable(bytes)).rejects.toThrow("not UTF-8");
    expect((await readTable(bytes, { encoding })).columns[0].name).toBe("größe");
  }
});

test("a workbook is read by sheet, and its numbers are never in doubt", async () => {
  const bytes = workbook({
    About: { A1: "Read me" },
    Data: { B2: "x", C2: "g", B3: 1.234, C3: "a", C4: "b" },
    More: { A1: "z", A2: 5 },
  });
  const table = await readTable(bytes);
  expect(table.columns).toEqual(tableOf({ x: [1.234, Number.NaN], g: ["a", "b"] }).columns);
  expect(table.reading).toMatchObject({ sheet: "Data", sheets: ["About", "Data", "More"], headerRow: 2 });
  expect((await readTable(bytes, { sheet: "More" })).columns).toEqual(tableOf({ z: [5] }).columns);
  await expect(readTable(bytes.slice(0, 200))).rejects.toThrow("not an xlsx workbook");
});

test("a byte-order mark settles the encoding, whichever is named", async () => {
  const little = Buffer.from("\ufeffgröße,y\n1,2", "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16(), Buffer.from("\ufeffgröße,y\n1,2")])
    expect((await readTable(bytes, { encoding: "windows-1252" })).columns[0].name).toBe("größe");
});

test("an exported table comes back as it was", async () => {
  const columns = { "=name": ["+", "-", "'+", "@a", "'tis", "=1+1"], y: [-1.5, 2, 1e-9, 4, 5.125, 6] };
  expect((await read(csvOf(Object.entries(columns)))).columns).toEqual(tableOf(columns).columns);
});

test("ARFF's own names, types, quotes and comments are followed", async () => {
  const text =
    "% a\n@RELATION r\n@attribute 'the grade' {1,2}\n@attribute who string\n@attribute y REAL\n@data\n% b\n1, 'Li, A', 1.234\n2,Bo,?";
  expect((await read(text)).columns).toEqual(
    tableOf({ "the grade": ["1", "2"], who: ["Li, A", "Bo"], y: [1.234, Number.NaN] }).columns,
  );
});

test.each(savedFiles)("$name", async ({ text, encoding, has = {}, shape = {}, orNoted }) => {
  const { columns, notes } = await readTable(Buffer.from(text, encoding));
  const cells = ({ name, values }) => [name, Array.from(values, (value) => (Number.isNaN(value) ? null : value))];
  expect({ rows: columns[0].values.length, columns: columns.length }).toMatchObject(shape);
  if (!(orNoted && notes.some((note) => note.includes(orNoted))))
    expect(Object.fromEntries(columns.map(cells))).toMatchObject(has);
});
