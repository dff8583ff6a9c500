import { readFileSync, writeFileSync } from "node:fs";
import { asInNewTab, expect, faultsIn, labIds, lessonOf, test } from "./fixtures.ts";

const sceneIn = (lab) => lab.inner.evaluate((element) => element.scene);

async function show(lab, scene) {
  await lab.inner.evaluate((element, value) => Object.assign(element, { scene: value }) && undefined, scene);
  await lab.settled();
}

for (const id of labIds) {
  test(`the lesson of ${id} can be gone through to its recap`, async ({ lab, page }) => {
    test.slow();
    await lab.lesson(id, 1);
    const { steps } = lessonOf(id);
    for (const { title, check } of steps) {
      await expect(page.locator(".guide h3")).toHaveText(title);
      await expect(lab.inner.locator("canvas").first()).toBeVisible();
      await expect(page.locator(".guide .next")).toBeInViewport();
      if (check.kind === "predict") {
        const right = check.choices.findIndex(({ hint }) => !hint);
        expect(await lab.check(Math.max(0, right))).toMatch(right < 0 ? /^(Right|Not so)/ : /^Right/);
      } else {
        expect(await lab.check(check.kind === "number" ? "987654" : undefined)).toMatch(/^Not yet\.\s+\S/);
        await lab.press("Show the solution");
        await expect(page.locator(".verdict.shown")).toBeVisible();
      }
      expect(await lab.text(".guide")).not.toMatch(/\{\{|\$|\*\*|–/);
      await expect(page.locator(".katex-error")).toHaveCount(0);
      expect(await page.locator(".pages").evaluate((pages) => pages.scrollWidth - pages.clientWidth)).toBe(0);
      await lab.press("Next");
    }
    await lab.shows(".guide", "Further reading", `of ${steps.length} exercises right`);
  });

  test(`${id} shows its C++ as it is in the source`, async ({ lab, page }) => {
    await lab.open(id);
    await lab.press("C++");
    const files = await page.locator(".code .aside").allTextContents();
    const shown = await page.locator(".code pre").allTextContents();
    const unindented = (code) => code.replace(/^ +/gm, "");
    expect(shown.length).toBeGreaterThan(0);
    for (const [i, code] of shown.entries()) {
      expect(code).toMatch(/\{[\s\S]+\}$/);
      expect(unindented(readFileSync(files[i], "utf8"))).toContain(unindented(code));
    }
  });
}

test("a goal is reached by dragging, and not by changing the data", async ({ lab, page }) => {
  await lab.lesson("least-squares", 3);
  expect(await lab.check()).toContain("too flat");
  await lab.press("The whole lab");
  await lab.select("Data", "Four points, to work by hand");
  expect(await lab.check()).toContain("You have changed the data");
  await lab.press("Put that back");
  await lab.drag(lab.grip("data", "left end"), 0, -42);
  await lab.drag(lab.grip("data", "right end"), 0, 100);
  await lab.press("Add an outlier");
  expect(await lab.check()).toContain("You have changed the points");
  await lab.press("Put that back");
  const { options } = await sceneIn(lab);
  expect(await lab.check()).toMatch(/^Right/);
  expect((await sceneIn(lab)).options).toEqual(options);
  await expect(page.getByRole("button", { name: "Next" })).toBeFocused();
});

test("a number gets the hint for its mistake, is accepted as a fraction, and comes again with other numbers", async ({
  lab,
  page,
}) => {
  await lab.lesson("odds-ratio", 1);
  const counts = async () =>
    /(\d+) women have a disease and (\d+)/
      .exec(await page.locator(".pages").innerText())
      .slice(1)
      .map(Number);
  const [ill, well] = await counts();
  await expect(page.locator(".formula")).toHaveCount(0);
  expect(await lab.check((ill / (ill + well)).toFixed(2).replace(".", ","))).toContain("That is the risk");
  expect(await lab.check(`${ill}/${well}`)).toMatch(/^Right/);
  await lab.shows(".formula", (ill / well).toFixed(3));
  await lab.press("Another one");
  const [moreIll, moreWell] = await counts();
  expect([moreIll, moreWell]).not.toEqual([ill, well]);
  await page.getByLabel("Your answer").fill((moreIll / moreWell).toFixed(2));
  await page.getByLabel("Your answer").press("Enter");
  await lab.shows(".feedback", "Right.");

  await page.reload();
  await lab.settled();
  expect(await counts()).toEqual([moreIll, moreWell]);
  await page.getByRole("button", { name: "Recap" }).click();
  await lab.press("Save a summary");
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Download")]);
  expect(readFileSync(await download.path(), "utf8")).toContain(
    "1. Odds: right 2 times, 1 wrong answer\n  2. The odds ratio: not tried",
  );
  await page.goto(`${lab.address}#overview`);
  await expect(page.getByRole("link", { name: "Lesson 1 of 7 right" })).toBeVisible();
});

test("a prediction is followed by the change that it was about", async ({ lab }) => {
  await lab.lesson("polynomial", 1);
  expect(await lab.check()).toContain("Choose one first");
  expect(await lab.check(0)).toMatch(/Not so\.[\s\S]+is about the coefficients[\s\S]+What happens\./);
  await lab.shows(".formula", "0.688");
});

test("leaving a lesson gives back the student's own scene and its undo, also after a reload", async ({ lab, page }) => {
  await lab.open("knn");
  await lab.select("Data", "Moons (generated)");
  await lab.type("Neighbours k, typed", 3);
  const own = await lab.scene();
  await lab.press("Lesson");
  await lab.press("Next");
  await lab.press("The whole lab");
  await lab.type("Neighbours k, typed", 7);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await lab.press("Leave");
  expect(await lab.scene()).toEqual(own);
  await expect(page.getByRole("button", { name: "Lesson" })).toBeFocused();
  await lab.press("Undo");
  expect((await lab.scene()).options).toEqual({});
  await lab.press("Redo");

  await lab.press("Lesson");
  await expect(page).toHaveURL(/#lab=knn&data=moons&k=3&lesson=2$/);
  await page.reload();
  await lab.shows(".guide h3", "What “nearest” means");
  await lab.press("Leave");
  expect(await lab.scene()).toEqual(own);
});

test("going back to a step finds it as it was left", async ({ lab, page }) => {
  await lab.lesson("gradient-descent", 4);
  await lab.type("Step size α, typed", 0.25);
  await lab.press("Next");
  await page.getByRole("button", { name: "Step 4: Tune" }).click();
  await lab.settled();
  const scene = await sceneIn(lab);
  expect(scene.options.rate).toBe(0.25);
  await show(lab, { ...scene, options: { ...scene.options, rate: 1 } });
  expect(await lab.check()).toMatch(/^Right/);
});

test("a term opens its definition in place", async ({ lab, page }) => {
  await lab.lesson("least-squares", 2);
  const definition = page.getByText("It is positive for a point above the line");
  await expect(definition).toBeHidden();
  await lab.press("residual");
  await expect(definition).toBeVisible();
});

for (const [width, height, colorScheme] of [
  [1366, 768, "light"],
  [700, 450, "dark"],
  [360, 640, "light"],
]) {
  test(`a lesson fits ${width} × ${height} and passes axe`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await lab.lesson("logistic", 1);
    await lab.check(0);
    await lab.press("The whole lab");
    await lab.press("C++");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await faultsIn(page)).toEqual([]);
    await page.getByRole("button", { name: "Recap" }).click();
    await lab.settled();
    expect(await faultsIn(page)).toEqual([]);
  });
}

test("an embedded lesson works in a sandbox without storage, and leaves the address alone", async ({
  lab,
  page,
}, info) => {
  const script = readFileSync("dist/chalkline.js", "utf8").replaceAll("<!--", "\\x3C!--");
  writeFileSync(
    info.outputPath("inner.html"),
    `<meta charset="utf-8"><script>${script}</script><chalkline-lab lab="data" lesson></chalkline-lab>`,
  );
  writeFileSync(
    info.outputPath("host.html"),
    '<iframe sandbox="allow-scripts" src="inner.html" width="1200" height="700"></iframe>',
  );
  await page.goto(lab.address.replace("chalkline.html", "host.html"));
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Your answer").fill("7");
  await frame.getByRole("button", { name: "Check" }).click();
  await expect(frame.locator(".verdict.right")).toBeVisible();
  await frame.getByRole("button", { name: "Recap" }).click();
  await expect(frame.locator(".guide")).toContainText(/1 of 6 exercises right.*only until the page is closed/s);
  expect(page.frames()[1].url()).not.toContain("#");
  await page.goto(lab.address);
  await lab.settled();
});

test("on a phone a plot is no taller under a lesson than alone, and Undo stays beside Redo", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const boxOf = (name) => page.getByRole("button", { name, exact: true }).boundingBox();
  await lab.open("gradient-descent");
  expect((await boxOf("Redo")).y).toBe((await boxOf("Undo")).y);
  const alone = await lab.plot("loss").boundingBox();
  await lab.lesson("gradient-descent", 3);
  expect((await lab.plot("loss").boundingBox()).height).toBeLessThanOrEqual(alone.height);
});

test("a wrong prediction can be tried again, but an answer that was seen does not count", async ({ lab, page }) => {
  const right = lessonOf("polynomial").steps[0].check.choices.findIndex(({ hint }) => !hint);
  await lab.lesson("polynomial", 1);
  await lab.check(0);
  await page.reload();
  await lab.shows(".feedback", "Not so");
  await lab.press("Try again");
  expect(await lab.check(right)).toMatch(/^Right.*does not add to your score/s);
  await asInNewTab(page);
  await lab.settled();
  await lab.check(right);
  await lab.press("Recap");
  await lab.shows(".guide", "0 of", "1 wrong answer, right after seeing the answer");
});

test("progress and drafts go into a file, and come back after the browser's storage is cleared", async ({
  lab,
  page,
}, info) => {
  await page.goto(`${lab.address}#author`);
  await page.getByLabel("Activity’s title").fill("Week 9");
  await lab.lesson("polynomial", 1);
  await lab.check(0);
  await lab.press("Recap");
  const [download] = await Promise.all([page.waitForEvent("download"), lab.press("Save progress")]);
  await download.saveAs(info.outputPath("progress.json"));
  await page.evaluate(() => localStorage.clear());
  await asInNewTab(page);
  await page
    .getByLabel("Load progress")
    .setInputFiles({ name: "x.json", mimeType: "application/json", buffer: Buffer.from("{") });
  await lab.shows(".guide", "Nothing was changed");
  await page.getByLabel("Load progress").setInputFiles(info.outputPath("progress.json"));
  await lab.shows(".guide", "1 wrong answer", "and 1 draft");
  await page.goto(`${lab.address}#author`);
  await expect(page.getByLabel("Activity’s title")).toHaveValue("Week 9");
});

test("the address has each step at once, so a reload never goes back to the one before", async ({ lab, page }) => {
  await lab.lesson("knn", 1);
  const stops = await page.getByRole("button", { name: /^Step \d/ }).elementHandles();
  const steps = await page.evaluate(
    (buttons) =>
      buttons.slice(1, 4).map((button) => {
        button.click();
        return new URLSearchParams(location.hash.slice(1)).get("lesson");
      }),
    stops,
  );
  expect(steps).toEqual(["2", "3", "4"]);
});
