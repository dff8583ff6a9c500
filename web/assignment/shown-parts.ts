// What a marked question shows: the parts that its step lists, and nothing else.
import type { Exercise } from "../exercise/exercise.ts";
import { type Move, movesOn } from "../exercise/moves.ts";
import { screenOf } from "../exercise/screen.ts";
import { revealedOptions } from "../exercise/solution-steps.ts";
import { everything } from "../lab/parts.ts";
import { findLab } from "../labs/labs.ts";
import { readsScene } from "../questions/any-kind.ts";
import { differ } from "../scene/scene.ts";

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
  const isGoal = readsScene(check);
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
