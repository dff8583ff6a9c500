import { html, LitElement, nothing, type TemplateResult } from "lit";
import { enforce } from "../../data/limits.ts";
import { ask, askToRead } from "../../engine/connection.ts";
import { type Remote, rememberingRemotes } from "../../engine/remote.ts";
import type { PlotGroup } from "../../plot/plot-group.ts";
import { failureText } from "../../runtime/runner.ts";
import type { Block, Field, Some } from "../../view/blocks.ts";
import { download } from "../dialogs/download.ts";
import { blocksOf } from "../view/blocks.ts";
import { fileButton } from "./file-button.ts";

type Of<Kind> = Extract<Field, { kind: Kind }>;

/** A button that opens or saves a file, with what came of that under it. It is styled by the lab that it stands in. */
export class FileElement extends LitElement {
  static override properties = { field: { attribute: false }, plotGroup: { attribute: false } };

  declare field: Of<"open" | "save">;
  declare plotGroup: PlotGroup;
  #outcome: Some<Block> = [];
  #work: AbortController | undefined;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  async #run(work: (engine: Remote, signal: AbortSignal) => Promise<Some<Block>>): Promise<void> {
    this.#work?.abort();
    const own = new AbortController();
    [this.#work, this.#outcome] = [own, []];
    this.requestUpdate();
    const outcome = await work(rememberingRemotes(ask)(own.signal), own.signal).catch(
      (error): Some<Block> => [!own.signal.aborted && { notice: { tone: "warn", text: failureText(error) } }],
    );
    if (this.#work === own) [this.#work, this.#outcome] = [undefined, outcome];
    this.requestUpdate();
  }

  #open({ take }: Of<"open">, file: File): void {
    void this.#run(async (engine, signal) => {
      enforce("megabytes", file.size / 1e6, "The file has");
      const bytes = new Uint8Array(await file.arrayBuffer());
      const table = await askToRead(bytes, {}, { signal });
      return [...(await take(table, file.name, engine)), ...table.notes.map((aside) => ({ aside }))];
    });
  }

  #save({ contents, file }: Of<"save">): void {
    void this.#run(async (engine) => {
      const made = await contents(engine);
      const style = getComputedStyle(this.querySelector(".paper") as HTMLElement);
      download(
        typeof made === "string"
          ? made
          : await (await import("../view/printable.ts")).pageOf(made, this.plotGroup, style),
        file,
      );
      return [{ aside: `Saved as ${file}. If nothing arrives, this site blocks downloads.` }];
    });
  }

  protected override render(): TemplateResult {
    const { field } = this;
    return html`${
      field.kind === "open"
        ? fileButton(field.label, ([file]) => file && this.#open(field, file))
        : html`<button class=${field.primary ? "primary" : ""} @click=${() => this.#save(field)}>${field.label}</button>`
    }
      <div class="outcome" role="status" aria-busy=${!!this.#work}>
        ${this.#work ? html`<p class="aside">Working… <button @click=${() => this.#work?.abort()}>Stop</button></p>` : nothing}${blocksOf(this.#outcome, this.plotGroup)}
      </div>
      <span class="paper" hidden></span>`;
  }
}
