import { expect, test } from "./fixtures.ts";

test.beforeEach(({ lab }) => lab.open("least-squares"));

test("fits mpg on horsepower on the 392 cars", async ({ lab }) => {
  await lab.shows(".source", "392 cars");
  await lab.flip("Reveal the best line");
  await lab.shows(".formula", "39.936 − 0.1578 ⋅ horsepower", "RSS = 9,386", "MSE = 23.94", "R2 = 0.606");
  await lab.shows("[data-section=normal-equations]", "40,952", "4,857,524", "9190.8");
});

test("dragging your line changes your RSS, and one undo takes it back", async ({ lab }) => {
  const before = await lab.number(".readout", "Your RSS");
  await lab.drag(lab.grip("data", "right end"), 0, 90);
  expect(await lab.number(".readout", "Your RSS")).toBeLessThan(before);
  expect(await lab.number(".readout", "Best RSS")).toBe(9386);
  await lab.press("Undo");
  expect(await lab.number(".readout", "Your RSS")).toBe(before);
  await lab.more();
  await lab.type("Your θ₀", 39.936);
  await lab.type("Your θ₁", -0.15784);
  await lab.shows(".readout", "You have found the best line");
});

test("a dragged point follows the pointer, and the best line follows it", async ({ lab }) => {
  await lab.select("Data", "Anscombe’s set IV");
  await lab.flip("Reveal the best line");
  await lab.shows(".formula", "3.002 + 0.4999 ⋅ x");
  const points = lab.grip("data", "points");
  await points.focus();
  await points.press("End");
  const [x, y] = await lab.centreOf(points);
  await lab.drag([x, y], -60, 200, { release: false });
  const [nowX, nowY] = await lab.centreOf(points);
  expect(Math.hypot(nowX - (x - 60), nowY - (y + 200))).toBeLessThan(2);
  await lab.page.mouse.up();
  const { x: px, y: py } = (await lab.scene()).edits.cells[7];
  // Every other point has x = 8 and their mean y is 7.001, so the line runs from there to this one.
  await lab.shows(".formula", `${Math.abs((py - 7.001) / (px - 8)).toPrecision(4)} ⋅ x`);
});

test("points are added, moved and removed by pointer and by keyboard", async ({ lab, page }) => {
  const place = await lab.placeIn("data", 0.85, 0.15);
  await page.mouse.dblclick(...place);
  await lab.shows(".source", "393 cars, with your edits");
  await expect(lab.grip("data", "points")).toBeFocused();
  const added = (await lab.scene()).edits.cells[392];
  await page.keyboard.press("ArrowLeft");
  expect((await lab.scene()).edits.cells[392]).toEqual({
    mpg: added.mpg,
    horsepower: expect.closeTo(added.horsepower - 2, 0),
  });
  await page.keyboard.press("a");
  await lab.shows(".source", "394 cars");
  await lab.settled();
  await page.keyboard.press("Delete");
  await lab.shows(".source", "393 cars");
  await page.keyboard.press("Control+z");
  await lab.shows(".source", "394 cars");
  await lab.press("Reset");
  await lab.shows(".source", "392 cars.");
});

test("deleting every point gives a message, and the lab recovers", async ({ lab, page }) => {
  await lab.select("Data", "Four points, to work by hand");
  await lab.grip("data", "points").focus();
  for (let left = 3; left >= 0; left--) {
    await page.keyboard.press("Delete");
    await lab.shows(".source", left === 1 ? "1 row," : `${left} points`);
    if (left === 1) await lab.shows(".notices", "same in every row");
  }
  await lab.shows(".notices", "no rows");
  await lab.press("Add a point");
  await lab.shows(".formula", "RSS");
});

test("missing rows are counted, and a column chosen twice is explained", async ({ lab }) => {
  await lab.select("Data", "Palmer penguins");
  await lab.shows(".source", "2 rows left out");
  await lab.more();
  await lab.select("Feature x", "body_mass_g");
  await lab.shows(".notices", "“body_mass_g” is chosen twice");
  await lab.press("Undo that");
  await lab.shows(".formula", "flipper_length_mm");
});

test("pointing links the formula and the plot both ways", async ({ lab, page }) => {
  const picture = () => lab.picture("data");
  const unlit = await picture();
  const slope = page.locator('.formula [data-term="yours1"]');
  await slope.hover();
  await expect.poll(picture).not.toBe(unlit);
  await page.mouse.move(0, 0);
  await expect(slope).not.toHaveAttribute("data-highlighted");
  await page.mouse.move(...(await lab.centreOf(lab.grip("data", "right end"))));
  await expect(slope).toHaveAttribute("data-highlighted");
});

test("a plot can be read as words and numbers", async ({ lab }) => {
  await lab.press("mpg against horsepower: show as words and numbers");
  await lab.shows(".numbers", "392 points", "chevrolet chevelle malibu 130 18", "Rows 1 to 100 of 392");
});

test("a point that is dragged through a crowd leaves no trace", async ({ lab, page }) => {
  await lab.open("least-squares", { data: { name: "wave", size: 1000 } });
  const picture = () => lab.picture("data");
  const before = await picture();
  await lab.grip("data", "points").press("Home");
  await lab.drag(lab.grip("data", "points"), 150, -30);
  expect(Object.keys((await lab.scene()).edits.cells)).toHaveLength(1);
  await page.mouse.click(0, 0);
  await lab.settled();
  const after = await picture();
  expect(after === before).toBe(false);
  await page.reload();
  await lab.settled();
  await expect.poll(async () => (await picture()) === after).toBe(true);
});
