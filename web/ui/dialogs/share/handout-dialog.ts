import { html, nothing, type TemplateResult } from "lit";
import { PlotGroup } from "../../../plot/plot-group.ts";
import { failureText } from "../../../runtime/runner.ts";
import type { Field, Notice, Some } from "../../../view/blocks.ts";
import type { App } from "../../app.ts";
import { fieldsOf } from "../../controls/fields.ts";
import { noticesOf } from "../../view/blocks.ts";
import { Dialog } from "../dialog.ts";
import { download } from "../download.ts";
import { type Form, type Handout, handoutsOf, type Shared } from "./handouts.ts";
import { publishedAddress, setAddress, typedAddress } from "./published-address.ts";

/** A dialog that ends in a link, a snippet or a file. */
export abstract class HandoutDialog extends Dialog {
  declare app: App;
  protected abstract get shared(): Shared;
  /** It has been downloaded as a file. */
  protected abstract saved(): void;

  readonly #plotGroup = new PlotGroup();
  #form: Form = "link";
  #status = "";
  /** A file's text is shown only when it cannot be had in another way. */
  #showFile = false;

  get #handout(): Handout {
    return handoutsOf(this.shared)[this.#form] as Handout;
  }

  /** Wraps a change to what is handed out. */
  protected changing<T>(change: (value: T) => unknown): (value: T) => void {
    return (value) => {
      change(value);
      this.#showFile = false;
      this.#say("");
    };
  }

  #say(status: string): void {
    this.#status = status;
    this.requestUpdate();
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#handout.text(this.app));
      this.#say("Copied.");
    } catch {
      this.#showFile = true;
      this.#say("This site blocks the clipboard. The text is selected: press Ctrl+C or ⌘C.");
      await this.updateComplete;
      this.querySelector("textarea")?.select();
    }
  }

  #save(name: string): void {
    download(this.#handout.text(this.app), name);
    this.saved();
    this.#say(`If no file arrives, this site blocks downloads: copy the text and save it as ${name}.`);
  }

  #fields(): Some<Field> {
    const choices = Object.entries(handoutsOf(this.shared)).map(([value, { label }]) => ({ value, label }));
    const choose = (form: string): void => {
      this.#form = form as Form;
    };
    return [
      { id: "form", label: "Share as", kind: "choice", choices, value: this.#form, set: this.changing(choose) },
      !this.#handout.file && {
        id: "address",
        label: "Where chalkline.html is published",
        kind: "text",
        isLive: true,
        value: typedAddress(this.app),
        set: this.changing((address: string) => setAddress(this.app, address)),
      },
    ];
  }

  #aboutAddress(): Notice | false {
    const address = publishedAddress(this.app);
    if (/^(file:|https?:\/\/(localhost|127\.0\.0\.1)\b)/.test(address))
      return {
        tone: "warn",
        text: "This address works only on this computer. Type the one that students can reach, or share one file.",
      };
    const isPartial = this.#form === "link" && !/^https?:\/\//i.test(address);
    return isPartial && { tone: "warn", text: "A link needs the whole address, starting with https://." };
  }

  /** The choice of form, its text and the buttons, with any `other` buttons before them. */
  protected handing(other: unknown = nothing): TemplateResult {
    const { file, advice, text: write } = this.#handout;
    let [text, failed] = ["", false];
    let notice: Notice | false = !file && this.#aboutAddress();
    try {
      if (!file || this.#showFile) text = write(this.app);
    } catch (error) {
      [failed, notice] = [true, { tone: "warn", text: failureText(error) }];
    }
    return html`<div role="status">${noticesOf([notice])}</div>
      <div class="forms">${fieldsOf(this.#fields(), this.#plotGroup)}</div>
      ${text ? html`<textarea class="snippet" readonly aria-label="The text to share" .value=${text}></textarea>` : nothing}
      <div class="row last">
        <p class="aside" role="status">${this.#status || advice}</p>
        ${other}
        <button class=${file ? "" : "primary"} ?disabled=${failed} @click=${() => this.#copy()}>Copy</button>
        ${file ? html`<button class="primary" @click=${() => this.#save(file)}>Download</button>` : nothing}
      </div>`;
  }
}
