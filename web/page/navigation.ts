// The bar at the top, and the menu of all labs that opens from it.
import { group } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { Lab } from "../lab/lab.ts";
import { labs } from "../labs/labs.ts";
import { addressOf, authorAddress, frontAddress, markingAddress, overviewAddress } from "./addresses.ts";
import { logo } from "./header-and-footer.ts";
import { type Found, searchOver } from "./search.ts";

export class Navigation {
  readonly #menu = createRef<HTMLDialogElement>();
  readonly #redraw: () => void;
  readonly #search = searchOver(labs);
  #query = "";

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  #ask(query: string): void {
    this.#query = query;
    this.#redraw();
  }

  #open(): void {
    this.#ask("");
    this.#menu.value?.showModal();
    // On a phone the keyboard would cover the list.
    if (matchMedia("(pointer: fine)").matches) this.#menu.value?.querySelector("input")?.focus();
  }

  #list(current: Lab | undefined): unknown {
    const found = this.#search(this.#query);
    const item = ({ lab, terms }: Found): TemplateResult =>
      html`<li><a href=${addressOf(lab.id)} aria-current=${ifDefined(lab === current ? "page" : undefined)}>${lab.about.title}</a>${terms.length > 0 ? html` <span>${terms.join(", ")}</span>` : nothing}</li>`;
    if (!this.#query.trim())
      return [...group(found, ({ lab }) => lab.about.chapter)].map(
        ([chapter, members]) => html`<section><h2>${chapter}</h2><ul>${members.map(item)}</ul></section>`,
      );
    return found.length > 0
      ? html`<ul class="found">${found.map(item)}</ul>`
      : html`<p>No lab covers “${this.#query}”.</p>`;
  }

  #dialog(current: Lab | undefined): TemplateResult {
    const close = (): void => this.#menu.value?.close();
    // A press on the dialog itself is a press outside what it holds.
    const pressed = ({ target }: Event): unknown =>
      (target === this.#menu.value || (target as Element).closest("a")) && close();
    const typed = ({ target }: Event): void => this.#ask((target as HTMLInputElement).value);
    const entered = (event: KeyboardEvent): void => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#menu.value?.querySelector<HTMLElement>(".found a")?.click();
    };
    return html`<dialog ${ref(this.#menu)} class="menu" aria-label="All labs" @click=${pressed}><div>
      <div class="asking">
        <button @click=${close}>Close</button>
        <input type="search" aria-label="Find a topic" placeholder="Find a topic, such as Gini or ROC" .value=${live(this.#query)} @input=${typed} @keydown=${entered} />
      </div>
      <div class="chapters" aria-live="polite">${this.#list(current)}</div>
      <p class="more"><a href=${overviewAddress}>The whole course</a> <a href=${authorAddress}>Write an activity</a> <a href=${markingAddress}>Mark hand-ins</a></p>
    </div></dialog>`;
  }

  draw(current: Lab | undefined, projector: boolean, toggleProjector: () => void): TemplateResult {
    const place = current ? labs.indexOf(current) : Number.NaN;
    const [before, after, workbench] = [labs[place - 1], labs[place + 1], labs.find(({ adopt }) => adopt)];
    return html`<header class="bar">
      <h1><a href=${frontAddress}>${logo}Chalkline</a></h1>
      <nav aria-label="Labs">
        <button class="all" aria-haspopup="dialog" @click=${() => this.#open()}>All labs</button>
        ${current ? html`<span class="place">${place + 1} of ${labs.length}</span>` : nothing}
        ${before ? html`<a class="step" rel="prev" href=${addressOf(before.id)} aria-label="Previous: ${before.about.title}">‹ ${before.about.title}</a>` : nothing}
        ${after ? html`<a class="step" rel="next" href=${addressOf(after.id)} aria-label="Next: ${after.about.title}">${after.about.title} ›</a>` : nothing}
        ${workbench && workbench !== current && workbench !== after ? html`<a class="step apart" href=${addressOf(workbench.id)}>${workbench.about.title}</a>` : nothing}
        ${this.#dialog(current)}
      </nav>
      <button class="projector" aria-pressed=${projector} title="Large type and thick lines" @click=${toggleProjector}>Projector</button>
    </header>`;
  }
}
