import { html, nothing, type TemplateResult } from "lit";
import { type Activity, isActivity } from "../../../activity/activity.ts";
import { storedIn } from "../../../activity/opening.ts";
import { validate } from "../../../activity/validation.ts";
import { ChalklineError } from "../../../data/error.ts";
import { enforce } from "../../../data/limits.ts";
import { blankTable, type OwnSource, ownSource } from "../../../data/own.ts";
import type { Preview } from "../../../data/read/findings.ts";
import type { ReadOptions } from "../../../data/read/options.ts";
import type { Setup } from "../../../data/setup.ts";
import { cellCount, rowCount, type Table } from "../../../data/table.ts";
import { ask } from "../../../engine/connection.ts";
import { rememberingRemotes } from "../../../engine/remote.ts";
import { PlotGroup } from "../../../plot/plot-group.ts";
import { failureText } from "../../../runtime/runner.ts";
import type { RunningLab } from "../../../runtime/running-lab.ts";
import type { Scene } from "../../../scene/scene.ts";
import { recall, remember } from "../../../storage/tab-storage.ts";
import { fieldsOf } from "../../controls/fields.ts";
import { noticesOf } from "../../view/blocks.ts";
import { Dialog } from "../dialog.ts";
import { encodingChoices } from "./encodings.ts";
import { Grid, mostCellsTyped } from "./grid.ts";
import { ImportChoices } from "./import-choices.ts";
import { TablePreview } from "./preview.ts";
import { type Override, readingFields } from "./reading-fields.ts";
import { Roles } from "./roles.ts";
import { TableList } from "./table-list.ts";

const ways = { file: "A file", paste: "Paste", type: "Type", draw: "Draw" };

type Way = keyof typeof ways;

const pastedAs = "pasted rows";

/** The tab's storage is small, and so long a text is a copy of something. */
const longestRemembered = 200_000;

/** Nothing changes in the lab until the student has seen the preview and accepted it. */
export class ImportDialog extends Dialog {
  /** What was dropped or pasted on the lab. */
  declare given: File | string | undefined;
  declare running: RunningLab;
  declare open: (place: Scene | Activity) => void;
  protected readonly heading = "Your own data";

  readonly #plotGroup = new PlotGroup();
  #way: Way = "file";
  #file: File | undefined;
  #pasted = String(recall(pastedAs) ?? "");
  #grid = new Grid(undefined, () => this.#read());
  #choices!: ImportChoices;
  #preview!: TablePreview;
  #roles!: Roles;
  #list!: TableList;
  #table: Preview | undefined;
  #failure = "";
  /** A file whose encoding is in question. */
  #undecoded: Uint8Array | undefined;
  #progress: number | undefined;
  #reading = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#list = new TableList(
      this.running,
      () => this.requestUpdate(),
      () => this.close(),
    );
    if (this.given !== undefined) this.take(this.given);
    else this.#go(this.#grid.isEmpty ? (this.#pasted ? "paste" : "file") : "type");
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#reading.abort();
  }

  take(given: File | string): void {
    if (typeof given === "string") this.#paste(given);
    else this.#file = given;
    this.#go(typeof given === "string" ? "paste" : "file");
  }

  #paste(text: string): void {
    this.#pasted = text;
    remember(pastedAs, text && text.length <= longestRemembered ? text : undefined);
  }

  #go(way: Way): void {
    this.#way = way;
    this.#choices = new ImportChoices(way === "type" ? { separator: "\t", headerRow: 1 } : {});
    this.#preview = new TablePreview(
      this.#choices,
      () => this.#chose(),
      () => this.requestUpdate(),
    );
    this.#roles = new Roles(() => this.requestUpdate());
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

  /** Every row that is typed is data, and columns are renamed as the student types. */
  get #options(): ReadOptions {
    const { options } = this.#choices;
    if (this.#way !== "type") return options;
    const { names, types, isCopy, rowCount } = this.#grid;
    const still = <T>(byName: Record<string, T> = {}): Record<string, T> =>
      Object.fromEntries(Object.entries(byName).filter(([name]) => names.includes(name)));
    return {
      ...options,
      types,
      decimals: still(options.decimals),
      mergeSpellings: still(options.mergeSpellings),
      rows: Object.fromEntries(Array.from({ length: rowCount }, (_, i) => [i + 2, true])),
      ...(isCopy ? { keepCase: true, missing: [] } : { keepCase: still(options.keepCase as Record<string, boolean>) }),
    };
  }

  async #read(): Promise<void> {
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const report = (share: number | undefined): void => {
      if (!signal.aborted) this.#progress = share;
      this.requestUpdate();
    };
    let [table, failure, undecoded, bytes]: [Preview?, string?, Uint8Array?, Uint8Array?] = [];
    try {
      report(0);
      bytes = await this.#bytes();
      if (
        this.#way === "file" &&
        /\.md$/i.test(this.#file?.name ?? "") &&
        /^## /m.test(new TextDecoder().decode(bytes))
      )
        throw new ChalklineError(
          "file",
          "It is an activity in Markdown. Open it under “Write an activity”, with its tables and pictures.",
        );
      if (bytes && this.#isScene) return await this.#openStored(bytes);
      const call = { name: "previewTable" as const, args: [bytes, this.#options] };
      table = bytes && ((await ask(call, { signal, onProgress: report })) as Preview);
      // Whoever typed a number can say what they meant, so nothing is assumed.
      if (this.#way === "type") for (const each of table?.questions ?? []) each.isOpen = each.kind === "decimal";
    } catch (error) {
      failure = error instanceof DOMException ? "The file could not be opened. Choose it again." : failureText(error);
      if (error instanceof ChalklineError && error.code === "encoding") undecoded = bytes;
    }
    if (!signal.aborted) [this.#table, this.#failure, this.#undecoded] = [table, failure ?? "", undecoded];
    report(undefined);
  }

  async #openStored(bytes: Uint8Array): Promise<void> {
    const stored = storedIn(new TextDecoder().decode(bytes));
    if (isActivity(stored)) await validate(rememberingRemotes(ask)(), stored);
    this.close();
    this.open(stored);
  }

  #chose(): void {
    const { types } = this.#choices.options;
    if (this.#way === "type" && types) this.#grid.types = { ...this.#grid.types, ...types };
    void this.#read();
  }

  readonly #override: Override = (changes) => {
    this.#choices.change(changes as ReadOptions);
    void this.#read();
  };

  #accept(title: string, table: Preview): void {
    const isPlain = this.#way === "file" && table.isPlain;
    this.#finish(ownSource(title, table), { ...this.#roles.setupOf(table), ...(isPlain && { file: title }) });
  }

  #finish(source: OwnSource, setup?: Setup): void {
    if (this.#way === "type") Grid.forget();
    if (this.#way === "paste") this.#paste("");
    this.running.bringIn(source, setup);
    this.close();
  }

  #typing(): TemplateResult {
    const current: Table | undefined = this.running.data?.table;
    const editable = current && rowCount(current) > 0 && cellCount(current) <= mostCellsTyped;
    const start = (from: Table | undefined): void => {
      if (!this.#grid.isEmpty && !confirm("Throw away what is typed here?")) return;
      Grid.forget();
      this.#grid = new Grid(from, () => this.#read());
      this.#go("type");
    };
    return this.#grid.render(html`
      ${editable ? html`<button @click=${() => start(current)}>Start from the data in the lab</button>` : nothing}
      ${this.#grid.isEmpty ? nothing : html`<button @click=${() => start(undefined)}>Clear</button>`}`);
  }

  #source(): TemplateResult {
    const picked = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const file = input.files?.[0];
      // Or choosing the same file again, once it is mended, would be no change.
      input.value = "";
      if (file) this.take(file);
    };
    const pasted = ({ target }: Event): void => {
      this.#paste((target as HTMLTextAreaElement).value);
      void this.#read();
    };
    switch (this.#way) {
      case "file":
        return html`<label class="drop ${this.#file ? "filled" : ""}"><span>${this.#file ? `Showing ${this.#file.name}.` : "Drop a CSV, TSV, text, xlsx, ARFF, scene or activity file here."}</span>
          <span class="file">Choose ${this.#file ? "another" : "a"} file<input type="file" class="unseen" aria-label="Choose a file" @change=${picked} /></span></label>`;
      case "paste":
        return html`<textarea class="pasted" wrap="off" aria-label="Paste your rows" placeholder="Paste rows from a spreadsheet, header first" .value=${this.#pasted} @input=${pasted}></textarea>`;
      case "type":
        return this.#typing();
      case "draw":
        return html`<p>Start from an empty plot and click to put points on it. In the classification labs, the + buttons above the plot choose the class.</p>
          <div class="row"><button class="primary" @click=${() => this.#finish(blankTable())}>Start drawing</button></div>`;
    }
  }

  #accepting(table: Preview): TemplateResult {
    const title = { file: this.#file?.name, paste: "Pasted data", type: "Typed data", draw: "" }[this.#way] ?? "";
    const isOpen = this.#choices.among(table.questions).some(({ answer }) => answer === undefined);
    const isReady = this.#progress === undefined && rowCount(table) > 0 && !isOpen;
    return html`${this.#preview.render(table, this.#way !== "type", html`<div class="roles">${fieldsOf(this.#roles.fields(table), this.#plotGroup)}</div>`)}
      <div class="row last">${isOpen ? html`<p class="aside">Answer the question above first.</p>` : nothing}
        <button class="primary" ?disabled=${!isReady} @click=${() => this.#accept(title, table)}>Use this data</button></div>`;
  }

  protected body(): TemplateResult {
    const [table, undecoded] = [this.#table, this.#undecoded];
    const choices = Object.entries(ways).map(([value, label]) => ({ value, label }));
    const fields = readingFields(this.#choices.options, table, this.#way === "file", this.#override);
    const isRead = !!table || (!!this.#failure && !this.#isScene && !undecoded);
    return html`${fieldsOf([{ id: "way", label: "Your data stays in this browser.", kind: "choice", choices, value: this.#way, set: (way) => this.#go(way as Way) }], this.#plotGroup)}
      ${this.#source()}
      <progress aria-label="Reading" class=${this.#progress === undefined ? "idle" : ""} .value=${this.#progress ?? 0}></progress>
      <div role="alert">${noticesOf([this.#failure !== "" && { tone: "warn", text: this.#failure }])}</div>
      ${undecoded ? encodingChoices(undecoded, (encoding) => this.#override({ encoding })) : nothing}
      ${isRead && this.#way !== "type" ? html`<div class="reading">${fieldsOf(fields, this.#plotGroup)}</div>` : nothing}
      ${table ? this.#accepting(table) : nothing}
      ${table || this.#failure ? nothing : this.#list.render()}`;
  }
}
