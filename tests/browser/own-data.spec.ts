import { readFileSync } from "node:fs";
import { expect, faultsIn, labIds, test } from "./fixtures.ts";

// Of smokers 6 in 9 are ill, and of the others 3 in 10: an odds ratio of 14 / 3.
const people = [...Array(19).keys()].map(
  (i) => `${30 + ((7 * i) % 23)},5;${60 + ((5 * i) % 17)};${i < 9 ? "yes" : "no"};${i < 6 || i > 15 ? "ill" : "fine"}`,
);
const clinic = ["Clinic export", "", "age;weight;smoker;state", ...people, "44,0;NA;;ill", "?;70;yes;"].join("\r\n");

test("a semicolon file with gaps becomes exported odds ratios", async ({ lab, page }) => {
  await lab.open("odds-ratio");
  await lab.press("Your data");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "clinic.csv", mimeType: "text/csv", buffer: Buffer.from(clinic) });
  await lab.shows("dialog", "21 rows and 4 columns", "Skipped row 1", "1 missing");
  await expect(page.getByLabel("Separator")).toHaveValue(";");
  await expect(page.getByLabel("Decimal mark")).toHaveValue(",");
  await lab.press("Use this data");
  await lab.pick("Any features");
  for (const name of ["age", "weight"]) await lab.press(name);
  await lab.shows("[data-section=ratios]", "smoker = yes 4.67");
  await lab.shows(".source", "2 rows left out");

  await lab.exported("Coefficients (CSV)");
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => Object.assign(window, { downloadedType: blob.type }) && createObjectURL(blob);
  });
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download")]);
  const [header, , smokers] = readFileSync(await download.path(), "utf8")
    .split("\n")
    .map((line) => line.split(","));
  expect(await page.evaluate(() => window.downloadedType)).toMatch(/^text\/csv/);
  expect(smokers[0]).toBe("smokeryes");
  expect(Number(smokers[header.indexOf("odds ratio")])).toBeCloseTo(14 / 3, 10);
  expect(await lab.exported("Coefficients (LaTeX)")).toContain("smokeryes & $1.540$");
});

test("the data and its edits follow through every lab, each of which exports", async ({ lab }) => {
  await lab.open("least-squares");
  await lab.load("clinic.csv", clinic);
  await lab.grip("data", "points").press("Delete");
  await lab.shows(".source", "20 rows, with your edits");
  for (const id of labIds) {
    await lab.open(id);
    await lab.shows(".source", "20 rows, with your edits", "clinic.csv");
    expect(await lab.exported("Same in R")).toContain("data.frame(");
    expect(await lab.exported("Same in Python")).toContain("pd.DataFrame(");
    if (id !== "workbench") expect(await lab.exported("Formula (LaTeX)")).toMatch(/^\\begin\{align\*\}(?!.*htmlData)/s);
    await lab.press("Close");
  }
});

test("a failed import changes nothing, an encoding can be chosen, and an import can be undone", async ({
  lab,
  page,
}) => {
  await lab.open("least-squares");
  await lab.press("Add an outlier");
  await lab.press("Your data");
  await page.getByLabel("Choose a file").setInputFiles({
    name: "old.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("größe,y\n1,3\n2,5\n3,7\n4,9", "latin1"),
  });
  await lab.shows("dialog", "not UTF-8");
  await lab.shows(".source", "393 cars");
  await page.getByRole("button", { name: "Western (Windows)" }).click();
  await lab.press("Use this data");
  await lab.flip("Reveal the best line");
  await lab.shows(".formula", "1.000 + 2.000 ⋅");
  await lab.shows("[data-plot=data]", "y against größe");
  for (let i = 0; i < 2; i++) await lab.press("Undo");
  await lab.shows(".source", "393 cars");
  await lab.select("Data", "old.csv");
  await lab.shows(".source", "4 rows");
});

test("rows can be dropped, pasted, typed or drawn", async ({ lab, page }) => {
  await lab.open("least-squares");
  await page.locator(".lab").evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["a,b\n1,2\n2,5\n4,6"], "dropped.csv"));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await lab.shows("dialog", "dropped.csv", "3 rows and 2 columns");
  await lab.pick("Paste");
  await page.getByLabel("Paste your rows").fill("code\ty\n1\t2\n2\t4\n1\t3\n2\t7");
  await lab.select("Type of code", "text");
  await lab.press("Use this data");
  await lab.shows(".notices", "This lab needs two columns of numbers");

  await lab.press("Your data");
  await lab.pick("Type");
  for (const [row, x, y] of [
    [1, 0, 1],
    [2, 1, "3,5"],
    [3, 2, 6],
  ]) {
    await page.getByLabel(`x, row ${row}`).fill(String(x));
    await page.getByLabel(`y, row ${row}`).fill(String(y));
  }
  await lab.shows("dialog", "3 rows and 2 columns");
  await lab.press("Use this data");
  await lab.shows("[data-section=normal-equations]", "1.000 2.500");

  await lab.press("Your data");
  await lab.pick("Draw");
  await lab.press("Start drawing");
  await lab.shows(".notices", "no rows");
  for (const share of [0.2, 0.4, 0.6]) {
    await page.mouse.click(...(await lab.placeIn("data", share, share)));
    await lab.settled();
  }
  await lab.shows(".source", "3 points");
  await lab.open("boundaries");
  await lab.shows(".notices", "only one class");
  await lab.press("Add a point: B");
  await lab.shows(".formula", "Pr(class = B)");
});

test("a column of the editable table keeps its type when it is renamed", async ({ lab, page }) => {
  await lab.open("multiple-regression");
  await lab.press("Your data");
  await lab.pick("Paste");
  await page.getByLabel("Paste your rows").fill("x,code,y\n1,1,2\n2,2,4\n3,1,3\n5,2,7\n6,1,5");
  await lab.select("Type of code", "text");
  await lab.press("Use this data");
  await lab.press("Your data");
  await lab.pick("Type");
  await lab.press("Start from the data in the lab");
  await page.getByLabel("Name of column 2").fill("");
  await page.getByLabel("Name of column 2").fill("ward");
  await expect(page.getByLabel("Type of ward")).toHaveValue("text");
  await expect(page.getByLabel("Type of x")).toHaveValue("number");
});

test("names and labels stay text in the page, in formulas and in spreadsheets", async ({ lab, page }) => {
  await lab.open("multiple-regression");
  await lab.load(
    "<i>x</i>.csv",
    "\\href{a}{$b}_%,=kind,<b>y</b>\n1,<img src=x>,2\n2,=1+1,3\n3,<img src=x>,7\n5,=1+1,8\n6,@a,1",
  );
  await lab.shows(".formula", "\\href{a}{$b}_%", "<b>y</b>", "=1+1");
  await expect(page.locator(".lab :is(img, b, i, a)")).toHaveCount(0);
  const csv = await lab.exported("Data, with your edits");
  expect(csv).toContain(`"'=kind"`);
  expect(csv).toContain(`2,"'=1+1",3`);
  expect(await lab.exported("Coefficients (LaTeX)")).toContain("\\textbackslash{}href\\{a\\}\\{\\$b\\}\\_\\%");
});

test("a figure is a large PNG, and text is shown to copy when the clipboard is blocked", async ({ lab, page }) => {
  await lab.open("knn");
  await lab.press("Export");
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download")]);
  const png = readFileSync(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16) >= 2400]).toEqual(["PNG", true]);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const text = await lab.exported("Predictions (CSV)");
  await lab.press("Copy");
  await lab.shows("dialog", "blocks the clipboard");
  expect(await page.locator("textarea").evaluate((box) => box.selectionEnd - box.selectionStart)).toBe(text.length);
});

test("both dialogs pass axe", async ({ lab, page }) => {
  const faults = async () => {
    await page.emulateMedia({ colorScheme: "dark" });
    const inDark = await faultsIn(page);
    await page.emulateMedia({ colorScheme: "light" });
    return [...inDark, ...(await faultsIn(page))];
  };
  await lab.open("least-squares");
  await lab.exported("Same in R");
  expect(await faults()).toEqual([]);
  await lab.press("Close");
  await lab.press("Your data");
  await lab.pick("Paste");
  await page.getByLabel("Paste your rows").fill(clinic);
  await lab.shows("dialog", "21 rows");
  expect(await faults()).toEqual([]);
});

test("100,000 rows show progress, are drawn as a sample and are all fitted", async ({ lab, page }) => {
  const rows = Array.from({ length: 100_000 }, (_, i) => `${i % 1000},${3 + 2 * (i % 1000) + (i < 50_000 ? 40 : -40)}`);
  await lab.open("least-squares");
  await lab.press("Your data");
  await page.locator("progress").evaluate((bar) =>
    new MutationObserver(() => (window.shares = [...(window.shares ?? []), bar.value])).observe(bar, {
      attributes: true,
    }),
  );
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "big.csv", mimeType: "text/csv", buffer: Buffer.from(`x,y\n${rows.join("\n")}`) });
  await lab.press("Use this data");
  expect(await page.evaluate(() => window.shares.some((share) => share > 0 && share < 1))).toBe(true);
  await lab.shows("[data-plot=data]", "of 100,000 rows drawn; all are used");
  await lab.flip("Reveal the best line");
  await lab.shows(".formula", "3.000 + 2.000 ⋅ x", "MSE = 1,600");
});

test("on many rows, the neighbours' error curve says that it comes from a sample", async ({ lab }) => {
  const rows = Array.from({ length: 12_000 }, (_, i) => `${i % 113},${i % 107},${i % 113 < 50 ? "left" : "right"}`);
  await lab.open("knn");
  await lab.load("many.csv", `a,b,side\n${rows.join("\n")}`);
  await lab.shows("[data-plot=errors]", "Error in a sample of 10,000 rows");
  await lab.shows("[data-section=search]", "12,000 distances");
});

test("leaving the page asks first, but only once it holds the student's own data", async ({ lab, page }) => {
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    return dialog.dismiss();
  });
  await lab.open("least-squares");
  await lab.flip("Reveal the best line");
  await page.reload();
  expect(asked).toEqual([]);
  await lab.load("mine.csv", "a,b\n1,2\n2,5\n4,6");
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => asked).toEqual(["beforeunload"]);
  await lab.shows(".source", "mine.csv");
});
