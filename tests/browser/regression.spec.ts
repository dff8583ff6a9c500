import { expect, test } from "./fixtures.ts";

test.describe("data", () => {
  test.beforeEach(({ lab }) => lab.open("data"));

  test("rows sort, and columns are summed up with their units", async ({ lab }) => {
    await lab.shows(".formula", "392 rows, 9 columns");
    await lab.shows("[data-section=columns]", "weight lb 0 1613 2225 2804 2978 3615 5140 849.4", "American (245)");
    const heading = lab.page.locator("[data-section=rows] th button").first();
    await heading.click();
    await heading.click();
    await lab.shows("[data-section=rows] tbody tr:first-child", "46.6", "mazda glc");
  });

  test("a brush selects rows, and pointing names the car", async ({ lab, page }) => {
    await lab.drag(await lab.placeIn("matrix", 0.31, 0.03), 60, 30);
    const [across, up] = (await lab.scene()).options.brush;
    expect([across.column, up.column]).toEqual(["horsepower", "mpg"]);
    await lab.more();
    for (const [name, value] of Object.entries({ "Across, from": 0, "Across, to": 300, "Up, from": 44, "Up, to": 50 }))
      await lab.type(name, value);
    await lab.shows("[data-section=rows]", "The 4 selected rows");
    await lab.grip("matrix", "points").press("End");
    await page.mouse.move(...(await lab.centreOf(lab.grip("matrix", "points"))));
    await lab.shows(".tooltip", "vw pickup: mpg 44");
  });

  test("a click on a panel takes that pair to a lab", async ({ lab, page }) => {
    await page.mouse.click(...(await lab.placeIn("matrix", 0.7, 0.06)));
    await expect(page).toHaveURL(/#lab=least-squares/);
    await lab.shows("[data-plot=data]", "mpg against weight");
  });
});

test.describe("multiple-regression", () => {
  test.beforeEach(({ lab }) => lab.open("multiple-regression"));

  test("a category becomes dummies, with a baseline to choose and one dummy too many", async ({ lab }) => {
    await lab.press("Groups");
    await lab.shows(".formula", "20.03 + 7.57 ⋅ [origin = European] + 10.42 ⋅ [origin = Japanese]");
    await lab.shows("[data-section=coding]", "American (baseline) 1 0 0", "Japanese 1 0 1");
    await lab.select("Baseline", "Japanese");
    await lab.shows(".formula", "30.45 − 10.42 ⋅ [origin = American] − 2.85 ⋅ [origin = European]");
    await lab.flip("Add the baseline’s own dummy");
    await lab.shows(".notices", "One dummy too many");
    await lab.shows("[data-section=coefficients]", "redundant");
  });

  test("an interaction gives each group its own slope", async ({ lab }) => {
    await lab.open("multiple-regression", { options: { features: ["weight", "origin"] } });
    await lab.shows(
      "[data-section=sentences]",
      "Holding the others fixed, mpg is 0.00703 lower for one more unit of weight",
    );
    await lab.flip("Let the first two features interact");
    await lab.shows(".formula", "43.15 − 0.00685 ⋅ weight", "− 0.00387 ⋅ weight × [origin = Japanese]");
  });

  test("two numbers give a plane that turns", async ({ lab }) => {
    await lab.open("multiple-regression", { options: { features: ["weight"] } });
    await lab.press("year");
    await lab.shows(".formula", "−14.35 − 0.00663 ⋅ weight + 0.757 ⋅ year", "R2 = 0.808");
    await lab.plot("plane").locator(".turntable").press("ArrowRight");
    expect((await lab.scene()).options.yaw).toBe(-29);
  });
});

test.describe("polynomial", () => {
  test.beforeEach(({ lab }) => lab.open("polynomial"));

  test("the degree goes from underfitting to overfitting", async ({ lab }) => {
    await lab.shows(".formula", "56.900 − 0.4662 ⋅ x + 0.001231 ⋅ x2", "R2 = 0.688");
    await lab.grip("errors", "setting").press("ArrowLeft");
    await lab.shows(".formula", "R2 = 0.606");
    await lab.shows(".notices", "Underfitting");
    await lab.drag(lab.grip("errors", "setting"), 400, 0);
    await lab.shows(".notices", "Overfitting");
  });

  test("other bases, other degrees and resamples are drawn", async ({ lab }) => {
    await lab.select("Data", "Wave (generated)");
    await lab.pick("Sines");
    const stiff = await lab.number(".formula", "R2 =");
    await lab.type("Sines, typed", 6);
    expect([stiff < 0.5, (await lab.number(".formula", "R2 =")) > 0.85]).toEqual([true, true]);
    await lab.pick("Degrees");
    await lab.shows("[data-plot=data] .caption", "sines 6 1 2 5 12");
    await lab.pick("Resamples");
    await lab.flip("Look beyond the data");
    await lab.shows(".notices", "variance", "Beyond the data");
  });

  test("too high a degree for four points is explained", async ({ lab }) => {
    await lab.select("Data", "Four points, to work by hand");
    await lab.type("Degree, typed", 5);
    await lab.shows(".notices", "can be worked out from the earlier ones");
  });
});
