import { html, type TemplateResult } from "lit";
import type { Part } from "../../lab/parts.ts";
import { checkbox } from "../../view/checkbox.ts";

/** A box for each part of a lab, ticked unless it is hidden. */
export function partCheckboxes(
  parts: Record<string, Part[]>,
  hidden: string[],
  hide: (hidden: string[]) => void,
): TemplateResult {
  const box = ({ name, label }: Part): TemplateResult => {
    const others = hidden.filter((each) => each !== name);
    return checkbox(label, !hidden.includes(name), (shown) => hide(shown ? others : [...others, name]));
  };
  return html`<div class="checkboxes" role="group" aria-label="What students see">
    ${Object.entries(parts).map(([group, members]) => html`<fieldset><legend>${group}</legend>${members.map(box)}</fieldset>`)}
  </div>`;
}
