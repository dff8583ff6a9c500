import { expect, test } from "./fixtures.ts";

const dragGrip = async (lab, plot, name, dx, dy = 0) => lab.drag(await lab.centreOf(lab.grip(plot, name)), dx, dy);

test("k-means steps down to the two kinds of eruption, and a centre that is dragged away has no points", async ({
  lab,
}) => {
  await lab.open("clustering");
  await lab.press("Step forward");
  await lab.shows(".notices", "Move.");
  await lab.press("Go to the end");
  await lab.shows(".notices", "Settled.");
  await lab.shows(".formula", "79.28");
  await dragGrip(lab, "data", "centre1", 400, 400);
  await lab.shows("chalkline-player", "Step 1 of");
  await lab.open("clustering", { options: { k: 3, centres: [2, 55, 4.3, 80, 7, 40] } });
  await lab.shows(".notices", "No point is nearest to centre 3");
});

test("the dendrogram's cut is dragged, and single linkage finds the moons", async ({ lab }) => {
  await lab.open("clustering", { data: { name: "moons", noise: 0.1 }, options: { view: "tree", showLabels: true } });
  await lab.pick("Single");
  await lab.shows(".readout", "1 100 0", "2 0 100");
  await lab.pick("Ward");
  await dragGrip(lab, "dendrogram", "cut", 0, 130);
  expect(await lab.number("[data-plot=dendrogram]", "The cut leaves")).toBeGreaterThan(2);
});

test("turning the line trades the variance along it against that across it", async ({ lab }) => {
  await lab.open("pca");
  const read = async () => [await lab.number(".stage", "Along"), await lab.number(".stage", "Across")];
  const [along, across] = await read();
  await dragGrip(lab, "data", "line", -20, -60);
  const [more, less] = await read();
  expect(more).toBeGreaterThan(along + 0.1);
  expect(more + less).toBeCloseTo(along + across, 1);
  await lab.pick("Many columns");
  await lab.flip("Standardise the features");
  await lab.shows(".notices", "nearly all “proline”");
  await lab.pick("Digits");
  await dragGrip(lab, "kept", "setting", 400);
  await lab.shows("[data-plot=kept]", "100.0 %");
});

test("a component becomes a column in the workbench", async ({ lab, page }) => {
  await lab.open("workbench", { options: { part: "table" } });
  await lab.select("Derive a new column", "A principal component");
  await lab.press("Add the column");
  await expect(page.getByRole("button", { name: "Remove component_1" })).toBeVisible();
  expect((await lab.scene()).edits.setup.derived[0].learns).toMatch(/^principal_component\(1, age, /);
  await lab.pick("Models");
  await expect(page.getByRole("checkbox", { name: "component_1" })).toBeVisible();
});
