// A formula as the answer: in practice, for marks, and in the editor.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { expect, faultsIn, test } from "./fixtures.ts";
import { built, saved, shot, signIn } from "./homework.ts";

const path = "tests/web/examples/derivations.md";
const text = readFileSync(path, "utf8");
const line = (page, i) => page.locator(".formula-line input").nth(i);
const preview = (page, i) => page.locator(".formula-line output").nth(i);

test("a formula is typeset as it is typed, and a derivation is checked line by line", async ({ lab, page }) => {
  await built(lab, text);
  await line(page, 0).pressSequentially("1/(1+e^z");
  await expect(preview(page, 0)).toHaveText("A bracket is opened and not closed.");
  await page.keyboard.type(")");
  await expect(preview(page, 0).locator("mfrac")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await lab.shows(".feedback", "does not happen", "yours gives");
  await shot(page, "formula-wrong");
  await line(page, 0).fill("np.exp(z) / (np.exp(z) + 1)");
  expect(await lab.check()).toContain("Right");
  await lab.press("Next");

  await line(page, 0).focus();
  await page.keyboard.type("(p-y)/(p(1-p))\n1-p\n");
  await page.reload();
  await expect(line(page, 1)).toHaveValue("1-p");
  await line(page, 2).fill("x(p - y)");
  expect(await lab.check()).toContain("Lines 1 and 3 are right. Line 2: That is the slope");
  await shot(page, "formula-lines");
  expect(await faultsIn(page)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 740 });
  await shot(page, "formula-phone");
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await line(page, 1).fill("p - p²");
  expect(await lab.check()).toContain("Right");
});

test("for marks, each line earns its share, and one that cannot be read is pointed out", async ({
  lab,
  page,
}, info) => {
  const out = await built(lab, text.replace("title: Slopes by hand", "$&\nmode: marked\nvariants: 4"));
  await signIn(lab, "First Student", "s1");
  await line(page, 0).fill("1/(1+exp(-z))");
  await lab.press("Next");
  await line(page, 0).focus();
  await page.keyboard.type("(p-y)/(p(1-p))\np(1-p\nx*(p-y)\n");
  await lab.shows("h3", "A penalised mean");
  const [, c] = /\+(\d)θ/.exec(await lab.text(".pages"));
  await line(page, 0).fill(`2*(theta - mean(y)) + ${2 * c}*theta`);
  await expect(preview(page, 0).locator("math")).toHaveCount(1);
  await shot(page, "formula-marked");
  await lab.press("Hand in");
  await lab.shows(".sheet", "Line 2: A bracket is opened and not closed.", "1 question needs another look");
  await shot(page, "formula-review");
  const handIn = await saved(lab, "Save the file to hand in");

  const [master] = globSync(`${out}-private/*master*`);
  execFileSync("node", ["dist/cli.js", "mark", master, handIn, "--out", info.outputPath("marks")]);
  expect(readFileSync(globSync(info.outputPath("marks/*-marks.csv"))[0], "utf8")).toContain("s1,1,2,1,4,");
  await page.goto(`${lab.address}#marking`);
  await page.locator("input[type=file]").setInputFiles([master, handIn]);
  await page.getByText("First Student").first().click();
  await lab.shows(".course", "4 of 5");
  await shot(page, "formula-marking");
});

test("the editor's form changes a formula, and says what is wrong with one", async ({ lab, page }) => {
  await page.goto(`${lab.address}#author`);
  await page.getByLabel("Open an activity file").setInputFiles(path);
  await lab.press("Forms");
  await lab.type("The answer", "1 / (1 + exp(-w))");
  await lab.shows(".report", "There is no “w”");
  await shot(page, "formula-form");
  await lab.type("The answer", "exp(z) / (1 + exp(z))");
  await lab.shows(".report", "in any equal form");
  expect(readFileSync(await saved(lab, /^Save$/), "utf8")).toBe(
    text.replace("answer: 1 / (1 + exp(-z))", "answer: exp(z) / (1 + exp(z))"),
  );
  await lab.press("Step 2");
  await shot(page, "formula-form-lines");
  expect(await faultsIn(page)).toEqual([]);
});
