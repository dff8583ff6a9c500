import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, faultsIn, test } from "./fixtures.ts";

const comparison = "[data-section=comparison]";
const formula = (page) => page.getByLabel(/^Formula:/);
const tick = (page, name) => page.getByRole("checkbox", { name, exact: true });
const csv = (name, rows) => ({ name, mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) });

/** rent = 100 + 10 × area + 50 in zone 2, give or take 1. */
const flat = (i) => {
  const [area, zone] = [20 + ((i * 7) % 41), 1 + (i % 3)];
  return [
    i + 1,
    `Flat ${i} in a quiet street`,
    100 + 10 * area + (zone === 2 ? 50 : 0) + (i % 2 ? 1 : -1),
    area,
    zone,
    2000 + (i % 20),
  ];
};
const flats = (from, to) => [
  "flat_id,advert,rent,area,zone,year",
  ...Array.from({ length: to - from }, (_, i) => flat(from + i)),
];

async function bringFlats(lab, page, count = 120) {
  await lab.press("Your data");
  await page.getByLabel("Choose a file").setInputFiles(csv("flats.csv", flats(0, count)));
  await page.getByRole("combobox", { name: "What do you want to predict?" }).selectOption("rent");
  await tick(page, "zone").check();
  for (const name of ["flat_id", "advert"])
    await expect(page.locator("[data-field=unused]").getByRole("checkbox", { name })).toBeChecked();
  await lab.press("Use this data");
}

async function write(lab, page, text) {
  await formula(page).fill(text);
  await formula(page).press("Enter");
  await lab.settled();
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("ticks and the formula stay in step, through fast clicks, Undo and a reload", async ({ lab, page }) => {
  await lab.open("workbench");
  await lab.shows(comparison, "Logistic regression", "Decision tree", "Knows nothing", "sealed");
  await write(lab, page, "disease ~ log(age) + sex");
  await expect(tick(page, "age")).toBeChecked();
  await expect(tick(page, "vessels")).not.toBeChecked();
  for (const name of ["vessels", "angina", "age"]) await tick(page, name).dispatchEvent("click");
  await expect(formula(page)).toHaveValue("sex + vessels + angina");
  await lab.settled();
  const figures = await lab.text(comparison);
  await page.reload();
  await lab.shows(comparison, figures);
  await lab.press("None of the features");
  await lab.press("Undo");
  await expect(formula(page)).toHaveValue("sex + vessels + angina");
});

test("bad input is answered where it was typed, and the other models stay", async ({ lab, page }) => {
  await lab.open("workbench");
  const tree = await lab.text(`${comparison} tbody tr:nth-child(2) td:nth-child(4)`);
  await write(lab, page, "age + cholestrol");
  await lab.shows("[data-field=formula]", "“cholestrol”", "“cholesterol”");
  await lab.shows(comparison, tree);
  await lab.pick("Table");
  await lab.type("Keep only the rows where", "age > 200");
  await lab.shows("[data-field=filter]", "leaves no rows");
  await lab.type("Keep only the rows where", "age > 60");
  await lab.shows("[data-section=columns]", "79 of 303 rows");
});

test("each look at the test rows is counted, and neither Undo nor a reload forgets it", async ({ lab, page }) => {
  await lab.open("workbench");
  await lab.press("Open the test rows");
  expect(await lab.text(comparison)).not.toContain("sealed");
  await lab.press("age", "checkbox");
  await lab.shows(comparison, "sealed");
  await lab.press("Open the test rows");
  await lab.press("Undo");
  await page.reload();
  await lab.shows("[data-field=sealed]", "opened twice");
});

test("the target and the categories are asked once, and derived columns go to the other labs", async ({
  lab,
  page,
}) => {
  await lab.open("workbench");
  await bringFlats(lab, page);
  await lab.select("Derive a new column", "The logarithm");
  await lab.select("Of", "area");
  await lab.press("Add the column");
  await lab.shows("[data-section=columns]", "log_area");
  await lab.pick("Models");
  expect(await lab.text("[data-field=features]")).toBe("Featuresareazoneyearlog_area");
  await write(lab, page, "area + zone");
  await lab.pick("Inspect");
  expect(await lab.number("[data-section=coefficients]", "zone2")).toBeCloseTo(50, 0);
  await lab.goTo("Least squares");
  await expect(page.locator("[data-field=y] select")).toHaveValue("rent");
  await expect(page.locator("[data-field=x] option", { hasText: "log_area" })).toHaveCount(1);
});

test("a model goes to the workbench with its numbers, and back", async ({ lab, page }) => {
  await lab.open("least-squares");
  await lab.press("Open this model in the workbench");
  await lab.shows(comparison, "in predicting mpg", "392");
  await expect(formula(page)).toHaveValue("horsepower");
  await lab.pick("Inspect");
  await lab.shows("[data-section=coefficients]", "39.936", "−0.1578");
  await lab.press("Least squares");
  await expect(page.getByRole("heading", { name: "Least squares", level: 2 })).toBeVisible();
  await page.goBack();
  await lab.shows("[data-section=coefficients]", "39.936");
});

test("a second file is the test rows, and a file is predicted or told what it lacks", async ({ lab, page }) => {
  await lab.open("workbench");
  await bringFlats(lab, page);
  await lab.pick("Split");
  await page.getByLabel("Test on a second file…").setInputFiles(csv("later.csv", flats(120, 150)));
  await expect(lab.plot("turns").locator("canvas")).toHaveAttribute("aria-label", /120 training rows.*30 test rows/);
  await lab.pick("Models");
  await write(lab, page, "area + zone");
  await lab.press("Open the test rows");
  expect(Number(await lab.text(`${comparison} tbody tr:first-child td:last-child`))).toBeLessThan(1.5);
  await lab.pick("Predict");
  const file = page.getByLabel("Choose a file to predict…");
  await file.setInputFiles(csv("new.csv", ["area,year", "30,2001"]));
  await lab.shows("[data-section=file]", "“zone”");
  await file.setInputFiles(csv("new.csv", ["Zone;AREA;who", "2;30;=1+1", "1;40,5;b"]));
  const [head, ...rows] = (await saved(page, "Save them all (CSV)"))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(rows.map((row) => Math.round(row[head.indexOf("predicted rent")]))).toEqual([450, 505]);
  expect(rows[0][2]).toContain("'=1+1");
});

test("a number of rows can be kept back", async ({ lab }) => {
  await lab.open("workbench");
  await lab.pick("Split");
  await lab.select("Test rows", "The first rows");
  await lab.type("Rows to test on", 100);
  await lab.pick("Table");
  await lab.shows("[data-section=rows] tbody tr:first-child th", "101");
});

test("a pin stays as it was, and the report holds it with the student's words as text", async ({ lab, page }, info) => {
  await lab.open("workbench");
  const figure = await lab.text(`${comparison} tbody strong`);
  await lab.press("Pin: Share wrong, in predicting disease");
  await lab.press("Pin: Cross-validated, with one standard error");
  await lab.press("None of the features");
  await lab.pick("Report");
  await lab.shows("[data-section=pin0]", figure);
  await page.getByLabel("Your words on 1").pressSequentially("<b>Fewer</b> is better");
  await lab.settled();
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Save the report")]);
  await download.saveAs(info.outputPath("report.html"));
  await page.goto(pathToFileURL(info.outputPath("report.html")).href);
  await lab.shows("body", figure, "<b>Fewer</b> is better", "glm(", "never been opened");
  await expect(page.locator("img, svg[role=img]")).toHaveCount(1);
});

test("long work shows its share done, and stopping it loses nothing", async ({ lab, page }) => {
  await lab.open("workbench");
  await bringFlats(lab, page, 60_000);
  await lab.pick("Models");
  await page.getByRole("combobox", { name: "Add a model" }).selectOption({ label: "Nearest neighbours" });
  await page.getByRole("combobox", { name: "Improve the chosen model" }).selectOption({ label: "Sweep an option" });
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
  await lab.press("Stop");
  await lab.shows(".notices", "You stopped this");
  await lab.press("Undo");
  await lab.shows(comparison, "Linear regression60,000");
});

test("every part passes axe, and fits a phone", async ({ lab, page }) => {
  await lab.open("workbench");
  await lab.press("Pin: Share wrong, in predicting disease");
  await page.setViewportSize({ width: 360, height: 740 });
  for (const part of ["Table", "Explore", "Split", "Inspect", "Predict", "Report"]) {
    await lab.pick(part);
    expect(await faultsIn(page), part).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), part).toBe(0);
  }
});
