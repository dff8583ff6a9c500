// Progress and drafts as one file: for another computer, or a site that clears the browser's storage.
import * as v from "valibot";
import { addDraft, allDrafts, draftStore } from "../activity/draft-store.ts";
import { ChalklineError } from "../data/error.ts";
import { allProgress, mergeProgress, progressStore } from "./progress-store.ts";

export const progressFile = "chalkline-progress.json";

const byKey = v.record(v.string(), v.unknown());
const schema = v.object({ progress: v.literal(1), lessons: byKey, drafts: byKey });

const bothRead = (): Promise<unknown> => Promise.all([progressStore().refresh(), draftStore().refresh()]);

export async function savedProgress(): Promise<string> {
  await bothRead();
  return `${JSON.stringify({ progress: 1, lessons: Object.fromEntries(allProgress()), drafts: Object.fromEntries(allDrafts()) })}\n`;
}

/** Adds the file's work to what is here, and loses none of either. Gives how much was read. */
export async function loadProgress(text: string): Promise<{ lessons: number; drafts: number }> {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (!success) throw new ChalklineError("file", "This is not a file that “Save progress” made. Nothing was changed.");
  await bothRead();
  return {
    lessons: Object.entries(output.lessons).filter(([key, record]) => mergeProgress(key, record)).length,
    drafts: Object.entries(output.drafts).filter(([key, draft]) => addDraft(key, draft)).length,
  };
}
