// chalkline check
import { join } from "node:path";
import type { Activity } from "../activity/activity.ts";
import type { Issued } from "../assignment/issuing.ts";
import { examine } from "../author/review/examine.ts";
import { isMarkdown } from "../author/text-files.ts";
import { plural } from "../text/rich.ts";
import { activityAt } from "./activity-file.ts";
import { bytesAt, filesUnder, isFolder } from "./disk.ts";
import { say, UsageError, withProgress } from "./terminal.ts";

export interface Checked {
  /** Each as `file:line: cause`. */
  faults: string[];
  paths: string[];
  sound?: { activity: Activity; issued: Issued | undefined };
}

/** Prints its faults, and its notes. */
export async function checkOne(path: string, variants: number | undefined): Promise<Checked> {
  const { activity, faults: early, notes, paths, place } = await activityAt(path);
  const found = activity && (await withProgress(`Trying ${path}`, (context) => examine(activity, variants, context)));
  const faults = [...early, ...(found?.faults.map(place) ?? [])]
    .sort((a, b) => a.line - b.line)
    .map(({ line, cause }) => `${path}:${line}: ${cause.replace(/\s*\n\s*/g, " ")}`);
  for (const line of [...faults, ...[...notes, ...(found?.remarks ?? [])].map((note) => `${path}: note: ${note}`)])
    say(line);
  return { faults, paths, ...(activity && faults.length === 0 && { sound: { activity, issued: found?.issued } }) };
}

/** A folder's other Markdown, such as a README, has neither front matter nor a step's block. */
async function activitiesIn(folder: string): Promise<string[]> {
  const paths = (await filesUnder(folder)).filter(isMarkdown).map((path) => join(folder, path));
  const texts = await Promise.all(paths.map(async (path) => new TextDecoder().decode(await bytesAt(path))));
  const found = paths.filter((_, i) => /^\s*---|```ya?ml\s+step/i.test(texts[i] as string));
  if (found.length === 0) throw new UsageError(`There is no activity in ${folder}.`);
  return found;
}

export async function check(given: string[], variants: number | undefined): Promise<boolean> {
  const paths: string[] = [];
  for (const path of given) paths.push(...((await isFolder(path)) ? await activitiesIn(path) : [path]));
  let count = 0;
  for (const path of paths) count += (await checkOne(path, variants)).faults.length;
  say(`${count === 0 ? "No faults" : plural(count, "fault")} in ${plural(paths.length, "activity", "activities")}.`);
  return count === 0;
}
