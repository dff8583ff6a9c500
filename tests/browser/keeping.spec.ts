// Where homework, marking and progress are kept, and what the page says when they cannot be.
import { readFileSync } from "node:fs";
import { asInNewTab, expect, faultsIn, Lab, test } from "./fixtures.ts";
import { readyHomework, saved, signIn } from "./homework.ts";

const answerBox = (page) => page.getByLabel("Your answer");

/** Whether the page would ask before it is closed. */
const asksToStay = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function started(lab) {
  const files = await readyHomework(lab);
  await lab.page.goto(files.copy);
  await signIn(lab, "First Student", "s1");
  return files;
}

test.beforeEach(({ page }) => page.on("dialog", (dialog) => dialog.accept()));

test("a student is told where their work is, and is asked to stay while it is in no file", async ({ lab, page }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => sessionStorage.setItem("asked to persist", "yes");
  });
  await started(lab);
  await lab.shows(".guide", "no earlier work for First Student, s1");
  expect([await asksToStay(page), await page.evaluate(() => sessionStorage["asked to persist"])]).toEqual([
    false,
    "yes",
  ]);
  await answerBox(page).fill("4.5");
  await lab.shows(".turn", "Saved in this browser only");
  expect(await asksToStay(page)).toBe(true);
  await lab.press("Hand in");
  await saved(lab, "Save the file to hand in");
  await page.goBack();
  await lab.shows(".turn", "All your answers are in the file");
  expect(await asksToStay(page)).toBe(false);
  await asInNewTab(page);
  await signIn(lab, "First M. Student", "s1");
  await expect(answerBox(page)).toHaveValue("4.5");
  expect(await lab.text(".guide")).not.toContain("noearlierwork");
});

test("only a reload skips signing in, for a student and for a marker", async ({ lab, page, context }) => {
  const { master, copy } = await started(lab);
  const comesBackOnlyByReload = async (inside, outside) => {
    await page.reload();
    await expect(inside(page)).toBeVisible();
    const [address, whileOpen] = [page.url(), await page.evaluate(() => ({ ...sessionStorage }))];
    expect(JSON.stringify(whileOpen)).not.toMatch(/First Student|[\da-f]{64}"/);
    // Logging out and in again, in the same tab.
    await page.goto("about:blank");
    await page.goto(address);
    await expect(outside(page)).toBeVisible();
    await page.reload();
    await expect(outside(page)).toBeVisible();
  };
  await comesBackOnlyByReload(answerBox, (each) => each.getByLabel("Your name"));

  // "Reopen closed tab" brings back the storage as the page left it.
  await signIn(lab, "First Student", "s1");
  const left = await page.evaluate(() => {
    dispatchEvent(new PageTransitionEvent("pagehide"));
    return { ...sessionStorage };
  });
  expect(JSON.stringify(left)).toContain("First Student");
  const reopened = await context.newPage();
  await reopened.addInitScript((stored) => Object.assign(sessionStorage, stored), left);
  await reopened.goto(copy);
  await expect(reopened.getByLabel("Your name")).toHaveValue("");

  await page.goto(`${lab.address}#marking`);
  await page.getByLabel("Choose files").setInputFiles(master);
  await lab.press("Results");
  await comesBackOnlyByReload(
    (each) => each.getByRole("button", { name: "Marking file" }),
    (each) => each.getByRole("heading", { name: "Mark hand-ins" }),
  );
});

const refusals = {
  "never answers": () => {
    indexedDB.open = () => new EventTarget();
  },
  "is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [fault, refuse] of Object.entries(refusals))
  test(`a database that ${fault} is told of, and the work goes on`, async ({ lab, page }) => {
    const { copy } = await readyHomework(lab);
    await page.addInitScript(refuse);
    await page.goto(copy);
    await signIn(lab, "First Student", "s1");
    await answerBox(page).fill("4.5");
    await lab.shows(".turn", "This browser cannot keep your work");
    await lab.press("Hand in");
    expect(readFileSync(await saved(lab, "Save the file to hand in"), "utf8")).toContain('"typed":"4.5"');
    await lab.open("least-squares");
    await lab.load("mine.csv", "x,y\n1,2\n2,5\n4,6\n5,9");
    await lab.shows(".source", "4 rows");
  });

test("a student who drags what a question is about is told so", async ({ lab, page }) => {
  await started(lab);
  await lab.press("Next");
  await page.locator('.grip[data-name="probe"]').press("ArrowRight");
  await lab.shows(".feedback", "You have changed the plot");
  await lab.press("Put that back");
  await expect(page.locator(".feedback")).toBeEmpty();
});

test("two computers' answers to one question are both offered", async ({ lab, page }) => {
  await started(lab);
  await answerBox(page).fill("4.5");
  await lab.press("Hand in");
  const file = await saved(lab, "Save the file to hand in");
  await lab.press("Leave, and remove my work");
  await signIn(lab, "First Student", "s1");
  await answerBox(page).fill("7");
  await lab.press("Hand in");
  await page.locator("input[type=file]").setInputFiles(file);
  await lab.shows(".sheet", "You have given more than one answer");
  await page.goBack();
  await lab.shows(".rival", "another version of this answer", "4.5");
  expect(await faultsIn(page)).toEqual([]);
  await lab.press("Switch to that one");
  await expect(answerBox(page)).toHaveValue("4.5");
  await lab.shows(".rival strong", "7");
  await lab.press("Keep the one that is shown now");
  await expect(answerBox(page)).toHaveValue("4.5");
  await expect(page.locator(".rival")).toHaveCount(0);
});

async function framed(page, copy, attributes) {
  await page.route("http://localhost/**", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: route.request().url().endsWith("copy")
        ? readFileSync(new URL(copy))
        : `<body style="margin:0"><iframe src="copy" ${attributes}></iframe>`,
    }),
  );
  await page.goto("http://localhost/");
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Your name").fill("Zoë Li");
  await frame.getByLabel("Student ID").fill("s1");
  await frame.getByRole("button", { name: "Start" }).click();
  return frame;
}

test("in a frame that allows only scripts, a student starts, and copies the hand-in", async ({ lab, context }) => {
  const [{ master, copy }, site] = [await readyHomework(lab), await context.newPage()];
  const frame = await framed(site, copy, 'sandbox="allow-scripts" width="1300" height="700"');
  await frame.getByLabel("Your answer").fill("4.5");
  await expect(frame.locator(".turn")).toContainText("cannot keep your work");
  await frame.getByRole("button", { name: "Hand in" }).click();
  await frame.getByRole("button", { name: "Save the file to hand in" }).click();
  await expect(frame.locator(".sheet")).not.toContainText("One more step");
  await frame.getByRole("button", { name: "No, show it to copy" }).click();
  const pasted = await frame.getByLabel("Your hand-in, to copy").inputValue();
  await lab.page.goto(`${lab.address}#marking`);
  await lab.page.getByLabel("Choose files").setInputFiles([
    { name: "master.json", mimeType: "text/plain", buffer: readFileSync(master) },
    {
      name: "Zoë Li_12_assignsubmission_onlinetext_onlinetext.html",
      mimeType: "text/html",
      buffer: Buffer.from(`<p>${pasted}</p>`),
    },
  ]);
  await lab.shows(".marks", "Zoë Li");
});

test("a question fills a frame that is 150 pixels tall at first and grows later", async ({ lab, context }) => {
  const [{ copy }, site] = [await readyHomework(lab), await context.newPage()];
  const frame = await framed(site, copy, 'width="1300"');
  await site.locator("iframe").evaluate((element) => element.setAttribute("height", "640"));
  const unseen = () =>
    frame.locator(".pages").evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
  await expect.poll(unseen).toBe(0);
  await expect(frame.getByLabel("Your answer")).toBeInViewport();
  await site.setViewportSize({ width: 390, height: 700 });
  expect((await site.locator("iframe").boundingBox()).width).toBeLessThan(400);
});

test("a refused mark leaves none, a second tab keeps in step, and two markers' marks are both kept", async ({
  lab,
  page,
  context,
}) => {
  const { master } = await started(lab);
  await page.getByRole("button", { name: /^Question 6/ }).click();
  await answerBox(page).fill("A low one.");
  await lab.press("Hand in");
  const handIn = await saved(lab, "Save the file to hand in");
  const open = async (marker) => {
    await marker.page.goto(`${lab.address}#marking`);
    await marker.page.getByLabel("Choose files").setInputFiles([master, handIn]);
    await marker.page.getByRole("button", { name: /^Written answers/ }).click();
    await marker.page.locator(".mark").waitFor();
    return marker;
  };
  await open(lab);
  await page.keyboard.type("15");
  await lab.shows(".marking", "1 still to mark");
  const second = await open(new Lab(await context.newPage(), lab.address));
  await second.press("Results");
  await page.locator(".mark").fill("1/2");
  expect(readFileSync(await saved(second, "Gradebook for Moodle"), "utf8")).toContain("s1,First Student,1");

  const elsewhere = await open(new Lab(await (await context.browser().newContext()).newPage(), lab.address));
  await elsewhere.page.keyboard.type("2+Well put.\n");
  await elsewhere.press("Results");
  await page.getByLabel("Add files").setInputFiles(await saved(elsewhere, "Marking file"));
  await lab.press("Disagreements (1)");
  await lab.shows(".disagreements", "First Student", "Well put.", "Give 1", "Give 2");
  expect(await faultsIn(page)).toEqual([]);
  await page.getByRole("button", { name: /^Give 2/ }).click();
  await lab.shows(".marking", "No disagreement is left");
  expect(readFileSync(await saved(second, "Gradebook for Moodle"), "utf8")).toContain("s1,First Student,2");
});

test("a lesson's progress outlasts the clearing of local storage, and is taken from there once", async ({
  lab,
  page,
}) => {
  const stored = JSON.parse(readFileSync("tests/stored/activity-1/progress.json", "utf8"));
  await page.goto(lab.address);
  const resumed = async () => {
    await asInNewTab(page);
    const file = await saved(lab, "Save progress");
    return JSON.parse(readFileSync(file, "utf8")).lessons;
  };
  await page.goto(`${lab.address}#overview`);
  await page.evaluate((records) => {
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
  }, stored);
  const before = await resumed();
  expect(Object.keys(before)).toHaveLength(Object.keys(stored).length);
  await page.evaluate(() => localStorage.clear());
  expect(await resumed()).toEqual(before);
});
