import { html, nothing, render, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { legend, swatch } from "../../plot/legend.ts";
import { inkProperty } from "../../plot/pen.ts";
import type { Plot } from "../../plot/plot.ts";
import type { PlotGroup } from "../../plot/plot-group.ts";
import {
  type Bar,
  type Block,
  type Cell,
  type Notice,
  type Outline,
  present,
  type Section,
  type Some,
  type TextTable,
} from "../../view/blocks.ts";
import { button, fieldsOf, menuOf, noticeOf, numberBox } from "../controls/fields.ts";
import { mathLine, proseOf, sentenceOf } from "./math.ts";

export const plotOf = (plot: Plot, plotGroup: PlotGroup, announces = false): TemplateResult =>
  html`<chalkline-plot .plotGroup=${plotGroup} .plot=${plot} .announces=${announces}></chalkline-plot>`;

function cellOf(cell: Cell, role: "column" | "row" | "value"): TemplateResult {
  const { content, term, ink, symbol, wordy } =
    typeof cell === "object" && "content" in cell ? cell : { content: cell };
  let inner: unknown;
  if (typeof content !== "object" || !("kind" in content)) inner = proseOf(content);
  else if (content.kind === "number") inner = numberBox(content);
  else if (content.kind === "choice") inner = menuOf(content);
  else if (content.kind === "buttons") inner = content.buttons.map(button);
  const key = ink !== undefined && symbol !== undefined ? swatch({ ink, symbol }) : nothing;
  const tint = styleMap({
    "--tint": ink === undefined || symbol !== undefined ? undefined : `var(${inkProperty(ink)})`,
  });
  return role === "value" || content === ""
    ? html`<td class=${wordy ? "words" : ""} data-term=${ifDefined(term)} style=${tint}>${key}${inner}</td>`
    : html`<th class=${wordy ? "words" : ""} scope=${role === "row" ? "row" : "col"} data-term=${ifDefined(term)}>${key}${inner}</th>`;
}

const tableOf = ({ caption, head, rows }: TextTable): TemplateResult =>
  html`<div class="scrolls" role="region" aria-label=${caption} tabindex="0"><table>
    ${head.length > 0 ? html`<thead><tr>${head.map((cell) => cellOf(cell, "column"))}</tr></thead>` : nothing}
    <tbody>${rows.map(({ cells, term }) => html`<tr data-term=${ifDefined(term)}>${cells.map((cell, j) => cellOf(cell, j === 0 ? "row" : "value"))}</tr>`)}</tbody>
  </table></div>`;

function barsOf(bars: Bar[], areShares = false): TemplateResult {
  const longest = areShares ? 1 : Math.max(...bars.map(({ value }) => value));
  return html`<dl class="bars">${bars.map(
    ({ label, value, text, ink, term }) =>
      html`<div data-term=${ifDefined(term)} style=${styleMap({ "--filled": value / longest || 0, "--tint": `var(${inkProperty(ink)})` })}><dt>${proseOf(label)}</dt><dd>${text}</dd></div>`,
  )}</dl>`;
}

/** What is closed is drawn when it is opened, so its size does not matter. */
function outlineOf({ text, ink, children }: Outline, openTo: number): TemplateResult {
  const line = html`${typeof ink === "number" ? swatch({ ink, symbol: ink }) : nothing}${proseOf(text)}`;
  const items = children();
  if (items.length === 0) return html`<p>${line}</p>`;
  const inner = (): unknown => items.map((item) => outlineOf(item, openTo - 1));
  if (openTo > 0) return html`<details open><summary>${line}</summary><div>${inner()}</div></details>`;
  const fill = ({ target }: Event): unknown => render(inner(), (target as Element).lastElementChild as HTMLElement);
  return html`<details @toggle=${fill}><summary>${line}</summary><div></div></details>`;
}

function blockOf(block: Block, plotGroup: PlotGroup): TemplateResult {
  if ("text" in block) return html`<p>${sentenceOf(block.text)}</p>`;
  if ("aside" in block) return html`<p class="aside">${sentenceOf(block.aside)}</p>`;
  if ("list" in block)
    return html`<ul>${block.list.map(({ text, term }) => html`<li data-term=${term}>${sentenceOf(text)}</li>`)}</ul>`;
  if ("key" in block) return html`<p class="caption aside">${legend(present(block.key))}</p>`;
  if ("math" in block) return mathLine(block.math);
  if ("table" in block) return tableOf(block.table);
  if ("bars" in block) return barsOf(block.bars, block.areShares);
  if ("notice" in block) return noticeOf(block.notice);
  if ("code" in block)
    return html`<pre class="scrolls listing" role="region" aria-label="Code" tabindex="0"><code>${block.code}</code></pre>`;
  if ("outline" in block)
    return html`<div class="outline scrolls" role="region" aria-label="Outline" tabindex="0">${keyed(block.outline, outlineOf(block.outline, block.openTo))}</div>`;
  if ("fields" in block) return fieldsOf(block.fields, plotGroup);
  return html`<div class="plots ${block.tall ? "tall" : ""}">${repeat(
    block.plots,
    ({ id }) => id,
    (plot) => plotOf(plot, plotGroup),
  )}</div>`;
}

export const blocksOf = (blocks: Some<Block> | undefined, plotGroup: PlotGroup): unknown[] =>
  (blocks ?? []).map((block) => (block ? blockOf(block, plotGroup) : nothing));

export const sectionOf = ({ id, title, blocks, wide, tools, pending }: Section, plotGroup: PlotGroup): TemplateResult =>
  html`<section class="section ${wide ? "wide" : ""} ${pending ? "outdated" : ""}" data-section=${id}>
    ${tools ? html`<div class="beside"><h3>${proseOf(title)}</h3><span class="buttons">${present(tools).map(button)}</span></div>` : html`<h3>${proseOf(title)}</h3>`}
    ${blocksOf(blocks, plotGroup)}
  </section>`;

export const noticesOf = (notices: Some<Notice>): TemplateResult[] => present(notices).map(noticeOf);
