// What an author should know about how easily a question's answer can be had without working it out.
import { greatest } from "d3-array";
import { revealedOptions } from "../../assignment/shown-parts.ts";
import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { allPlots } from "../../labs/kit/definition/view.ts";
import { findLab } from "../../labs/labs.ts";
import { choicesOf, type Step } from "../../lesson/activity.ts";
import type { Exercise } from "../../lesson/exercise.ts";
import { holds, judge } from "../../lesson/judging.ts";
import { screenOf } from "../../lesson/screen.ts";
import { agrees } from "../../lesson/typed.ts";
import { marksOf } from "../../plot/plot.ts";
import { withOptions } from "../../scene/scene.ts";

/** Goals take long to judge, so a few solutions are tried on a few variants. */
const tried = { solutions: 3, goals: 12, plots: 6 };

/** How many of the variants that were looked at accept the one answer that most accept. */
export interface Sharing {
  passes: number;
  of: number;
}

async function goalSharing(exercises: Exercise[]): Promise<Sharing> {
  const counts: number[] = [];
  for (const solved of exercises.slice(0, tried.solutions)) {
    const options = await revealedOptions(solved);
    const passes = async (exercise: Exercise): Promise<boolean> => {
      const start = await exercise.scene();
      return (await judge(exercise, { scene: withOptions(findLab(start.lab), start, options) })).kind === "right";
    };
    let count = 0;
    for (const exercise of exercises) count += Number((await unlessRefused(passes(exercise))) ?? 0);
    counts.push(count);
  }
  return { passes: Math.max(...counts), of: exercises.length };
}

export async function sharingOf(makers: (() => Exercise)[]): Promise<Sharing | undefined> {
  const { check } = at(makers, 0)().step;
  if (check?.kind === "goal") return goalSharing(makers.slice(0, tried.goals).map((make) => make()));
  const answers: (number | string)[] = [];
  for (const make of makers) {
    const exercise = make();
    if (check?.kind === "number") answers.push(await exercise.value(check.answer));
    for (const { text, when } of choicesOf(check))
      if (holds(await exercise.value(when))) answers.push(await exercise.text(text));
  }
  const accepts = (truth: number | string, given: number | string): boolean =>
    typeof truth === "string" || typeof given === "string" || check?.kind !== "number"
      ? truth === given
      : agrees({ value: given, slack: 0, digits: 0 }, truth, check.tolerance ?? {});
  const counts = answers.map((given) => answers.filter((truth) => accepts(truth, given)).length);
  return answers.length > 0 ? { passes: greatest(counts) as number, of: answers.length } : undefined;
}

/** A careful eye can place a point to about this share of its axis. */
const sharpness = 1 / 400;

/** Whether the answer is the position of a marked point, and reading that off the axis would earn the marks. */
async function isReadOff(exercise: Exercise, shows: string[]): Promise<boolean> {
  const { check } = exercise.step;
  if (check?.kind !== "number") return false;
  const answer = await exercise.value(check.answer);
  const { view } = await screenOf(exercise.engine, await exercise.scene(), { shows, marks: [], asks: "marked" });
  return allPlots(view).some((plot) =>
    marksOf(plot)
      .flatMap(({ contents }) => contents.flatMap((each) => (each.kind === "spot" ? [each.at] : [])))
      .some((point) =>
        [plot.x, plot.y].some(({ domain: [from, to] }, axis) => {
          const read = { value: answer + sharpness * (to - from), slack: 0, digits: 0 };
          return (
            Math.abs(at(point, axis) - answer) < 1e-6 * Math.abs(answer) && agrees(read, answer, check.tolerance ?? {})
          );
        }),
      ),
  );
}

export async function canBeReadOff(makers: (() => Exercise)[], shows: string[]): Promise<boolean> {
  for (const make of makers.slice(0, tried.plots)) if (await isReadOff(make(), shows)) return true;
  return false;
}

const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/\p{L}+/gu));

/** The same kind of question in the same lab, mostly in the same words. */
export function isCopyOf(step: Step, original: Step): boolean {
  if (step.scene.lab !== original.scene.lab || !step.check || step.check.kind !== original.check?.kind) return false;
  const [own, other] = [wordsIn(step.text), wordsIn(original.text)];
  const shared = [...own].filter((word) => other.has(word)).length;
  return (
    shared >= 0.6 * Math.max(own.size, other.size) ||
    (step.check.solution.length > 20 && step.check.solution === original.check.solution)
  );
}
