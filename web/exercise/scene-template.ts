// From a step's template of a scene to the scene itself.
import { findLab } from "../labs/labs.ts";
import { parseScene, type Scene } from "../scene/scene.ts";
import type { Changes, SceneTemplate } from "./step.ts";

export const formulaIn = (value: unknown): string | undefined =>
  typeof value === "string" ? /^\{\{([^{}]+)\}\}$/.exec(value)?.[1] : undefined;

export const withChanges = (template: SceneTemplate, changes: Changes = {}): SceneTemplate => ({
  ...template,
  ...changes,
  options: { ...template.options, ...changes.options },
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

/** The template with each "{{formula}}" worked out. The labels in someone's own table are only labels. */
export async function filledIn(
  template: SceneTemplate,
  work: (formula: string) => Promise<number>,
): Promise<SceneTemplate> {
  const { data, ...rest } = template;
  if (data?.name !== "own") return (await withNumbers(template, work)) as SceneTemplate;
  return { ...((await withNumbers(rest, work)) as SceneTemplate), data };
}

export const sceneOf = async (template: SceneTemplate, work: (formula: string) => Promise<number>): Promise<Scene> =>
  parseScene(await filledIn(template, work), findLab);
