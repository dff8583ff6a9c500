// The formula under the plot and, on request, the C++ that works it out.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { codePart } from "../../lab/parts.ts";
import type { Excerpt } from "../../lab/view.ts";
import type { RunningLab } from "../../runtime/running-lab.ts";
import { present } from "../../view/blocks.ts";
import { mathLine, proseOf } from "./math.ts";

// The HTML was made by the build from our own source.
const excerptOf = ({ file, html: code, says }: Excerpt): TemplateResult =>
  html`<p>${proseOf(says)} <span class="aside">${file}</span></p>
    <pre class="scrolls" role="region" aria-label=${`From ${file}`} tabindex="0"><code>${unsafeHTML(code)}</code></pre>`;

export function formulaPanel(running: RunningLab): TemplateResult | typeof nothing {
  const { view, scene, lab } = running;
  if (!view || (!view.formula && view.layout !== "flow")) return nothing;
  const isOffered = running.offers(codePart);
  const isOpen = isOffered && scene.options.code === true;
  return html`<div class="formula-panel">
    ${view.formula ? html`<div class="formula" role="group" aria-label="Formula">${guard([view], () => present(view.formula).map(mathLine))}</div>` : nothing}
    ${isOffered ? html`<button title="Show the C++ that does this" aria-pressed=${isOpen} @click=${() => running.showCode(!isOpen)}>C++</button>` : nothing}
    ${isOpen ? html`<div class="code">${guard([lab], () => lab.code.map(excerptOf))}</div>` : nothing}
  </div>`;
}
