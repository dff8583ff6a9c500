// An activity on disk, in Markdown or as JSON.
import { dirname, resolve } from "node:path";
import { type Activity, isActivity } from "../activity/activity.ts";
import { pictureIn, tableIn } from "../activity/markdown/attachments.ts";
import type { LineFault } from "../activity/markdown/outline.ts";
import { activityIn, faultAt } from "../activity/markdown/read.ts";
import { Source } from "../activity/markdown/source.ts";
import { storedIn } from "../activity/opening.ts";
import { attempt, ChalklineError, isFault } from "../data/error.ts";
import { readTable } from "../data/read/read-table.ts";
import type { ActivityError } from "../exercise/step.ts";
import { bytesAt } from "./disk.ts";

export interface ActivityFile {
  /** None if its form is faulty, or a file that it names. */
  activity?: Activity;
  faults: LineFault[];
  /** What was assumed in reading its tables. */
  notes: string[];
  /** Itself, and the files that it names. */
  paths: string[];
  place(fault: ActivityError): LineFault;
}

async function read(path: string, paths: string[], notes: string[]): Promise<Omit<ActivityFile, "notes" | "paths">> {
  if (/\.ya?ml$/i.test(path))
    throw new ChalklineError("file", "This version reads activities, which end in .md or .json, and not courses.");
  const text = new TextDecoder().decode(await bytesAt(path));
  if (/\.json$/i.test(path)) {
    const activity = storedIn(text);
    if (!isActivity(activity)) throw new ChalklineError("file", "It is a scene, and not an activity.");
    return { activity, faults: [], place: ({ message }) => ({ line: 1, cause: message }) };
  }
  const beside = (name: string): Promise<Uint8Array> => {
    paths.push(resolve(dirname(path), name));
    return bytesAt(paths.at(-1) as string);
  };
  const source = new Source(text);
  const found = await activityIn(source, {
    table: async (name) =>
      tableIn(name, await beside(name), async (bytes) => {
        const table = await readTable(bytes);
        notes.push(...table.notes.map((note) => `${name}: ${note}`));
        return table;
      }),
    picture: async (name) => pictureIn(await beside(name)),
  });
  return { ...found, place: (fault) => faultAt(source, fault) };
}

export async function activityAt(path: string): Promise<ActivityFile> {
  const [paths, notes] = [[resolve(path)], [] as string[]];
  const found = await attempt(read(path, paths, notes));
  if (!isFault(found)) return { ...found, paths, notes };
  const fault = { line: 1, cause: found.fault };
  return { faults: [fault], paths, notes, place: () => fault };
}
