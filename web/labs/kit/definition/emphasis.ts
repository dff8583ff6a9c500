// What a step of a lesson is about: the parts of the lab that it keeps, and the places that it points at.
import { annotation } from "../../../plot/marks/annotation.ts";
import { present } from "../../../view/blocks.ts";
import { partsOf, viewWithout } from "./parts.ts";
import type { Controls, View } from "./view.ts";

export interface Emphasis {
  /** Names of parts. Without it, all are shown. */
  shows?: string[] | undefined;
  /** On the first plot. */
  marks: { x?: number; y?: number; label: string }[];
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

export function emphasised(view: View, { shows, marks }: Emphasis): View {
  const shown = shows ? narrowed(view, shows) : view;
  const [first, ...rest] = present(shown.stage);
  if (!first || !("marks" in first) || marks.length === 0) return shown;
  return { ...shown, stage: [{ ...first, marks: [...first.marks, ...marks.map(annotation)] }, ...rest] };
}

/** A control that is named comes out from under “More”. */
export const controlsFor = ({ main, more }: Controls, shows: string[]): Controls => ({
  main: present([...main, ...more]).filter(({ id }) => shows.includes(id)),
  more: [],
});
