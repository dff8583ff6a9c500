import { range } from "d3-array";
import type { Dataset } from "./dataset.ts";
import { cellsOfLines } from "./read/scanner.ts";
import admissions from "./sets/admissions.csv";
import anscombe from "./sets/anscombe.csv";
import auto from "./sets/auto.csv";
import diabetes from "./sets/diabetes.csv";
import digits from "./sets/digits.csv";
import disease from "./sets/disease.csv";
import faithful from "./sets/faithful.csv";
import heart from "./sets/heart.csv";
import iris from "./sets/iris.csv";
import penguins from "./sets/penguins.csv";
import wine from "./sets/wine.csv";
import { asNumbers, type Column, columnOf, numbersOf, pick, rowCount, type Table, takeRows } from "./table.ts";

type Entry = Omit<Dataset, "table"> & { load(): Table };

/** Our own files are clean, and the full reader would hold up the first plot. */
function tableIn(csv: string): Table {
  const [names = [], ...rows] = cellsOfLines(csv.trim(), ",");
  const column = (name: string, j: number): Column => {
    const cells = rows.map((row) => row[j] || null);
    const isNumbers = cells.every((cell) => !Number.isNaN(Number(cell)));
    return { name, values: isNumbers ? asNumbers(cells, (cell) => Number(cell ?? Number.NaN)) : cells };
  };
  return { columns: names.map(column) };
}

/** Writes each row out as many times as its `count` says. */
function fromCounts(csv: string): Table {
  const table = tableIn(csv);
  const rows = [...numbersOf(table, "count")].flatMap((count, row) => Array<number>(count).fill(row));
  return takeRows({ columns: table.columns.filter(({ name }) => name !== "count") }, rows);
}

const cars = {
  credit:
    "Auto MPG, StatLib (Carnegie Mellon), 1983 ASA Data Exposition, as used by James, Witten, Hastie and Tibshirani.",
  rowsAre: "cars",
  namedBy: "name",
  units: {
    mpg: "miles per US gallon",
    displacement: "cubic inches",
    horsepower: "hp",
    weight: "lb",
    acceleration: "seconds to 60 mph",
    year: "since 1900",
  },
  answers: { "mpg >= 23": ["thirsty", "frugal"] },
} satisfies Partial<Entry>;

const anscombeSet = (set: string): Entry => ({
  title: `Anscombe’s set ${set}`,
  credit: "Anscombe (1973), Graphs in Statistical Analysis.",
  rowsAre: "points",
  load() {
    const table = tableIn(anscombe);
    const sets = columnOf(table, "set").values;
    return takeRows(
      pick(table, "x", "y"),
      range(rowCount(table)).filter((row) => sets[row] === set),
    );
  },
});

const entries = {
  auto: { ...cars, title: "Auto: 392 cars", load: () => tableIn(auto) },
  "auto-sample": {
    ...cars,
    title: "Auto: every 20th car",
    load() {
      const table = tableIn(auto);
      return takeRows(table, range(0, rowCount(table), 20));
    },
  },
  penguins: {
    title: "Palmer penguins",
    credit: "Gorman, Williams and Fraser (2014), Palmer Station LTER; packaged by Horst, Hill and Gorman (CC0).",
    rowsAre: "penguins",
    units: { bill_length_mm: "mm", bill_depth_mm: "mm", flipper_length_mm: "mm", body_mass_g: "g" },
    load: () => tableIn(penguins),
  },
  iris: {
    title: "Iris flowers",
    credit: "Anderson (1935) and Fisher (1936).",
    rowsAre: "flowers",
    units: { sepal_length: "cm", sepal_width: "cm", petal_length: "cm", petal_width: "cm" },
    load: () => tableIn(iris),
  },
  heart: {
    title: "Heart disease: 303 patients",
    credit:
      "Janosi, Steinbrunn, Pfisterer and Detrano (1988), Cleveland Clinic; UCI Machine Learning Repository (CC BY 4.0).",
    rowsAre: "patients",
    units: { age: "years", blood_pressure: "mm Hg", cholesterol: "mg/dl", max_heart_rate: "beats a minute" },
    load: () => tableIn(heart),
  },
  diabetes: {
    title: "Diabetes: 442 patients",
    credit: "Efron, Hastie, Johnstone and Tibshirani (2004). The target is the disease’s progression a year later.",
    rowsAre: "patients",
    units: { age: "years", blood_pressure: "mm Hg" },
    load: () => tableIn(diabetes),
  },
  faithful: {
    title: "Old Faithful: 272 eruptions",
    credit: "Azzalini and Bowman (1990), and Härdle (1991).",
    rowsAre: "eruptions of the Old Faithful geyser",
    units: { eruptions: "minutes", waiting: "minutes" },
    load: () => tableIn(faithful),
  },
  wine: {
    title: "Wine: 178 samples",
    credit: "Aeberhard and Forina, UCI Machine Learning Repository (CC BY 4.0).",
    rowsAre: "wines",
    load: () => tableIn(wine),
  },
  digits: {
    title: "Digits: 899 pictures",
    credit: "Every second one of 1,797 from Alpaydin and Kaynak (1998), UCI Machine Learning Repository (CC BY 4.0).",
    rowsAre: "digits of 8 × 8 pixels",
    load: () => tableIn(digits),
  },
  "anscombe-1": anscombeSet("I"),
  "anscombe-2": anscombeSet("II"),
  "anscombe-3": anscombeSet("III"),
  "anscombe-4": anscombeSet("IV"),
  "four-points": {
    title: "Four points, to work by hand",
    credit: "Made up, to keep the arithmetic short.",
    rowsAre: "points",
    load: () => tableIn("x,y\n1,2\n2,3\n3,5\n4,4"),
  },
  "twelve-points": {
    title: "Twelve points, to work by hand",
    credit: "Made up, to keep the arithmetic short.",
    rowsAre: "points",
    load: () =>
      tableIn("x1,x2,class\n1,2,A\n1,5,A\n2,6,A\n3,1,A\n3,3,A\n6,2,A\n5,7,B\n5,9,B\n7,8,B\n8,6,B\n9,8,B\n10,5,B"),
  },
  disease: {
    title: "Disease in 200 people",
    credit: "A teaching example, not a real study.",
    rowsAre: "people",
    answers: { "female >= 1": ["men", "women"], "disease == yes": ["no disease", "disease"] },
    load: () => fromCounts(disease),
  },
  admissions: {
    title: "Berkeley admissions, 1973",
    credit: "Bickel, Hammel and O’Connell (1975).",
    rowsAre: "applicants",
    answers: { "admitted >= 1": ["rejected", "admitted"], "gender == Male": ["women", "men"] },
    load: () => fromCounts(admissions),
  },
} satisfies Record<string, Entry>;

export type BuiltinName = keyof typeof entries;

export const builtinNames = Object.keys(entries) as BuiltinName[];

export const builtinTitle = (name: BuiltinName): string => entries[name].title;

const loaded: Partial<Record<BuiltinName, Dataset>> = {};

export function builtin(name: BuiltinName): Dataset {
  const { load, ...about } = entries[name];
  loaded[name] ??= { ...about, table: load() };
  return loaded[name];
}
