// Some of a scene's rows, such as a student's own sample.
import { range } from "d3-array";
import { type Edits, noEdits } from "../data/edits.ts";
import { ChalklineError } from "../data/error.ts";
import { type OwnSource, ownDataset, ownSource } from "../data/own.ts";
import { rowCount, takeRows } from "../data/table.ts";
import type { Remote } from "../engine/remote.ts";
import { dataWith } from "../lab/inputs.ts";
import type { Scene } from "../scene/scene.ts";

export const tooLarge = "A sample must have fewer than";

export const rowsIn = (source: OwnSource): number => rowCount(ownDataset(source).table);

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
  if (size >= count) throw new ChalklineError("option", `${tooLarge} the ${count} rows that students can get.`);
  const { test: chosen, train: others } = await engine.splitRows(count, size / count, seed);
  if (data.name === "own") return { ...scene, data: partOf(data, chosen), edits: editsOn(edits, chosen, count) };
  return { ...scene, edits: { ...edits, removed: [...new Set([...edits.removed, ...others])].sort((a, b) => a - b) } };
}
