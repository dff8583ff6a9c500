import type { Steps } from "../engine/host.ts";
import type { Remote } from "../engine/remote.ts";
import type { Job } from "./assessment.ts";
import { explore } from "./explore/part.ts";
import { inspect } from "./inspect/part.ts";
import { models } from "./models/part.ts";
import type { Options } from "./options.ts";
import { type Drawing, faultPanel, type Part } from "./part.ts";
import { predict } from "./predict/part.ts";
import { split } from "./split.ts";
import { table } from "./table/part.ts";

/** All but the report, which is made of the others. */
export const parts: Record<Exclude<Options["part"], "report">, Part> = {
  table,
  explore,
  split,
  models,
  inspect,
  predict,
};

/** Why the part has nothing to show, if the rows are not ready for it. */
export function obstacleTo({ analysis: { obstacle }, options: { part } }: Job): string | undefined {
  const isPassed = part === "table" || part === "report" || (part === "explore" && obstacle?.option === "target");
  return isPassed ? undefined : obstacle?.text;
}

export async function drawingOf(engine: Remote, job: Job, steps: Steps): Promise<Drawing> {
  const { part } = job.options;
  const fault = obstacleTo(job);
  if (fault !== undefined || part === "report")
    return () => [fault !== undefined && faultPanel("obstacle", "The rows are not ready", { fault })];
  return parts[part].study(engine, job, steps);
}
