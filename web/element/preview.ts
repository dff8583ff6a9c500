// A lab on the front page.
import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "../lab/lab.ts";
import { stagedPlots } from "../lab/view.ts";
import type { Axis } from "../plot/geometry.ts";
import type { RunningLab } from "../runtime/running-lab.ts";
import { plotOf } from "../ui/view/blocks.ts";
import { present } from "../view/blocks.ts";
import { stage } from "./layout.ts";

/** Without the work that its main picture does not need. */
export const forPreview = ({ slow, ...lab }: Lab): Lab => ({
  ...lab,
  ...(slow?.isEssential && { slow }),
  compute: (engine, { options, data }) => lab.compute(engine, { options, data: { ...data, isPreview: true } }),
});

/** The first two things on the stage, live, and nothing else. */
const taster = ({ view, plotGroup }: RunningLab): TemplateResult | typeof nothing =>
  view ? stage({ stage: present(view.stage).slice(0, 2) }, plotGroup) : nothing;

/** Only the lab's main picture, without axes. */
function still({ view, plotGroup }: RunningLab): TemplateResult | typeof nothing {
  const [plot] = view ? stagedPlots(view) : [];
  if (!plot) return nothing;
  const bare = ({ domain, log = false }: Axis): Axis => ({ domain, log });
  return html`<div class="preview" inert>${plotOf({ ...plot, x: bare(plot.x), y: bare(plot.y), equalUnits: !!plot.turn }, plotGroup)}</div>`;
}

export const previewOf = (running: RunningLab, way: "still" | "live"): TemplateResult =>
  html`<div class="lab ${way === "live" ? "taster" : "small"}" lang="en" data-state=${running.busy ? "busy" : "ready"}>${(way === "live" ? taster : still)(running)}</div>`;
