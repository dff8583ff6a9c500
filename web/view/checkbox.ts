import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export const checkbox = (label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult =>
  html`<label class="checkbox"><input type="checkbox" .checked=${live(checked)}
    @change=${(event: Event) => set((event.target as HTMLInputElement).checked)} />${label}</label>`;
