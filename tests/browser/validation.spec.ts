import { expect, faultsIn, test } from "./fixtures.ts";

const views = [
  "Cross-validation",
  "The bootstrap",
  "Bias, variance and more rows",
  "Trap: a rare class",
  "Trap: choosing features first",
  "Trap: the best of many tries",
];

test("dealing again moves the test error, and Undo brings it back", async ({ lab }) => {
  await lab.open("validation");
  const before = await lab.text(".formula");
  await lab.shows(".notices", "the estimated MSE for mpg");
  await lab.press("Deal again");
  expect(await lab.text(".formula")).not.toBe(before);
  await lab.press("Undo");
  expect(await lab.text(".formula")).toBe(before);
});

test("the folds take turns, and the bootstrap grows a resample at a time", async ({ lab }) => {
  await lab.open("validation", { options: { view: "folds", step: 3 } });
  await lab.shows("[data-plot=data]", "fold 3, held out");
  await lab.open("validation", { options: { view: "bootstrap", step: 1 } });
  await lab.shows("[data-plot=slopes]", "The slopes of 1 resample");
  await lab.open("validation", { options: { view: "bootstrap", step: 200 } });
  // R's summary(lm(mpg ~ horsepower)) has the standard error 0.006446.
  expect(await lab.number(".formula", "by the formula,")).toBe(0.00645);
  expect(await lab.number(".formula", "standard deviation =")).toBeCloseTo(0.0074, 2.7);
});

test("each view draws, and fits a phone", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.open("validation", { data: { name: "penguins" } });
  for (const view of views) {
    await lab.select("Look at", view);
    await expect(page.locator(".stage canvas").first()).toHaveAttribute("aria-label", /\d/);
    expect(await lab.text(".lab"), view).not.toMatch(/NaN|undefined|Undothat/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    if (view.includes("rare")) expect(await faultsIn(page)).toEqual([]);
  }
});

test("a perfect fit has no error, and not rounding noise", async ({ lab }) => {
  const x = Array.from({ length: 30 }, (_, i) => i / 7);
  const columns = [
    { name: "x", numbers: x },
    { name: "y", numbers: x.map((value) => 1e5 * value + 0.1) },
  ];
  for (const view of ["split", "folds"]) {
    await lab.open("validation", { data: { name: "own", title: "Line", columns }, options: { view } });
    expect(await lab.text(".main")).not.toMatch(/×10|standarddeviationof/);
  }
});
