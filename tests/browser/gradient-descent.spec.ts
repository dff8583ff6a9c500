import { expect, test } from "./fixtures.ts";

test.beforeEach(({ lab }) => lab.open("gradient-descent"));

test("walks step by step to the least-squares line", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await lab.press("Go to the start");
  await lab.shows(".formula", "= 0 − 0.3 × (−23.446) = 7.0338");
  await lab.press("Step forward");
  await lab.shows(".formula", "= 7.0338 − 0.3 × (−16.412) = 11.957");
  await lab.press("Step back");
  await lab.shows(".count", "Step 0 of");
  await lab.press("Play");
  await lab.shows(".formula", "39.936 − 0.1578 ⋅ horsepower");
  await lab.shows(".notices", "Converges");
});

test("a step on four points matches a hand calculation", async ({ lab }) => {
  await lab.select("Data", "Four points, to work by hand");
  await lab.flip("Standardise the feature");
  await lab.type("Step size α, typed", 0.1);
  await lab.press("Go to the start");
  await lab.shows(".formula", "0 − 0.1 × (−3.5000) = 0.35000", "0 − 0.1 × (−9.7500) = 0.97500", "J = 6.7500");
  await lab.shows("[data-section=gradient]", "Sum −14 −39");
});

test("raw horsepower is a ravine with a tiny limit, and too large a step diverges", async ({ lab }) => {
  await lab.flip("Standardise the feature");
  await lab.shows(".limit", "1.61 × 10⁻⁴");
  await lab.shows(".notices", "ravine");
  await lab.press("Diverging");
  await lab.press("Go to the end");
  await lab.shows(".notices", "Diverges", "above the stability limit");
  await lab.type("Step size α, typed", 1e250);
  await lab.shows(".notices", "Diverges");
  await lab.press("Use a good α");
  await lab.shows(".notices", "Runs out of steps");
});

test("a click chooses the start, which decides the valley", async ({ lab, page }) => {
  await lab.select("Loss", "Two valleys (one θ)");
  await lab.shows(".notices", "only a local minimum");
  await page.mouse.click(...(await lab.placeIn("loss", 0.4, 0.3)));
  await lab.shows(".notices", "the deepest valley.");
  await lab.drag(lab.grip("loss", "start"), 150, 0);
  await lab.shows(".notices", "only a local minimum");
});

test("log loss descends to the logistic fit, and its surface turns", async ({ lab }) => {
  await lab.select("Loss", "Log loss");
  await lab.press("Go to the end");
  await lab.shows(".formula", "11.763 − 0.004119 ⋅ weight");
  await lab.pick("Surface");
  await lab.drag(await lab.placeIn("loss", 0.5, 0.2), 80, 20);
  expect((await lab.scene()).options).toMatchObject({ yaw: 70, pitch: 38 });
  await lab.pick("θ₁ alone");
  await lab.shows("[data-plot=loss]", "tangent");
});

test("a table of one number and a yes or no opens on the log loss", async ({ lab, page }) => {
  await lab.open("gradient-descent");
  await lab.load("doses.csv", "dose,cured\n1,no\n2,no\n3,yes\n4,no\n5,yes\n6,yes\n");
  await expect(page.getByRole("combobox", { name: "Loss" })).toHaveValue("log");
  await lab.shows(".formula", "logit", "dose");
});

test("in a race, stochastic descent reads the fewest rows, and Adam copes with a ravine", async ({ lab, page }) => {
  await lab.open("gradient-descent");
  await lab.pick("A race");
  const cell = async (name, column) => page.getByRole("row", { name }).locator("td").nth(column).innerText();
  expect(Number(await cell(/Stochastic/, 1))).toBeLessThan(392);
  expect(await cell(/All rows/, 1)).toMatch(/^\d\d,\d{3}$/);
  await lab.flip("Standardise the feature");
  const share = async (name) => Number(/^only (\d+)\s%$/.exec(await cell(name, 0))[1]);
  expect(await share(/All rows/)).toBeLessThan(70);
  expect(await share(/Adam/)).toBeGreaterThan(95);
  await lab.pick("Many features");
  await lab.press("year", "checkbox");
  expect((await lab.scene()).options.features).toEqual([
    "cylinders",
    "displacement",
    "horsepower",
    "weight",
    "acceleration",
  ]);
});
