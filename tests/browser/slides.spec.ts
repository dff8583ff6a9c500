import { expect, labIds, lessonOf, test } from "./fixtures.ts";

test.use({ viewport: { width: 1280, height: 720 } });

/** What runs off the screen, is cut short, or is too small to read from the back of a room. */
const misfits = (page) =>
  page.locator(".beside-lab").evaluate((slide) => {
    const lab = slide.querySelector("chalkline-lab").shadowRoot;
    const boxOf = (element) => element.getBoundingClientRect();
    const nameOf = (element) => element.dataset.plot ?? element.className;
    const parts = [
      ...lab.querySelectorAll("chalkline-plot, .section, .side, .formula-panel, .notice, chalkline-player"),
    ];
    const shown = parts.filter((part) => boxOf(part).height > 0);
    const hidden = (element) => element.scrollHeight - element.clientHeight;
    return [
      ...shown
        .filter((part) => boxOf(part).bottom > innerHeight + 1 || boxOf(part).top < -1)
        .map((part) => `${nameOf(part)} ends at ${Math.round(boxOf(part).bottom)}`),
      ...[slide.querySelector(".pages"), ...lab.querySelectorAll(".stage .section")]
        .filter((part) => hidden(part) > 2)
        .map((part) => `${nameOf(part)} hides ${hidden(part)} pixels`),
      ...shown
        .filter((part) => part.matches("chalkline-plot") && boxOf(part).height < 140)
        .map((part) => `${nameOf(part)} is ${Math.round(boxOf(part).height)} high`),
    ];
  });

for (const id of labIds) {
  test(`the slides of ${id} fit, and mark the right choice`, async ({ lab, page }) => {
    const { steps } = lessonOf(id);
    await lab.lesson(id, 1);
    await lab.press("Present");
    const faults = [];
    const look = async (name) => {
      await lab.settled();
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${id}-${name}.png` });
      faults.push(...(await misfits(page)).map((fault) => `${name}: ${fault}`));
    };
    for (const [i, { title, check }] of steps.entries()) {
      await expect(page.locator(".pages h3")).toHaveText(title);
      await look(`${i + 1}`);
      await expect(page.locator(".choices .right")).toHaveCount(0);
      if (check) {
        await page.keyboard.press("PageDown");
        await expect(page.locator(".verdict")).toBeVisible();
        await look(`${i + 1}-answered`);
        await expect(page.locator(".choices .right")).toHaveCount(check.choices ? 1 : 0);
      }
      await page.keyboard.press("PageDown");
    }
    expect(faults).toEqual([]);
  });
}
