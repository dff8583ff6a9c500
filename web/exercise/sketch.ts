// From a step's sketch of a scene to the scene itself.
import { findLab } from "../labs/labs.ts";
import { parseScene, type Scene } from "../scene/scene.ts";
import type { Changes, Sketch } from "./step.ts";

export const formulaIn = (value: unknown): string | undefined =>
  typeof value === "string" ? /^\{\{([^{}]+)\}\}$/.exec(value)?.[1] : undefined;

export const withChanges = (sketch: Sketch, changes: Changes = {}): Sketch => ({
  ...sketch,
  ...changes,
  options: { ...sketch.options, ...changes.options },
});

/** No scene is nested deeper. */
const deepest = 5;

async function withNumbers(value: unknown, work: (formula: string) => Promise<number>, depth = 0): Promise<unknown> {
  const formula = formulaIn(value);
  if (formula !== undefined) return work(formula);
  if (typeof value !== "object" || value === null || depth === deepest) return value;
  const entries: [string, unknown][] = [];
  for (const [key, part] of Object.entries(value)) entries.push([key, await withNumbers(part, work, depth + 1)]);
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** The sketch with each "{{formula}}" worked out. The labels in someone's own table are only labels. */
export async function filledIn(sketch: Sketch, work: (formula: string) => Promise<number>): Promise<Sketch> {
  const { data, ...rest } = sketch;
  if (data?.name !== "own") return (await withNumbers(sketch, work)) as Sketch;
  return { ...((await withNumbers(rest, work)) as Sketch), data };
}

export const sceneOf = async (sketch: Sketch, work: (formula: string) => Promise<number>): Promise<Scene> =>
  parseScene(await filledIn(sketch, work), findLab);
