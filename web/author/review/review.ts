// All that is looked for in an assignment before it is given out, once every variant is known to be sound.

import { group, range } from "d3-array";
import type { Activity } from "../../activity/activity.ts";
import { hasOwnNumbers, type Issued } from "../../assignment/issuing.ts";
import { exerciseOf, strictly } from "../../assignment/master.ts";
import { movesFor } from "../../assignment/shown-parts.ts";
import { at } from "../../core/lists.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { movesOn } from "../../exercise/moves.ts";
import { screenOf } from "../../exercise/screen.ts";
import { revealedOptions } from "../../exercise/solution-steps.ts";
import type { Step } from "../../exercise/step.ts";
import { choosableParts, everything } from "../../lab/parts.ts";
import { kindOf, withholding } from "../../questions/any-kind.ts";
import { allOf } from "../../text/rich.ts";
import { publicActivities } from "../starting-points.ts";
import { type Leak, leaksIn } from "./leaks.ts";
import { canBeReadOff, isCopyOf } from "./remarks.ts";

export interface Review {
  leaks: Leak[];
  /** Whole sentences. None of them keeps the assignment from being given out. */
  remarks: string[];
}

/** “Question 2 is” or “Questions 2 and 3 are”. */
const questions = (places: number[], one: string, many: string): string =>
  `Question${places.length > 1 ? "s" : ""} ${allOf(places.map((index) => String(index + 1)))} ${places.length > 1 ? many : one}`;

/** The label of a control that the goal's solution uses, if nothing that is shown changes any option of that solution. */
async function missingControl(exercise: Exercise, shows: string[]): Promise<string | undefined> {
  const [{ engine, step }, scene, options] = [
    exercise,
    await exercise.scene(),
    Object.keys(await revealedOptions(exercise)),
  ];
  if (kindOf(step.check)?.answerIs !== "scene" || shows.includes(everything)) return undefined;
  const [shown, whole] = [
    await screenOf(engine, scene, { shows, marks: [], asks: "marked" }),
    await screenOf(engine, scene, { marks: [] }),
  ];
  if (movesFor(await movesOn(shown), options).some((move) => move)) return undefined;
  const part = movesFor(await movesOn(whole), options).find((move) => move)?.part;
  return Object.values(choosableParts(whole.parts))
    .flat()
    .find(({ name }) => name === part)?.label;
}

function publicRemarks({ steps }: Activity): string[] {
  const sources = steps.map(
    (step) => publicActivities().find((each) => each.steps.some((other) => isCopyOf(step, other)))?.title,
  );
  return Array.from(
    group(range(steps.length), (index) => sources[index]),
    ([title, places]) =>
      title
        ? `${questions(places, "comes", "come")} from “${title}”, which is in every ordinary copy of Chalkline with its solutions.`
        : "",
  );
}

export async function reviewOf(
  engines: () => Remote,
  issued: Issued,
  report: (share: number) => void = () => {},
): Promise<Review> {
  const { master, copy } = issued;
  const { steps } = master.activity;
  const withhold = withholding(engines(), master.activity);
  const [leaks, remarks] = [[] as Leak[], [] as string[]];
  const isJudged = ({ check }: Step): boolean => kindOf(check)?.markedBy === "page";
  const varies = (index: number): boolean => hasOwnNumbers(at(steps, index)) && at(master.variants, index).length > 1;
  for (const [index, step] of steps.entries()) {
    const exercises = range(varies(index) ? at(master.variants, index).length : 1).map(
      (number) => () => exerciseOf(engines(), master, withhold, index, number),
    );
    report(index / steps.length);
    leaks.push(...(await leaksIn(issued, index, exercises, (share) => report((index + share) / steps.length))));
    const missing = await missingControl(at(exercises, 0)(), at(copy.questions, index).shows);
    if (missing)
      remarks.push(
        `Question ${index + 1} may be impossible: your solution uses “${missing}”, which students do not see.`,
      );
    if (!step.mayReveal?.length && (await canBeReadOff(exercises, at(copy.questions, index).shows)))
      remarks.push(
        `In question ${index + 1}, the answer can be read off a plot to within your tolerance. Ask for more digits.`,
      );
    const { check } = strictly(step);
    const sharing = varies(index) && check && (await kindOf(check).review.sharing(check, exercises));
    if (sharing && sharing.passes > 2 && sharing.passes >= sharing.of / 3)
      remarks.push(
        `In question ${index + 1}, one answer is right for ${sharing.passes} of the first ${sharing.of} variants, so it can be passed on.`,
      );
  }
  const same = range(steps.length).filter((index) => isJudged(at(steps, index)) && !varies(index));
  if (same.length > 0)
    remarks.push(`${questions(same, "is", "are")} the same for everyone, so an answer can be passed on.`);
  return { leaks, remarks: [...remarks, ...publicRemarks(master.activity)].filter(Boolean) };
}

/** The step without the part that gives its answer away. `shows` is what it showed. */
export function hiding(step: Step, shows: string[], { part }: Leak): Step {
  if (!shows.includes(everything)) return { ...step, shows: shows.filter((name) => name !== part) };
  return { ...step, shows, scene: { ...step.scene, hidden: [...(step.scene.hidden ?? []), part] } };
}

export const allowing = (step: Step, { part }: Leak): Step => ({
  ...step,
  mayReveal: [...(step.mayReveal ?? []), part],
});
