// One step of an activity. Its check is of some kind, which only that kind's folder in web/questions knows.
import * as v from "valibot";
import { ChalklineError } from "../data/error.ts";
import { noLab } from "../lab/no-lab.ts";
import {
  changes,
  count,
  type explained,
  fields,
  finite,
  flag,
  formula,
  line,
  most,
  named,
  parts,
  text,
  tooMany,
} from "./fields.ts";

const mark = fields({
  on: v.exactOptional(line),
  x: v.exactOptional(formula),
  y: v.exactOptional(formula),
  label: line,
});

/** All but the check. */
export const stepFields = {
  id: v.optional(v.pipe(v.string("It must be text."), v.maxLength(2 * most.line, "It is too long.")), ""),
  title: line,
  scene: v.optional(fields({ version: v.exactOptional(finite), lab: line, ...changes }), { lab: noLab.id }),
  carryOn: v.exactOptional(flag),
  draw: named(fields({ from: finite, to: finite, by: v.optional(finite, 1) })),
  let: named(formula),
  require: v.exactOptional(formula),
  text,
  shows: parts,
  mayReveal: parts,
  marks: v.exactOptional(
    v.pipe(
      v.array(
        mark,
        "It must be a list of things to point at in the plot. What a question is worth is its check’s “points”.",
      ),
      v.maxLength(most.items, tooMany),
    ),
  ),
  sample: v.exactOptional(count(3, 1_000_000)),
};

type Output<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export type Check = Output<typeof explained> & { kind: string };
export type Step = Output<typeof stepFields> & { check?: Check };
/** A scene in which "{{…}}" may stand for a number. */
export type SceneTemplate = Step["scene"];
export type Changes = NonNullable<Check["reveal"]>;

export const pointsOf = (check: Check | undefined): number => (check ? (check.points ?? 1) : 0);

/** A fault of an activity. Steps count from 0 here, and from 1 in the message. */
export class ActivityError extends ChalklineError {
  readonly step: number | undefined;
  readonly field: string;
  readonly problem: string;

  constructor(step: number | undefined, field: string, problem: string) {
    super("activity", `${step === undefined ? "Field" : `Step ${step + 1}, field`} “${field}”: ${problem}`);
    [this.step, this.field, this.problem] = [step, field, problem];
  }
}

/** Says which field any refusal within `work` is about. */
export async function inField<T>(step: number | undefined, field: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ChalklineError) || error instanceof ActivityError) throw error;
    throw new ActivityError(step, field, error.message);
  }
}
