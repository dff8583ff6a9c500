// What a step of a lesson is about: the parts of the lab that it keeps, and the places that it points at.
import { at } from "../core/lists.ts";
import { asDrawn } from "../plot/as-drawn.ts";
import { annotation } from "../plot/marks/annotation.ts";
import { marksOf, targetsOf } from "../plot/plot.ts";
import type { Targets } from "../plot/targets.ts";
import { present } from "../view/blocks.ts";
import { descriptionPart, everything, modelsPart, partsOf, viewWithout } from "./parts.ts";
import { type Controls, sharedKey, type View, withEachPlot } from "./view.ts";

export interface Emphasis {
  /** Names of parts. Without it, all are shown. */
  shows?: string[] | undefined;
  /**
   * An answer is awaited, so descriptions, tables, tooltips, exports and the C++ go by `shows` too. In practice the
   * student can still ask for the whole lab.
   */
  asks?: "practice" | "marked" | undefined;
  /** On the first plot: at a place, or `on` one of its handles, wherever that is dragged. */
  marks: { on?: string; x?: number; y?: number; label: string }[];
}

/** The parts to which the lab is narrowed, if it is. */
export const listIn = ({ shows }: Emphasis): string[] | undefined => (shows?.includes(everything) ? undefined : shows);

/** For a part that only a question can withhold. */
export function allows({ shows, asks }: Emphasis, part: string, hidden: string[]): boolean {
  if (hidden.includes(part)) return false;
  if (!asks || shows?.some((name) => name === part || name === everything)) return true;
  return !shows && part !== descriptionPart;
}

/** A section that is named comes up from under the lab, to stand with the plot. */
function narrowed(view: View, shows: string[]): View {
  const others = partsOf(view, undefined).Panels?.flatMap(({ name }) => (shows.includes(name) ? [] : name)) ?? [];
  const rest = viewWithout(view, others);
  const raised = present(rest.sections);
  return {
    ...rest,
    stage: [...rest.stage, ...raised],
    sections: [],
    ...(raised.length > 0 && { layout: raised.some(({ wide }) => wide) ? "stack" : "pair" }),
  };
}

/** Without Pin, which leads to a report that the question does not have, or the figures that pointing at a term writes on a plot. */
const withoutExtras = (view: View): View =>
  withEachPlot(
    { ...view, stage: present(view.stage).map((item) => ("marks" in item ? item : { ...item, tools: [] })) },
    (plot) => ({ ...plot, marks: marksOf(plot).filter(({ isOnlyWhenHighlighted }) => !isOnlyWhenHighlighted) }),
  );

/** Those of the first plot. */
export function handlesIn(view: View | undefined): Targets[] {
  const [first] = present(view?.stage);
  return first && "marks" in first ? targetsOf(first).filter(({ ids }) => !ids) : [];
}

function placed(mark: Emphasis["marks"][number], view: View): Emphasis["marks"] {
  if (mark.on === undefined) return [mark];
  const handle = handlesIn(view).find(({ name }) => name === mark.on);
  return handle ? [{ label: mark.label, x: at(handle.x, 0), y: at(handle.y, 0) }] : [];
}

function pointedAt(shown: View, marks: Emphasis["marks"]): View {
  const [first, ...rest] = present(shown.stage);
  if (!first || !("marks" in first) || marks.length === 0) return shown;
  return {
    ...shown,
    stage: [
      { ...first, marks: [...first.marks, ...marks.flatMap((mark) => placed(mark, shown)).map(annotation)] },
      ...rest,
    ],
  };
}

/** What is left of a view, by a step and by what its scene hides. */
export function emphasised(whole: View, emphasis: Emphasis, hidden: string[] = []): View {
  const [view, shows] = [viewWithout(whole, hidden), listIn(emphasis)];
  const { models: _, scripts: __, files: ___, ...rest } = view;
  const given = allows(emphasis, modelsPart, hidden) ? view : rest;
  const narrow = shows ? narrowed(given, shows) : given;
  const shown = pointedAt(shows && emphasis.asks === "marked" ? withoutExtras(narrow) : narrow, emphasis.marks);
  return allows(emphasis, descriptionPart, hidden)
    ? shown
    : withEachPlot(shown, (plot) => asDrawn(plot, sharedKey(shown)));
}

/** A control that is named comes out from under “More”. Of two with one name, the lab's own is meant. */
export const controlsFor = ({ tabs, main, more }: Controls, shows: string[]): Controls => ({
  ...(tabs && shows.includes(tabs.id) && { tabs }),
  main: present([...main, ...more]).filter(
    ({ id }, i, all) => shows.includes(id) && i === all.findIndex((each) => each.id === id),
  ),
  more: [],
});
