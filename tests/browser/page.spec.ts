import { copyFileSync, writeFileSync } from "node:fs";
import { expect, faultsIn, labIds, test } from "./fixtures.ts";

test("the page has one worker, and keeps work while another is visited", async ({ lab, page }) => {
  await lab.open("least-squares");
  await lab.press("Add an outlier");
  expect(page.workers()).toHaveLength(1);
  const links = await page.locator(".chapters a").evaluateAll((all) => all.map((link) => link.hash));
  expect(links.toSorted()).toEqual(labIds.map((id) => `#lab=${id}`).sort());
  await lab.goTo("Odds ratios");
  await lab.shows(".formula", "1.81");
  await page.goBack();
  await lab.shows(".source", "393 cars");
  await expect(page.locator("footer pre")).toContainText(/MIT License.*Eigen.*Emscripten.*katex/s);
});

test("the overview draws every lab, in order, and leads to each", async ({ lab, page }) => {
  await page.goto(`${lab.address}#overview`);
  // A picture is drawn once it comes near the screen.
  await expect(page.locator(".overview li")).toHaveCount(labIds.length);
  for (const card of await page.locator(".overview li").all()) {
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator("canvas")).toHaveCount(1);
  }
  const inked = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  for (const canvas of await page.locator(".overview canvas").all())
    await expect.poll(() => canvas.evaluate(inked)).toBe(true);
  await page.getByRole("link", { name: "12. Decision trees" }).click();
  await lab.shows(".formula", "Gain in Gini");
});

test("an unknown lab or a faulty scene gets a message and a working lab", async ({ lab, page }) => {
  await lab.open("<b>nope</b>");
  await expect(page.getByRole("alert")).toContainText("“<b>nope</b>”");
  await expect(lab.open("logistic", { options: { threshold: 7 } })).rejects.toThrow("“Threshold” cannot be 7");
  await lab.shows(".formula", "11.763");
});

test("the element runs in a host page that forbids workers, and names no encoding", async ({ lab, page }, info) => {
  copyFileSync("dist/chalkline.js", info.outputPath("chalkline.js"));
  writeFileSync(
    info.outputPath("host.html"),
    `<!doctype html><script>Worker = undefined</script><script src="chalkline.js"></script><chalkline-lab lab="odds-ratio"></chalkline-lab>`,
  );
  await page.goto(lab.address.replace("chalkline.html", "host.html"));
  await lab.shows(".formula", "1.81");
  expect(page.workers()).toHaveLength(0);
  expect(await lab.text(".lab")).not.toMatch(/[ÂâÎ]/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("a finger catches a handle, a swipe elsewhere scrolls, and the canvas is sharp", async ({
    lab,
    page,
    context,
  }) => {
    await lab.open("least-squares");
    expect(
      await lab
        .plot("data")
        .locator("canvas")
        .evaluate((canvas) => canvas.width / canvas.clientWidth),
    ).toBeCloseTo(3, 1);
    const session = await context.newCDPSession(page);
    const swipeUp = async ([x, y]) => {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      for (let rise = 10; rise <= 80; rise += 10)
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - rise }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await lab.settled();
    };
    const before = await lab.number(".readout", "Your RSS");
    await swipeUp(await lab.centreOf(lab.grip("data", "right end")));
    expect(await lab.number(".readout", "Your RSS")).toBeGreaterThan(before);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp(await lab.placeIn("data", 0.7, 0.1));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  });
});

test("by keyboard alone, a point is added, moved and deleted, and a descent is stepped", async ({ lab, page }) => {
  const press = async (key) => {
    await page.keyboard.press(key);
    await lab.settled();
  };
  const tabTo = async (selector) => {
    for (let tabs = 0; tabs < 80 && !(await page.locator(`${selector}:focus`).count()); tabs++)
      await page.keyboard.press("Tab");
    await expect(page.locator(selector)).toBeFocused();
  };
  await lab.open("gradient-descent");
  await tabTo('[data-plot=data] [data-name="points"]');
  await press("a");
  await lab.shows(".source", "393 cars");
  const placed = (await lab.scene()).edits.cells[392].mpg;
  await press("ArrowUp");
  expect((await lab.scene()).edits.cells[392].mpg).toBeGreaterThan(placed);
  await press("Delete");
  await lab.shows(".source", "392 cars");
  await tabTo('[aria-label="Step forward"]');
  await press("Enter");
  await lab.shows("chalkline-player", "Step 3 of");
  await expect(page.locator(".spoken").first()).toContainText(/step 3/i);
});

test("a lab is found by the textbook's words, on a laptop and on a phone", async ({ lab, page }) => {
  await lab.open("data");
  const found = page.locator(".found a");
  for (const width of [1366, 700, 360]) {
    await page.setViewportSize({ width, height: 740 });
    expect(await page.locator(".bar").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
    await lab.press("All labs");
    expect(await faultsIn(page)).toEqual([]);
    const box = page.getByLabel("Find a topic");
    for (const [query, names] of [
      ["roc", ["Logistic regression", "Workbench"]],
      ["K-NN", ["Nearest neighbours"]],
      ["regularization", ["Ridge and the lasso", "Curved boundaries"]],
      ["crossvalidation", ["Validation"]],
      ["zebra", []],
      ["Gini", ["Decision trees"]],
    ]) {
      await box.fill(query);
      await expect(found).toHaveText(names);
    }
    await box.press("Enter");
    await lab.shows("h2:visible", "Decision trees");
    await page.goBack();
  }
});
