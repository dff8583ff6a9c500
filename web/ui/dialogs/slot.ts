import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { Activity } from "../../activity/activity.ts";
import type { RunningLab } from "../../runtime/running-lab.ts";
import type { Scene } from "../../scene/scene.ts";
import type { App } from "../app.ts";
import type { ImportDialog } from "./import/import-dialog.ts";

export type DialogName = "import" | "export" | "share";

export function allowDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/** A file that is dropped, or rows that are pasted anywhere but into a box. */
function givenIn(event: DragEvent | ClipboardEvent): File | string | undefined {
  if ("dataTransfer" in event) return event.dataTransfer?.files[0];
  const intoBox = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const text = event.clipboardData?.getData("text/plain");
  return !intoBox && text?.trim().includes("\n") ? text : undefined;
}

/** The one dialog that a lab may have open. */
export class DialogSlot {
  name: DialogName | undefined;
  #given: File | string | undefined;
  readonly #importing = createRef<ImportDialog>();
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  show(name: DialogName | undefined, given?: File | string): void {
    [this.name, this.#given] = [name, given];
    this.#redraw();
  }

  /** Where data is not welcome the event is still taken, or the browser would leave the page for the file. */
  receive(event: DragEvent | ClipboardEvent, isWelcome: boolean): void {
    const given = givenIn(event);
    if (!given) return;
    event.preventDefault();
    if (!isWelcome) return;
    if (this.#importing.value) this.#importing.value.take(given);
    else this.show("import", given);
  }

  draw(
    running: RunningLab,
    app: App | undefined,
    open: (place: Scene | Activity) => void,
  ): TemplateResult | typeof nothing {
    const closed = (): void => this.show(undefined);
    switch (this.name) {
      case "export":
        return html`<chalkline-export .view=${running.view} .data=${running.data?.table} @closed=${closed}></chalkline-export>`;
      case "share":
        return html`<chalkline-share .running=${running} .app=${app} @closed=${closed}></chalkline-share>`;
      case "import":
        return html`<chalkline-import ${ref(this.#importing)} .given=${this.#given} .running=${running} .open=${open} @closed=${closed}></chalkline-import>`;
      default:
        return nothing;
    }
  }
}
