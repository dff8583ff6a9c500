import { html, LitElement, nothing, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import type { Work } from "../../runtime/runner.ts";

/** Work that is over sooner than this is not worth a mention. */
const patience = 1000;

/** Shows how long work has gone on, and offers to stop it. It is styled by the lab that it stands in. */
export class WaitingElement extends LitElement {
  static override properties = { work: { attribute: false } };

  declare work: Work | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { work } = this;
    clearTimeout(this.#timer);
    if (!work || work.isOver) return nothing;
    this.#timer = setTimeout(() => this.requestUpdate(), 250);
    const elapsed = performance.now() - work.began;
    if (elapsed < patience) return nothing;
    return html`<div class="waiting">
      <span role="status">Working…</span>
      <progress aria-label="Work done" value=${ifDefined(work.share)}></progress>
      <span aria-hidden="true">${Math.floor(elapsed / 1000)} s</span>
      <button @click=${() => work.stop()}>Stop</button>
    </div>`;
  }
}
