import { asInNewTab, expect, Lab, test } from "./fixtures.ts";

const csvOf = (rows, slope = 2) =>
  `dose,age,pulse\n${Array.from({ length: rows }, (_, i) => `${i % 97},${20 + ((i * 7) % 41)},${60 + slope * (i % 97) + ((i * 5) % 11)}`).join("\n")}`;

async function remove(lab, count = 1) {
  for (let i = 0; i < count; i++) {
    await lab.grip("data", "points").press("Delete");
    await lab.settled();
  }
}

async function reload(lab) {
  await lab.page.reload();
  await lab.settled();
}

/** Every byte that the browser has on disk for the page, as text. */
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await done(indexedDB.open("chalkline"))).transaction("tables").objectStore("tables");
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    const text = (value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : JSON.stringify(value));
    return [...keys, ...values, { ...localStorage }, history.state, location.href].map(text).join();
  });

test.beforeEach(({ page }) => page.on("dialog", (dialog) => dialog.accept()));

test("Back shows the edits that were made since, and the next edit keeps them", async ({ lab, page }) => {
  await lab.open("least-squares");
  await lab.load("mine.csv", csvOf(30));
  await lab.goTo("Polynomial regression");
  await remove(lab, 3);
  await page.goBack();
  await lab.shows("h2", "Least squares");
  await lab.shows(".source", "27 rows");
  await lab.flip("Reveal the best line");
  await lab.press("Undo");
  await page.goForward();
  await lab.shows("h2", "Polynomial regression");
  await lab.shows(".source", "27 rows");
});

test("other data, Reset in another lab, and a reload anywhere all leave a table's edits", async ({ lab, page }) => {
  await lab.open("least-squares");
  await lab.load("mine.csv", csvOf(30));
  await remove(lab, 2);
  await lab.select("Data", "Iris flowers");
  await reload(lab);
  await lab.select("Data", "mine.csv");
  await lab.shows(".source", "28 rows");
  await lab.goTo("Polynomial regression");
  await remove(lab);
  await lab.press("Reset");
  await lab.shows(".source", "28 rows");
  await lab.goTo("The whole course");
  await reload(lab);
  await lab.goTo("Decision trees");
  await lab.shows(".source", "28 rows", "mine.csv");
  await lab.press("Your data");
  await lab.press("Undo all edits");
  await lab.shows(".source", "30 rows");
  expect(page.url()).toMatch(/#lab=tree&data=own$/);
});

test("edits to built-in data outlast a reload in another lab, or at once", async ({ lab, page }) => {
  await lab.open("least-squares");
  for (let i = 0; i < 4; i++) await page.getByRole("button", { name: "Add an outlier" }).click();
  await reload(lab);
  await lab.shows(".source", "396 cars");
  await lab.goTo("Decision trees");
  await reload(lab);
  await lab.goTo("Least squares");
  await lab.shows(".source", "396 cars");
});

test("two drawings and two pastes are four tables", async ({ lab, page }) => {
  await lab.open("least-squares");
  for (const points of [1, 2]) {
    await lab.press("Your data");
    await lab.pick("Draw");
    await lab.press("Start drawing");
    for (let i = 0; i < points; i++) await lab.press("Add a point");
    await lab.press("Your data");
    await lab.pick("Paste");
    await page.getByLabel("Paste your rows").fill(csvOf(10 * points));
    await lab.press("Use this data");
  }
  for (const [title, rows] of Object.entries({
    "Your drawing": 1,
    "Pasted data": 10,
    "Your drawing (2)": 2,
    "Pasted data (2)": 20,
  })) {
    await lab.select("Data", title);
    await expect(page.locator(".source")).toHaveText(new RegExp(`^${rows} `));
  }
});

test("100,000 × 20 outlasts a reload, and leaving the page and coming back", async ({ lab, page }) => {
  test.slow();
  const line = (cell) => Array.from({ length: 20 }, (_, j) => cell(j)).join();
  const rows = Array.from({ length: 100_000 }, (_, i) => line((j) => ((i * (j + 3) * 7919) % 10_007) / 10));
  await lab.open("least-squares");
  await lab.load("large.csv", [line((j) => `c${j}`), ...rows].join("\n"));
  await remove(lab);
  const before = await lab.text(".formula");
  await reload(lab);
  await lab.shows(".source", "99,999 rows");
  await page.goto("about:blank");
  await page.goBack();
  await lab.shows(".source", "99,999 rows");
  expect(await lab.text(".formula")).toBe(before);
});

test("the next tab cannot read the rows, unless they were kept", async ({ lab, page, context }) => {
  await lab.open("least-squares");
  await lab.load("private.csv", "secret,y\n1,2\n2,5\n4,6\n5,9");
  await remove(lab);
  expect(await stored(page)).toMatch(/sealed/);
  expect(await stored(page)).not.toMatch(/secret|private/);
  const next = new lab.constructor(await context.newPage(), lab.address);
  await next.page.goto(page.url());
  await next.shows("[role=alert]", "own data, which is not in it");

  await lab.press("Your data");
  await page.getByLabel("Keep on this computer").check();
  await expect.poll(() => stored(page)).toMatch(/secret/);
  await lab.press("Close");
  await remove(lab);
  await next.press("Your data");
  await next.press("Use private.csv");
  await next.shows(".source", "2 rows, with your edits");

  await lab.press("Your data");
  await lab.press("Forget private.csv");
  await lab.press("Close");
  await lab.shows(".source", "392 cars");
  expect(await page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toMatch(/secret|private/);
  await next.press("Your data");
  await next.page.evaluate(() => (window.confirm = () => true));
  await next.press("Forget private.csv");
  await expect.poll(() => stored(page)).not.toMatch(/secret|sealed/);
});

test("a tab that was closed and is reopened has lost its key", async ({ lab, page, context }) => {
  await lab.open("least-squares");
  await lab.load("private.csv", csvOf(9));
  // Closing is a page being hidden without being swapped for another. The browser then restores its storage.
  const left = await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide")) && { ...sessionStorage });
  const reopened = new lab.constructor(await context.newPage(), lab.address);
  await reopened.page.addInitScript((storage) => Object.assign(sessionStorage, storage), left);
  await reopened.page.goto(page.url());
  await reopened.shows("[role=alert]", "own data, which is not in it");
});

test("an import stays out of a lab whose data a lecturer fixed", async ({ lab, page }) => {
  await page.goto(`${lab.address}#lab=knn&data=moons&hide=data`);
  await lab.settled();
  await lab.goTo("Least squares");
  await lab.load("mine.csv", csvOf(30));
  await lab.goTo("Nearest neighbours");
  expect((await lab.scene()).data).toEqual({ name: "moons" });
});

test("typed counts outlast a look at another view, and a typed table outlasts Escape", async ({ lab, page }) => {
  await lab.open("odds-ratio");
  await lab.type("women, disease", 50);
  await lab.pick("Adjusted");
  await lab.pick("2 × 2 table");
  await expect(page.getByLabel("women, disease", { exact: true })).toHaveValue("50");
  await lab.press("Your data");
  await lab.pick("Type");
  await page.getByLabel("x, row 1").fill("12");
  await page.keyboard.press("Escape");
  await reload(lab);
  await lab.press("Your data");
  await expect(page.getByLabel("x, row 1")).toHaveValue("12");
});

test("work on a goal outlasts a reload, and Undo stays within the step", async ({ lab, page }) => {
  await lab.lesson("least-squares", 2);
  await lab.press("Next");
  await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeDisabled();
  await lab.drag(lab.grip("data", "middle"), 0, 30);
  const moved = await lab.text(".readout");
  await reload(lab);
  expect(await lab.text(".readout")).toBe(moved);
  await lab.press("Reset");
  expect(await lab.text(".readout")).not.toBe(moved);
});

test("the editor's other labs have the table with its edits", async ({ lab, page }) => {
  await page.goto(`${lab.address}#author`);
  await lab.settled();
  await lab.load("mine.csv", csvOf(30));
  await remove(lab, 2);
  await lab.select("Lab to capture", "Polynomial regression");
  await lab.shows(".source", "28 rows", "mine.csv");
});

async function keepMine(lab, csv = csvOf(30)) {
  await lab.load("mine.csv", csv);
  await lab.press("Your data");
  await lab.page.getByLabel("Keep on this computer").check();
  await lab.press("Close");
}

async function inNextTab(lab, id) {
  const next = new Lab(await lab.page.context().newPage(), lab.address);
  await next.open(id);
  await next.press("Your data");
  await next.press("Use mine.csv");
  return next;
}

test("two tabs with one kept table keep each other's edits, and Reset keeps what it was opened with", async ({
  lab,
}) => {
  await lab.open("least-squares");
  await keepMine(lab);
  await remove(lab, 2);
  const next = await inNextTab(lab, "least-squares");
  await remove(lab);
  await next.flip("Reveal the best line");
  await next.shows(".source", "27 rows");
  await remove(next);
  await lab.shows(".source", "26 rows");
  await next.press("Reset");
  for (const each of [lab, next]) await each.shows(".source", "27 rows");
});

test("Reset takes back a lab's own edit after another lab has edited the table", async ({ lab }) => {
  await lab.open("least-squares");
  await lab.load("mine.csv", csvOf(30));
  await remove(lab);
  await lab.goTo("Polynomial regression");
  await remove(lab, 2);
  await lab.goTo("Least squares");
  await lab.press("Reset");
  await lab.shows(".source", "28 rows");
});

test("Reset keeps the edits of a scene file", async ({ lab, page }) => {
  await lab.open("least-squares");
  await lab.load("mine.csv", csvOf(30));
  await remove(lab, 2);
  const buffer = Buffer.from(JSON.stringify(await lab.scene()));
  await asInNewTab(page);
  await lab.open("least-squares");
  await lab.press("Your data");
  await page.getByLabel("Choose a file").setInputFiles({ name: "mine.chalkline.json", mimeType: "text/plain", buffer });
  await lab.shows(".source", "28 rows");
  await remove(lab);
  await lab.press("Reset");
  await lab.shows(".source", "28 rows");
});

test("Reset keeps the sentence and the features of a link that hides nothing", async ({ lab }) => {
  await lab.open("least-squares&x=weight&prompt=Look%20at%20weight.");
  const given = await lab.scene();
  expect(given.options).toMatchObject({ x: "weight", prompt: "Look at weight." });
  await lab.flip("Reveal the best line");
  await lab.press("Reset");
  expect(await lab.scene()).toEqual(given);
});

test("the workbench's models, pins and report are kept with their table, and its split stays with it", async ({
  lab,
  page,
}) => {
  await lab.open("workbench");
  await lab.load("mine.csv", csvOf(60), "pulse");
  await lab.pick("Split");
  await lab.type("Folds, typed", 4);
  await lab.type("Seed", 9);
  await lab.pick("Models");
  await lab.press("age", "checkbox");
  await lab.press("Pin: Cross-validated, with one standard error");
  await lab.press("Keep them on this computer");
  await lab.pick("Report");
  await page.getByLabel("Your words on 1").fill("Age does not matter.");
  await lab.settled();
  const { models, pins } = (await lab.scene()).options;
  await lab.press("Reset");
  expect((await lab.scene()).options).toMatchObject({ models, pins });
  await lab.pick("Table");
  await lab.select("Data", "Iris flowers");
  expect((await lab.scene()).options).not.toHaveProperty("folds");
  expect((await lab.scene()).options).not.toHaveProperty("seed");
  const next = await inNextTab(lab, "workbench");
  await expect.poll(async () => (await next.scene()).options).toMatchObject({ models, pins, folds: 4, seed: 9 });
  expect(JSON.stringify(pins)).toContain("Age does not matter.");
});

test("a test file leaves what was pinned before it as it was", async ({ lab, page }) => {
  await lab.open("workbench");
  await lab.load("mine.csv", csvOf(60), "pulse");
  await lab.pick("Models");
  await page.locator("[data-section=comparison]").getByRole("button", { name: /^Pin/ }).click();
  const pinned = async () => {
    await lab.pick("Report");
    return lab.text("[data-section=pin0] tbody");
  };
  const before = await pinned();
  await lab.pick("Split");
  await page
    .locator("[data-field=second-file] input")
    .setInputFiles({ name: "test.csv", mimeType: "text/csv", buffer: Buffer.from(csvOf(40, 5)) });
  await lab.shows(".source", "100 rows");
  expect([before, await pinned()]).toEqual([expect.stringMatching(/\d/), before]);
});
