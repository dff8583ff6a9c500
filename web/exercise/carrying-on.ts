// A step that carries on from the one before it: the same data and numbers, and the lab as the student left it.
import { at } from "../core/lists.ts";
import { isSameSample } from "../data/sources.ts";
import { hasLab, noLab } from "../lab/no-lab.ts";
import { findLab } from "../labs/labs.ts";
import { differ, optionValues, type Scene } from "../scene/scene.ts";
import { withChanges } from "./scene-template.ts";
import type { Step } from "./step.ts";

/** With all that it takes from the step before. */
export function inheriting(step: Step, before: Step | undefined): Step {
  if (!step.carryOn || !before) return step;
  const { lab, ...own } = step.scene;
  const { options, ...scene } = withChanges(before.scene, own);
  return {
    ...(before.sample && { sample: before.sample }),
    ...step,
    scene: { ...scene, lab: hasLab(step.scene) ? lab : scene.lab, ...(differ(options, {}) && { options }) },
    draw: { ...before.draw, ...step.draw },
  };
}

const without = <T extends object>(own: T, inherited: object = {}): T =>
  Object.fromEntries(Object.entries(own).filter(([key, value]) => differ(value, Reflect.get(inherited, key)))) as T;

/** The reverse of `inheriting`. */
export function ownPart(step: Step, before: Step | undefined): Step {
  if (!step.carryOn || !before) return step;
  const { sample, ...rest } = step;
  const { options: all = {}, ...scene } = step.scene;
  const options = without(all, before.scene.options);
  const own = { ...without(scene, before.scene), ...(differ(options, {}) && { options }) };
  return {
    ...rest,
    ...(sample && sample !== before.sample && { sample }),
    scene: { ...own, lab: differ(own, {}) ? scene.lab : noLab.id },
    draw: without(step.draw, before.draw),
  };
}

/** The step whose variant a student gets in this one too. */
export const firstOfRun = <T extends Pick<Step, "carryOn">>(steps: T[], index: number): T =>
  at(steps, index).carryOn && index > 0 ? firstOfRun(steps, index - 1) : at(steps, index);

/** `start` with what the student changed in the step before. What its author set differently for this step stays. */
export function carriedInto(start: Scene, [given, left]: [start: Scene, now: Scene]): Scene {
  if (!isSameSample(start.data, left.data)) return start;
  const lab = findLab(start.lab);
  const [own, before, now] = [optionValues(lab, start), optionValues(lab, given), optionValues(lab, left)];
  const changed = Object.entries(now).filter(
    ([name, value]) => differ(value, before[name]) && !differ(own[name], before[name]),
  );
  return {
    ...start,
    edits: differ(start.edits, given.edits) ? start.edits : left.edits,
    options: { ...start.options, ...Object.fromEntries(changed) },
  };
}
