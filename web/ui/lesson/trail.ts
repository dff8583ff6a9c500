import { html, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";

export interface Stop {
  name: string;
  sign: string;
  /** Its class. */
  look?: "right" | "answered" | "wrong" | false;
}

/** A button for each step, with the `current` one marked. */
export const trailOf = (stops: Stop[], current: number, go: (index: number) => void, label = "Steps"): TemplateResult =>
  html`<ol class="trail" aria-label=${label}>${stops.map(
    ({ name, sign, look }, i) =>
      html`<li><button class=${look || ""} title=${name} aria-label=${name} aria-current=${ifDefined(i === current ? "step" : undefined)} @click=${() => go(i)}>${sign}</button></li>`,
  )}</ol>`;
