import { pathToFileURL } from "node:url";
import { expect, faultsIn, labIds, lessonOf, test } from "./fixtures.ts";

const title = (page) => page.locator(".pages h3");

for (const id of labIds) {
  const { steps } = lessonOf(id);
  test(`each step of ${id} has what it is about on a small screen`, async ({ lab, page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await lab.lesson(id, 1);
    for (const { title: name, shows, scene } of steps) {
      await expect(title(page)).toHaveText(name);
      await lab.settled();
      const named = shows.filter((part) => /^(plot|section):/.test(part) && !scene.hidden?.includes(part));
      expect(await lab.inner.locator(".stage > *").count(), name).toBeGreaterThanOrEqual(
        Math.min(named.length + (id === "workbench" ? 0 : 1), 2),
      );
      for (const part of await lab.inner
        .locator(".stage > *, .field:not(.section *), .formula, .below, .readout, .notice")
        .all())
        await expect(part, name).toBeInViewport({ ratio: 0.98 });
      await page.keyboard.press("PageDown");
    }
    await expect(title(page)).toHaveText("Recap");
  });
}

test("a step marks what it names, keeps the rest for the asking, and starts at the top", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await lab.lesson("least-squares", 1);
  const [named] = (await page.locator(".pages").innerText()).match(/\d+ horsepower/);
  await expect.poll(() => page.evaluate(() => [...window.written])).toContain(named);
  await expect(lab.inner.locator("canvas, .field")).toHaveCount(1);
  await lab.press("The whole lab");
  await page.getByRole("heading", { name: "The best line in one step" }).scrollIntoViewIfNeeded();
  await lab.press("Next");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a mark follows the handle that it is on", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      if (text === "the probe") window.markHeight = y;
      fillText.call(this, text, x, y);
    };
  });
  await lab.lesson("multiclass", 2);
  const height = () => page.evaluate(() => window.markHeight);
  const before = await height();
  await lab.drag(lab.inner.locator('.grip[data-name="probe"]').first(), 0, 60);
  await expect.poll(height).toBeCloseTo(before + 60, -1);
});

test("a revealed change passes through the values between, and ends at its own", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await lab.lesson("polynomial", 3);
  await lab.inner.evaluate(({ shadowRoot }) => {
    window.degrees = new Set();
    new MutationObserver(() => window.degrees.add(shadowRoot.querySelector(".key").textContent)).observe(shadowRoot, {
      subtree: true,
      characterData: true,
    });
  });
  await lab.check(0);
  const { options } = await lab.inner.evaluate((element) => element.scene);
  const degrees = await page.evaluate(() => [...window.degrees]);
  expect(degrees.length).toBeGreaterThan(2);
  expect(degrees.at(-1)).toBe(`degree ${options.degree}`);
  await expect(lab.inner.getByRole("button", { name: "Undo" })).toBeEnabled();
});

test("a plot fills the screen with its main control", async ({ lab, page }) => {
  await lab.open("knn");
  await page
    .getByRole("button", { name: /fill the screen/ })
    .first()
    .click();
  const whole = page.getByRole("dialog");
  await expect.poll(async () => (await whole.locator("canvas").boundingBox()).height).toBeGreaterThan(560);
  await whole.getByRole("slider", { name: "Neighbours k" }).press("ArrowLeft");
  expect((await lab.scene()).options.k).toBe(14);
  expect(await faultsIn(page)).toEqual([]);
  await whole.getByRole("button", { name: "Close" }).click();
  await expect(whole).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});

test("a clicker shows each slide's answer and then the next, and leaves no progress", async ({ lab, page }) => {
  await lab.lesson("least-squares", 1);
  await lab.press("Present");
  await page.keyboard.press("PageDown");
  await lab.shows(".feedback", "Solution.");
  expect(await faultsIn(page)).toEqual([]);
  await page.keyboard.press("PageDown");
  await expect(title(page)).toHaveText("Score the line");
  await page.keyboard.press("PageUp");
  await expect(title(page)).toHaveText("A line is a prediction");
  await lab.press("End the show");
  await expect(page.getByRole("button", { name: "Check" })).toBeVisible();
});

test("a lesson is one page of live labs, which prints without its buttons", async ({ lab, page }) => {
  await lab.lesson("knn", 1);
  await lab.press("Read or print as one page");
  await expect(title(page)).toHaveCount(7);
  await expect(page.locator(".beside-lab .lab[data-state=ready]")).toHaveCount(6);
  expect(await faultsIn(page)).toEqual([]);
  const third = page.locator("chalkline-lesson").nth(2);
  await third.getByRole("radio").last().check();
  await third.getByRole("button", { name: "Check" }).click();
  await expect(third).toContainText("Right.");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible")).toHaveCount(0);
  const stretch = () =>
    page
      .locator("canvas")
      .evaluateAll((all) =>
        Math.max(
          ...all.map((each) => Math.abs(Math.log((each.width / each.height) * (each.clientHeight / each.clientWidth)))),
        ),
      );
  await expect.poll(stretch).toBeLessThan(0.02);
});

test("an activity holds a lecturer's picture, and is exported as a page of notes", async ({ lab, page }, info) => {
  await lab.open("knn");
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } });
  await page.goto(`${lab.address}#author`);
  await lab.settled();
  await page.getByText("Pictures", { exact: true }).click();
  const input = page.getByLabel("Add a picture to this step");
  await input.setInputFiles({ name: "not.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await expect.poll(() => input.evaluate((each) => each.validationMessage)).toContain("could not be used");
  await input.setInputFiles({ name: "my_slide.png", mimeType: "image/png", buffer });
  await expect(page.getByRole("textbox", { name: "Text", exact: true })).toHaveValue("![my slide](picture1.jpg)");
  await lab.settled();
  await lab.press("Export the activity");
  await lab.pick("Notes");
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download")]);
  await download.saveAs(info.outputPath("notes.html"));
  await page.goto(pathToFileURL(info.outputPath("notes.html")).href);
  await expect
    .poll(() => page.getByRole("img", { name: "my slide" }).evaluate((image) => image.naturalWidth))
    .toBe(300);
  await expect(page.locator(".one-page canvas").first()).toBeVisible();
});

test("the sentence under the title can be reworded or hidden", async ({ lab, page }) => {
  await lab.open("knn");
  await lab.press("Share");
  await page.getByLabel("Your own sentence under the title").fill("Find a <b>tie</b>.");
  const link = await page.getByLabel("The text to share").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await lab.shows(".try", "Find a <b>tie</b>.");
  await page.goto(`${lab.address}#lab=tree&hide=panel:prompt`);
  await lab.settled();
  await expect(page.locator(".try")).toHaveCount(0);
});

for (const id of ["multiclass", "tree", "gradient-descent"]) {
  test(`the SVG of ${id} looks like its PNG`, async ({ lab, page }) => {
    await lab.open(id);
    await lab.press("Export");
    const png = await page.locator(".made canvas").evaluate((canvas) => canvas.toDataURL());
    await page
      .getByLabel("What to export")
      .selectOption(await page.locator('optgroup[label="Figures (SVG)"] option').first().getAttribute("value"));
    const svg = await page.locator(".made img").getAttribute("src");
    expect(decodeURIComponent(svg)).toMatch(/<path[\s\S]*<text/);
    const unlike = await page.evaluate(
      async (addresses) => {
        const [first, second] = await Promise.all(
          addresses.map(async (src) => {
            const image = Object.assign(new Image(), { src });
            await image.decode();
            const [large, small] = [
              new OffscreenCanvas(1664, 1100).getContext("2d"),
              new OffscreenCanvas(208, 137).getContext("2d"),
            ];
            small.imageSmoothingQuality = "high";
            large.drawImage(image, 0, 0, 1664, 1100);
            small.drawImage(large.canvas, 0, 0, 208, 137);
            return small.getImageData(0, 0, 208, 137).data;
          }),
        );
        return first.filter((byte, i) => Math.abs(byte - second[i]) > 40).length / first.length;
      },
      [png, svg],
    );
    expect(unlike).toBeLessThan(0.003);
  });
}
