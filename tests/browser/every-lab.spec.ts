import { expect, faultsIn, labIds, test } from "./fixtures.ts";

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** With the names of its axes and of the table's columns, one of which it must say. */
function descriptionOf(canvas) {
  const { x, y, numbers } = canvas.closest("chalkline-plot").plot;
  const columns = canvas.getRootNode().host.running.data.table.columns.map(({ name }) => name);
  const names = [x?.title, y?.title, ...numbers.map(([name]) => name), ...columns];
  return { description: canvas.ariaLabel, names: names.filter((name) => name && name !== "Row") };
}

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
    const descriptions = [];
    for (const title of await page.locator("[data-field=data] option").allTextContents()) {
      await lab.select("Data", title);
      const { description, names } = await page.locator(".stage canvas").first().evaluate(descriptionOf);
      expect(description, title).toMatch(/^\S.* .*\.$/);
      expect(
        names.filter((name) => description.includes(name)),
        `${title}: ${description} ${names}`,
      ).not.toEqual([]);
      expect(await lab.text(".lab")).not.toMatch(/NaN|undefined|Undothat/);
      descriptions.push(description);
    }
    if (descriptions.length > 1)
      expect(new Set(descriptions).size, descriptions.join("\n")).toBeGreaterThan(descriptions.length / 2);
  });
}
