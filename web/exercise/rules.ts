// An easier problem is no answer: what a student must leave as it is, on the way to a goal.
import { isSameSample } from "../data/sources.ts";
import type { Remote } from "../engine/remote.ts";
import { inputsOf } from "../lab/inputs.ts";
import { findLab } from "../labs/labs.ts";
import { differ, optionValues, type Scene, withOptions } from "../scene/scene.ts";
import { present } from "../view/blocks.ts";
import type { Exercise } from "./exercise.ts";

export interface Rules {
  /** Options to keep, besides the data, its rows, its columns and whatever else poses the lab's problem. */
  keep: string[];
  /** The paths of those that may change after all. */
  free: string[];
}

export interface Breach {
  text: string;
  /** What has been changed, if it is one thing. */
  label?: string;
  /** Takes it back, and keeps the rest of the student's work. */
  undo?(scene: Scene): Scene;
}

interface Difference {
  /** Where it is in the scene. */
  path: string;
  label: string;
  undo(scene: Scene): Scene;
}

const rowsOf = ({ edits: { cells, added, removed } }: Scene) => ({ cells, added, removed });

function differences(a: Scene, b: Scene, keep: string[]): Difference[] {
  const lab = findLab(a.lab);
  const [before, after] = [optionValues(lab, a), optionValues(lab, b)];
  const kept = [...keep, ...(lab.problem?.options ?? [])];
  const options = Object.entries(lab.options).filter(
    ([name, { control, skipsUndo }]) =>
      (kept.includes(name) || (control.kind === "column" && !skipsUndo)) && differ(before[name], after[name]),
  );
  return present<Difference>([
    !isSameSample(a.data, b.data) && { path: "data", label: "the data", undo: () => a },
    differ(rowsOf(a), rowsOf(b)) && {
      path: "edits",
      label: "the points",
      undo: (scene) => ({ ...scene, edits: { ...scene.edits, ...rowsOf(a) } }),
    },
    ...options.map(
      ([name, { label }]): Difference => ({
        path: `options.${name}`,
        label: `“${label}”`,
        undo: (scene) => withOptions(lab, scene, { [name]: before[name] }),
      }),
    ),
  ]);
}

/** What the solution itself changes is fair. With a list to `keep`, the scene is judged, and must keep the lab's problem too. */
export async function rulesOf(exercise: Exercise, keep?: string[]): Promise<Rules> {
  const start = await exercise.scene();
  const free = differences(start, await exercise.revealed(), []).map(({ path }) => path);
  if (keep) return { keep, free };
  return {
    keep: [],
    free: [...new Set([...free, ...(findLab(start.lab).problem?.options.map((name) => `options.${name}`) ?? [])])],
  };
}

export async function breachOf(
  engine: Remote,
  start: Scene,
  scene: Scene,
  { keep, free }: Rules,
): Promise<Breach | undefined> {
  const changed = differences(start, scene, keep).find(({ path }) => !free.includes(path));
  if (changed)
    return {
      text: `You have changed ${changed.label}, which this step must keep.`,
      label: changed.label,
      undo: changed.undo,
    };
  const lab = findLab(start.lab);
  const inputs = (each: Scene) => inputsOf(engine, lab, each, undefined);
  const text = free.includes("data") ? undefined : lab.problem?.objection(await inputs(start), await inputs(scene));
  return text === undefined ? undefined : { text };
}
