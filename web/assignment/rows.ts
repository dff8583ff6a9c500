// The rows that a student gets: never those that a contest keeps back, and maybe only a sample of the rest.
import { range } from "d3-array";
import { contentId } from "../data/content.ts";
import { type Edits, noEdits } from "../data/edits.ts";
import { ChalklineError } from "../data/error.ts";
import { type OwnSource, ownDataset, ownSource } from "../data/own.ts";
import { rowCount, takeRows } from "../data/table.ts";
import type { Split } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import { dataWith } from "../labs/kit/definition/inputs.ts";
import type { Activity } from "../lesson/activity.ts";
import type { Narrowing } from "../lesson/exercise.ts";
import type { Scene } from "../scene/scene.ts";

const rowsIn = (source: OwnSource): number => rowCount(ownDataset(source).table);

export const partOf = (source: OwnSource, rows: ArrayLike<number>): OwnSource =>
  ownSource(source.title, takeRows(ownDataset(source).table, rows));

/** The same edits, for a table that has only `rows` of its `count`. No file holds just those, so a script must hold them. */
export function editsOn({ cells, added, removed, setup }: Edits, rows: ArrayLike<number>, count: number): Edits {
  const places = new Map([...Array.from(rows), ...range(count, count + added)].map((id, place) => [id, place]));
  const { file: _, ...rest } = setup ?? {};
  return {
    cells: Object.fromEntries(
      Object.entries(cells).flatMap(([id, own]) => (places.has(Number(id)) ? [[places.get(Number(id)), own]] : [])),
    ),
    added,
    removed: removed.flatMap((id) => places.get(id) ?? []),
    ...(setup && { setup: rest }),
  };
}

/** How a table is divided, if a contest is held on it. The students have `train`. */
export async function divisionOf(engine: Remote, { steps }: Activity, source: OwnSource): Promise<Split | undefined> {
  const shares = steps.flatMap(({ check, scene: { data } }) =>
    check?.kind === "contest" &&
    data?.name === "own" &&
    contentId((data as OwnSource).columns) === contentId(source.columns)
      ? check.keptBack
      : [],
  );
  return shares.length > 0 ? engine.splitRows(rowsIn(source), Math.max(...shares), 1) : undefined;
}

/** For every step, since one that merely shows a contest's table would give its rows away. */
export function withholding(engine: Remote, activity: Activity): Narrowing {
  const parts = new WeakMap<object, OwnSource>();
  return async (scene) => {
    const { data } = scene;
    const given = data.name === "own" && (await divisionOf(engine, activity, data))?.train;
    if (data.name !== "own" || !given) return scene;
    const part = parts.get(ownDataset(data)) ?? partOf(data, given);
    parts.set(ownDataset(data), part);
    return { ...scene, data: part, edits: editsOn(scene.edits, given, rowsIn(data)) };
  };
}

/** A built-in table stays itself, with its units and its credit, and the other rows are taken out. */
export async function sampled(
  engine: Remote,
  scene: Scene,
  size: number | undefined,
  seed: number | undefined,
): Promise<Scene> {
  if (size === undefined || seed === undefined) return scene;
  const { data, edits } = scene;
  const count = (await dataWith(engine, data, noEdits)).ids.length;
  if (size >= count)
    throw new ChalklineError("option", `A sample must have fewer than the ${count} rows that students can get.`);
  const { test: chosen, train: others } = await engine.splitRows(count, size / count, seed);
  if (data.name === "own") return { ...scene, data: partOf(data, chosen), edits: editsOn(edits, chosen, count) };
  return { ...scene, edits: { ...edits, removed: [...new Set([...edits.removed, ...others])].sort((a, b) => a - b) } };
}
