import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { styleMap } from "lit/directives/style-map.js";
import { inNotation } from "../text/notation.ts";
import { inkProperty } from "./pen.ts";
import type { LegendEntry } from "./plot.ts";
import { outlineOf } from "./shapes.ts";

function symbolFor(symbol: LegendEntry["symbol"]): SVGTemplateResult {
  if (typeof symbol === "number") {
    const corners = outlineOf(symbol)?.map(([x, y]) => `${4 * x},${4 * y}`);
    return corners ? svg`<polygon points=${corners.join(" ")} />` : svg`<circle r="4" />`;
  }
  return {
    line: svg`<path d="M-8 0H8" stroke-width="2.5" />`,
    dashes: svg`<path d="M-8 0h6m4 0h6" stroke-width="2" />`,
    area: svg`<rect x="-6" y="-5" width="12" height="10" fill-opacity="0.3" />`,
    ring: svg`<circle r="4.5" fill="none" stroke-width="1.5" />`,
    hatch: svg`<path d="M-7 1l6-6M-5 5L5-5M1 5l6-6" />`,
    backhatch: svg`<path d="M7 1l-6-6M5 5L-5-5M-1 5l-6-6" />`,
  }[symbol];
}

export const swatch = ({ ink, symbol }: Pick<LegendEntry, "ink" | "symbol">): TemplateResult =>
  html`<svg class="swatch" viewBox="-9 -7 18 14" width="18" height="14" aria-hidden="true" fill="currentColor" stroke="currentColor" style=${styleMap({ color: `var(${inkProperty(ink)})` })}>${symbolFor(symbol)}</svg>`;

export const legend = (entries: LegendEntry[]): TemplateResult[] =>
  entries.map(
    (entry) =>
      html`<span class="key" data-term=${ifDefined(entry.term)}>${swatch(entry)}${inNotation(entry.label)}</span>`,
  );
