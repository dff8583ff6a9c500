// What the tests of assignments share.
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
