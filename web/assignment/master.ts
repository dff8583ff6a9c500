// The lecturer's file: an assignment with its answers, and the numbers of every variant that was given out.
import * as v from "valibot";
import { type Activity, parseActivity, storedForm } from "../activity/activity.ts";
import { digestOf } from "../core/digest.ts";
import { at } from "../core/lists.ts";
import { ChalklineError } from "../data/error.ts";
import { parseStored } from "../data/stored-file.ts";
import type { Remote } from "../engine/remote.ts";
import { Exercise, type Narrowing } from "../exercise/exercise.ts";
import { most } from "../exercise/fields.ts";
import { sampled } from "../exercise/rows.ts";
import type { Step } from "../exercise/step.ts";
import { choicesOf, kindOf } from "../questions/any-kind.ts";

const variant = v.object({
  drawn: v.record(v.string(), v.number()),
  /** The seed of the student's own rows. */
  sample: v.exactOptional(v.number()),
  /** The choices' places in the step, in the order that they are shown. */
  order: v.exactOptional(v.array(v.number())),
});

const schema = v.object({
  master: v.picklist([1, 2]),
  edition: v.string(),
  madeAt: v.optional(v.number(), 0),
  variants: v.array(v.pipe(v.array(variant), v.minLength(1), v.maxLength(most.variants))),
  activity: v.unknown(),
});

export type Variant = v.InferOutput<typeof variant>;

export interface Master {
  /** In format 1 the name has a part in choosing a student's variants. */
  format: 1 | 2;
  /** Names the students' copy by what it holds. Mending an answer leaves it as it is. */
  edition: string;
  /** Tells which of an edition's masters is the newer. */
  madeAt: number;
  /** Of each step. */
  variants: Variant[][];
  activity: Activity;
}

export const storedMaster = ({ format, edition, madeAt, variants, activity }: Master): object => ({
  master: format,
  edition,
  madeAt,
  variants,
  activity: storedForm(activity),
});

export function parseMaster(stored: unknown): Master {
  const { master: format, edition, madeAt, variants, activity: given } = parseStored("master", schema, stored, 2);
  const activity = parseActivity(given);
  const suits = ({ check }: Step, i: number): boolean =>
    !!variants[i]?.every(({ order }) => !order || order.length === choicesOf(check).length);
  if (variants.length !== activity.steps.length || !activity.steps.every(suits))
    throw new ChalklineError("file", "Its questions are not those that its variants were made for. Export it again.");
  return { format, edition, madeAt, variants, activity };
}

/** What hand-ins name it by, through all its editions. The id itself stays with the lecturer, and unlocks their marking. */
export const assignmentId = ({ id, title }: Activity): string => digestOf(id || title, 16);

/** The step as it stands where there are marks. */
export function strictly(step: Step): Step {
  const check = step.check && kindOf(step.check).judging.whenMarked?.(step.check);
  return check ? { ...step, check } : step;
}

export const narrowingFor =
  (engine: Remote, withhold: Narrowing, step: Step, seed: number | undefined): Narrowing =>
  async (scene) =>
    sampled(engine, await withhold(scene), step.sample, seed);

export function exerciseOf(
  engine: Remote,
  master: Master,
  withhold: Narrowing,
  index: number,
  number: number,
): Exercise {
  const [step, { drawn, sample }] = [at(master.activity.steps, index), at(at(master.variants, index), number)];
  return new Exercise(engine, strictly(step), index, drawn, narrowingFor(engine, withhold, step, sample));
}
