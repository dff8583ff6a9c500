// What goes wrong with the tables of real courses, as a student meets it.
import { range } from "d3-array";
import { expect, faultsIn, test } from "./fixtures.ts";

const comparison = "[data-section=comparison]";
const csv = (head, rows) => [head, ...rows].join("\n");
const wobble = (i) => Math.sin(i * i);

/** No row is complete. */
const houses = csv(
  "area,pool,alley,price",
  range(60).map((i) => [50 + i, i % 10 ? "" : "yes", i % 10 === 5 ? "paved" : "", 100 + 2 * i + wobble(i)]),
);

for (const [remedy, features] of [
  ["Fill the gaps", 3],
  ["Count “missing” as a label", 3],
  ["Leave out these 2 columns", 1],
])
  test(`one press of “${remedy}” gets every row back, and Undo takes it back`, async ({ lab, page }) => {
    await lab.open("workbench");
    await lab.load("houses.csv", houses, "price");
    await lab.pick("Models");
    await lab.shows("[data-section=gaps]", "can use none of the 60 rows", "“pool” (54) and “alley” (54)");
    expect(await faultsIn(page)).toEqual([]);
    await lab.press(remedy);
    await lab.shows(comparison, "Linear regression 60");
    await expect(page.locator("[data-section=gaps]")).toHaveCount(0);
    await expect(page.locator("[data-field=features] :checked")).toHaveCount(features);
    await lab.press("Undo");
    await lab.shows("[data-section=gaps]", "can use none");
  });

test("a rare level is marked as separated, and the other terms keep their p-values", async ({ lab }) => {
  await lab.open("workbench");
  const rows = range(80).map((i) => [i, i === 7 ? "rare" : "common", i + 60 * wobble(i) > 40 ? "yes" : "no"]);
  await lab.load("loans.csv", csv("age,job,paid", rows), "paid");
  await lab.pick("Inspect");
  await lab.shows("[data-section=coefficients]", "jobrare separated –", "No finite estimate exists for “jobrare”");
  expect(await lab.text("[data-section=coefficients] tbody tr:nth-child(2)")).not.toContain("–");
});

test("boosting has the same cross-validated error in its lab and in the workbench", async ({ lab, page }) => {
  await lab.open("boosting", { options: { rounds: 12 } });
  const inLab = await lab.number("[data-plot=errors]", "Held-out error:");
  await page.getByRole("button", { name: /workbench/i }).click();
  const row = page.locator(`${comparison} tbody tr`).filter({ hasText: "Boosting" });
  await expect(row).toContainText("±");
  const shown = await row.locator("td").nth(2).innerText();
  expect(Number.parseFloat(shown)).toBeCloseTo(inLab, 3);
});

test("a row that is left out for a gap does not stretch the axes", async ({ lab, page }) => {
  const rows = range(30).map((i) => [i, i + 3 * wobble(i)]);
  const pictures = [];
  for (const own of [rows, [...rows, [100000, ""]]]) {
    await lab.open("least-squares", { options: { yours: false } });
    await lab.load("doses.csv", csv("dose,pulse", own));
    await page.locator("[data-field=yours] input").uncheck();
    await page.mouse.move(0, 0);
    await lab.settled();
    pictures.push(await lab.picture("data"));
  }
  expect(pictures[1] === pictures[0]).toBe(true);
});

test("where no line helps, the SVM reports no margin", async ({ lab }) => {
  await lab.open("svm", { options: { reveal: true } });
  const corners = [
    [0, 0, "A"],
    [1, 1, "A"],
    [0, 1, "B"],
    [1, 0, "B"],
    [0.5, 0.5, "A"],
  ];
  await lab.load(
    "corners.csv",
    csv(
      "a,b,kind",
      range(20).map((i) => corners[i % 5]),
    ),
    "kind",
  );
  await lab.shows(".notices", "no line helps to predict “kind”");
  expect(await lab.text(".formula")).not.toContain("margin");
});

test("the lasso's lab names the categories that it leaves out", async ({ lab }) => {
  await lab.open("regularization");
  await lab.load(
    "flats.csv",
    csv(
      "area,floor,zone,rent",
      range(40).map((i) => [i, i % 7, "ns"[i % 2], i + wobble(i)]),
    ),
    "rent",
  );
  await lab.shows(".notices", "it leaves out “zone”");
});

test("a forest on columns that are mostly gaps uses the rows that have them", async ({ lab }) => {
  await lab.open("forest");
  const rows = range(120).map((i) =>
    i % 3 ? ["", "", "AB"[i % 2]] : [wobble(i), (i % 2) + wobble(i + 1), "AB"[i % 2]],
  );
  await lab.load("gappy.csv", csv("a,b,kind", rows), "kind");
  await lab.page.locator(".tabs").getByRole("radio").last().check({ force: true });
  await lab.settled();
  expect(await lab.text(".notices")).not.toContain("formula");
  await expect(lab.page.locator("chalkline-plot").first()).toBeVisible();
});

test("a step size that was chosen is kept when standardising is switched off, and diverges", async ({ lab }) => {
  await lab.open("gradient-descent", { options: { rate: 0.3 } });
  await lab.page.locator("[data-field=standardize] input").uncheck();
  await lab.shows(".notices", "Diverges");
});

test.describe(() => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("Share says on the screen that a link works only on this computer", async ({ lab, page }) => {
    await lab.open("knn");
    await lab.press("Share");
    await expect(page.getByText("works only on this computer")).toBeInViewport({ ratio: 1 });
  });
});

test("a goal's solution is not told as the student's own", async ({ lab }) => {
  await lab.lesson("bayes", 2);
  await lab.type("Prior of B", 0.02);
  expect(await lab.check()).toMatch(/^Right\.\s+Here is one solution, which may differ from yours\./);
});
