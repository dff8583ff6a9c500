// What a lecturer decides in marking. Each is a field, whose key says what it is about.
import * as v from "valibot";
import { parseActivity } from "../activity/activity.ts";
import type { HandIn } from "../assignment/hand-in.ts";
import type { Master } from "../assignment/master.ts";
import { identityOf } from "../assignment/student.ts";
import { digestOf } from "../core/digest.ts";
import type { Check, Step } from "../exercise/step.ts";
import { choicesOf, readsScene } from "../questions/any-kind.ts";
import { withReferences } from "../storage/references.ts";

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

/** By the first word of the key. */
export const decisionSchemas = {
  /** The marks for one answer, and what the question was worth when they were given. */
  mark: v.object({ points: amount, of: amount }),
  /** The keys of an answer's comments. */
  ticks: v.array(v.string()),
  note: v.string(),
  comment: v.object({ question: v.string(), text: v.string() }),
  /** The question's check as mended, and whether everyone gets its marks. */
  mend: v.object({ check: v.unknown(), isWaived: v.boolean() }),
  file: v.object({ admittedAt: v.exactOptional(v.number()), refusal: v.exactOptional(v.string()) }),
  /** The text of Moodle's. */
  worksheet: v.string(),
};

export type Decision<Kind extends keyof typeof decisionSchemas> = v.InferOutput<(typeof decisionSchemas)[Kind]>;

export const decisionIn = (key: string): string => key.split(" ", 1)[0] as string;

export const isDecision = (key: string): boolean => Object.hasOwn(decisionSchemas, decisionIn(key));

/** A mark belongs to the very answer, and so outlasts a new hand-in only if that answer is the same in it. */
export function answerKey({ student, responses }: HandIn, { id, check }: Step, who = identityOf(student)): string {
  const { typed, choice, ticked, scene } = responses.find(({ question }) => question === id) ?? {};
  return digestOf([who, id, typed, ticked ?? choice, readsScene(check) && scene], 20);
}

/** A mend belongs to the check that it mends, and lapses if a newer master has another. */
export const mendKey = ({ id, check }: Step): string => `mend ${digestOf(withReferences([id, check]), 16)}`;

/** `checks` has the mended one of each step, if there is one. */
export function withMends(master: Master, checks: unknown[]): Master {
  const { activity } = master;
  const steps = activity.steps.map((step, index) => {
    const mended = checks[index] as Check | undefined;
    // What students saw, and the lecturer's own scenes, are not to be mended.
    const suits = mended?.kind === step.check?.kind && choicesOf(mended).length === choicesOf(step.check).length;
    return mended && suits
      ? { ...step, check: { ...mended, ...(step.check?.reveal && { reveal: step.check.reveal }) } }
      : step;
  });
  return steps.every((step, i) => step === activity.steps[i])
    ? master
    : { ...master, activity: parseActivity({ ...activity, steps }) };
}
