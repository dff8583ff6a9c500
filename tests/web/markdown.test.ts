import { globSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseActivity } from "../../web/activity/activity.ts";
import { bytesOfPicture, fileOf, pictureIn, tableIn } from "../../web/activity/markdown/attachments.ts";
import { activityIn, faultAt } from "../../web/activity/markdown/read.ts";
import { Source } from "../../web/activity/markdown/source.ts";
import { markdownOf, tablePaths } from "../../web/activity/markdown/write.ts";
import { faultsIn } from "../../web/activity/validation.ts";
import { ChalklineError } from "../../web/data/error.ts";
import { readTable } from "../../web/data/read/read-table.ts";
import { remote } from "./support.ts";

const trees = readFileSync("tests/web/examples/trees.md", "utf8");
const table = { name: "own", title: "flats.csv", columns: [{ name: "area", numbers: [1, 2, 3] }] };
const picture = pictureIn(readFileSync("tests/web/examples/photograph.png"));
const attachments = {
  async table(path) {
    if (path.endsWith("/flats.csv")) return table;
    throw new ChalklineError("file", "There is no such file.");
  },
  picture: async () => picture,
};

async function read(text, own = attachments) {
  const { activity, faults } = await activityIn(new Source(text), own);
  expect(faults).toEqual([]);
  return activity;
}

async function faultsOf(text) {
  const source = new Source(text);
  const { activity, faults } = await activityIn(source, attachments);
  for (const index of activity ? [undefined, ...activity.steps.keys()] : [])
    faults.push(...(await faultsIn(remote(), activity, index)).map((fault) => faultAt(source, fault)));
  return faults.map(({ line, cause }) => [text.split("\n")[line - 1].trim(), cause]);
}

const edited = (activity, change) => {
  const copy = structuredClone(activity);
  change(copy);
  return copy;
};

test("each part of the text becomes its field", async () => {
  const { steps, ...rest } = await read(trees);
  expect(rest).toMatchObject({ id: "trees-homework", mode: "marked", recap: "Choose $k$ by [cross-validation](#cv)." });
  expect(Object.keys(rest.terms)).toEqual(["odds", "cv"]);
  expect(steps.map(({ id, scene }) => [id, scene.lab])).toEqual([
    ["Odds", "none"],
    ["Choose k", "knn"],
    ["Report its error", "knn"],
    ["Which hold?", "none"],
    ["Name it", "none"],
  ]);
  expect(steps[1].text).toBe("Choose $k$ of 5 or more.\n\nAny such $k$ will do.");
  expect(steps[2].draw).toEqual(steps[1].draw);
  expect(steps[3].check.choices.map(({ text }) => text)).toEqual(["0.50", "1.5", "1"]);
});

test("a comment never reaches students, and a heading in one or in code starts no step", async () => {
  const { title, steps } = await read(
    "# T\n\n## A\n\nSee <!-- it is 4 -->this.\n\n```r\n## x\n```\n<!--\n## B\n-->\n`<!--`",
  );
  expect([title, steps.map(({ text }) => text)]).toEqual(["T", ["See this.\n\n```r\n## x\n```\n\n`<!--`"]]);
});

test("the way that a file was saved makes no difference, and is kept", async () => {
  const windows = `\ufeff${trees.replaceAll("\n", "\r\n")}`;
  const activity = await read(windows);
  expect(activity).toEqual(await read(trees));
  expect(markdownOf(activity, windows)).toBe(windows);
  expect(markdownOf({ ...activity, title: "Bushes" }, windows)).toBe(windows.replace("Trees", "Bushes"));
});

test.each([
  ["answer: a / (a + b)", "answer: a / (a + c)", "There is no number called “c”"],
  ["probability? See [odds](#odds).", "probability? See {{c}}.", "There is no number called “c”"],
  ["probability? See [odds](#odds).", "See [it](#oddz).", "“oddz” is not defined"],
  ["points: 2", "pionts: 2", "There is no such field"],
  ["points: 2", "points: two", "It must be a number"],
  ["lab: knn", "lab: kNN", "There is no lab called “kNN”"],
  ["options: { k: 1 }", "options: { k: {{a}} }", "needs quotation marks"],
  ["reach: now.k >= 5", "reach: !(now.k < 5)", "needs quotation marks"],
  ["text: That is the chance against it.", "text: No: that is against it.", "colon"],
  ["text: That is the chance against it.", 'text: "$\\sigma$"', "backslash"],
  ["text: That is the chance against it.", "text: *Not* that.", "quotation marks"],
  ['data: { name: moons, size: 60, noise: 0.8, seed: "{{seed}}" }', "data: ./gone.csv", "There is no such file"],
  ['data: { name: moons, size: 60, noise: 0.8, seed: "{{seed}}" }', "data: flats.csv", "./flats.csv"],
  ["```yaml step", "```yaml", "Students would see this block"],
  ["<!-- Last year, half of them forgot to divide. -->", "Read this first.", "in no step"],
  ["variants: 6", "variants: 6000", "from 1 to 1000"],
])("“%s” written as “%s” is a fault at that line", async (right, wrong, cause) => {
  const [first] = await faultsOf(trees.replace(right, () => wrong));
  expect(first).toEqual([wrong, expect.stringContaining(cause)]);
});

test("every fault is named at once", async () => {
  const text = trees
    .replace("given: a / b", "given: a / c")
    .replace("(a + b)", "(a + d)")
    .replace("now.k >=", "now.kk >=");
  expect((await faultsOf(text)).map(([line]) => line)).toEqual([
    "answer: a / (a + d)",
    "- given: a / c",
    "reach: now.kk >= 5",
  ]);
});

test.each([
  [(a) => (a.steps[0].check.answer = "b"), "  answer: a / (a + b)\n", "  answer: b\n"],
  [(a) => (a.steps[0].draw.a.to = 8), "{from: 2, to: 9}", "{ from: 2, to: 8 }"],
  [(a) => (a.steps[0].check.points = 3), "against it.\n", "against it.\n  points: 3\n"],
  [(a) => delete a.steps[2].check.points, "  points: 2\n", ""],
  [(a) => a.steps[0].check.hints.shift(), '  - given: a / b\n    text: "Those are the odds again."\n', ""],
  [
    (a) => a.steps[0].check.hints.push({ given: "a", text: "No." }),
    "against it.\n",
    "against it.\n  - { given: a, text: No. }\n",
  ],
  [(a) => (a.steps[1].text = a.steps[1].text.replace("5", "six")), "of 5 or", "of six or"],
  [(a) => a.steps.pop(), /## Name it.*(?=## Recap)/s, ""],
  [(a) => (a.variants = 7), "variants: 6", "variants: 7"],
  [(a) => (a.recap = "No more."), /Choose \$k\$ by.*/, "No more."],
])("an edit changes its own lines alone: %s", async (change, old, now) => {
  expect(markdownOf(edited(await read(trees), change), trees)).toBe(trees.replace(old, now));
});

test("a step whose title is changed keeps the id that students' answers go by", async () => {
  const text = markdownOf(
    edited(await read(trees), (a) => (a.steps[0].title = "Chances")),
    trees,
  );
  expect((await read(text)).steps[0]).toMatchObject({ id: "Odds", title: "Chances" });
});

test.each(globSync("web/**/*.md"))("%s comes back as it is", async (path) => {
  const text = readFileSync(path, "utf8");
  const activity = await read(text);
  expect(markdownOf(activity, text)).toBe(text);
  expect(await read(markdownOf(activity))).toEqual(activity);
});

test.each(globSync("tests/stored/activity-1/*.chalkline.json"))(
  "the stored %s keeps its meaning as Markdown",
  async (path) => {
    const activity = parseActivity(JSON.parse(readFileSync(path, "utf8")));
    const tables = tablePaths(activity);
    const again = await read(markdownOf(activity), {
      table: async (name) => tables.get(name),
      picture: async (name) => activity.pictures[name],
    });
    const whole = ({ steps, ...rest }) => ({
      ...rest,
      steps: steps.map(({ scene: { edits, ...scene }, ...step }) => ({
        ...step,
        scene: { options: {}, hidden: [], ...scene, edits: { cells: {}, added: 0, removed: [], ...edits } },
      })),
    });
    expect(whole(again)).toEqual(whole(activity));
  },
);

test("any words, in any field, are read back as they were, with or without a text to go by", async () => {
  const original = await read(trees);
  const pieces = [
    "## ",
    "Recap",
    "\n",
    "\n\n",
    "```",
    "```yaml step\n",
    "<!--",
    "-->",
    "---",
    ": ",
    " #",
    "'",
    '"',
    "\\",
    "{{",
    "- ",
    "0.50",
    "true",
    "a",
    " ",
    "*",
    "!",
    ", ",
  ];
  const words = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((each) => each.join("").trim());
  const property = fc.asyncProperty(
    fc.array(words, { minLength: 6, maxLength: 6 }),
    fc.nat(4),
    fc.boolean(),
    async ([title, text, hint, solution, recap, name], place, hasText) => {
      const activity = edited(original, (a) => {
        Object.assign(a, { recap, title: name });
        Object.assign(a.steps[place], { title, text });
        a.steps[place].check.solution = solution;
        a.steps[0].check.hints.splice(place % 3, place % 2, { given: "a", text: hint });
      });
      const { terms: _, ...again } = await read(markdownOf(activity, hasText ? trees : ""));
      expect({ ...again, terms: activity.terms }).toEqual(activity);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 200) });
});

test("a table or a picture is a file beside the text, under the name that the text gave it", async () => {
  const text =
    "# T\n\n## A\n\n![A plot](img/plot.png)\n\n```yaml step\nscene: { lab: data, data: ../data/flats.csv }\n```\n";
  const activity = await read(text);
  expect([activity.steps[0].scene.data, activity.pictures]).toEqual([table, { "img/plot.png": picture }]);
  expect([...tablePaths(activity, text).keys(), ...tablePaths(activity).keys()]).toEqual([
    "../data/flats.csv",
    "./flats.csv",
  ]);
});

// Each is a few pixels, saved with the note "Taken at home" in its EXIF, XMP or comment.
test.each(["jpg", "png", "webp", "gif"])("a .%s picture loses what the camera recorded", (ending) => {
  const taken = readFileSync(`tests/web/examples/photograph.${ending}`);
  const bare = Buffer.from(bytesOfPicture(pictureIn(taken)));
  expect([taken.includes("Taken at home"), bare.includes("Taken at home")]).toEqual([true, false]);
  expect(pictureIn(bare)).toBe(pictureIn(taken));
  expect(() => pictureIn(taken.subarray(0, 11))).toThrow(ChalklineError);
});

test.each([
  [["x", "y", null], ".csv"],
  [["1", "2", "3"], ".json"],
  [["NA", "=1+1", "x"], ".json"],
])("a table with the labels %j is saved so that it reads back the same", async (labels, wanted) => {
  const own = { ...table, columns: [...table.columns, { name: "kind", labels }] };
  const [ending, bytes] = await fileOf(own, readTable);
  expect([ending, (await tableIn(`flats${ending}`, bytes, readTable)).columns]).toEqual([wanted, own.columns]);
});
