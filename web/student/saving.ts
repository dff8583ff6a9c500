// Getting the hand-in out of the page, and saying truly where the work is.
import { html, nothing, type TemplateResult } from "lit";
import { fileNameOf, type HandIn, handInText, largestHandIn, toPaste } from "../assignment/hand-in.ts";
import { download } from "../ui/dialogs/download.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import type { Work } from "./work.ts";

export function whereaboutsText(work: Work): unknown {
  if (work.whereabouts === "file") return "All your answers are in the file that you saved.";
  if (work.whereabouts === "browser") return "Saved in this browser only, which can lose it. “Hand in” saves a file.";
  return html`<strong class="concern">This browser cannot keep your work. Save the file under “Hand in” before you go.</strong>`;
}

const tooLarge =
  "Your work is over 1 MB, which is too large to hand in. Press Reset in a lab in which you changed many points or pinned many figures.";

export class Saving {
  readonly #redraw: () => void;
  #fault = "";
  /** It was offered as a download in a frame. A frame's host may block that, and the page is not told. */
  #unconfirmed: HandIn | undefined;
  #isToCopy = false;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  async #save(work: Work): Promise<void> {
    await work.store?.refresh();
    const { handIn } = work;
    const text = handInText(handIn);
    this.#fault = new Blob([text]).size > largestHandIn ? tooLarge : "";
    if (!this.#fault) {
      download(text, fileNameOf(handIn));
      if (window.parent === window) work.noteInFile(handIn);
      else this.#unconfirmed = handIn;
    }
    this.#redraw();
  }

  #answer(work: Work, hasArrived: boolean): void {
    if (hasArrived && this.#unconfirmed) work.noteInFile(this.#unconfirmed);
    [this.#unconfirmed, this.#isToCopy] = [undefined, !hasArrived];
    this.#redraw();
  }

  #toCopy({ handIn }: Work): TemplateResult {
    const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
    return html`<p>Copy all of this text. Paste it into your course site’s box for a text answer, or save it as a text file and upload that.</p>
      <textarea readonly aria-label="Your hand-in, to copy" .value=${toPaste(handInText(handIn))} @focus=${select}></textarea>`;
  }

  /** `more` stands beside its button. */
  draw(work: Work, more: unknown): TemplateResult {
    const [name, isInFile] = [fileNameOf(work.handIn), work.whereabouts === "file"];
    const question = html`<div class="verdict"><p>Is “${name}” among your downloads now? Some course sites block downloads without saying so.</p>
      <p class="buttons"><button @click=${() => this.#answer(work, true)}>Yes, I have the file</button><button @click=${() => this.#answer(work, false)}>No, show it to copy</button></p></div>`;
    const standing = noticesOf([
      this.#fault !== "" && { tone: "warn", text: this.#fault },
      isInFile && {
        tone: "info",
        text: [
          { strong: "One more step." },
          ` Upload “${name}” from your downloads to your course site. This page sends nothing.`,
        ],
      },
      work.hasHadFile &&
        !isInFile && { tone: "warn", text: "You have made changes since you saved the file. Save it again." },
    ]);
    return html`<div role="status">${this.#unconfirmed ? question : standing}</div>
      <p class="buttons"><button class="primary" @click=${() => this.#save(work)}>Save the file to hand in</button>${more}
        ${this.#isToCopy ? nothing : html`<button class="plain" @click=${() => this.#answer(work, false)}>I cannot download files</button>`}</p>
      ${this.#isToCopy ? this.#toCopy(work) : nothing}`;
  }
}
