// chalkline build
import { basename, dirname, join, resolve } from "node:path";
import { storedForm } from "../activity/activity.ts";
import { storedMaster } from "../assignment/master.ts";
import { keyPage } from "../author/key.ts";
import { bake, bakeAlone } from "../page/baking.ts";
import { slugOf } from "../text/file-names.ts";
import { type Checked, checkOne } from "./check.ts";
import { builtFile, save } from "./disk.ts";
import { say, withProgress } from "./terminal.ts";

/** All that students get. */
export async function pageOf({ activity, issued }: NonNullable<Checked["sound"]>): Promise<string> {
  const app = new DOMParser().parseFromString(await builtFile("chalkline.html"), "text/html");
  return issued ? bakeAlone("assignment", issued.copy, app) : bake(storedForm(activity), app);
}

export async function build(path: string, out: string): Promise<boolean> {
  const { sound } = await checkOne(path, undefined);
  if (!sound) {
    say("Nothing was built.");
    return false;
  }
  const { activity, issued } = sound;
  if (issued) {
    const whole = /(^|[/\\])\.\.?[/\\]*$/.test(out) ? resolve(out) : out;
    const own = join(dirname(whole), `${basename(whole)}-private`);
    // Each edition has its own name, so an earlier master is never written over.
    const named = (what: string): string =>
      `${slugOf(activity.title) || "assignment"}-${what}-${issued.master.edition.slice(0, 6)}`;
    const master = `${JSON.stringify(storedMaster({ ...issued.master, madeAt: 0 }))}\n`;
    const key = await withProgress("Writing the key", (context) => keyPage(issued, context));
    say(
      `${await save(own, `${named("master")}.json`, master)} is the master. Keep it to yourself: nothing can be marked without it.`,
    );
    say(`${await save(own, `${named("key")}.html`, key)} has the answers to every variant.`);
  }
  const titles = (issued?.copy ?? storedForm(activity)).tables.map(({ title }) => `“${title}”`).join(", ");
  const holds = issued ? "It holds none of your answers." : "It holds the answers, so it is for practice.";
  say(
    `${await save(out, "index.html", await pageOf(sound))} is for the students. ${holds}${titles && ` Anyone who gets it can read every column of ${titles}.`}`,
  );
  return true;
}
