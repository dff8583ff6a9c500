import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, faultsIn, test } from "./fixtures.ts";

const mine = "dose,</script><b>\n1,20\n2,50\n4,60\n7,777\n";
const hash = (page) => page.evaluate(() => location.hash);
const snippet = (page) => page.getByLabel("The text to share").inputValue();
const tick = (page, name) => page.getByRole("checkbox", { name }).first();

async function downloaded(lab, info, form) {
  await lab.pick(form);
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Download")]);
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  await lab.press("Close");
  return path;
}

test("the address holds the scene through reload, back and forward", async ({ lab, page }) => {
  await lab.open("knn&data=moons&data.seed=7&k=3");
  await lab.shows(".source", "seed 7");
  await lab.type("Neighbours k, typed", 9);
  await page.mouse.dblclick(...(await lab.placeIn("data", 0.2, 0.1)));
  await lab.shows(".source", "201 points");
  const scene = await lab.scene();
  await lab.goTo("Odds ratios");
  await page.reload();
  await page.goBack();
  await lab.shows(".source", "201 points");
  expect(await lab.scene()).toEqual(scene);
  expect(await hash(page)).toMatch(/^#lab=knn&data=moons&data\.seed=7&k=9&edits=[\w-]+$/);
  await page.goForward();
  await lab.shows(".formula", "1.81");
  await lab.goTo("Nearest neighbours");
  await lab.shows(".source", "201 points");
  await lab.press("Reset");
  await expect.poll(() => hash(page)).toBe("#lab=knn&data=moons&data.seed=7&k=3");
});

test("a damaged or newer link gets a message and a working lab", async ({ lab, page }) => {
  for (const [rest, message] of [
    ["edits=eNqrVkpO", "damaged"],
    ["v=2", "newer Chalkline"],
    ["data=own", "own data"],
    ["data=blobs&data.size=-4", "data.size"],
  ]) {
    await lab.open(`logistic&${rest}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await lab.shows(".formula", "11.763");
  }
});

test("imported rows survive a reload, but reach a link only when asked for", async ({ lab, page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await lab.open("least-squares");
  await lab.load("mine.csv", mine);
  await lab.flip("Reveal the best line");
  const scene = await lab.scene();
  await page.reload();
  await lab.shows(".source", "mine.csv");
  expect([await hash(page), await lab.scene()]).toEqual(["#lab=least-squares&data=own", scene]);

  await lab.press("Share");
  await lab.shows("dialog", "Your rows are left out");
  expect(await snippet(page)).toBe(`${lab.address}#lab=least-squares&reveal=true`);
  await tick(page, "Include my data").check();
  const link = await snippet(page);
  await page.goto("about:blank");
  await page.goto(link);
  await lab.shows(".source", "mine.csv");
  expect(await lab.scene()).toEqual(scene);
});

test("a lecturer's link hides what was unticked, and Reset goes back to it", async ({ lab, page }) => {
  await lab.open("knn&k=3");
  await lab.press("Share");
  await expect(page.locator(".seen [data-field=distance]")).toHaveCount(1);
  for (const name of ["Distance", "Formula", "Error", "Finding them quickly", "Menu of all labs", "Export"])
    await tick(page, name).uncheck();
  await expect(page.locator(".seen [data-field=distance]")).toHaveCount(0);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsIn(page)).toEqual([]);
  }
  await lab.pick("Element");
  expect(await snippet(page)).toContain('<chalkline-lab lab="knn" k="3" hide="distance,panel:formula,plot:errors,');
  await lab.pick("Link");
  const link = await snippet(page);
  await page.goto("about:blank");
  await page.goto(link);
  await lab.type("Neighbours k, typed", 9);
  await page.reload();
  await lab.settled();
  await expect(
    page.locator("nav, .formula, [data-field=distance], [data-plot=errors], [data-section=search]"),
  ).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Export" })).toHaveCount(0);
  expect((await lab.scene()).options.k).toBe(9);
  await lab.press("Reset");
  expect((await lab.scene()).options.k).toBe(3);
});

test("data too large for a link goes into a scene file or one page, and then leaving does not ask", async ({
  lab,
  page,
}, info) => {
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await lab.open("least-squares");
  await lab.load(
    "mine.csv",
    mine + Array.from({ length: 3000 }, (_, i) => `${Math.sin(i)},${Math.cos(i * i)}`).join("\n"),
  );
  await lab.flip("Reveal the best line");
  const scene = await lab.scene();
  const paths = [];
  for (const form of ["Scene file", "One file"]) {
    await lab.press("Share");
    await tick(page, "Include my data").check();
    await lab.shows("dialog", "too much data for a link");
    paths.push(await downloaded(lab, info, form));
  }
  await page.goto(pathToFileURL(paths[1]).href);
  await lab.shows(".source", "3,004 rows");
  expect(await lab.scene()).toEqual(scene);
  await lab.flip("Reveal the best line");
  await page.reload();
  await lab.shows(".source", "3,004 rows");
  expect([(await lab.scene()).options.reveal, asked]).toEqual([false, []]);

  await lab.open("tree");
  await lab.press("Your data");
  const buffer = readFileSync(paths[0]);
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "cut.json", mimeType: "text/plain", buffer: buffer.subarray(0, 99) });
  await lab.shows("dialog", "damaged");
  await page.getByLabel("Choose a file").setInputFiles(paths[0]);
  // The tree lab has the same rows already, so they do not show that the file has been opened.
  await expect.poll(() => lab.scene()).toEqual(scene);
});

test("a stored scene file shows the odds ratio of its rows", async ({ lab, page }) => {
  await lab.open("least-squares");
  await lab.press("Your data");
  await page.getByLabel("Choose a file").setInputFiles("tests/stored/v1/clinic.chalkline.json");
  // Three of four smokers are ill and one of four others: (3 / 1) / (1 / 3).
  await lab.shows(".main", "9.00");
});

test("projector mode has larger type, and lasts from lab to lab", async ({ lab, page }) => {
  const size = () => page.locator(".lab").evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  await lab.open("least-squares");
  const usual = await size();
  await lab.press("Projector");
  await lab.goTo("Odds ratios");
  await page.reload();
  await lab.settled();
  expect(await size()).toBeGreaterThan(1.2 * usual);
});

test("a lecturer's link opens its scene again when it is followed a second time", async ({ lab, page }) => {
  await lab.open("knn&k=3&hide=distance");
  await lab.type("Neighbours k, typed", 9);
  await expect.poll(() => hash(page)).toContain("k=9");
  await lab.open("knn&k=3&hide=distance");
  await lab.shows(".formula", "/3=");
});

test("the first Copy has the typed address, made whole, and Share remembers it and the ticks", async ({
  lab,
  page,
}) => {
  await lab.open("knn");
  await page.evaluate(() =>
    Object.defineProperty(navigator, "clipboard", {
      value: { writeText: (text) => Object.assign(window, { copied: text }) },
    }),
  );
  await lab.press("Share");
  await tick(page, "Formula").uncheck();
  await page.getByLabel("Where chalkline.html is published").fill("example.org/ml/chalkline.html");
  await lab.press("Copy");
  const link = "https://example.org/ml/chalkline.html#lab=knn&hide=panel:formula";
  expect(await page.evaluate(() => window.copied)).toBe(link);
  await page.reload();
  await lab.settled();
  await lab.press("Share");
  await expect(page.getByLabel("The text to share")).toHaveValue(link);
});
