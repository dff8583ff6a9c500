import { expect, faultsIn, test } from "./fixtures.ts";

test("the bare file opens on something to touch, and leads to the first lesson and back to it", async ({
  lab,
  page,
}) => {
  await page.goto(lab.address);
  const live = page.locator(".welcome chalkline-lab");
  await expect(live).toContainText("The vote goes to Chinstrap");
  await expect(page.getByRole("link", { name: "Start here" })).toBeInViewport();
  await lab.drag(live.locator('.grip[data-name="probe"]'), 60, 90);
  await expect(live).toContainText("The vote goes to Gentoo");
  await expect(page.getByRole("link", { name: "Open the workbench" })).toBeAttached();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsIn(page)).toEqual([]);
  }

  await lab.press("Start here", "link");
  expect(await lab.check("7")).toContain("Right.");
  await lab.press("Next");
  await page.goto(lab.address);
  await expect(page.locator("li", { hasText: "You are here" })).toContainText("1 of 6 right");
  await lab.press("Continue", "link");
  await expect(page.getByRole("heading", { name: "Read a panel" })).toBeVisible();
});

test("the front page fits a phone", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(lab.address);
  await expect(page.getByRole("link", { name: "Open the workbench" })).toBeAttached();
  await expect(page.getByRole("link", { name: "Start here" })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

test("a textbook's term finds its lab", async ({ lab, page }) => {
  await lab.open("data");
  await lab.press("All labs");
  await page.getByRole("searchbox").pressSequentially("gini\n");
  await expect(page.getByRole("heading", { name: "Decision trees", level: 2 })).toBeVisible();
});

test("a term opens its definition in a lab's own sentences", async ({ lab, page }) => {
  await lab.open("least-squares");
  const term = page.locator(".try").getByRole("button", { name: "RSS" });
  await term.press("Enter");
  await lab.shows(".try", "The residual sum of squares");
  await term.click();
  expect(await lab.text(".try")).not.toContain("residualsum");
});

test("coefficients can be written as w, in formulas, controls and lessons, and that lasts", async ({ lab, page }) => {
  await lab.open("hyperplane");
  await lab.press("Write them as w");
  await expect(page.getByRole("button", { name: "Write them as θ" })).toBeFocused();
  await expect(page.getByRole("slider", { name: "w₁" })).toBeVisible();
  expect(await lab.text(".stage-and-side, .sections")).not.toMatch(/[θΘ]/);
  await expect.poll(() => page.url()).toContain("notation=w");
  await page.goto("about:blank");
  await lab.lesson("hyperplane", 2);
  await lab.shows(".pages", "What w₀ does");
  expect(await lab.text(".pages")).not.toMatch(/[θΘ]/);
});
