import { expect, test } from "./fixtures.ts";

/** The linear model's, the neighbours' and the tree's, before the change and after it. */
async function errors(page) {
  const rows = await page.getByRole("region", { name: "Cross-validated errors" }).locator("tbody tr").all();
  return Promise.all(
    rows.map(async (row) =>
      (await row.locator("td").allInnerTexts()).map((text) => Number.parseFloat(text.replaceAll(",", ""))),
    ),
  );
}

async function change(lab, page, move, name) {
  await lab.select("Look at", move);
  await lab.flip(name);
  await expect.poll(async () => (await errors(page)).flat().filter(Number.isFinite).length).toBe(6);
  return errors(page);
}

test("scaling matters to the neighbours alone, and a product to the linear model", async ({ lab, page }) => {
  await lab.open("features");
  const [raw, scaled] = await change(lab, page, "Scaling", "Scale them");
  expect([scaled[0], scaled[2]]).toEqual([raw[0], raw[2]]);
  expect(scaled[1]).toBeLessThan(raw[1] / 2);
  const [plain, crossed] = await change(lab, page, "A product", "Add their product");
  expect(plain[0]).toBeGreaterThan(35);
  expect(crossed[0]).toBeLessThan(15);
});

test("every move works on a table with gaps", async ({ lab, page }) => {
  await lab.open("features");
  const rows = Array.from({ length: 80 }, (_, i) => [
    i % 11 ? 1 + ((i * 7) % 24) : "",
    (i * i) % 17,
    "abc"[i % 3],
    (i * i) % 17 < 6 + 3 * (i % 4) ? "y" : "n",
  ]);
  await lab.load("mine.csv", ["hour,size,kind,ill", ...rows].join("\n"));
  for (const move of await page.locator("[data-field=move] option").allTextContents()) {
    await lab.select("Look at", move);
    const toggle = page.locator("[data-field=changed] input");
    if (await toggle.count()) await toggle.check();
    await expect
      .poll(async () => (await errors(page)).flat().filter(Number.isFinite).length, move)
      .toBeGreaterThanOrEqual(6);
  }
});
