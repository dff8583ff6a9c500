import { expect, test } from "./fixtures.ts";

const dragGrip = async (lab, plot, name, dx, dy = 0) => lab.drag(await lab.centreOf(lab.grip(plot, name)), dx, dy);

test("dragging λ drops features from the lasso, and never from ridge", async ({ lab }) => {
  await lab.open("regularization");
  await lab.shows("[data-plot=paths]", "7 of 10 features");
  await dragGrip(lab, "paths", "setting", 80);
  await lab.shows("[data-plot=paths]", "3 of 10 features");
  await lab.press("One standard error");
  await lab.shows(".notices", "predicts progression without");
  await lab.pick("Ridge");
  await dragGrip(lab, "paths", "setting", 400);
  await lab.shows("[data-plot=paths]", "10 of 10 features");
  await lab.pick("One, by hand");
  await lab.pick("Lasso");
  await dragGrip(lab, "threshold", "z", -70);
  expect(await lab.text()).toMatch(/=0(\.0+)?$/);
});

test("a prior moves the posterior and leaves the densities, and Laplace cures a count of 0", async ({ lab, page }) => {
  await lab.open("bayes");
  const row = (name) => page.getByRole("row", { name }).innerText();
  const before = [await row(/density/), await row(/Posterior/)];
  await dragGrip(lab, "prior", "setting", -200);
  expect((await lab.scene()).options.prior).toBe(0.01);
  expect(await row(/density/)).toBe(before[0]);
  expect(await row(/Posterior/)).not.toBe(before[1]);
  await lab.pick("Categories");
  await lab.shows("[data-section=rule]", "product 0 where species is Chinstrap");
  await lab.type("Added to each count", 1);
  await lab.shows("[data-section=rule]", "0.0141");
  expect(await lab.text("[data-section=rule]")).not.toContain("Acountof0");
});

test("a line's margin follows its handles, and only a support vector moves the widest street", async ({ lab }) => {
  await lab.open("svm");
  await lab.shows(".stage", "Yours 0.868");
  await dragGrip(lab, "data", "line-start", 0, -25);
  expect(await lab.number(".stage", "Yours")).toBeGreaterThan(0.9);
  await lab.flip("Reveal the widest street");
  await lab.shows(".formula", "= 1.41");
  const moved = (row, x2) =>
    lab.open("svm", { options: { reveal: true }, edits: { cells: { [row]: { x2 } }, added: 0, removed: [] } });
  await moved(7, 8.5);
  await lab.shows(".formula", "= 1.41");
  await moved(6, 6);
  await lab.shows(".formula", "= 1.06");
  await lab.pick("Kernels");
  await lab.shows(".source", "200 points");
  await dragGrip(lab, "tuning", "setting", 400);
  expect((await lab.scene()).options.gamma).toBe(100);
});

test("a click on a small tree shows its sample, and without resampling the trees are all one", async ({
  lab,
  page,
}) => {
  await lab.open("forest");
  await page.mouse.click(...(await lab.placeIn("gallery", 0.5, 0.3)));
  await lab.shows(".notices", "Tree 20 left out");
  await lab.shows("[data-plot=data]", "Tree 20, and its sample");
  await lab.flip("Resample the rows");
  await lab.flip("One random feature at each split");
  await lab.shows(".notices", "all are the same tree");
  await lab.pick("Many features");
  await lab.shows(".readout", "predicts progression from 10 features");
});

test("each round of boosting starts from the sum that the last one gave", async ({ lab }) => {
  await lab.open("boosting");
  const after = (await lab.text()).split("=").at(-1);
  await lab.type("Rounds", 4);
  await lab.shows(".formula", `=${after}+0.3`);
  await dragGrip(lab, "errors", "setting", 600);
  await lab.shows("[data-plot=data]", "The sum of 300 trees");
  await lab.open("boosting", { data: { name: "blobs", noise: 0 } });
  await lab.shows(".notices", "AdaBoost stopped after 1 round");
});

test("the forest leaves out what is no feature, and the lasso says when it must predict another column", async ({
  lab,
}) => {
  const rows = Array.from({ length: 60 }, (_, i) => [
    i + 1,
    (i * i) % 17,
    (i * 7) % 23,
    (i * 5) % 11,
    (i * i) % 17 < 8 ? "no" : "yes",
  ]);
  await lab.open("forest", { options: { view: "many" } });
  await lab.load("cases.csv", ["id,a,b,c,passed", ...rows].join("\n"));
  await lab.pick("Many features");
  await lab.shows(".readout", "predicts passed from 3 features");
  await lab.goTo("Ridge and the lasso");
  await lab.shows("[data-plot=paths]", "of 2 features predict c");
});

test("any three learners can be compared, and one for classes gives way for a number", async ({ lab }) => {
  await lab.open("compare");
  await lab.select("Second", "SVM");
  await lab.select("Third", "Forest");
  await lab.shows(".below", "Logistic SVM Forest");
  await lab.pick("Regress");
  await lab.shows(".below", "Least squares Neighbours Forest");
});

test("a forest's vote on mixed leaves reads as a sentence", async ({ lab }) => {
  await lab.open("forest&data=heart&probe=[140,58]");
  await lab.shows(".formula", "=its mean share of their leaves =");
});
