import { html, nothing } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";

/** A word that opens its definition in place. A real button would not flow with its sentence. */
class DefinedTerm extends AsyncDirective {
  #open: string | undefined;

  render(key: string, words: unknown, definition: () => unknown): unknown {
    const isOpen = this.#open === key;
    const toggle = (event: Event): void => {
      if (event instanceof KeyboardEvent && ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      this.#open = isOpen ? undefined : key;
      this.setValue(this.render(key, words, definition));
    };
    return html`<span class="term" role="button" tabindex="0" aria-expanded=${isOpen} @click=${toggle} @keydown=${toggle}>${words}</span>${isOpen ? html`<span class="definition">${definition()}</span>` : nothing}`;
  }
}

export const definedTerm = directive(DefinedTerm);
