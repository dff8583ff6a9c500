// What a lecturer can start from: a ready assignment, or any lab's lesson.
import type { Activity } from "../activity/activity.ts";
import { builtIn, lessonOf } from "../activity/built-in.ts";
import { blankTable } from "../data/own.ts";
import type { Remote } from "../engine/remote.ts";
import { labs } from "../labs/labs.ts";
import classification from "./examples/classification.md";
import contest from "./examples/contest.md";
import { madeUpFlats } from "./examples/flats.ts";
import regression from "./examples/regression.md";

export interface StartingPoint {
  group: "Ready assignments" | "Lessons";
  title: string;
  /** `seed` chooses the rows of any made-up table. */
  make(engine: Remote, seed: number): Promise<Activity>;
}

const examples = [regression, classification, contest];

let readable: Activity[] | undefined;

/** Those whose solutions anyone can read. A made-up table has no rows here. */
export function publicActivities(): Activity[] {
  readable ??= [...examples.map((activity) => builtIn(activity, blankTable())), ...labs.map(lessonOf)];
  return readable;
}

export const startingPoints: StartingPoint[] = [
  ...examples.map(
    (activity): StartingPoint => ({
      group: "Ready assignments",
      title: activity.title,
      make: async (engine, seed) =>
        builtIn(activity, activity === contest ? await madeUpFlats(engine, seed) : undefined),
    }),
  ),
  ...labs.map((lab): StartingPoint => ({ group: "Lessons", title: lab.about.title, make: async () => lessonOf(lab) })),
];
