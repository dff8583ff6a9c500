// A marked assignment from nothing to a gradebook, and the other forms that an activity is given out in.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync, strFromU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { fieldsOfLesson } from "../../scripts/lessons.ts";
import { fromBase117 } from "../../web/core/base117.ts";
import { asInNewTab, expect, faultsIn, lessonOf, test } from "./fixtures.ts";
import { readyHomework, saved, signIn } from "./homework.ts";

// Each price is unlike any other, so that it can be searched for.
const flats = Array.from({ length: 80 }, (_, i) => {
  const [area, age] = [30 + ((i * 37) % 71), (i * 13) % 50];
  return { area, age, price: (3 * area - 2 * age + 9 * Math.sin(i * i + 1) + 200).toFixed(6) };
});
const csv = ["area,age,price", ...flats.map(Object.values)].join("\n");

async function write(lab, name, text, nth = -1) {
  await lab.page.getByRole("textbox", { name, exact: true }).nth(nth).fill(text);
}

/** A file's text, with each of its packed parts unpacked. */
function unpacked(path) {
  const page = readFileSync(path, "utf8");
  const part = /octet-stream" data-part="([^"]+)">([^<]+)/g;
  const parts = Array.from(page.matchAll(part), ([, name, packed]) => {
    const input = fromBase117(packed);
    if (name.endsWith(".woff2")) return "";
    return strFromU8(input[0] === 0x1f ? gunzipSync(input) : execFileSync("xz", ["-d"], { input, maxBuffer: 1e8 }));
  });
  return [page.replace(part, ""), ...parts].join("\n");
}

async function setAssignment(lab) {
  const { page } = lab;
  const addStep = async (title, kind) => {
    if (title !== "Slope") await lab.press("Add a step");
    await write(lab, "Step’s title", title);
    await lab.select("Check", kind);
  };
  await page.goto(`${lab.address}#author`);
  await lab.settled();
  await write(lab, "Activity’s title", "Flats <1>");
  await lab.select("Mode", "Marked");
  await lab.select("Lab to capture", "Workbench");
  await lab.press("Your data");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "flats.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await lab.select("What do you want to predict?", "price");
  await lab.press("Use this data");
  await lab.pick("Models");
  await lab.press("age", "checkbox");
  await lab.press("Capture the lab as the scene");

  await addStep("Slope", "Compute a number");
  await write(lab, "Text", "Each square metre adds {{theta1 : 6}}. What do ten add?");
  await write(lab, "The answer, as a formula", "theta1 * 10.0000");
  await lab.type("Marks", 2);
  await lab.select("Tolerance", "An amount");
  await lab.press("Add a common mistake");
  await write(lab, "If they give, as a formula", "theta1");
  await write(lab, "Then say", "Hush: that is for one.");
  await write(lab, "Its name in the tally of mistakes", "Hush: forgot the ten");
  await write(lab, "Worked solution", "Hush: it is {{10 * theta1 : 5}}.");
  await page.getByText("Each student’s own numbers").click();
  await lab.press("Their own sample of the table", "checkbox");
  await lab.type("Rows in the sample", 40);

  await addStep("Choose", "Multiple choice");
  for (const [i, text] of ["Held-out rows", "Training rows", "The first row"].entries())
    await write(lab, "Choice", text, i);
  await addStep("Explain", "Written answer");
  await write(lab, "Model answer", "Hush: it is simpler.");
  await lab.type("Marks", 3);
  for (const [title, kind, noun] of [
    ["Guess", "Predict, then see", "what happens"],
    ["Improve", "Reach a goal", "the solution"],
    ["Compete", "Prediction contest", "the model to match"],
  ]) {
    await addStep(title, kind);
    if (title === "Guess") await lab.select("Ask what happens to", "Its cross-validated figure");
    if (title === "Improve") await write(lab, "The same as a formula", "now.validated <= validated / 2.000");
    await lab.press("age", "checkbox");
    await lab.press(`Capture ${noun}`);
    await expect(page.locator(".report .warn")).toHaveCount(0);
    await lab.press("Go back to it");
  }
  await lab.shows(".report", "On the 24 rows that are kept back");
  await lab.press("Ending");
  await lab.type("Variants of each question", 20);
  await lab.press("Export the assignment");
  await expect(page.getByRole("button", { name: "Save the students’ copy" })).toBeDisabled();
  expect(await faultsIn(page)).toEqual([]);
  return [await saved(lab, "Save the master"), await saved(lab, "Save the students’ copy")];
}

/** Gives the slope that the student was told. */
async function answer(lab, isRight) {
  const { page } = lab;
  const slope = await lab.number(".prose", "adds");
  await page.getByLabel("Your answer").fill(String(isRight ? 10 * slope : slope));
  await lab.press("Next");
  await lab.pick(isRight ? "Held-out rows" : "Training rows");
  await lab.press("Next");
  await page.getByLabel("Your answer").fill("<img src=x onerror=alert(1)>\n=1+1");
  await lab.press("Next");
  await lab.pick(isRight ? "It goes down" : "It goes up");
  for (const _ of isRight ? ["Improve", "Compete"] : []) {
    await lab.press("Next");
    await lab.press("age", "checkbox");
  }
  if (isRight) await page.getByLabel("What do you expect it to score?").fill("1");
  await lab.press("Hand in");
  return slope;
}

test("an assignment is set on a lecturer's own table, done offline by three students, and marked", async ({
  lab,
  page,
}) => {
  test.setTimeout(150_000);
  const [master, copy] = await setAssignment(lab);
  const contents = unpacked(copy);
  const lessons = [lessonOf("least-squares"), fieldsOfLesson("web/author/examples/regression.md")];
  const builtIn = lessons.map(({ steps }) => steps[0].check.hints[0].text.slice(0, 20));
  for (const secret of ["Hush", "theta1 * 10", "validated / 2", "after.validated", ...builtIn]) {
    expect(readFileSync(master, "utf8") + unpacked("dist/chalkline.html")).toContain(secret);
    expect(contents.includes(secret), secret).toBe(false);
  }
  expect(flats.filter(({ price }) => contents.includes(String(Number(price))))).toHaveLength(80 - 24);

  await page.goto(pathToFileURL(copy).href);
  await signIn(lab, "First Student", "s1");
  const slope = await answer(lab, true);
  await page.reload();
  await lab.shows(".sheet", "Held-out rows", "The model “Linear regression”, with the estimate 1");
  await expect(page.locator(".concern")).toHaveCount(0);
  const first = await saved(lab, "Save the file to hand in");
  expect(first).toMatch(/first-student-s1-flats-1\.json$/);
  await page.goBack();
  await expect(page.getByRole("checkbox", { name: "age", exact: true })).toBeChecked();
  await lab.settled();
  expect(await faultsIn(page)).toEqual([]);

  // The next student at this computer.
  await asInNewTab(page);
  await expect(page.getByLabel("Your name")).toHaveValue("");
  await page.goto(pathToFileURL(copy).href);
  await signIn(lab, "=Second Pupil", "s2");
  await expect(page.getByLabel("Your answer")).toHaveValue("");
  const otherSlope = await answer(lab, false);
  await lab.shows(".sheet", "2 questions need another look");
  const second = await saved(lab, "Save the file to hand in");
  await lab.press("Leave, and remove my work");
  await signIn(lab, "student, first", "S1");
  await expect(page.getByLabel("Your answer")).toHaveValue(String(10 * slope));
  await lab.press("Leave");
  await signIn(lab, "=Second Pupil", "s2");
  await expect(page.getByLabel("Your answer")).toHaveValue("");
  await lab.press("Leave");
  await page.getByLabel("Open a file that I saved, or my feedback").setInputFiles(second);
  await expect(page.getByLabel("Your answer")).toHaveValue(String(otherSlope));
  await lab.press("Leave");
  await signIn(lab, "Third Learner", "s3");
  await page.getByLabel("Your answer").fill("5");
  await lab.press("Leave");
  await lab.press("Go and save the file");
  const third = await saved(lab, "Save the file to hand in");
  writeFileSync(third, readFileSync(third, "utf8").replace('"typed":"5"', '"typed":"30"'));

  const zip = test.info().outputPath("submissions.zip");
  const accounts = ["studentfirst_71_1", "pupilsecond_LATE_72_2", "learnerthird_73_3"];
  writeFileSync(
    zip,
    zipSync(
      Object.fromEntries(
        [first, second, third].map((path, i) => [`${accounts[i]}_${path.split("/").at(-1)}`, readFileSync(path)]),
      ),
    ),
  );
  await page.goto(`${lab.address}#marking`);
  await page.getByLabel("Choose files").setInputFiles([zip, master]);
  await lab.shows(".set-aside", "learnerthird", "edited since");
  expect(await faultsIn(page)).toEqual([]);
  await lab.press("Written answers (2)");
  await lab.shows(".essay", "<img src=x");
  await page.keyboard.type("2+Too short.\n\n2a\n");
  await lab.shows(".marking", "All are marked");
  expect(await faultsIn(page)).toEqual([]);
  await lab.press("Mistakes");
  await lab.shows(".tally", "Hush: forgot the ten 1", "Training rows 1", "Too short. 2");
  await lab.press("Mend question 2");
  await page.getByRole("combobox", { name: "When it is right" }).nth(1).selectOption("TRUE");
  await lab.press("Mark again");
  await lab.press("Contest");
  await lab.shows(".marking", "1 of the 1 who gave an estimate expected better");
  await lab.press("Students");
  await lab.press("=Second Pupil");
  await lab.shows(".guide", "Hush: that is for one");
  await lab.shows(".source", "40 rows");
  await page.getByLabel("Your mark").fill("0,5");
  await page.getByLabel("A note for this student alone").fill("Half for trying.");

  await asInNewTab(page);
  await page.getByLabel("Choose files").setInputFiles(master);
  await lab.press("All students");
  await lab.press("Results");
  const rows = async (name) => Papa.parse(readFileSync(await saved(lab, name), "utf8").trim()).data;
  expect(await rows("Gradebook for Canvas")).toEqual([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Flats <1>"],
    ["Points Possible", "", "", "", "", "9"],
    ["'=Second Pupil", "72", "", "", "", "3.5"],
    ["First Student", "71", "", "", "", "8"],
  ]);
  const pages = unzipSync(readFileSync(await saved(lab, "Feedback pages")));
  // Canvas hands a file back under the name of the hand-in, so the students' copy opens it.
  await page.goto(pathToFileURL(copy).href);
  await page.getByLabel("Open a file that I saved, or my feedback").setInputFiles({
    name: "hand-in.json",
    mimeType: "application/json",
    buffer: Buffer.from(pages["pupilsecond_LATE_72_2_feedback.json"]),
  });
  const feedback = page.frameLocator("iframe").locator("body");
  for (const text of ["3.5 of 9 marks", "<img src=x", "Too short.", "Half for trying."])
    await expect(feedback).toContainText(text);
  expect(Number(/it is (\d+\.\d+)/.exec(await feedback.innerText())[1])).toBeCloseTo(10 * otherSlope, 2);
  await expect(feedback.locator("img, script")).toHaveCount(0);
});

test("a second tab neither loses answers nor hands in without them, and looking is no answer", async ({
  lab,
  page,
}) => {
  test.setTimeout(90_000);
  const [, copy] = await setAssignment(lab);
  await lab.press("Close");
  await lab.press("Preview");
  await expect(page.getByRole("button", { name: "Back to editing" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("button", { name: "Preview" })).toBeVisible();

  await page.goto(pathToFileURL(copy).href);
  await signIn(lab, "First Student", "s1");
  await page.getByRole("button", { name: /^Question 5/ }).click();
  await lab.pick("Inspect");
  const other = await page.context().newPage();
  await other.goto(pathToFileURL(copy).href);
  await other.getByLabel("Your name").fill("First Student");
  await other.getByLabel("Student ID").fill("s1");
  await other.keyboard.press("Enter");
  await other.getByLabel("Your answer").fill("42");
  await other.getByRole("button", { name: "Hand in" }).click();
  await lab.press("Hand in");
  const { responses } = JSON.parse(readFileSync(await saved(lab, "Save the file to hand in"), "utf8"));
  expect(responses.map(({ typed, scene }) => [typed, scene])).toEqual([["42", undefined]]);
});

test("a question shows its author's choice alone, to the eye, to a screen reader and behind each plot's table", async ({
  lab,
  page,
}) => {
  const { copy } = await readyHomework(lab);
  await page.goto(copy);
  await signIn(lab, "First Student", "s1");
  for (const _ of [1, 2, 3]) {
    await lab.settled();
    for (const button of await page.getByRole("button", { name: /as a table|numbers/i }).all()) await button.click();
    const read = await page.locator(".beside-lab > chalkline-lab").ariaSnapshot();
    expect(read).not.toMatch(/odds ratio is|risk ratio|recall (is|of)|Pin|Export|The whole lab/i);
    expect(read).toMatch(/\d/);
    await lab.press("Next");
  }
});

test("an answer on show keeps an assignment back until its author deals with it", async ({ lab, page }) => {
  await page.goto(`${lab.address}#author`);
  await lab.select("New", "Least squares");
  await lab.select("Mode", "Marked");
  await lab.press("Step 2");
  await page.getByText("What students see").click();
  await lab.press("Formula", "checkbox");
  await lab.press("Ending");
  await lab.type("Variants of each question", 6);
  await lab.press("Export the assignment");
  await lab.shows("dialog", "Students could get these answers", "2. ", "The answer is in “Formula”");
  await expect(page.getByRole("button", { name: "Save the master" })).toHaveCount(0);
  expect(await faultsIn(page)).toEqual([]);
  await lab.press("Hide it");
  await lab.shows("dialog", "found no answer on show", "from “Least squares”", "Offline grading worksheet");
});

test("a ready assignment prints as different papers, each with its key", async ({ lab, page }) => {
  await page.goto(`${lab.address}#author`);
  await lab.select("New", "Classification homework");
  await lab.press("Ending");
  await lab.type("Variants of each question", 2);
  await lab.press("Export the assignment");
  await page.getByText("On paper").click();
  await lab.type("Different papers, up to 50", 3);
  await lab.press("Make the papers");
  const sheetsIn = async (path) => {
    const sheet = await page.context().newPage();
    await sheet.goto(pathToFileURL(path).href);
    return [await sheet.locator(".sheet").allInnerTexts(), await sheet.locator("img").count()];
  };
  const [[papers, figures], [keys]] = [
    await sheetsIn(await saved(lab, "Save the papers")),
    await sheetsIn(await saved(lab, "Save the key")),
  ];
  expect([new Set(papers.map((text) => text.replace(/Paper \d/, ""))).size, keys.length, figures >= 18]).toEqual([
    3,
    3,
    true,
  ]);
  for (const [i, paper] of papers.entries()) {
    const [a, b, c, d] = /study, (\d+) men\D+(\d+)\D+(\d+)\D+(\d+)/.exec(paper).slice(1);
    expect(Number(/2 marks\s+([\d.]+)/.exec(keys[i])[1])).toBeCloseTo((c * b) / (d * a), 3);
    expect(keys[i]).toContain(/(\(\w\)) It finds at least/.exec(paper)[1]);
    expect(paper).not.toContain("lowest at");
  }
});

test("a paper has a blank for each number, and the rows that it is worked out from", async ({ lab, page }) => {
  await page.goto(`${lab.address}#author`);
  await lab.select("New", "Clustering");
  await lab.press("Export the activity");
  await page.getByText("On paper").click();
  await lab.type("Different papers, up to 50", 1);
  await lab.press("Make the papers");
  await page.goto(pathToFileURL(await saved(lab, "Save the papers")).href);
  const question = page.locator("section", { has: page.getByRole("heading", { name: /^2\./ }) });
  await expect(question.locator(".blank")).toHaveCount(1);
  await expect(question.locator(".rows th")).toHaveText(["x1", "x2"]);
});

test("a SCORM package reports its score to the course site, and resumes from there", async ({ lab, page }) => {
  await page.goto(`${lab.address}#author`);
  await lab.select("New", "Odds ratios");
  await write(lab, "Activity’s title", "Odds & <ends>");
  await lab.type("Marks", 4);
  await lab.press("Export the activity");
  await page.getByText("As a SCORM package").click();
  const files = unzipSync(readFileSync(await saved(lab, "Save the SCORM package")));
  const manifest = await page.evaluate((text) => {
    const all = (name) => [...new DOMParser().parseFromString(text, "text/xml").getElementsByTagName(name)];
    return [
      all("item").map(({ textContent }) => textContent),
      all("resource").map((each) => [each.getAttribute("href"), each.getAttribute("adlcp:scormtype")]),
    ];
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toEqual([["Odds & <ends>"], [["index.html", "sco"]]]);

  // A frame can reach its parent's API only on the same site.
  const site = await page.context().newPage();
  const player = `<script>${readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8")}</script><iframe width="1300" height="700"></iframe>`;
  await site.route("http://localhost/**", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: route.request().url().endsWith("index.html") ? Buffer.from(files["index.html"]) : player,
    }),
  );
  await site.goto("http://localhost/");
  const launch = async (cmi) => {
    await site.evaluate((stored) => {
      window.API = new window.Scorm12API({ logLevel: 5 });
      window.API.loadFromJSON({ cmi: stored });
      window.commits = 0;
      window.API.on("LMSCommit", () => window.commits++);
      document.querySelector("iframe").src = "index.html";
    }, cmi);
    const frame = site.frameLocator("iframe");
    await frame.locator(".guide[data-state=ready]").waitFor();
    return frame;
  };
  const leave = () =>
    site.evaluate(async () => {
      const frame = Object.assign(document.querySelector("iframe"), { src: "about:blank" });
      await new Promise((resolve) => frame.addEventListener("load", resolve));
      return {
        ...JSON.parse(window.API.renderCMIToJSONString()).cmi,
        isOver: window.API.isTerminated(),
        stored: localStorage.length + sessionStorage.length,
        commits: window.commits,
      };
    });
  let frame = await launch({});
  const [, ill, well] = /(\d+) women have a disease and (\d+)/.exec(await frame.locator(".prose").innerText());
  await frame.getByLabel("Your answer").fill(`${ill}/${well}`);
  await frame.getByRole("button", { name: "Check" }).click();
  await frame.getByText("Right.").waitFor();
  await frame.getByRole("button", { name: "Next" }).click();
  const { core, suspend_data, commits, ...rest } = await leave();
  expect({ ...core, ...rest }).toMatchObject({
    lesson_status: "incomplete",
    exit: "suspend",
    score: { raw: "40" },
    isOver: true,
    stored: 0,
  });
  expect(commits).toBeLessThan(6);

  frame = await launch({
    suspend_data,
    core: { lesson_location: core.lesson_location, lesson_status: "incomplete", entry: "resume" },
  });
  await expect(frame.locator("[aria-current=step]")).toHaveText("2");
  await frame.getByRole("button", { name: "Recap" }).click();
  await expect(frame.locator(".pages")).toContainText("for 4 of 10 marks");
  await frame.getByRole("button", { name: "I have finished" }).click();
  expect((await leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "40" } });
});
