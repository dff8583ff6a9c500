// All that a view shows, as blocks under the name of the part that they are in.
import { type Block, present, type Section } from "../view/blocks.ts";
import type { View } from "./view.ts";

export interface Panel {
  name: string;
  /** Of a section. */
  title?: string;
  blocks: Block[];
}

const ofSection = ({ id, title, blocks }: Section, kind = "section"): Panel => ({
  name: `${kind}:${id}`,
  title,
  blocks: present(blocks),
});

/** `raised` names the sections that a step has brought up to the stage. */
export function panelsIn(view: View, raised: string[] = []): Panel[] {
  const staged = present(view.stage).map((item): Panel => {
    if ("marks" in item) return { name: `plot:${item.id}`, blocks: [{ plots: [item] }] };
    return ofSection(item, view.layout === "flow" || raised.includes(`section:${item.id}`) ? "section" : "plot");
  });
  return [
    ...staged,
    { name: "panel:below", blocks: present(view.below) },
    { name: "panel:readout", blocks: present(view.readout) },
    { name: "panel:formula", blocks: present(view.formula).map((math) => ({ math })) },
    { name: "panel:notices", blocks: present(view.notices).map((notice) => ({ notice })) },
    ...present(view.sections).map((section) => ofSection(section)),
  ].filter(({ blocks }) => blocks.length > 0);
}
