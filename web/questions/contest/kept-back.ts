// The rows that a contest keeps from the students.
import { contentId } from "../../data/content.ts";
import { type OwnSource, ownDataset } from "../../data/own.ts";
import type { Split } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Narrowing } from "../../exercise/exercise.ts";
import { editsOn, partOf, rowsIn } from "../../exercise/rows.ts";
import type { Step } from "../../exercise/step.ts";
import { isContest } from "./schema.ts";

/** How a table is divided, if a contest is held on it. The students have `train`. */
export async function divisionOf(engine: Remote, steps: Step[], source: OwnSource): Promise<Split | undefined> {
  const shares = steps.flatMap(({ check, scene: { data } }) =>
    isContest(check) && data?.name === "own" && contentId((data as OwnSource).columns) === contentId(source.columns)
      ? check.keptBack
      : [],
  );
  return shares.length > 0 ? engine.splitRows(rowsIn(source), Math.max(...shares), 1) : undefined;
}

export function withoutKeptBack(engine: Remote, steps: Step[]): Narrowing {
  const parts = new WeakMap<object, OwnSource>();
  return async (scene) => {
    const { data } = scene;
    const given = data.name === "own" && (await divisionOf(engine, steps, data))?.train;
    if (data.name !== "own" || !given) return scene;
    const part = parts.get(ownDataset(data)) ?? partOf(data, given);
    parts.set(ownDataset(data), part);
    return { ...scene, data: part, edits: editsOn(scene.edits, given, rowsIn(data)) };
  };
}
