// Chalkline's own activities. The build has taken their fields out of the Markdown, so no YAML is read to open one.
import type { OwnSource } from "../data/own.ts";
import type { Lab } from "../lab/lab.ts";
import { type Activity, parseActivity, withGlossary } from "./activity.ts";
import { withData } from "./markdown/data-fields.ts";

/** `table` stands for any file that it names. */
export const builtIn = (stored: object, table?: OwnSource): Activity =>
  withGlossary(parseActivity(withData(stored, () => table)));

const lessons = new Map<Lab["lesson"], Activity>();

export const isBuiltIn = (activity: Activity): boolean => [...lessons.values()].includes(activity);

/** A lab's own lesson. */
export function lessonOf({ lesson }: Lab): Activity {
  const activity = lessons.get(lesson) ?? builtIn(lesson as object);
  lessons.set(lesson, activity);
  return activity;
}
