import { expect, test } from "./fixtures.ts";

test.beforeEach(({ lab }) => lab.open("logistic"));

test("the probe goes from score to probability to class", async ({ lab }) => {
  await lab.shows(".formula", "11.763 − 0.004119 ⋅ weight", "At 2500: z = 1.46", "g(z) = 0.812 ≥ 0.5 → frugal");
  await lab.drag(lab.grip("log-odds", "probe"), 90, 0);
  const { probe } = (await lab.scene()).options;
  expect(await lab.number(".formula", "→ g(z) =")).toBeCloseTo(1 / (1 + Math.exp(0.0041194 * probe - 11.763)), 3);
  await lab.shows(".formula", "< 0.5 → thirsty");
});

test("the threshold moves the confusion matrix", async ({ lab }) => {
  await lab.shows(".readout", "is thirsty 169 27", "is frugal 21 175");
  await lab.drag(lab.grip("data", "threshold"), 0, -400);
  await lab.shows(".readout", "is thirsty 196 0");
  await lab.grip("roc", "threshold").press("ArrowRight");
  expect((await lab.scene()).options.threshold).toBeLessThan(0.99);
});

test("one far point spoils the straight line but not the sigmoid", async ({ lab }) => {
  await lab.flip("Compare a straight line");
  await lab.shows(".notices", "outside 0 to 1");
  const before = await lab.number(".notices", "and makes");
  await lab.press("Add one far point");
  expect(await lab.number(".notices", "and makes")).toBeGreaterThan(before + 10);
  await lab.shows(".formula", "11.763 − 0.004119");
  await lab.press("Undo");
  await lab.shows(".source", "392 cars.");
});

test("it can be fitted by hand and by descent", async ({ lab }) => {
  await lab.pick("By hand");
  const before = await lab.number(".notices", "J =");
  await lab.drag(lab.grip("data", "middle"), -90, 0);
  expect(await lab.number(".notices", "J =")).toBeLessThan(before);
  await lab.pick("By descent");
  await lab.press("Go to the end");
  await lab.shows(".notices", "J = 0.2912. The least possible is 0.2912");
});

test("pulling the classes apart meets separation", async ({ lab }) => {
  await lab.page.getByRole("slider", { name: "Pull the classes apart" }).press("End");
  await lab.shows(".notices", "no finite estimate");
  await lab.shows(".readout", "100.0 % right");
});

test("one class gives a message and keeps the points", async ({ lab }) => {
  await lab.more();
  await lab.type("is at least", 100);
  await lab.shows(".notices", "only one class");
  await expect(lab.grip("data", "points")).toBeAttached();
  await lab.type("is at least", 30);
  await lab.shows(".formula", "Pr(mpg ≥ 30)");
});
