import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { type Edits, isEdited } from "../data/edits.ts";
import { buttons, fieldsWithout, promptPart } from "../lab/parts.ts";
import type { Controls, View } from "../lab/view.ts";
import { icon } from "../plot/icons.ts";
import type { PlotGroup } from "../plot/plot-group.ts";
import type { RunningLab } from "../runtime/running-lab.ts";
import { differ } from "../scene/scene.ts";
import { grouped } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import { button, fieldsOf } from "../ui/controls/fields.ts";
import type { DialogName } from "../ui/dialogs/slot.ts";
import { blocksOf, noticesOf, plotOf, sectionOf } from "../ui/view/blocks.ts";
import { formulaPanel } from "../ui/view/formula-panel.ts";
import { sentenceOf } from "../ui/view/math.ts";
import type { LaggingSections } from "../ui/view/sections.ts";
import { present } from "../view/blocks.ts";

/** What the element adds to a lab. */
export interface LabChrome {
  dialogs: DialogName[];
  open(dialog: DialogName): void;
  /** What was assumed in reading data from an address. */
  notes: string[];
  within: "lesson" | "editor" | undefined;
  /** The student's tables can be kept on this computer. */
  canKeep: boolean;
  /** For a step that shows only some of the lab. A marked question has no way to the rest. */
  whole: { isShown: boolean; toggle: (() => void) | undefined } | undefined;
  lesson: { label: string; open(): void };
}

function heading(running: RunningLab, { dialogs, open, within, lesson, whole }: LabChrome): TemplateResult {
  const shown = (name: keyof typeof buttons): boolean => !running.scene.hidden.includes(`button:${name}`);
  const prompt = String(running.scene.options.prompt || (running.view?.tryThis ?? running.lab.about.tryThis));
  const history = html`<span class="history">
    <button title="Undo" aria-label="Undo" ?disabled=${!running.history.canUndo} @click=${() => running.undo()}>${icon("undo")}</button>
    <button title="Redo" aria-label="Redo" ?disabled=${!running.history.canRedo} @click=${() => running.redo()}>${icon("redo")}</button>
    <button @click=${() => running.reset()}>Reset</button>
  </span>`;
  return html`<header>
    <h2>${running.lab.about.title}</h2>
    ${within || running.scene.hidden.includes(promptPart) ? nothing : html`<p class="try">${sentenceOf(prompt)}</p>`}
    <div class="actions">
      ${whole?.toggle ? html`<button aria-pressed=${whole.isShown} @click=${whole.toggle}>The whole lab</button>` : nothing}
      ${!within && shown("lesson") ? html`<button class="primary lesson-button" @click=${lesson.open}>${lesson.label}</button>` : nothing}
      ${dialogs.filter((name) => running.offers(`button:${name}`)).map((name) => html`<button @click=${() => open(name)}>${buttons[name]}</button>`)}
      ${shown("reset") ? history : nothing}
    </div>
  </header>`;
}

export function stage(view: View, plotGroup: PlotGroup): TemplateResult {
  const items = present(view.stage);
  return html`<div class="stage ${view.layout ?? "hero"}" data-count=${items.length}>
      ${repeat(
        items,
        ({ id }) => id,
        (item, i) => ("marks" in item ? plotOf(item, plotGroup, i === 0) : sectionOf(item, plotGroup)),
      )}
    </div>
    ${view.player ? html`<chalkline-player .plotGroup=${plotGroup} .player=${view.player}></chalkline-player>` : nothing}
    ${view.below ? html`<div class="below">${blocksOf(view.below, plotGroup)}</div>` : nothing}`;
}

function controls({ plotGroup, view, scene }: RunningLab, all: Controls | undefined): TemplateResult | typeof nothing {
  const [main, more] = [fieldsWithout(all?.main, scene.hidden), fieldsWithout(all?.more, scene.hidden)];
  if (view && main.length + more.length === 0 && !view.readout) return nothing;
  return html`<div class="side" role="group" aria-label="Controls">
    ${fieldsOf(main, plotGroup)}
    ${more.length ? html`<details><summary>More</summary>${fieldsOf(more, plotGroup)}</details>` : nothing}
    ${guard([view], () => (view?.readout ? html`<div class="readout">${blocksOf(view.readout, plotGroup)}</div>` : nothing))}
  </div>`;
}

function editsText(edits: Edits, prepared: Edits | undefined): string {
  if (!isEdited(edits)) return "";
  if (differ({ ...edits, setup: undefined }, { ...prepared, setup: undefined })) return ", with your edits";
  return isEdited({ ...edits, removed: [] }) ? ", edited" : ", a part of the whole table";
}

/** Where the work on a student's own table is, if they need to know. */
function keeping({ lab, scene, workspace }: RunningLab, { canKeep, open }: LabChrome): unknown {
  const entry = workspace.find(scene.data);
  if (!entry) return nothing;
  const isAtRisk = workspace.whereaboutsOf(entry) === "nowhere";
  if (entry.keptAs)
    return isAtRisk
      ? html` <strong>This browser could not keep your latest changes, and may be full. Save a scene file with Share.</strong>`
      : " It is kept on this computer, with your work.";
  if (workspace.records?.isSafe === false)
    return html` <strong>This browser refuses to store it, so a reload would lose it.</strong>`;
  const keep = (): unknown => workspace.keep(entry.source, true).catch(() => open("import"));
  return canKeep && lab.keepsAnalysis && isAtRisk
    ? html` Closing the tab would lose it, and your work. ${button({ label: "Keep them on this computer", press: keep })}`
    : nothing;
}

function source(running: RunningLab, chrome: LabChrome): TemplateResult | typeof nothing {
  const { data, scene, view, prepared, toWorkbench } = running;
  if (!data || view?.withoutData) return nothing;
  const edited = editsText(scene.edits, prepared?.edits);
  const dropped = view?.dropped
    ? html` <strong>${plural(view.dropped, "row")} left out for a missing value.</strong>`
    : nothing;
  return html`<p class="source">${grouped(data.ids.length)} ${data.ids.length === 1 ? "row" : data.rowsAre}${edited}.${dropped} ${data.credit}${keeping(running, chrome)} ${toWorkbench ? button(toWorkbench) : nothing}</p>`;
}

function beneath(running: RunningLab, chrome: LabChrome): TemplateResult {
  const { plotGroup, view, refusal } = running;
  return html`${formulaPanel(running)}
    <div class="notices" role="status" aria-live=${plotGroup.gesturing ? "off" : "polite"}>
      ${noticesOf([refusal !== undefined && { tone: "warn", text: refusal }, ...(view?.notices ?? [])])}
    </div>
    ${source(running, chrome)}
    ${running.scene.data.name === "own" ? chrome.notes.map((note) => html`<p class="source">${note}</p>`) : nothing}`;
}

export function layout(running: RunningLab, sections: LaggingSections, chrome: LabChrome): TemplateResult {
  const { plotGroup, view, scene, controls: all } = running;
  const fields = fieldsWithout(all?.main, scene.hidden);
  const fitInRow = fields.length > 0 && fields.length <= 4 && fields.every(({ kind }) => kind !== "ticks");
  const isStacked = chrome.whole?.isShown === false && !view?.readout && fitInRow;
  const tabs = fieldsWithout([all?.tabs], scene.hidden);
  return html`${heading(running, chrome)}
    <chalkline-waiting .work=${running.work}></chalkline-waiting>
    ${tabs.length > 0 ? html`<div class="tabs">${fieldsOf(tabs, plotGroup)}</div>` : nothing}
    <div class="stage-and-side ${isStacked ? "stacked" : ""}">
      <div class="main">
        ${guard([view], () => (view ? stage(view, plotGroup) : html`<div class="stage"></div>`))}
        ${sections.areFirstDue ? nothing : beneath(running, chrome)}
      </div>
      ${controls(running, all)}
    </div>
    ${sections.draw(plotGroup, !chrome.within)}`;
}
