// A mark and a part of the page that share a term light each other.
import type { PlotGroup } from "../../plot/plot-group.ts";

export function highlightTerm(root: ParentNode, term: string | undefined): void {
  const affected = term === undefined ? "[data-highlighted]" : `[data-highlighted], [data-term="${CSS.escape(term)}"]`;
  for (const element of root.querySelectorAll<HTMLElement>(affected))
    element.toggleAttribute("data-highlighted", element.dataset.term === term);
}

/** For `pointerover` and `pointerout`. A plot sees to its own marks. */
export function pointAtTerm({ target, type }: PointerEvent, plotGroup: PlotGroup | undefined): void {
  if (!(target instanceof Element) || target.closest(".area") || plotGroup?.gesturing) return;
  plotGroup?.light(type === "pointerover" ? target.closest<HTMLElement>("[data-term]")?.dataset.term : undefined);
}
