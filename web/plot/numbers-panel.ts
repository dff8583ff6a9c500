import { range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { short } from "../text/numbers.ts";
import type { Plot } from "./plot.ts";

const rowsPerPage = 100;

const cellText = (value: number | string | null | undefined): string =>
  typeof value === "string" ? value : short(value ?? undefined);

/** The plot in words, and a page of the numbers behind it. */
export function numbersPanel(plot: Plot, page: number, turnTo: (page: number) => void): TemplateResult {
  const columns = plot.numbers.map(([, values]) => (typeof values === "function" ? values() : values));
  const total = Math.max(0, ...columns.map((values) => values.length));
  const current = Math.min(page, Math.max(0, Math.ceil(total / rowsPerPage) - 1));
  const [first, last] = [current * rowsPerPage, Math.min(total, (current + 1) * rowsPerPage)];
  const pager = html`<p class="pager">
    <button ?disabled=${first === 0} @click=${() => turnTo(current - 1)}>Previous</button>
    Rows ${short(first + 1)} to ${short(last)} of ${short(total)}
    <button ?disabled=${last === total} @click=${() => turnTo(current + 1)}>Next</button>
  </p>`;
  return html`<div class="numbers" role="region" aria-label="${plot.title}: numbers" tabindex="0">
    <p>${plot.description}</p>
    ${total > rowsPerPage ? pager : nothing}
    <table>
      <thead><tr>${plot.numbers.map(([heading]) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${range(first, last).map((row) => html`<tr>${columns.map((values) => html`<td>${cellText(values[row])}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;
}
