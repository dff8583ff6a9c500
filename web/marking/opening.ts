// Sorting the files that a lecturer drops into masters, markings and whatever students handed in.
import { jsonIn } from "../activity/opening.ts";
import { largestHandIn } from "../assignment/hand-in.ts";
import { parseMaster } from "../assignment/master.ts";
import { attempt, ChalklineError, isFault } from "../data/error.ts";
import { grouped } from "../text/numbers.ts";
import { filesIn, type Given, isZip, largestDrop, mostFiles, tooLarge } from "./archive.ts";
import { Marking } from "./marking.ts";
import { parseMarkingFile } from "./marking-file.ts";
import { worksheetIn } from "./worksheet.ts";

export interface Dropped {
  markings: Marking[];
  files: Given[];
  /** About a file of the lecturer's own. */
  faults: string[];
  /** The text of Moodle's. */
  worksheet?: string;
}

/** A master within a zip is a student's, and is not believed. */
async function read(file: File): Promise<Marking | Given[] | string> {
  const start = new Uint8Array(await file.slice(0, 200).arrayBuffer());
  const kind = /^\W*"(master|marking|activity)"/.exec(new TextDecoder().decode(start))?.[1];
  if (kind === "activity")
    throw new ChalklineError(
      "file",
      "It is an activity, and not the master that the editor saves with the students’ copy.",
    );
  if (/\.csv$/i.test(file.name) && file.size < 50 * largestHandIn) {
    const text = await file.text();
    if (worksheetIn(text)) return text;
    throw new ChalklineError(
      "file",
      "It is not the grading worksheet. In Moodle, that is under Submissions, Actions, “Download grading worksheet”.",
    );
  }
  if (!kind && !isZip(start))
    return [
      file.size > largestHandIn ? { path: file.name, fault: tooLarge } : { path: file.name, text: await file.text() },
    ];
  if (file.size > largestDrop) throw new ChalklineError("limit", "It is larger than 500 MB.");
  if (!kind) return filesIn(new Uint8Array(await file.arrayBuffer()));
  const stored = jsonIn(await file.text());
  if (kind !== "master") return Marking.from(parseMarkingFile(stored));
  const master = parseMaster(stored);
  // One from the command line holds no time, so that the same source gives the same bytes.
  return new Marking({ ...master, madeAt: master.madeAt || file.lastModified });
}

const tooMany = (): Error => new ChalklineError("limit", `Drop at most ${grouped(mostFiles)} hand-ins at a time.`);

export async function sorted(given: File[], report: (share: number) => void): Promise<Dropped> {
  if (given.length > mostFiles + 2) throw tooMany();
  const dropped: Dropped = { markings: [], files: [], faults: [] };
  const unreadable = (error: unknown): never => {
    throw error instanceof ChalklineError
      ? error
      : new ChalklineError("file", "It is damaged, or it is a folder. Drop the files that are in it.");
  };
  for (const [i, file] of given.entries()) {
    report(i / given.length);
    const found = await attempt(read(file).catch(unreadable));
    if (isFault(found)) dropped.faults.push(`${file.name} could not be opened. ${found.fault}`);
    else if (found instanceof Marking) dropped.markings.push(found);
    else if (typeof found === "string") dropped.worksheet = found;
    else dropped.files.push(...found);
    if (dropped.files.length > mostFiles) throw tooMany();
  }
  return dropped;
}
