import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { pack } from "../../web/scene/packing.ts";
import { asInNewTab, expect, faultsIn, Lab, lessonOf, test } from "./fixtures.ts";

const clinic = "tests/stored/activity-1/clinic.chalkline.json";

async function openEditor(lab) {
  await lab.page.goto(`${lab.address}#author`);
  await lab.settled();
}

async function write(lab, name, text) {
  await lab.page.getByRole("textbox", { name, exact: true }).last().fill(text);
  await lab.settled();
}

async function saved(lab, form, path) {
  await lab.pick(form);
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Download")]);
  await download.saveAs(path);
  return path;
}

/** One step of each kind, with menus and buttons alone. */
async function author(lab) {
  const { page } = lab;
  await openEditor(lab);
  await write(lab, "Activity’s title", "Week 3: lines & <odds>");
  await write(lab, "Step’s title", "Fit it");
  await write(lab, "Text", "Make $\\sum e_i^2$ **small**. The best is ");
  await lab.select("Insert into “Text”", "Best RSS");
  await lab.select("Check", "Reach a goal");
  await lab.select("Relation", "is within a percentage of");
  await lab.select("Compared with", "Best RSS");
  await lab.shows(".report", "A goal needs a scene that reaches it");
  await lab.inner.locator("summary", { hasText: "More" }).click();
  await lab.type("Your θ₀", 40);
  await lab.type("Your θ₁", -0.16);
  await lab.press("Capture the solution");
  await lab.select("Insert into “Hint”", "Your intercept, now");
  await lab.shows(".report", "your solution reaches it");

  await lab.select("Lab to capture", "Odds ratios");
  await page.locator(".stage input").nth(2).fill("30");
  await page.keyboard.press("Enter");
  await lab.settled();
  await lab.press("Add a step");
  await lab.select("Check", "Compute a number");
  await lab.select("The answer", "Odds in the compared group");
  await lab.press("Add a common mistake");
  await lab.select("If they give", "Risk in the compared group");
  await write(lab, "Then say", "That is the *risk*.");
  await lab.shows(".report", "The answer is 0.3896");
  await page.getByText("New numbers for").click();
  await lab.select("Draw a setting", "Counts, number 4");
  await write(lab, "Text", "Ill: {{compared_yes}}. Well: {{compared_no}}.");

  await lab.select("Lab to capture", "Polynomial regression");
  await lab.press("Add a step");
  await lab.select("Check", "Predict, then see");
  await lab.select("Ask what happens to", "MSE");
  await lab.type("Degree, typed", 5);
  await lab.press("Capture what happens");
  await lab.shows(".report", "What comes true is “It goes down”");
  await lab.press("Ending");
  await write(lab, "Recap", "- Well done");
}

async function solve(lab) {
  const { page } = lab;
  await lab.settled();
  await lab.shows(".guide", "Week 3: lines & <odds>", "Fit it", "small. The best is 9,386");
  expect(await lab.check()).toMatch(/^Not yet/);
  await lab.inner.locator("summary", { hasText: "More" }).click();
  await lab.type("Your θ₀", 39);
  expect(await lab.check()).toMatch(/^Not yet\.\s+39$/);
  await lab.type("Your θ₁", -0.15);
  expect(await lab.check()).toMatch(/^Right/);
  await lab.press("Next");
  await lab.press("Another one");
  const [, ill, well] = /Ill: (\d+)\. Well: (\d+)/.exec(await page.locator(".pages").innerText()).map(Number);
  expect(await lab.check(`${ill}/${ill + well}`)).toContain("That is the risk.");
  expect(await lab.check(`${ill}/${well}`)).toMatch(/^Right/);
  await lab.press("Next");
  expect(await lab.check(2)).toMatch(/^Right/);
  await lab.press("Next");
  await lab.shows(".guide", "Well done", "3 of 3 exercises right");
}

test("an activity is written without code, previewed, exported, and solved offline", async ({
  lab,
  page,
  browser,
}, info) => {
  test.slow();
  await author(lab);
  expect(await faultsIn(page)).toEqual([]);
  await lab.press("Step 1");
  expect(await faultsIn(page)).toEqual([]);
  await lab.press("Preview");
  await solve(lab);
  await lab.press("Back to editing");
  // As Moodle does at each login.
  await page.evaluate(() => localStorage.clear());

  await page.reload();
  await lab.settled();
  await lab.press("Export the activity");
  await lab.shows("dialog", "Every step has been tried");
  const link = await page.getByLabel("The text to share").inputValue();
  const baked = await saved(lab, "One file", info.outputPath("stick", "week3.html"));
  const file = await saved(lab, "Activity file", info.outputPath("week3.json"));

  const ways = [
    (student) => student.page.goto(pathToFileURL(baked).href),
    (student) => student.page.goto(link),
    async (student) => {
      await student.open("tree");
      await student.press("Your data");
      await student.page.getByLabel("Choose a file").setInputFiles(file);
      await expect(student.page).toHaveURL(/#lab=tree&lesson=1&activity=own$/);
    },
  ];
  for (const arrive of ways) {
    const context = await browser.newContext({ offline: true, viewport: { width: 1366, height: 768 } });
    const student = new Lab(await context.newPage(), lab.address);
    await arrive(student);
    await solve(student);
    await expect(student.page).toHaveURL(/lesson=4/);
    await student.page.reload();
    await student.shows(".guide", "3 of 3 exercises right");
    await student.press("Leave");
    await student.press("Activity");
    await student.shows(".guide h3", "Fit it");
    await context.close();
  }
});

test("an activity's text stays text, and loads nothing", async ({ lab, page }) => {
  const attack = '<img src="https://example.org/a" onerror="document.title=1"><script>document.title=2</script>';
  const text = `${attack}\n\n<style>*{display:none}</style>\n\n[a page](https://example.org) $\\href{javascript:1}{b} \\includegraphics{https://example.org/c}$`;
  const activity = { activity: 1, title: attack, steps: [{ title: attack, scene: { lab: "knn" }, text }] };
  await page.goto(`${lab.address}#activity=${pack(activity)}`);
  await lab.settled();
  await expect(page.locator(".guide .prose")).toContainText(attack);
  await expect(page.locator(".guide :is(img, script, style)")).toHaveCount(0);
  await expect(page.locator(".guide a")).toHaveAttribute("rel", "noopener noreferrer");
  await expect(page).toHaveTitle(`${attack} · Chalkline`);
});

test("a faulty activity is refused with its step and field, from a link or a file", async ({ lab, page }) => {
  const activity = JSON.parse(readFileSync(clinic, "utf8"));
  activity.steps[2].check.answer = "ods";
  const message = "Step 3, field “check.answer”: There is no number called “ods”";
  await page.goto(`${lab.address}#activity=${pack(activity)}`);
  await lab.shows(".guide", message);
  await expect(page.getByRole("button", { name: "Check" })).toHaveCount(0);

  await page.goto(`${lab.address}#lab=knn&lesson=1&activity=${pack(activity).slice(0, -9)}`);
  await lab.shows(".lost", "damaged");
  await lab.press("Your data");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(activity)) });
  await lab.shows("dialog", message);
});

test("an author's own rows are neither kept in the browser nor exported unasked", async ({ lab, page }) => {
  await openEditor(lab);
  await page.getByLabel("Open an activity file").setInputFiles(clinic);
  await lab.shows(".report", "This step works");
  await write(lab, "Step’s title", "Look closely");
  await lab.shows(".turn", "your rows until the tab is closed");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("2,4,5");
  expect(await page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(true);
  await lab.press("Export the activity");
  await lab.shows("dialog", "every row and column of “Clinic”");
  await expect(page.getByRole("button", { name: "Copy" })).toHaveCount(0);
  await page.getByLabel("Include my data").check();
  await expect(page.getByLabel("The text to share")).toHaveValue(/&activity=/);
});

test("a built-in lesson can be copied and edited, and the draft from before is still there", async ({
  lab,
  page,
}, info) => {
  await openEditor(lab);
  await write(lab, "Activity’s title", "Earlier work");
  await lab.lesson("tree", 7);
  await lab.press("Edit a copy");
  await lab.press("Step 2");
  await lab.press("Remove this step");
  await lab.press("Export the activity");
  const copy = JSON.parse(readFileSync(await saved(lab, "Activity file", info.outputPath("copy.json")), "utf8"));
  const original = lessonOf("tree");
  expect(copy).toMatchObject({
    ...original,
    id: expect.stringMatching(/^\d+$/),
    steps: original.steps.toSpliced(1, 1).map(({ scene: { data, ...scene }, ...step }) => ({
      ...step,
      // A formula is stored as text, even if it is a bare number.
      ...(step.let && { let: Object.fromEntries(Object.entries(step.let).map(([name, given]) => [name, `${given}`])) }),
      scene: { ...scene, ...(data && { data: typeof data === "string" ? { name: data } : data }) },
    })),
  });
  await page.reload();
  await page.getByLabel("Draft", { exact: true }).selectOption("1");
  await expect(page.getByLabel("Activity’s title")).toHaveValue("Earlier work");
});

test("the element that the editor writes opens the activity in a course page, even one without a doctype", async ({
  lab,
  page,
}, info) => {
  await lab.open("knn", { options: { k: 4 } });
  await lab.press("Share");
  await lab.press("Write an activity");
  await write(lab, "Text", "k is {{k}}.");
  await lab.press("Export the activity");
  await lab.pick("Element");
  writeFileSync(info.outputPath("chalkline.js"), readFileSync("dist/chalkline.js"));
  writeFileSync(
    info.outputPath("course.html"),
    `<meta charset="utf-8">${await page.getByLabel("The text to share").inputValue()}`,
  );
  await page.goto(pathToFileURL(info.outputPath("course.html")).href);
  await lab.shows(".guide", "k is 4.");
  await lab.shows(".formula", "/4=");
});

test("two tabs that edit one draft keep both versions", async ({ lab, page, context }) => {
  await openEditor(lab);
  await write(lab, "Text", "Shared start");
  const other = new Lab(await context.newPage(), lab.address);
  await openEditor(other);
  await write(other, "Text", "Written in the second tab");
  await other.page.close();
  await write(lab, "Text", "Written in the first");
  await page.reload();
  await expect(page.getByLabel("Text", { exact: true })).toHaveValue("Written in the first");
  await page.getByLabel("Draft", { exact: true }).selectOption("1");
  await expect(page.getByLabel("Text", { exact: true })).toHaveValue("Written in the second tab");
});

test("a draft on one's own data outlasts a reload, and in a new tab takes the rows back", async ({ lab, page }) => {
  const rows = "dose,response\n1,2\n2,4\n3,5\n4,4\n5,5";
  page.on("dialog", (dialog) => dialog.accept());
  await openEditor(lab);
  await lab.load("clinic.csv", rows);
  await lab.shows(".report", "Students will not get that until you capture it");
  await lab.press("Export the activity");
  await lab.shows("dialog", "At step 1 you changed the lab and did not capture it");
  await lab.press("Close");
  await lab.press("Ending");
  await lab.press("Step 1");
  await lab.press("Capture the lab as the scene");
  await write(lab, "Text", "The slope is {{best_slope}}.");
  await page.reload();
  await lab.shows(".report", "This step works");
  await asInNewTab(page);
  await lab.shows(".report", "Bring “clinic.csv” in again");
  await lab.load("renamed.csv", rows);
  await lab.shows(".report", "This step works");
  await lab.press("Preview");
  await lab.shows(".guide", "The slope is 0.6.");
});

test("two pastes in a draft are each known by their rows, and others replace one only when asked", async ({
  lab,
  page,
}) => {
  const paste = async (slope) => {
    await lab.press("Your data");
    await lab.pick("Paste");
    await page.getByLabel("Paste your rows").fill(`x,y\n1,${slope}\n2,${2 * slope}\n4,${4 * slope}`);
    await lab.press("Use this data");
  };
  page.on("dialog", (dialog) => dialog.accept());
  await openEditor(lab);
  for (const [slope, capture] of [
    [2, "Capture the lab as the scene"],
    [-3, "Add a step"],
  ]) {
    await paste(slope);
    await lab.press(capture);
    await write(lab, "Text", "The slope is {{best_slope}}.");
  }
  await asInNewTab(page);
  await paste(-3);
  await lab.shows(".report", "Bring “Pasted data” in again");
  await lab.press("Export the activity");
  await lab.shows("dialog", "could not use it yet");
  await lab.press("Close");
  await paste(7);
  await lab.press("Use “Pasted data (2)” in its place");
  await lab.press("Preview");
  await lab.shows(".guide", "The slope is 7.");
  await lab.press("Next");
  await lab.shows(".guide", "The slope is −3.");
});

test("a draft whose tables were stored by title alone opens, and keeps them apart", async ({ lab, page }) => {
  const emptied = { name: "own", title: "Pasted data", columns: [{ name: "", numbers: [] }] };
  const step = (table) => ({
    title: `Step on ${table}`,
    text: "Words",
    scene: { lab: "least-squares", data: { name: "own", table } },
  });
  const activity = { activity: 1, id: "1", title: "Older", steps: [step(0), step(1)], tables: [emptied, emptied] };
  await lab.open("data");
  await page.evaluate((draft) => localStorage.setItem("chalkline.draft.1.7", JSON.stringify(draft)), {
    changedAt: 1,
    activity,
  });
  await openEditor(lab);
  await lab.load("a.csv", "x,y\n1,2\n2,4\n4,9");
  await lab.press("Use “a.csv” in its place");
  await lab.shows(".report", "This step works");
  await lab.press("Step 2");
  await lab.shows(".report", "Bring “Pasted data” in again");
});

test("undo goes to the step that it changes, and a mistyped lab can be mended", async ({ lab, page }) => {
  const activity = {
    activity: 1,
    title: "T",
    steps: ["knn", "odds"].map((id) => ({ title: id, scene: { lab: id }, text: "" })),
  };
  await openEditor(lab);
  await page
    .getByLabel("Open an activity file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(activity)) });
  await lab.shows(".report", "This step works");
  await lab.press("Step 2");
  await lab.shows(".report", "Step 2. The scene: There is no lab called “odds”");
  await lab.press("Capture the lab as the scene");
  await write(lab, "Text", "R&D &amp; &theta; $\\mathbb{R}^{{k}}$");
  await lab.press("Preview");
  await lab.shows(".prose", "R&D & θ R15");
  await lab.press("Back to editing");
  await lab.press("Step 1");
  await lab.press("Undo in the activity");
  await expect(page.getByLabel("Step’s title")).toHaveValue("odds");
  await expect(page.getByLabel("Text", { exact: true })).toHaveValue("");
});

test("a student who wanders off finds the activity again, as it was left", async ({ lab, page }) => {
  await page.goto(`${lab.address}#lab=data&lesson=2&activity=${pack(JSON.parse(readFileSync(clinic, "utf8")))}`);
  await lab.settled();
  await lab.press("Reveal the best line", "switch");
  await lab.press("Leave");
  await lab.goTo("Decision trees");
  await lab.goTo("Exploring data");
  await lab.press("Activity");
  await expect(page.getByRole("switch", { name: "Reveal the best line" })).toBeChecked();
  await page.getByRole("link", { name: "Chalkline" }).click();
  await lab.press("Activity: Dose and response", "link");
  await lab.shows(".guide h3", "Fit");
});
