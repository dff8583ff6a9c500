import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { definitionOf } from "../../scripts/excerpts.ts";
import { parseActivity, storedForm } from "../../web/activity/activity.ts";
import { activityIn } from "../../web/activity/markdown/read.ts";
import { Source } from "../../web/activity/markdown/source.ts";
import { storedIn, unpackActivity } from "../../web/activity/opening.ts";
import { validate } from "../../web/activity/validation.ts";
import { drawVariant } from "../../web/activity/variants.ts";
import { changesBetween, recaptured, variationsOf } from "../../web/author/capture.ts";
import { readingsOf } from "../../web/exercise/evaluate.ts";
import { withChanges } from "../../web/exercise/scene-template.ts";
import { findLab, labs } from "../../web/labs/labs.ts";
import { judge } from "../../web/questions/any-kind.ts";
import { conditionIn, written } from "../../web/questions/kit/conditions.ts";
import { offeredData, optionValues, parseScene } from "../../web/scene/scene.ts";
import { remote } from "./support.ts";

const stored = (name) => readFileSync(`tests/stored/activity-1/${name}`, "utf8");
const plain = { title: "Look", scene: { lab: "knn" }, text: "Here." };
const sceneOf = (input) => parseScene(input, findLab);

async function run(input) {
  const activity = parseActivity(input);
  await validate(remote(), activity);
  for (const [index, step] of activity.steps.entries()) await drawVariant(remote(), step, index, 1);
}

const number = (more) => ({ check: { kind: "number", answer: "k", ...more } });
const goal = (more) => ({ check: { kind: "goal", reach: "now.k < 5", reveal: { options: { k: 3 } }, ...more } });
const predict = (...whens) => ({ check: { kind: "predict", choices: whens.map((when) => ({ text: "So", when })) } });

test.each([
  [{ text: undefined }, "text", "text"],
  [{ txet: "" }, "txet", "no such field"],
  [{ text: "x".repeat(5001) }, "text", "5000"],
  [{ title: " " }, "title", "empty"],
  [{ scene: { lab: "nonesuch" } }, "scene.lab", "no lab called “nonesuch”"],
  [{ scene: { lab: "knn", options: { k: 0 } } }, "scene", "cannot be 0"],
  [{ scene: { lab: "knn", version: 2 } }, "scene", "newer"],
  [{ scene: { lab: "knn", options: { k: "{{n}}" } } }, "scene", "“n”"],
  [{ scene: { lab: "knn", data: { name: "own", table: 0 } } }, "scene.data", "tables"],
  [{ scene: { lab: "knn", options: { k: "{{a}}" } }, draw: { a: { from: 1, to: 900 } } }, "scene", "cannot be 900"],
  [{ scene: { lab: "knn", options: { x: "beak" } }, text: "{{n}}" }, "scene", "no column called “beak”"],
  [{ draw: { a: { from: 2, to: 1 } } }, "draw.a", "upwards"],
  [{ draw: { a: { from: "1", to: 2 } } }, "draw.a.from", "number"],
  [{ draw: { k: { from: 1, to: 2 } } }, "draw.k", "taken"],
  [{ let: { a: "b", b: "a" } }, "let.a", "“b”"],
  [{ let: { a: "after.k" } }, "let.a", "“after.k”"],
  [{ text: "{{kk}}" }, "text", "“kk”"],
  [{ text: "{{now.k}}" }, "text", "“now.k”"],
  [{ text: "{{k : x}}" }, "text", "colon"],
  [{ text: "{{prediction}}" }, "text", "no value"],
  [{ text: "$\\frac{1}$" }, "text", "TeX"],
  [{ text: "$\\def\\a{\\a\\a}\\a$" }, "text", "TeX"],
  [{ text: "![a](https://example.org/a.png)" }, "text", "loads nothing"],
  [{ text: "[a](javascript:alert(1))" }, "text", "https://"],
  [{ text: "[a](#odds)" }, "text", "“odds” is not defined"],
  [{ check: { kind: "essay" } }, "check.kind", "“goal”"],
  [number({ answer: "k +" }), "check.answer", ""],
  [number({ answer: "system(k)" }), "check.answer", "system"],
  [number({ answer: "1 / (k - k)" }), "check.answer", "no value"],
  [number({ hints: [{ given: "k + 0", text: "" }] }), "check.hints.0.given", "too near"],
  [number({ hints: [{ text: "" }] }), "check.hints.0.given", "missing"],
  [goal({ reach: "now.k > 5" }), "check.reach", "before the student"],
  [goal({ reveal: { options: { k: 9 } } }), "check.reveal", "does not reach"],
  [goal({ reveal: { options: { k: "{{after.k}}" } } }), "check.reveal", "“after.k”"],
  [goal({ reveal: { options: { kay: "{{k}}" } } }), "check.reveal", "no option “kay”"],
  [goal({ keep: ["kay"] }), "check.keep", "no option “kay”"],
  [{ text: "$\theta$" }, "text", "backslash"],
  [{ text: "$a \neq b$" }, "text", "backslash"],
  [{ scene: { lab: "knn", hidden: "k" } }, "scene.hidden", "a list"],
  [{ scene: { lab: "knn", hidden: ["k", "panel:formulas"] } }, "scene.hidden", "“panel:formulas”"],
  [number({ reveal: { hidden: ["plots:data"] } }), "check.reveal.hidden", "“plots:data”"],
  [predict("after.k > k", "after.k <= k"), "check.reveal", "none has been captured"],
  [{ draw: { a: { from: 1, to: 5 } }, require: "a > 5" }, "require", "No numbers"],
  [predict("TRUE"), "check.choices", "two or more"],
  [predict("k > 1", "k > 2"), "check.choices", "but 2 do"],
  [predict("FALSE", "k < 2"), "check.choices", "but none do"],
])("%j is refused at “%s”", async (changes, field, problem) => {
  const failure = await run({ activity: 1, title: "T", steps: [plain, { ...plain, ...changes }] }).catch(
    (error) => error,
  );
  expect(failure.code).toBe("activity");
  expect(failure.message).toContain(`Step 2, field “${field}”`);
  expect(failure.message).toContain(problem);
});

test.each([
  [{ activity: 2, anything: [] }, /newer Chalkline/],
  [{ activity: 1, title: "T", steps: [] }, /“steps”: There must be at least one/],
  [{ activity: 1, title: "T", steps: Array(51).fill(plain) }, /“steps”: There may be 50/],
  [{ activity: 1, title: "T", steps: [plain], recap: "{{k}}" }, /“recap”: There is no number/],
  [null, /“activity”/],
])("a faulty whole is refused: %#", (input, message) => expect(run(input)).rejects.toThrow(message));

test("a table that several steps use is stored once, and its labels stay labels", async () => {
  const data = {
    name: "own",
    title: "Mine",
    columns: [
      { name: "x", numbers: [1, 2, 4] },
      { name: "g", labels: ["{{k}}", "b", "b"] },
    ],
  };
  const step = { ...plain, scene: { lab: "data", data } };
  const file = JSON.stringify(storedForm(parseActivity({ activity: 1, title: "T", steps: [step, step] })));
  expect(file.match(/Mine/g)).toHaveLength(1);
  const exercise = await drawVariant(remote(), storedIn(file).steps[1], 1, 1);
  expect((await exercise.scene()).data).toEqual(data);
});

/** For the readings that a lab has only with more switched on. */
const fullerScenes = {
  "gradient-descent": [{ options: { part: "race" } }],
  network: [{ options: { weight: 14 } }, { options: { view: "digits" } }],
  clustering: [
    { options: { view: "number", k: 4 } },
    { options: { k: 4 } },
    { data: { name: "iris" }, options: { view: "tree", showLabels: true } },
  ],
  pca: [{ options: { regression: true } }, { options: { view: "many" } }, { options: { view: "digits" } }],
  regularization: [{ options: { copy: true } }],
  bayes: [{ options: { view: "counts" } }, { data: { name: "blobs" }, options: { truth: true } }],
  forest: [{ options: { view: "many", noise: true, picked: 1 } }],
  "multiple-regression": [{ options: { features: ["weight", "year", "origin", "horsepower"] } }],
  polynomial: [{ options: { degree: 5 } }],
  hyperplane: [{ options: { m: "three" } }],
  "odds-ratio": [
    { data: { name: "admissions" }, options: { view: "adjusted" } },
    { data: { name: "auto" }, options: { view: "numeric" } },
  ],
  boundaries: [{ options: { degree: 3, product: true } }],
  workbench: [
    {
      options: {
        sealed: false,
        model: 1,
        models: ["logistic", "tree", "knn"].map((learner) => ({ name: learner, learner, formula: "." })),
      },
    },
  ],
  features: [{ data: { name: "auto" }, options: { move: "rank" } }, { options: { changed: true } }],
  multiclass: [{ options: { softmax: true } }],
  validation: ["folds", "bootstrap", "learning", "rare", "noise", "tries"].map((view) => ({
    data: { name: "wave" },
    options: { view },
  })),
};

test("every reading can be read on each data set of its lab, and is a number on some", {
  timeout: 120_000,
}, async () => {
  const [refused, neverNumbers] = [[], []];
  for (const lab of labs) {
    const numbers = new Set();
    const usual = offeredData(lab).map((name) => ({ data: { name } }));
    for (const given of [...usual, ...(fullerScenes[lab.id] ?? [])]) {
      const [scene, name] = [sceneOf({ lab: lab.id, ...given }), JSON.stringify(given)];
      for (const [reading, read] of readingsOf(remote(), lab.id, async () => scene)) {
        const value = await read().catch(({ message }) => void refused.push(`${lab.id}, ${name}: ${message}`));
        if (Number.isFinite(value)) numbers.add(reading);
      }
    }
    const never = Object.keys(lab.readings).filter((reading) => !numbers.has(reading));
    if (never.length > 0) neverNumbers.push(`${lab.id}: ${never.join(" ")}`);
  }
  expect([...new Set(refused)]).toEqual([]);
  expect(neverNumbers).toEqual([]);
});

test("activities of format 1 open whole, from a file and from a link, and draw the numbers that they did", async () => {
  const { link, texts, answers } = JSON.parse(stored("expected.json"));
  const activity = storedIn(stored("clinic.chalkline.json"));
  expect(storedForm(activity)).toMatchObject(JSON.parse(stored("clinic.chalkline.json")));
  expect(unpackActivity(new URLSearchParams(link.slice(1)).get("activity"))).toEqual(activity);
  await validate(remote(), activity);
  for (const [index, step] of activity.steps.entries()) {
    const exercise = await drawVariant(remote(), step, index, 1);
    expect(await exercise.text(step.text)).toBe(texts[index]);
    expect(await judge(exercise, { scene: await exercise.revealed(), ...answers[index] })).toMatchObject({
      kind: "right",
    });
  }
});

test("the manual's example works, and it lists every reading", async () => {
  const manual = readFileSync("docs/activities.md", "utf8");
  const { activity, faults } = await activityIn(new Source(/````markdown\n(.*?)````/s.exec(manual)[1]), {});
  expect(faults).toEqual([]);
  await run(storedForm(activity));
  for (const { id, readings } of labs) {
    const row = manual.split("\n").find((line) => line.startsWith(`| \`${id}\``));
    for (const name of Object.keys(readings)) expect(row).toContain(`\`${name.replace(/\d$/, "")}`);
  }
});

test.each(["readings.json", "more-readings.json"])("format 1 keeps the names in %s", (file) => {
  for (const [id, names] of Object.entries(JSON.parse(stored(file))))
    expect(Object.keys(findLab(id).readings)).toEqual(expect.arrayContaining(names));
});

test.each([
  "is at most",
  "is at least",
  "equals",
  "is within a percentage of",
  "goes up",
  "goes down",
  "stays the same",
  "is true",
  "is false",
])("the editor reads back its own “%s”", (relation) => {
  const formula = written({ reading: "rss", relation, other: "best_rss", number: -2.5e-7 }, "now");
  expect(conditionIn(formula, "now")).toMatchObject({ reading: "rss", relation });
  expect(conditionIn(`${formula} + 1`, "now")).toBeUndefined();
});

test.each([
  [{ options: { k: 3, x: "body_mass_g" } }, { options: { k: 15, distance: "manhattan" } }],
  [{ options: { x: "body_mass_g", unit: 10 } }, { data: { name: "moons", seed: 4 } }],
  [{ data: { name: "moons" }, edits: { cells: {}, added: 0, removed: [1] } }, { data: { name: "moons", seed: 2 } }],
])("what is captured as a reveal turns %j into %j", (before, after) => {
  const [from, to] = [before, after].map((scene) => sceneOf({ lab: "knn", ...scene }));
  const revealed = sceneOf(withChanges(from, changesBetween(from, to)));
  expect({ ...revealed, options: optionValues(findLab("knn"), revealed) }).toEqual({
    ...to,
    options: optionValues(findLab("knn"), to),
  });
});

test("every setting that the editor offers to draw makes a step that can be posed, and stays drawn when captured again", async () => {
  for (const lab of labs) {
    const scene = sceneOf({ lab: lab.id });
    const [step] = parseActivity({ activity: 1, title: "T", steps: [{ ...plain, scene: { lab: lab.id } }] }).steps;
    for (const { apply, value } of variationsOf(step.scene, scene)) {
      const varied = apply(step);
      await run({ activity: 1, title: "T", steps: [varied] });
      const posed = await (await drawVariant(remote(), varied, 0, 1)).scene();
      expect(JSON.stringify(recaptured(varied, posed, posed).scene)).toContain(`{{${value}}}`);
    }
  }
});

test("an excerpt is the function's definition, whole, and not a call of it", () => {
  const source = [
    "int g() {",
    "  return f(1);",
    "}",
    "",
    "/// Why.",
    "int f(int a,",
    "      int b) {",
    "  if (a) {",
    "  }",
    "}",
    "int h() { return 2; }",
  ];
  expect(definitionOf("f", source.join("\n"))).toBe(source.slice(4, 10).join("\n"));
  expect(definitionOf("h", source.join("\n"))).toBe(source[10]);
  expect(() => definitionOf("k", source.join("\n"))).toThrow(/no C\+\+ function called k/);
});
