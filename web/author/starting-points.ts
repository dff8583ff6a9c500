// What a lecturer can start from: a ready assignment, or any lab's lesson.
import { type Activity, lessonOf, withGlossary } from "../activity/activity.ts";
import { blankTable, ownSource } from "../data/own.ts";
import { type Column, pick } from "../data/table.ts";
import type { Remote } from "../engine/remote.ts";
import { columnBy } from "../lab/derived.ts";
import { labs } from "../labs/labs.ts";
import classification from "./examples/classification.json" with { type: "json" };
import contest from "./examples/contest.json" with { type: "json" };
import regression from "./examples/regression.json" with { type: "json" };

export interface StartingPoint {
  group: "Ready assignments" | "Lessons";
  title: string;
  /** `seed` chooses the rows of any made-up table. */
  make(engine: Remote, seed: number): Promise<Activity>;
}

interface Example {
  activity: { title: string };
  /** Each column has a rule in those before it, in uniform numbers u1, u2, … and in normal ones z1, z2, … */
  table?: { title: string; rows: number; columns: string[][] };
}

/** Made afresh for each lecturer, so that the rows which a contest keeps back are in no copy of Chalkline. */
async function madeUp(
  engine: Remote,
  { title, rows, columns: rules }: NonNullable<Example["table"]>,
  seed: number,
): Promise<object> {
  const columns: Column[] = [];
  for (const [i, name] of [...new Set(rules.join().match(/\b[uz]\d\b/g))].entries())
    columns.push({
      name,
      values: await engine[name.startsWith("u") ? "uniformColumn" : "noiseColumn"](rows, seed + i),
    });
  for (const [name = "", rule = ""] of rules)
    columns.push(await columnBy(engine, { columns: [...columns] }, name, rule));
  return ownSource(title, pick({ columns }, ...rules.map(([name = ""]) => name)));
}

const examples = [regression, classification, contest] as Example[];

let readable: Activity[] | undefined;

/** Those whose solutions anyone can read. A made-up table has no rows here. */
export function publicActivities(): Activity[] {
  readable ??= [...examples.map(({ activity }) => withGlossary(activity, [blankTable()])), ...labs.map(lessonOf)];
  return readable;
}

export const startingPoints: StartingPoint[] = [
  ...examples.map(
    ({ activity, table }): StartingPoint => ({
      group: "Ready assignments",
      title: activity.title,
      make: async (engine, seed) => withGlossary(activity, table ? [await madeUp(engine, table, seed)] : []),
    }),
  ),
  ...labs.map((lab): StartingPoint => ({ group: "Lessons", title: lab.about.title, make: async () => lessonOf(lab) })),
];
