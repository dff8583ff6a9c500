// One plot that fills the screen, with the controls that matter most.
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { fieldsWithout } from "../lab/parts.ts";
import { allPlots } from "../lab/view.ts";
import type { RunningLab } from "../runtime/running-lab.ts";
import { fieldsOf } from "../ui/controls/fields.ts";
import { plotOf } from "../ui/view/blocks.ts";
import { mathLine } from "../ui/view/math.ts";
import { type Field, present } from "../view/blocks.ts";

/** Those that the lab names, or else the first. A second set of radio buttons would share its name with the first. */
function mainControls({ lab, controls, scene }: RunningLab): Field[] {
  const all = fieldsWithout(controls?.main, scene.hidden).filter(({ id, kind }) => id !== "data" && kind !== "ticks");
  const named = all.filter(({ id }) => lab.about.mainControls?.includes(id));
  return (named.length > 0 ? named : all.slice(0, 1))
    .slice(0, 3)
    .map((field) => (field.kind === "choice" ? { ...field, menu: true } : field));
}

/** Where a frame or a phone refuses the whole screen, it fills the window. */
function opened(dialog: Element | undefined): void {
  if (!(dialog instanceof HTMLDialogElement)) return;
  queueMicrotask(() => {
    if (dialog.open || !dialog.isConnected) return;
    dialog.showModal();
    // Within a slide show the screen is filled already, and leaving it would end the show.
    if (!document.fullscreenElement) dialog.firstElementChild?.requestFullscreen?.().catch(() => {});
  });
}

export function enlarged(
  running: RunningLab,
  id: string | undefined,
  closed: () => void,
): TemplateResult | typeof nothing {
  const { view, plotGroup } = running;
  if (id === undefined || !view) return nothing;
  const plots = allPlots(view);
  const plot = plots.find((each) => each.id === id) ?? plots[0];
  const close = ({ currentTarget }: Event): void => (currentTarget as Element).closest("dialog")?.close();
  const resized = (event: Event): unknown => (event.currentTarget as Element).matches(":fullscreen") || close(event);
  return html`<dialog class="enlarged" aria-label=${plot?.title ?? "A plot"} ${ref(opened)} @close=${closed}><div @fullscreenchange=${resized}>
    ${plot ? plotOf(plot, plotGroup) : html`<p>There is nothing to draw.</p>`}
    ${view.player ? html`<chalkline-player .plotGroup=${plotGroup} .player=${view.player}></chalkline-player>` : nothing}
    <div class="strip">
      <div class="formula">${present(view.formula).slice(0, 2).map(mathLine)}</div>
      ${fieldsOf(mainControls(running), plotGroup)}
      <button autofocus @click=${close}>Close</button>
    </div>
  </div></dialog>`;
}
