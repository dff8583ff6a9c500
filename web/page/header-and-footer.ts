// What stands over and under every page of the file.
import notices from "bundled:notices";
import { html } from "lit";

export const logo = html`<svg viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="7" fill="#5740c7" /><path d="M6 24L26 8M9 14h.01M22 20h.01" stroke="#fff" stroke-width="4" stroke-linecap="round" /></svg>`;

/** For a file that has no other page to go to. */
export const plainBar = html`<header class="bar"><h1><span>${logo}Chalkline</span></h1></header>`;

export const footer = html`<footer>
  <details><summary>Chalkline runs wholly in this page and sends nothing anywhere. Licences and credits</summary><pre>${notices}</pre></details>
</footer>`;
