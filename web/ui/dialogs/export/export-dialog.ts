import { group } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import type { Table } from "../../../data/table.ts";
import { ask } from "../../../engine/connection.ts";
import { rememberingRemotes } from "../../../engine/remote.ts";
import { pictureOf } from "../../../export/picture.ts";
import { svgOf } from "../../../export/svg.ts";
import type { View } from "../../../lab/view.ts";
import { failureText } from "../../../runtime/runner.ts";
import { Dialog } from "../dialog.ts";
import { download } from "../download.ts";
import { type Offer, offersOf } from "./offers.ts";

/** A text box slows down with more than this. */
const mostShown = 200_000;

/** Whatever is exported is also shown, so that it can be copied where a host blocks downloads or the clipboard. */
export class ExportDialog extends Dialog {
  static override properties = { view: { attribute: false }, data: { attribute: false } };

  /** Missing until the lab has its first result. */
  declare view: View | undefined;
  declare data: Table | undefined;
  protected readonly heading = "Export";
  #offers: Offer[] = [];
  #chosen: Offer | undefined;
  #made: string | HTMLCanvasElement | undefined;
  #showAll = false;
  #status = "There is nothing to export yet.";

  protected override updated(): void {
    if (this.#offers.length > 0 || !this.view || !this.data) return;
    this.#offers = offersOf(rememberingRemotes(ask)(), this.view, this.data);
    void this.#choose(0);
  }

  #say(status: string): void {
    this.#status = status;
    this.requestUpdate();
  }

  async #choose(index: number): Promise<void> {
    const offer = this.#offers[index];
    [this.#chosen, this.#made, this.#showAll] = [offer, undefined, false];
    if (!offer) return;
    this.#say("Working…");
    try {
      const style = getComputedStyle(this.querySelector(".paper") as HTMLElement);
      const draw = offer.file.endsWith(".svg") ? svgOf : pictureOf;
      const made = "plot" in offer ? draw(offer.plot, offer.key, style) : await offer.text();
      if (offer !== this.#chosen) return;
      this.#made = made;
      this.#say("");
      await this.updateComplete;
      // A script's code comes after its data.
      this.querySelector("textarea")?.scrollTo(0, /\.(R|py)$/.test(offer.file) ? 1e9 : 0);
    } catch (error) {
      this.#say(failureText(error));
    }
  }

  #picture(): Promise<Blob> {
    return new Promise((resolve) => (this.#made as HTMLCanvasElement).toBlob((blob) => resolve(blob as Blob)));
  }

  async #download(): Promise<void> {
    const [made, file = ""] = [this.#made, this.#chosen?.file];
    download(typeof made === "string" ? made : await this.#picture(), file);
    this.#say(
      `If no file arrives, this site blocks downloads: ${typeof this.#made === "string" ? "copy the text instead" : "right-click the picture to save it"}.`,
    );
  }

  async #copy(): Promise<void> {
    try {
      if (typeof this.#made === "string") await navigator.clipboard.writeText(this.#made);
      else await navigator.clipboard.write([new ClipboardItem({ "image/png": this.#picture() })]);
      this.#say("Copied.");
    } catch {
      this.#showAll = true;
      this.#say(
        `This site blocks the clipboard. ${typeof this.#made === "string" ? "The text is selected: press Ctrl+C or ⌘C." : "Right-click the picture to copy it."}`,
      );
      await this.updateComplete;
      this.querySelector("textarea")?.select();
    }
  }

  #preview(): unknown {
    const made = this.#made;
    if (typeof made !== "string")
      return made ? html`<div role="img" aria-label=${this.#chosen?.label ?? ""}>${made}</div>` : nothing;
    if (this.#chosen?.file.endsWith(".svg") && !this.#showAll)
      return html`<div><img alt=${this.#chosen.label} src="data:image/svg+xml,${encodeURIComponent(made)}" /></div>`;
    const cut = !this.#showAll && made.length > mostShown;
    return html`<textarea readonly wrap=${this.#chosen?.file.endsWith(".csv") ? "off" : "soft"} aria-label="The text to export" .value=${cut ? made.slice(0, mostShown) : made}></textarea>
      ${cut ? html`<p class="aside">Only the start is shown. Download and Copy give all of it.</p>` : nothing}`;
  }

  protected body(): TemplateResult {
    const chosen = (event: Event): Promise<void> => this.#choose(Number((event.target as HTMLSelectElement).value));
    const ready = this.#made !== undefined;
    return html`<div class="offers">
      <select aria-label="What to export" size="6" @change=${chosen}>
        ${[...group(this.#offers, (offer) => offer.group)].map(
          ([name, offers]) =>
            html`<optgroup label=${name}>${offers.map((offer) => html`<option value=${this.#offers.indexOf(offer)} .selected=${offer === this.#chosen}>${offer.label}</option>`)}</optgroup>`,
        )}
      </select>
      <div class="made">${this.#preview()}</div>
    </div>
    <div class="row last">
      <p class="aside" role="status">${this.#status}</p>
      <button ?disabled=${!ready} @click=${() => this.#copy()}>Copy</button>
      <button class="primary" ?disabled=${!ready} @click=${() => this.#download()}>Download</button>
    </div>
    <span class="paper" hidden></span>`;
  }
}
