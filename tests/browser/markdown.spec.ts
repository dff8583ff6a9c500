// Activities as text in the editor, and steps that have no lab or carry on from the last.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { asInNewTab, expect, faultsIn, test } from "./fixtures.ts";
import { built, saved, shot, signIn } from "./homework.ts";

const trees = readFileSync("tests/web/examples/trees.md", "utf8");
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const box = (page) => page.getByLabel("The activity as Markdown");

async function open(lab, ...files) {
  if (!lab.page.url().endsWith("#author")) await lab.page.goto(`${lab.address}#author`);
  await lab.page.getByLabel("Open an activity file").setInputFiles(files);
  await lab.settled();
}

async function setK(lab, presses) {
  for (let i = 0; i < presses; i++) await lab.page.getByRole("slider", { name: /^Neighbours k/ }).press("ArrowRight");
  await lab.settled();
  return kIn(lab);
}

const kIn = (lab) => lab.inner.evaluate(({ scene }) => scene.options.k);

test("text goes through the editor with only its edited lines changed, and outlasts the tab", async ({ lab, page }) => {
  await open(lab, fileOf("trees.md", trees));
  await lab.shows(".report", "The answer is");
  await lab.press("Forms");
  await shot(page, "forms-no-lab");
  expect(readFileSync(await saved(lab, /^Save$/), "utf8")).toBe(trees);
  await lab.type("Marks", 4);
  const changed = trees.replace("against it.\n", "against it.\n  points: 4\n");
  await asInNewTab(page);
  await lab.settled();
  await lab.press("Markdown");
  await expect(box(page)).toHaveValue(changed);
  await lab.press("Step 2");
  expect(await kIn(lab)).toBe(1);
  await shot(page, "text");
  expect(await faultsIn(page)).toEqual([]);

  await box(page).fill(changed.replace("title: Trees", "title: Forests").replace("k: 1 }", "k: 2 }"));
  await expect(page.getByLabel("Activity’s title")).toHaveValue("Forests");
  await lab.press("Step 3");
  await lab.press("Forms");
  expect(await kIn(lab)).toBe(2);
  await shot(page, "forms-carry");
  await lab.press("Step 4");
  await shot(page, "forms-multiple");
  await lab.press("Step 5");
  await shot(page, "forms-word");
});

test("faulty text is kept as it was typed, with each fault at its line", async ({ lab, page }) => {
  const faulty = trees.replace("kind: word", "kind: words");
  await open(lab, fileOf("trees.md", faulty));
  await page.reload();
  await expect(box(page)).toHaveValue(faulty);
  await expect(page.getByRole("button", { name: "Export the activity" })).toBeDisabled();
  await page.locator(".faults button").click();
  await shot(page, "fault");
  expect(
    await box(page).evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)),
  ).toBe("  kind: words");
  await page.keyboard.type("  kind: word");
  await expect(page.locator(".faults")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Export the assignment" })).toBeEnabled();
  await expect(box(page)).toHaveValue(trees);
});

test("an activity takes its table when that is dropped, and is saved with a table that has no file", async ({
  lab,
  page,
}) => {
  const text =
    "# Flats\n\n## Look\n\n{{n}} rows.\n\n```yaml step\nscene: { lab: least-squares, data: ../data/t.csv }\n```\n";
  const rows = "x;y\n1;2,5\n2;5\n3;7\n4;8\n";
  await open(lab, fileOf("flats.md", text));
  await lab.shows(".faults", "Line 8", "Drop “t.csv”");
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([given], "t.csv"));
    return transfer;
  }, rows);
  await box(page).dispatchEvent("drop", { dataTransfer });
  await lab.shows(".source", "4 rows", "t.csv");
  expect(readFileSync(await saved(lab, /^Save$/), "utf8")).toBe(text);

  await page.reload();
  await lab.shows(".source", "4 rows");
  const zip = await saved(lab, /^Save$/);
  const files = unzipSync(readFileSync(zip));
  expect(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual([
    ["activity/flats.md", text],
    ["data/t.csv", "x,y\n1,2.5\n2,5\n3,7\n4,8\n"],
  ]);
  await asInNewTab(page);
  await open(lab, zip);
  await lab.shows(".source", "4 rows");
});

test("in practice, a step has no lab, and one carries on with the student's own k", async ({ lab, page }) => {
  await built(lab, trees.replace("mode: marked\n", ""));
  await expect(lab.inner).toHaveCount(0);
  await lab.check("99");
  await lab.press("Show the solution");
  await lab.shows(".feedback", "Solution. 0.");
  await shot(page, "practice-no-lab");
  await lab.press("Next");
  const k = await setK(lab, 8);
  expect(await lab.check()).toContain("Right");
  await lab.press("Next");
  expect(await kIn(lab)).toBe(k);
  await lab.press("Step 2: Choose k, answered right");
  const more = await setK(lab, 2);
  await lab.press("Next");
  await page.reload();
  await lab.settled();
  expect([await kIn(lab), more > k]).toEqual([more, true]);
  await lab.check("7");
  await lab.press("Show the solution");
  await shot(page, "practice-carry");
  const [error] = /0\.\d+/.exec(await page.locator(".verdict.shown").innerText());
  expect(await kIn(lab)).toBe(more);
  await lab.press("Try again");
  expect(await lab.check(error)).toContain("Right");
  await lab.press("Next");
  await page.locator(".choices input").nth(0).check();
  await lab.check();
  await shot(page, "practice-multiple");
  expect(await faultsIn(page)).toEqual([]);
  await lab.press("Next");
  expect(await lab.check("Over-fitting")).toContain("Right");
  await shot(page, "practice-word");
});

test("for marks, an answer stays with the lab that it was given for", async ({ lab, page }, info) => {
  const out = await built(lab, trees.replace("now.validated_error", "now.k"));
  await signIn(lab, "First Student", "s1");
  await shot(page, "marked-no-lab");
  await lab.press("Next");
  const k = await setK(lab, 8);
  await lab.press("Next");
  expect(await kIn(lab)).toBe(k);
  await page.getByLabel("Your answer").fill(String(k));
  await shot(page, "marked-carry");
  await lab.press("Question 2: Choose k, answered");
  await setK(lab, 3);
  await lab.press("Next");
  expect(await kIn(lab)).toBe(k);
  await lab.press("Next");
  for (const place of [0, 2]) await page.locator(".choices input").nth(place).check();
  await shot(page, "marked-multiple");
  await lab.press("Hand in");
  const handIn = await saved(lab, "Save the file to hand in");

  const [master] = globSync(`${out}-private/*master*`);
  execFileSync("node", ["dist/cli.js", "mark", master, handIn, "--out", info.outputPath("marks")]);
  expect(readFileSync(info.outputPath("marks/trees-marks.csv"), "utf8")).toContain("First Student,s1,0,1,2,1,0,4,");
  await page.goto(`${lab.address}#marking`);
  await page.locator("input[type=file]").setInputFiles([master, handIn]);
  await page.getByText("First Student").first().click();
  await lab.shows(".course", "4 of 6");
  await shot(page, "marking");
});
