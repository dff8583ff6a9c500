// What the tests of assignments share.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test } from "./fixtures.ts";

export async function saved(lab, name) {
  const [download] = await Promise.all([
    lab.page.waitForEvent("download"),
    lab.page.getByRole("button", { name }).click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const shot = (page, name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

/** Opens the students' page of an activity in Markdown. */
export async function built(lab, text) {
  const [path, out] = ["a.md", "site"].map((name) => test.info().outputPath(name));
  writeFileSync(path, text);
  execFileSync("node", ["dist/cli.js", "build", path, "--out", out]);
  await lab.page.goto(pathToFileURL(`${out}/index.html`).href);
  await lab.settled();
  return out;
}

export async function signIn(lab, name, id) {
  await lab.page.getByLabel("Your name").fill(name);
  await lab.page.getByLabel("Student ID").fill(id);
  await lab.press("Start");
  await lab.shows(".course", id);
}

/** The path of its master, and the address of its students' copy. */
export async function readyHomework(lab) {
  await lab.page.goto(`${lab.address}#author`);
  await lab.select("New", "Classification homework");
  await lab.press("Ending");
  await lab.type("Variants of each question", 4);
  await lab.press("Export the assignment");
  const master = await saved(lab, "Save the master");
  return { master, copy: pathToFileURL(await saved(lab, "Save the students’ copy")).href };
}
