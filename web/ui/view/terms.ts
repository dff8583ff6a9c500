// A mark and a part of the page that share a term light each other.
import type { Board } from "../../plot/board.ts";

export function lightTerm(root: ParentNode, term: string | undefined): void {
  const affected = term === undefined ? "[data-lit]" : `[data-lit], [data-term="${CSS.escape(term)}"]`;
  for (const element of root.querySelectorAll<HTMLElement>(affected))
    element.toggleAttribute("data-lit", element.dataset.term === term);
}

/** For `pointerover` and `pointerout`. A plot sees to its own marks. */
export function pointAtTerm({ target, type }: PointerEvent, board: Board | undefined): void {
  if (!(target instanceof Element) || target.closest(".area") || board?.gesturing) return;
  board?.light(type === "pointerover" ? target.closest<HTMLElement>("[data-term]")?.dataset.term : undefined);
}
