import { html, nothing, type TemplateResult } from "lit";
import { enforce } from "../../data/limits.ts";
import { blankSheet, type OwnSource, ownSource } from "../../data/own.ts";
import type { ReadOptions, ReadTable } from "../../data/read/options.ts";
import { cellCount, rowCount, type Table } from "../../data/table.ts";
import { ask } from "../../engine/connection.ts";
import { rememberingRemotes } from "../../engine/remote.ts";
import { type Activity, isActivity } from "../../lesson/activity.ts";
import { storedIn } from "../../lesson/opening.ts";
import { vet } from "../../lesson/vetting.ts";
import { Board } from "../../plot/board.ts";
import type { Scene } from "../../scene/scene.ts";
import { noticesOf } from "../blocks.ts";
import { fieldsOf } from "../fields.ts";
import { failureText } from "../runner.ts";
import { Dialog } from "./dialog.ts";
import { Grid, mostCellsTyped } from "./grid.ts";
import { type Override, readingFields, tablePreview } from "./preview.ts";

const ways = { file: "A file", paste: "Paste", type: "Type", draw: "Draw" };

type Way = keyof typeof ways;

/** Nothing changes in the lab until the student has seen the preview and accepted it. */
export class ImportDialog extends Dialog {
  /** What was dropped or pasted on the lab. */
  declare given: File | string | undefined;
  declare current: Table | undefined;
  declare accept: (source: OwnSource) => void;
  declare open: (place: Scene | Activity) => void;
  protected readonly heading = "Your own data";

  readonly #board = new Board();
  #way: Way = "file";
  #file: File | undefined;
  #pasted = "";
  #grid = new Grid(undefined, () => this.#read());
  #options: ReadOptions = {};
  #table: ReadTable | undefined;
  #failure = "";
  #progress: number | undefined;
  #reading = new AbortController();

  protected override firstUpdated(): void {
    super.firstUpdated();
    if (this.given !== undefined) this.take(this.given);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#reading.abort();
  }

  take(given: File | string): void {
    if (typeof given === "string") this.#pasted = given;
    else this.#file = given;
    this.#go(typeof given === "string" ? "paste" : "file");
  }

  #go(way: Way, options: ReadOptions = {}): void {
    this.#way = way;
    this.#options = way === "type" ? { separator: "\t", headerRow: 1, ...options } : {};
    this.#table = undefined;
    void this.#read();
  }

  get #isScene(): boolean {
    return this.#way === "file" && /\.json$/i.test(this.#file?.name ?? "");
  }

  async #bytes(): Promise<Uint8Array | undefined> {
    const text = { file: "", draw: "", paste: this.#pasted, type: this.#grid.isEmpty ? "" : this.#grid.text }[
      this.#way
    ];
    if (this.#way !== "file" || !this.#file) return text.trim() ? new TextEncoder().encode(text) : undefined;
    enforce("megabytes", this.#file.size / 1e6, "The file has");
    return new Uint8Array(await this.#file.arrayBuffer());
  }

  async #read(): Promise<void> {
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    if (this.#way === "type") this.#options = { ...this.#options, types: this.#grid.types };
    const report = (share: number | undefined): void => {
      if (!signal.aborted) this.#progress = share;
      this.requestUpdate();
    };
    let [table, failure]: [ReadTable | undefined, string] = [undefined, ""];
    try {
      report(0);
      const bytes = await this.#bytes();
      if (bytes && this.#isScene) {
        const stored = storedIn(new TextDecoder().decode(bytes));
        if (isActivity(stored)) await vet(rememberingRemotes(ask)(), stored);
        this.close();
        this.open(stored);
        return;
      }
      table =
        bytes &&
        ((await ask({ name: "readTable", args: [bytes, this.#options] }, { signal, onProgress: report })) as ReadTable);
    } catch (error) {
      failure = error instanceof DOMException ? "The file could not be opened. Choose it again." : failureText(error);
    }
    if (!signal.aborted) [this.#table, this.#failure] = [table, failure];
    report(undefined);
  }

  readonly #override: Override = (changes) => {
    this.#options = { ...this.#options, ...changes } as ReadOptions;
    if (this.#way === "type" && this.#options.types) this.#grid.types = this.#options.types;
    void this.#read();
  };

  #finish(source: OwnSource): void {
    this.accept(source);
    this.close();
  }

  #typing(): TemplateResult {
    const { current } = this;
    const editable = current && rowCount(current) > 0 && cellCount(current) <= mostCellsTyped;
    const edit = (): void => {
      this.#grid = new Grid(current, () => this.#read());
      // It has been read once already, so nothing about it is guessed again.
      this.#go("type", { decimal: ".", keepCase: true, missing: [] });
    };
    return html`${this.#grid.render()}${editable ? html`<div class="row"><button @click=${edit}>Start from the data in the lab</button></div>` : nothing}`;
  }

  #source(): TemplateResult {
    const picked = ({ target }: Event): void => {
      const file = (target as HTMLInputElement).files?.[0];
      if (file) this.take(file);
    };
    const pasted = ({ target }: Event): void => {
      this.#pasted = (target as HTMLTextAreaElement).value;
      void this.#read();
    };
    switch (this.#way) {
      case "file":
        return html`<label class="drop">${this.#file ? `Showing ${this.#file.name}. Drop or choose another file to replace it.` : "Drop a CSV, TSV, text, xlsx, scene or activity file here, or choose one."}
          <input type="file" aria-label="Choose a file" @change=${picked} /></label>`;
      case "paste":
        return html`<textarea class="pasted" wrap="off" aria-label="Paste your rows" placeholder="Paste rows from a spreadsheet, header first" .value=${this.#pasted} @input=${pasted}></textarea>`;
      case "type":
        return this.#typing();
      case "draw":
        return html`<p>Start from an empty plot and click to put points on it. In the classification labs, the + buttons above the plot choose the class.</p>
          <div class="row"><button class="primary" @click=${() => this.#finish(blankSheet())}>Start drawing</button></div>`;
    }
  }

  protected body(): TemplateResult {
    const table = this.#table;
    const choices = Object.entries(ways).map(([value, label]) => ({ value, label }));
    const title = { file: this.#file?.name, paste: "Pasted data", type: "Typed data", draw: "" }[this.#way] ?? "";
    const reading = this.#progress !== undefined;
    const fields = readingFields(this.#options, table, this.#way === "file", this.#override);
    return html`${fieldsOf([{ id: "way", label: "Your data stays in this browser.", kind: "choice", choices, value: this.#way, set: (way) => this.#go(way as Way) }], this.#board)}
      ${this.#source()}
      <progress aria-label="Reading" class=${reading ? "" : "idle"} .value=${this.#progress ?? 0}></progress>
      <div role="alert">${noticesOf([this.#failure !== "" && { tone: "warn", text: this.#failure }])}</div>
      ${table || (this.#failure && !this.#isScene) ? html`<div class="reading">${fieldsOf(this.#way === "type" ? fields.slice(1, 2) : fields, this.#board)}</div>` : nothing}
      ${
        table
          ? html`${tablePreview(table, this.#options, this.#override, this.#way === "type" ? 0 : 5)}
          <div class="row last"><button class="primary" ?disabled=${reading || rowCount(table) === 0} @click=${() => this.#finish(ownSource(title, table))}>Use this data</button></div>`
          : nothing
      }`;
  }
}
