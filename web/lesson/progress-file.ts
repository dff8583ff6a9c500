// Progress and drafts as one file: for another computer, or a site that clears the browser's storage.
import * as v from "valibot";
import { ChalklineError } from "../data/error.ts";
import { differ } from "../scene/scene.ts";
import { allProgress, mergeProgress } from "./progress.ts";
import { draftPrefix, keep, keysUnder, recall } from "./storage.ts";

export const progressFile = "chalkline-progress.json";

const byKey = v.record(v.string(), v.unknown());
const schema = v.object({ progress: v.literal(1), lessons: byKey, drafts: byKey });

export function savedProgress(): string {
  const drafts = keysUnder(draftPrefix).map((key) => [key, recall(key)]);
  return `${JSON.stringify({ progress: 1, lessons: Object.fromEntries(allProgress()), drafts: Object.fromEntries(drafts) })}\n`;
}

/** A draft that differs from the one here is kept beside it. */
function addDraft(key: string, draft: unknown): boolean {
  if (!key.startsWith(draftPrefix)) return false;
  if (keysUnder(draftPrefix).some((each) => !differ(recall(each), draft))) return true;
  return keep(recall(key) === null ? key : `${key}-${Date.now()}`, draft);
}

/** Adds the file's work to what is here, and loses none of either. Gives how much was read. */
export function loadProgress(text: string): { lessons: number; drafts: number } {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (!success) throw new ChalklineError("file", "This is not a file that “Save progress” made. Nothing was changed.");
  return {
    lessons: Object.entries(output.lessons).filter(([key, record]) => mergeProgress(key, record)).length,
    drafts: Object.entries(output.drafts).filter(([key, draft]) => addDraft(key, draft)).length,
  };
}
