import { expect, test } from "./fixtures.ts";

const testError = async (lab) => Number(/and([\d.]+)%onthetest/.exec(await lab.text(".readout"))[1]);

test("the spiral is learned from its preset, and training plays, pauses and rewinds", async ({ lab, page }) => {
  await lab.open("network");
  await lab.press("Spiral");
  expect(await testError(lab)).toBeLessThan(2);
  const trained = await lab.text();
  await lab.press("Go to the start");
  expect(await testError(lab)).toBeGreaterThan(25);
  await page.getByRole("button", { name: "Play" }).click();
  await expect.poll(async () => (await lab.scene()).options.epoch).toBeGreaterThan(20);
  await lab.press("Pause");
  await lab.press("Spiral");
  expect(await lab.text()).toBe(trained);
});

test("layers and inputs change what can be learned, and a weight can be set", async ({ lab }) => {
  await lab.open("network");
  await lab.press("Circles");
  await lab.press("Remove a layer");
  await lab.shows(".notices", "this is logistic regression of “class”");
  expect(await testError(lab)).toBeGreaterThan(30);
  await lab.press("x₁²");
  await lab.press("x₂²");
  expect(await testError(lab)).toBeLessThan(6);
  await lab.select("Weight", "x₁² → output");
  await lab.type("Its value", -7);
  await lab.shows(".formula", "−7.00");
  await lab.shows("chalkline-player", "Epoch 0 of");
  expect(await testError(lab)).toBeGreaterThan(20);
  await lab.press("Undo");
  expect(await testError(lab)).toBeLessThan(6);
});

test("pointing at a unit shows its picture, and a click on a line chooses that weight", async ({ lab, page }) => {
  await lab.open("network", { options: { layers: [1] } });
  const before = await lab.picture("data");
  await page.mouse.move(...(await lab.placeIn("network", 0.49, 0.49)));
  await expect.poll(() => lab.picture("data")).not.toEqual(before);
  await page.mouse.click(...(await lab.placeIn("network", 0.67, 0.49)));
  await expect(page.getByRole("combobox", { name: "Weight", exact: true }).locator(":checked")).toHaveText(
    "h₁ → Chinstrap",
  );
});

test("one row's slope by backpropagation is the one by nudging", async ({ lab }) => {
  await lab.open("network", { options: { view: "row", weight: 5 } });
  await lab.shows("[data-section=working]", "Forward, to hidden layer 1");
  await lab.press("Go to the end");
  const [, slope, nudged] = /=(−?[\d.]+)Asacheck.*gives(−?[\d.]+)\./.exec(await lab.text("[data-section=working]"));
  expect(slope).toBe(nudged);
});

test("a digit that is drawn is read, and the other tabs are as they were left", async ({ lab }) => {
  await lab.open("network");
  await lab.press("XOR");
  const before = await lab.text();
  await lab.pick("Digits");
  await lab.shows("[data-plot=answer]", "It reads: 3");
  await lab.drag(await lab.placeIn("pad", 0.55, 0.2), 0, 150);
  await lab.shows("[data-plot=answer]", "It reads: 1");
  await lab.press("Clear the pad");
  await lab.shows(".stage", "The pad is blank");
  await lab.pick("Train");
  expect(await lab.text()).toBe(before);
});

test("a lab's network goes to the workbench with its layers", async ({ lab, page }) => {
  await lab.open("network", { options: { layers: [5, 2] } });
  await lab.press("Open this model in the workbench");
  await expect(page.getByRole("textbox", { name: "Units in each layer" })).toHaveValue("5, 2");
  await lab.type("Units in each layer", "5, many");
  await lab.shows(".notices", "“Units in each layer” needs whole numbers");
});
