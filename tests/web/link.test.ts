import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { storedIn } from "../../web/activity/opening.ts";
import { fromBase117, toBase117 } from "../../web/core/base117.ts";
import { builtin } from "../../web/data/builtins.ts";
import { isGenerated, sampleOf, sourceNames } from "../../web/data/sources.ts";
import { findLab, labs } from "../../web/labs/labs.ts";
import { fragmentOf, parametersIn, parametersOf, sceneFrom, sceneNames } from "../../web/scene/link.ts";
import { pack, unpack } from "../../web/scene/packing.ts";
import { offeredData, optionValues, parseScene } from "../../web/scene/scene.ts";
import { engine } from "./support.ts";

const read = (fragment) => sceneFrom(parametersIn(fragment), findLab);
const write = (scene) => fragmentOf(parametersOf(scene, findLab(scene.lab)));
const stored = (name) => readFileSync(`tests/stored/v1/${name}`, "utf8");

test("simple options are readable", () => {
  expect(write(parseScene({ lab: "knn", options: { k: 15 } }, findLab))).toBe("#lab=knn&k=15");
  expect(read("#lab=knn&data=moons&data.seed=4&distance=manhattan&hide=k,panel:formula")).toMatchObject({
    data: { name: "moons", seed: 4 },
    options: { distance: "manhattan" },
    hidden: ["k", "panel:formula"],
  });
});

test("no option has a name that a link or an element uses for something else", () => {
  const taken = [
    ...sceneNames,
    "projector",
    "lesson",
    "activity",
    "within",
    "src",
    "theme",
    "preview",
    "id",
    "class",
    "style",
    "title",
    "hidden",
    "lang",
  ];
  for (const lab of labs) {
    const names = Object.keys(lab.options).map((name) => name.toLowerCase());
    expect(new Set([...names, ...taken]).size).toBe(names.length + taken.length);
  }
});

test("any names, labels and numbers come back from a link as they went in", async () => {
  const text = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("1", "true", "null", '"a"', "[1]", "a&b=c#%2C+"),
  );
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  await fc.assert(
    fc.property(text, fc.oneof(text, number, fc.constant(null)), number, (name, answer, value) => {
      const scene = parseScene(
        {
          lab: "logistic",
          data: { name: "own", title: name, columns: [{ name, numbers: [value, null] }] },
          edits: { cells: { 2: { x: value } }, added: 1, removed: [0] },
          options: { feature: name, answer },
        },
        findLab,
      );
      expect(read(new URL(write(scene), "https://example.org").hash)).toEqual(scene);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("packed data that is cut or changed anywhere never reads as other data", () => {
  const value = { cells: { 3: { mpg: 31.25, weight: 2870 } }, added: 0, removed: [7, 19] };
  const text = pack(value);
  for (let i = 0; i < text.length; i++) {
    expect(() => unpack(text.slice(0, i))).toThrow();
    let changed = value;
    try {
      changed = unpack(text.slice(0, i) + (text[i] === "A" ? "B" : "A") + text.slice(i + 1));
    } catch {}
    expect(changed).toEqual(value);
  }
});

test.each([
  ["#lab=knn&v=2", /newer Chalkline/],
  ["#lab=future&v=2", /newer Chalkline/],
  ["#lab=knn&k=many", /cannot be "many"/],
  ["#lab=knn&kk=3", /no option “kk”/],
  ["#lab=knn&edits=eNqrVkpO", /“edits” is damaged/],
  ["#lab=knn&data=mars", /data/],
])("%s is refused by name", (fragment, message) => expect(() => read(fragment)).toThrow(message));

test("links and scene files of format 1 open whole", () => {
  for (const { link, scene } of JSON.parse(stored("links.json"))) expect(read(link)).toMatchObject(scene);
  const file = stored("clinic.chalkline.json");
  expect(storedIn(file)).toMatchObject(JSON.parse(file));
});

// A short link leaves all of this unsaid. Changing any of it takes a new format version and a migration.
const frozenFiles = ["defaults.json", "more-defaults.json"];

test("every lab's options and every data set are fixed by a stored file", () => {
  const all = frozenFiles.map((file) => JSON.parse(stored(file)));
  for (const lab of labs) {
    const fixed = all.flatMap((frozen) => Object.keys(frozen.labs[lab.id]?.defaults ?? {}));
    expect(fixed, lab.id).toEqual(expect.arrayContaining(Object.keys(lab.options)));
  }
  expect(all.flatMap(({ data }) => Object.keys(data))).toEqual(expect.arrayContaining(sourceNames));
});

test.each(frozenFiles)("format 1 keeps the defaults, data sets and generators of %s", (file) => {
  const frozen = JSON.parse(stored(file));
  for (const [id, { opening, defaults }] of Object.entries(frozen.labs)) {
    expect(offeredData(findLab(id))[0]).toBe(opening);
    for (const [name, own] of Object.entries(frozen.labs[id].forData))
      expect(optionValues(findLab(id), read(`#lab=${id}&data=${name}`))).toMatchObject({ ...defaults, ...own });
  }
  for (const [name, digest] of Object.entries(frozen.data)) {
    expect(sourceNames).toContain(name);
    const table = isGenerated(name) ? engine.generate(name, sampleOf({ name })) : builtin(name).table;
    const cells = table.columns.map((column) => [column.name, ...column.values]);
    expect(createHash("sha256").update(JSON.stringify(cells)).digest("hex").slice(0, 16), name).toBe(digest);
  }
});

test("base 117 gives any bytes back, in characters that neither end a script nor start a formula", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
    expect(fromBase117(toBase117(bytes))).toEqual(bytes);
    const isUnsafe = (character) => character > "\x7f" || "\0\t\n\f\r\x1a<\\$&[".includes(character);
    expect([...toBase117(bytes)].filter(isUnsafe)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
