import { writeFileSync } from "node:fs";
import { expect, faultsIn, test } from "./fixtures.ts";

async function choose(lab, contents, encoding) {
  await lab.open("least-squares");
  await lab.press("Your data");
  await lab.page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "f.csv", mimeType: "text/csv", buffer: Buffer.from(contents, encoding) });
}

const numbersOf = async (lab, j) => (await lab.scene()).data.columns[j].numbers;

test("an ambiguous mark is asked about, with each reading shown", async ({ lab, page }) => {
  await choose(lab, "x\ty\n1,234\t1\n2,345\t5\n3,100\t6");
  await lab.shows(".question", "“1,234” in row 2 of “x”", "1.234, with a decimal mark", "1234, with a thousands mark");
  await expect(page.getByRole("button", { name: "Use this data" })).toBeDisabled();
  expect(await faultsIn(page)).toEqual([]);
  await lab.pick("1234, with a thousands mark");
  await lab.press("Use this data");
  expect(await numbersOf(lab, 0)).toEqual([1234, 2345, 3100]);
});

test("any row can be ticked in or out", async ({ lab, page }) => {
  const rows = Array.from({ length: 200 }, (_, i) => `p${i},${i},${i % 7}`);
  await choose(lab, ["who,x,y", ...rows, "Total,19900,594"].join("\n"));
  await lab.shows(".left-out", "202 summary");
  await page.getByLabel("Use row 202").check();
  await page.getByLabel("Show row").fill("150");
  await page.getByLabel("Show row").press("Enter");
  await page.getByLabel("Use row 150").uncheck();
  await lab.shows(".left-out", "150 unticked");
  await lab.press("Use this data");
  expect(await numbersOf(lab, 1)).toEqual([...[...rows.keys()].filter((i) => i !== 148), 19900]);
});

test("a code page is one click, on a button that shows how it reads", async ({ lab, page }) => {
  await choose(lab, "größe,y\n1,3\n2,5\n3,8", "latin1");
  await page.getByRole("button", { name: /größe.*Western \(Windows\)/ }).click();
  await lab.shows(".sample", "größe");
});

test("a mended file can be chosen again", async ({ lab, page }, info) => {
  const path = info.outputPath("mine.csv");
  await lab.open("least-squares");
  await lab.press("Your data");
  for (const [text, says] of [
    ["x,y\n1,2\n3,4,5\n6,7", "Row 3 has 3 cells"],
    ["x,y\n1,2\n3,4\n6,7", "3 rows and 2 columns"],
  ]) {
    writeFileSync(path, text);
    await page.getByLabel("Choose a file").setInputFiles(path);
    await lab.shows("dialog", says);
    await expect(page.getByLabel("Choose a file")).toHaveValue("");
  }
});

test("1,705 typed among heights is not taken for 1705", async ({ lab, page }) => {
  await choose(lab, "height;mass\n1,62;60\n1,8;75\n1,75;71");
  await lab.press("Use this data");
  await lab.press("Your data");
  await lab.pick("Type");
  await lab.press("Start from the data in the lab");
  await page.getByLabel("height, row 4").fill("1,705");
  await lab.shows(".question", "What is “1,705”");
  await expect(page.getByRole("button", { name: "Use this data" })).toBeDisabled();
  await lab.pick("1.705, with a decimal mark");
  await lab.press("Use this data");
  expect(await numbersOf(lab, 0)).toEqual([1.62, 1.8, 1.75, 1.705]);
});
