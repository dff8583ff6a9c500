// Damaged input must give a result or a ChalklineError, and nothing else. SEED and RUNS make it a longer search.
import { readFileSync } from "node:fs";
import { readTable } from "chalkline";
import * as fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { parseActivity } from "../../web/activity/activity.ts";
import { validate } from "../../web/activity/validation.ts";
import { drawVariant } from "../../web/activity/variants.ts";
import { Markup } from "../../web/exercise/markup.ts";
import { contextFor } from "../../web/lab/context.ts";
import { inputsOf, requireSuitable } from "../../web/lab/inputs.ts";
import { findLab, labs } from "../../web/labs/labs.ts";
import { parametersIn, sceneFrom } from "../../web/scene/link.ts";
import { pack } from "../../web/scene/packing.ts";
import { remote } from "./support.ts";
import { workbook } from "./workbook.ts";

const runs = Number(process.env.RUNS ?? 400);

async function survives(inputs, use) {
  const outcomes = new Set();
  const attempt = (input) =>
    use(input).then(
      () => outcomes.add("result"),
      (error) => {
        if (error.name !== "ChalklineError" || ["internal", "crash"].includes(error.code)) throw error;
        expect(error.message).not.toMatch(/\[object|^$/);
        outcomes.add("refusal");
      },
    );
  await fc.assert(
    fc.asyncProperty(inputs, (input) => attempt(input).then(() => true)),
    { seed: Number(process.env.SEED ?? 1), numRuns: runs },
  );
  // Otherwise the damage is too much, or too little, to show anything.
  expect(outcomes.size).toBe(2);
}

const spliced = (texts, pieces) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom("", ...pieces)), { minLength: 1, maxLength: 5 }),
    )
    .map(([text, changes]) =>
      changes.reduce(
        (all, [place, cut, piece]) =>
          all.slice(0, place % (all.length + 1)) + piece + all.slice((place % (all.length + 1)) + cut),
        text,
      ),
    );

async function read(bytes) {
  const { columns } = await readTable(bytes);
  expect(new Set(columns.map(({ name }) => name)).size).toBe(columns.length);
  expect(new Set(columns.map(({ values }) => values.length)).size).toBeLessThanOrEqual(1);
  for (const { name, values } of columns) {
    expect(name).not.toBe("");
    expect(
      [...values].filter(
        (cell) => cell === undefined || (Math.abs(cell) === Number.POSITIVE_INFINITY && typeof cell === "number"),
      ),
    ).toEqual([]);
  }
}

const timeout = 600 * runs;

test("damaged text files", { timeout }, () => {
  const files = [
    'a,b,c\n1,2.5,"x, y"\n3,NA,z\n4,5,z\n',
    "Title\n\na;b;d\n1,5;2.000,5;01.02.2020\n2;3;03.04.2021\n",
    "a b\nr1 1 2\nr2 3 4\n",
    "a\tb\n1 %\t$2\n",
  ];
  const pieces = [
    ...',;\t|" \n\r.-%\0\ufeff\u00a0é',
    '""',
    "1e999",
    "NA",
    "sep=;\n",
    "__proto__",
    "2020-13-45",
    "9".repeat(400),
    "\n\n",
    "a",
  ];
  const encodings = fc.constantFrom("utf8", "latin1", "utf16le");
  return survives(fc.tuple(spliced(files, pieces), encodings), ([text, encoding]) => read(Buffer.from(text, encoding)));
});

test("damaged ARFF files", { timeout }, () => {
  const head = "% a remark\n@relation r\n@attribute a numeric\n@attribute 'b c' {x,'y, z'}\n@attribute d date\n@data\n";
  const files = [`${head}1,x,2020-01-02\n?,'y, z',?\n3.5,x,2021-03-04\n`, `${head}{0 1,1 x}\n{1 'y, z'}\n`];
  const pieces = [
    ...",{}'\"%?@\\ \n\t",
    "@data\n",
    "@attribute a real\n",
    "relational",
    "string",
    "__proto__",
    "1e999",
    "9".repeat(12),
  ];
  return survives(spliced(files, pieces), (text) => read(strToU8(text)));
});

test("damaged workbooks", { timeout }, () => {
  const file = workbook({ About: { A1: "Read me" }, Data: { A1: "x", B1: "g", A2: 1.5, B2: "a", A3: 2, B3: "b" } });
  const parts = unzipSync(file);
  const pieces = [
    ...'<>"/&',
    'r="A0"',
    't="s"',
    't="d"',
    't="e"',
    "<v>1e999</v>",
    "<v>-1</v>",
    "<row>",
    's="99"',
    "99999",
  ];
  const withPartDamaged = fc
    .constantFrom(...Object.keys(parts).filter((name) => name.startsWith("xl/")))
    .chain((name) =>
      spliced([strFromU8(parts[name])], pieces).map((xml) => zipSync({ ...parts, [name]: strToU8(xml) }, { level: 0 })),
    );
  const withByteChanged = fc
    .tuple(fc.nat(file.length - 1), fc.nat(255))
    .map(([place, byte]) => Uint8Array.from(file).with(place, byte));
  return survives(fc.oneof(withPartDamaged, withByteChanged), read);
});

const oddValues = fc.constantFrom(
  null,
  true,
  -1,
  0,
  0.5,
  3,
  1e9,
  1e308,
  -1e308,
  "",
  "own",
  "__proto__",
  "mpg",
  "origin",
  "{{n}}",
  "{{",
  [],
  [0],
  [1e308, -1e308],
  [0, 0, 0, 0],
  ["mpg", "mpg"],
  {},
  [{}],
);

function placesIn(value, path = []) {
  const inside =
    typeof value === "object" && value ? Object.keys(value).flatMap((key) => placesIn(value[key], [...path, key])) : [];
  return path.length > 0 ? [path, ...inside] : inside;
}

/** With one or two of its parts replaced or removed. */
const damaged = (originals, values) =>
  fc.constantFrom(...originals).chain((original) =>
    fc
      .array(fc.tuple(fc.constantFrom(...placesIn(original)), fc.option(values, { nil: undefined })), {
        minLength: 1,
        maxLength: 2,
      })
      .map((changes) => {
        const copy = structuredClone(original);
        for (const [path, value] of changes) {
          const holder = path.slice(0, -1).reduce((part, key) => part?.[key], copy);
          if (typeof holder === "object" && holder) holder[path.at(-1)] = structuredClone(value);
        }
        return JSON.parse(JSON.stringify(copy));
      }),
  );

async function open(fragment) {
  const scene = sceneFrom(parametersIn(fragment), findLab);
  const [lab, engine] = [findLab(scene.lab), remote()];
  const inputs = await inputsOf(engine, lab, scene, undefined);
  requireSuitable(lab, scene);
  const result = await lab.compute(engine, inputs);
  lab.view(contextFor(lab, inputs, {}, undefined), result, undefined);
}

test("damaged links, as far as their view", { timeout }, () => {
  const stored = JSON.parse(readFileSync("tests/stored/v1/links.json", "utf8")).map(({ link }) => link);
  const { data } = JSON.parse(readFileSync("tests/stored/v1/clinic.chalkline.json", "utf8"));
  const edits = { cells: { 1: { mpg: 3, x1: 2, class: "Z" } }, added: 1, removed: [0] };
  const ofLab = fc.constantFrom(...labs).chain(({ id, options }) => {
    const option = fc.tuple(
      fc.constantFrom("data.size", "data.noise", "data.seed", ...Object.keys(options)),
      oddValues.map((value) => JSON.stringify(value)),
    );
    const packed = fc.oneof(
      damaged([edits], oddValues).map((value) => ["edits", pack(value)]),
      damaged([data], oddValues).map((value) => ["rows", pack(value)]),
    );
    return fc
      .array(fc.oneof(option, option, packed), { maxLength: 2 })
      .map((more) => `#${new URLSearchParams([["lab", id], ...more])}`);
  });
  return survives(
    fc.oneof(spliced(stored, [...'&=%[]{},"-9', "%zz", "lab=", "__proto__="]), ofLab, ofLab, ofLab),
    open,
  );
});

test("damaged activities", { timeout }, () => {
  const steps = labs.flatMap(({ lesson }) => lesson.steps.map((step) => ({ activity: 1, title: "T", steps: [step] })));
  const terms = Object.assign({}, ...labs.map(({ lesson }) => lesson.terms));
  const texts = spliced(
    ["A *b* $x^{{n}}$ [c](#loss) `d` {{n : 3}}\n\n- | a | b |\n$$\\frac12$$"],
    [..."$*_[](){}`\\|#<>&:\n", "{{", "}}", "\ue000", "\ue001", "\\(", "> > >"],
  );
  return survives(damaged(steps, fc.oneof(oddValues, texts)), async (input) => {
    const activity = parseActivity(input);
    await validate(remote(), { ...activity, terms });
    const exercise = await drawVariant(remote(), activity.steps[0], 0, 1);
    expect(new Markup(await exercise.text(activity.steps[0].text)).tokens).toBeInstanceOf(Array);
  });
});
