// Sections as one page that needs nothing else: no script, and its figures inside it.
import { html, render, type TemplateResult } from "lit";
import { svgOf } from "../../export/svg.ts";
import type { Board } from "../../plot/board.ts";
import type { Plot } from "../../plot/plot.ts";
import { type Block, type Printable, present } from "../../view/blocks.ts";
import styles from "../styles/printable.css";
import { blocksOf } from "./blocks.ts";
import { loadMath } from "./math.ts";

export async function pageOf(
  { title, sections }: Printable,
  board: Board,
  style: CSSStyleDeclaration,
): Promise<string> {
  await loadMath();
  const figure = (plot: Plot): TemplateResult =>
    html`<img alt=${plot.description} src="data:image/svg+xml,${encodeURIComponent(svgOf({ ...plot, title: "" }, present(plot.legend), style))}" />`;
  const printed = (block: Block): unknown => {
    if ("plots" in block) return block.plots.map(figure);
    return blocksOf(["outline" in block ? { ...block, openTo: 12 } : !("fields" in block) && block], board);
  };
  const page = document.implementation.createHTMLDocument(title);
  const body = document.createElement("body");
  render(
    html`<h1>${title}</h1>${sections.map((section) => html`<section><h2>${section.title}</h2>${present(section.blocks).map(printed)}</section>`)}`,
    body,
  );
  // A browser sets the MathML by itself, so KaTeX's own copy and its fonts are not needed.
  for (const unwanted of body.querySelectorAll(".katex-html, .notice button")) unwanted.remove();
  page.head.prepend(Object.assign(page.createElement("meta"), { name: "viewport", content: "width=device-width" }));
  page.head.append(Object.assign(page.createElement("style"), { textContent: styles }));
  return `<!doctype html>\n<html lang="en"><meta charset="utf-8">${page.head.innerHTML}${body.outerHTML}</html>\n`;
}
