// Trying every step and variant of an activity, and going on past a fault so that all are found at once.
import type { Activity } from "../../activity/activity.ts";
import { faultsIn } from "../../activity/validation.ts";
import { drawVariant } from "../../activity/variants.ts";
import { type Issued, issue } from "../../assignment/issuing.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { ActivityError, type Step } from "../../exercise/step.ts";
import { noLab } from "../../lab/no-lab.ts";
import type { TaskContext } from "../../ui/controls/task.ts";
import { reviewOf } from "./review.ts";

export interface Examined {
  faults: ActivityError[];
  /** None of them keeps it from being given out. */
  remarks: string[];
  /** For a sound assignment. */
  issued?: Issued;
}

/** Practice draws new numbers without end, so this many stand for them all. */
export const usualSeeds = 20;

/** The faulty steps, and those that carry on from them, keep only their places. */
function withoutFaulty(activity: Activity, faults: ActivityError[]): Activity {
  const isSpoilt = (index: number): boolean =>
    faults.some(({ step }) => step === index) || (!!activity.steps[index]?.carryOn && isSpoilt(index - 1));
  const blank = ({ id }: Step): Step => ({ id, title: "?", scene: { lab: noLab.id }, draw: {}, let: {}, text: "" });
  return { ...activity, steps: activity.steps.map((step, i) => (isSpoilt(i) ? blank(step) : step)) };
}

async function practised({ steps }: Activity, seeds: number, { engines, report }: TaskContext): Promise<Examined> {
  for (let seed = 1; seed <= seeds; seed++) {
    let before: Exercise | undefined;
    for (const [index, step] of steps.entries()) {
      report((seed - 1 + index / steps.length) / seeds);
      const isDue = seed === 1 || Object.keys(step.draw).length > 0;
      before = isDue ? await drawVariant(engines(), step, index, seed, undefined, before) : undefined;
    }
  }
  return { faults: [], remarks: [] };
}

async function reviewed(
  activity: Activity,
  variants: number | undefined,
  { engines, report }: TaskContext,
): Promise<Examined> {
  const issued = await issue(engines, activity, variants, (share) => report(share / 2));
  const { leaks, remarks } = await reviewOf(engines, issued, (share) => report(0.5 + share / 2));
  const faults = leaks.map(({ index, says, part, canHide }) => {
    const advice = `${canHide ? `Take “${part}” out of what it shows` : "Change the question"}, or, if students are meant to find it there, add “mayReveal: [${part}]”.`;
    return new ActivityError(index, "shows", `Students could get the answer without working it out. ${says} ${advice}`);
  });
  return { faults, remarks, issued };
}

export async function examine(
  activity: Activity,
  variants: number | undefined,
  context: TaskContext,
): Promise<Examined> {
  const faults: ActivityError[] = [];
  for (const index of [undefined, ...activity.steps.keys()])
    faults.push(...(await faultsIn(context.engines(), activity, index)));
  const framed = faults.some(({ step }) => step === undefined)
    ? {
        ...activity,
        title: "?",
        recap: "",
        reading: [],
        terms: Object.fromEntries(Object.keys(activity.terms).map((term) => [term, ""])),
      }
    : activity;
  for (;;) {
    const rest = faults.length > 0 ? withoutFaulty(framed, faults) : activity;
    try {
      const found = await (rest.mode === "marked"
        ? reviewed(rest, variants, context)
        : practised(rest, variants ?? usualSeeds, context));
      faults.push(...found.faults);
      return faults.length > 0 ? { faults, remarks: [] } : found;
    } catch (error) {
      if (!(error instanceof ActivityError) || faults.some(({ step }) => step === error.step)) throw error;
      faults.push(error);
    }
  }
}
