// Asked in the page, since a sandboxed frame answers every confirm() with no.
import { html, type TemplateResult } from "lit";
import type { Work } from "./work.ts";

export function leaving(work: Work, isRemoved: boolean, stay: () => void, leave: () => void): TemplateResult {
  const isLost = isRemoved || work.whereabouts === "nowhere";
  return html`<div class="sheet" role="alert">
    <h2>Your latest answers are in no file</h2>
    <p>${isLost ? "If you leave now, they will be lost." : "They are saved in this browser, but you have not handed them in. A private window forgets them when it closes, and Safari after a week without a visit."}</p>
    <p class="buttons"><button class="primary" @click=${stay}>Go and save the file</button><button @click=${leave}>Leave anyway</button></p>
  </div>`;
}
