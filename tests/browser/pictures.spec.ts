import { expect, labIds, test } from "./fixtures.ts";

test.skip(process.platform !== "linux", "Other systems draw text in their own ways.");
test.use({ deviceScaleFactor: 0.5 });

for (const id of labIds) {
  test(`${id} opens as in its picture`, async ({ lab, page }) => {
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () =>
        document.documentElement.style.setProperty("--chalkline-font", "Liberation Sans"),
      ),
    );
    await lab.open(id);
    await expect(page.locator(".pending")).toHaveCount(0);
    await expect(page).toHaveScreenshot(`${id}.png`, { scale: "device", threshold: 0.1, maxDiffPixels: 60 });
  });
}
