// What a student can be told about their own scene, without any answer being known.
import { workbenchInputs } from "../assignment/contest.ts";
import type { Posed, Question } from "../assignment/copy.ts";
import { attempt, isFault } from "../data/error.ts";
import type { Remote } from "../engine/remote.ts";
import { entryOf } from "../labs/workbench/contest.ts";
import { type Breach, breachOf } from "../lesson/rules.ts";
import { differ, type Scene } from "../scene/scene.ts";

export interface Standing {
  /** Why it would earn nothing as it is. */
  breach?: Breach | undefined;
  /** The name of the model that a contest would score. */
  model?: string;
}

export async function standingOf(
  engine: Remote,
  { kind, shows }: Question,
  { rules }: Posed,
  start: Scene,
  scene: Scene,
): Promise<Standing> {
  const work = async (): Promise<Standing> => {
    const breach = rules && (await breachOf(engine, start, scene, rules));
    // With no control on show, the question does not ask for a change, and a handle has been dragged.
    if (!breach && kind === "number" && shows.length === 0 && differ(start.options, scene.options))
      return { breach: { text: "", label: "the plot", undo: (now) => ({ ...now, options: start.options }) } };
    if (breach || kind !== "contest") return { breach };
    return { model: (await entryOf(engine, await workbenchInputs(engine, scene))).model.name };
  };
  const found = await attempt(work());
  return isFault(found) ? { breach: { text: found.fault } } : found;
}
