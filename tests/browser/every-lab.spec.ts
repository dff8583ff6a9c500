import { expect, faultsIn, labIds, test } from "./fixtures.ts";

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const id of labIds) {
  test(`${id} fits a laptop, a frame and a phone`, async ({ lab, page }) => {
    await lab.open(id);
    for (const part of await page.locator(".stage, .formula, .side > .fields").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    for (const [width, height] of [
      [700, 450],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await lab.settled();
      expect(await overflow(page)).toBe(0);
      await expect(page.locator(".stage canvas, .flow > .section").first()).toBeInViewport({ ratio: 0.9 });
    }
  });

  test(`${id} passes axe, light and dark`, async ({ lab, page }) => {
    await lab.open(id);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await faultsIn(page)).toEqual([]);
    }
  });

  test(`${id} draws every data set that it offers`, async ({ lab, page }) => {
    await lab.open(id);
    for (const title of await page.locator("[data-field=data] option").allTextContents()) {
      await lab.select("Data", title);
      await expect(page.locator(".stage canvas").first()).toHaveAttribute("aria-label", /\d/);
      expect(await lab.text(".lab")).not.toMatch(/NaN|undefined|Undothat/);
    }
  });
}
