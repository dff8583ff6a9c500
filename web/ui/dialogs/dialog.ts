import { html, LitElement, type TemplateResult } from "lit";

/** A modal dialog that opens as soon as it is in the page, and fires `closed`. It is styled by the lab that it stands in. */
export abstract class Dialog extends LitElement {
  protected abstract readonly heading: string;
  protected abstract body(): TemplateResult;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override firstUpdated(): void {
    this.querySelector("dialog")?.showModal();
  }

  protected close(): void {
    this.querySelector("dialog")?.close();
  }

  protected override render(): TemplateResult {
    return html`<dialog aria-label=${this.heading} @close=${() => this.dispatchEvent(new Event("closed"))} @keydown=${(event: Event) => event.stopPropagation()}>
      <div class="beside"><h3>${this.heading}</h3><button @click=${() => this.close()}>Close</button></div>
      ${this.body()}
    </dialog>`;
  }
}
