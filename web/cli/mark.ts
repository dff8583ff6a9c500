// chalkline mark
import { openAsBlob } from "node:fs";
import { basename, join } from "node:path";
import { ChalklineError } from "../data/error.ts";
import { sorted } from "../marking/opening.ts";
import { markingFileLabel, resultsOf } from "../marking/results.ts";
import { firstChange } from "../storage/fields.ts";
import { plural } from "../text/rich.ts";
import { filesUnder, isFolder, save } from "./disk.ts";
import { say, withProgress } from "./terminal.ts";

/** A file in a folder keeps its path within that, since a course site names the student there. */
async function filesAt(path: string): Promise<File[]> {
  const named = (await isFolder(path))
    ? (await filesUnder(path)).map((name) => [join(path, name), name])
    : [[path, basename(path)]];
  const files: File[] = [];
  for (const [place = "", name = ""] of named)
    files.push(new File([await openAsBlob(place)], name, { lastModified: 0 }));
  return files;
}

export async function mark(masterPath: string, paths: string[], out: string): Promise<boolean> {
  const own = await sorted((await isFolder(masterPath)) ? [] : await filesAt(masterPath), () => {});
  const [marking] = own.markings;
  if (!marking)
    throw new ChalklineError(
      "file",
      own.faults[0] ??
        `${masterPath} is not a master or a marking file. “chalkline build” saves the master in the folder whose name ends in -private.`,
    );
  const given: File[] = [];
  for (const path of paths) given.push(...(await filesAt(path)));
  const { markings, files, faults, worksheet } = await withProgress("Reading the files", ({ report }) =>
    sorted(given, report),
  );
  // What stands among the hand-ins may be a student's, and must not change the answers or the marks.
  if (markings.length > 0) say(`${plural(markings.length, "master or marking file")} among the hand-ins was not used.`);
  for (const fault of faults) say(fault);
  if (faults.length > 0) {
    say("Nothing was marked, since students might be missing.");
    return false;
  }
  marking.add(files);
  if (worksheet) marking.fields.merge([firstChange("worksheet", worksheet, 1)]);
  await withProgress("Marking", (context) => marking.mark(context));

  const { submissions, setAside, doubts, accounts } = marking.intake;
  for (const { file, reason } of setAside) say(`${accounts.pathOf(file)}: set aside. ${reason}`);
  for (const [file, doubt] of doubts) say(`${accounts.pathOf(file)}: marked, but ${doubt}.`);
  say(`${plural(submissions.length, "hand-in")} marked.`);
  if (submissions.length === 0) return false;
  const results = resultsOf(marking);
  for (const { text } of results.notices) say(String(text));
  for (const { label, name, isEmpty, make, task = label } of results.files) {
    if (isEmpty) continue;
    const path = await save(out, name, await withProgress(task, async (context) => make(context)));
    say(`${path}: ${label}`);
    if (label === markingFileLabel && submissions.some((each) => marking.totalOf(each) === undefined))
      say("To mark the written answers, drop that file on “Mark hand-ins” in Chalkline.");
  }
  return true;
}
