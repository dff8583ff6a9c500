// Sections as one page that needs nothing else: no script, and its figures inside it.
import { html, render, type TemplateResult } from "lit";
import { svgOf } from "../../export/svg.ts";
import type { Plot } from "../../plot/plot.ts";
import type { PlotGroup } from "../../plot/plot-group.ts";
import { type Block, type Printable, present } from "../../view/blocks.ts";
import styles from "../styles/printable.css";
import { blocksOf } from "./blocks.ts";
import { loadMath } from "./math.ts";

/** A block without its controls, and with any plots as pictures. */
export function printed(block: Block, plotGroup: PlotGroup, style: CSSStyleDeclaration): unknown {
  const figure = (plot: Plot): TemplateResult =>
    html`<img alt=${plot.description} src="data:image/svg+xml,${encodeURIComponent(svgOf({ ...plot, title: "" }, present(plot.legend), style))}" />`;
  if ("plots" in block) return block.plots.map(figure);
  return blocksOf(["outline" in block ? { ...block, openTo: 12 } : !("fields" in block) && block], plotGroup);
}

/** Its formulas need `loadMath` to have finished. */
export function htmlOf(contents: unknown): string {
  const holder = document.createElement("div");
  render(contents, holder);
  // A browser sets the MathML by itself, so KaTeX's own copy and its fonts are not needed.
  for (const unwanted of holder.querySelectorAll(".katex-html, .notice button")) unwanted.remove();
  return holder.innerHTML.replace(/<!--(\?lit\$\d+\$|\?)?-->/g, "");
}

/** `body` is from `htmlOf`. */
export const standalone = (title: string, ...body: string[]): string =>
  `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
${Object.assign(document.createElement("title"), { text: title }).outerHTML}<style>${styles}</style><body>${body.join("")}</body></html>
`;

export async function pageOf(
  { title, sections }: Printable,
  plotGroup: PlotGroup,
  style: CSSStyleDeclaration,
): Promise<string> {
  await loadMath();
  const each = sections.map(
    (section) =>
      html`<section><h2>${section.title}</h2>${present(section.blocks).map((block) => printed(block, plotGroup, style))}</section>`,
  );
  return standalone(title, htmlOf(html`<h1>${title}</h1>${each}`));
}
