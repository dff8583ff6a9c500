import { group } from "d3-array";
import { html, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { labs } from "../labs/labs.ts";

export const overviewAddress = "#overview";

export const authorAddress = "#author";

export const addressOf = (id: string): string => `#lab=${id}`;

export const lessonAddress = (id: string, step = 1): string => `${addressOf(id)}&lesson=${step}`;

export function lessonAfter(id: string): { label: string; href: string } | undefined {
  const next = labs[labs.findIndex((lab) => lab.id === id) + 1];
  return next && { label: "Next lesson", href: lessonAddress(next.id) };
}

const logo = html`<svg viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="7" fill="#5740c7" /><path d="M6 24L26 8M9 14h.01M22 20h.01" stroke="#fff" stroke-width="4" stroke-linecap="round" /></svg>`;

/** Links where there is room, and a menu where there is not. */
export function navigation(here: string, projector: boolean, toggleProjector: () => void): TemplateResult {
  const link = (address: string, name: string): TemplateResult =>
    html`<li><a href=${address} aria-current=${ifDefined(address === here ? "page" : undefined)}>${name}</a></li>`;
  const option = (address: string, name: string): TemplateResult =>
    html`<option value=${address} .selected=${live(address === here)}>${name}</option>`;
  const go = ({ target }: Event): void => {
    location.hash = (target as HTMLSelectElement).value;
  };
  const chapters = [...group(labs, (lab) => lab.about.chapter)];
  return html`<header class="bar">
    <h1><a href=${overviewAddress}>${logo}Chalkline</a></h1>
    <nav aria-label="Labs">
      <ul>${link(overviewAddress, "All labs")}</ul>
      ${chapters.map(([chapter, members]) => html`<ul aria-label=${chapter}>${members.map(({ id, about }) => link(addressOf(id), about.short))}</ul>`)}
      <select aria-label="Lab" @change=${go}>
        ${option(overviewAddress, "All labs")}
        ${chapters.map(([chapter, members]) => html`<optgroup label=${chapter}>${members.map(({ id, about }) => option(addressOf(id), about.short))}</optgroup>`)}
        ${option(authorAddress, "Write an activity")}
      </select>
    </nav>
    <button aria-pressed=${projector} title="Large type and thick lines" @click=${toggleProjector}>Projector</button>
  </header>`;
}
