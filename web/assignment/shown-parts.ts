// What a marked question shows: the parts that its step lists, and nothing else.
import { everything } from "../labs/kit/definition/parts.ts";
import { findLab } from "../labs/labs.ts";
import type { Exercise } from "../lesson/exercise.ts";
import { type Move, movesOn } from "../lesson/moves.ts";
import { screenOf } from "../lesson/screen.ts";
import { differ, optionValues } from "../scene/scene.ts";

/** The options that the step's `reveal` changes, with their values there. */
export async function revealedOptions(exercise: Exercise): Promise<Record<string, unknown>> {
  const [start, end] = [await exercise.scene(), await exercise.revealed()];
  const lab = findLab(start.lab);
  const before = optionValues(lab, { ...end, options: start.options });
  return Object.fromEntries(
    Object.entries(optionValues(lab, end)).filter(([name, value]) => differ(value, before[name])),
  );
}

/** For each of the options, the move that changes it and the fewest others. */
export function movesFor(moves: Move[], options: string[]): (Move | undefined)[] {
  const size = (move: Move): number => Object.keys(move.options).length + Number(move.kind === "gesture") / 2;
  const simplest = moves.toSorted((a, b) => size(a) - size(b));
  return options.map((name) => simplest.find((move) => Object.hasOwn(move.options, name)));
}

/**
 * A step that lists nothing has its first plot alone. A goal also has the controls that its solution uses, and the figures under them. The
 * workbench has no first plot: it has its first table or figure, or all of itself where a model is to be built.
 */
export async function shownIn(exercise: Exercise): Promise<string[]> {
  const { shows, check, scene } = exercise.step;
  const isWorkbench = !!findLab(scene.lab).keepsAnalysis;
  const isGoal = check?.kind === "goal" || check?.kind === "contest";
  if (shows) return shows;
  if (isWorkbench === isGoal) return isGoal ? [everything] : [];
  const screen = await screenOf(exercise.engine, await exercise.scene(), { marks: [] });
  const first = screen.panels[0]?.name;
  if (isWorkbench) return first ? [first] : [];
  const moves = await movesOn(screen);
  const simplest = movesFor(moves, Object.keys(await revealedOptions(exercise))).filter((move) => move !== undefined);
  // One option may have several boxes, as a line has for its intercept and its slope.
  const isAlike = (a: Move, b: Move): boolean =>
    a === b || (a.kind === "value" && b.kind === "value" && !differ(Object.keys(a.options), Object.keys(b.options)));
  const needed = moves.filter((move) => move.part !== first && simplest.some((each) => isAlike(each, move)));
  const readout = screen.panels.filter(({ name }) => name === "panel:readout").map(({ name }) => name);
  return [...new Set([...needed.map(({ part }) => part), ...readout])];
}
