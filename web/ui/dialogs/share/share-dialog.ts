import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { partsOf, promptPart } from "../../../lab/parts.ts";
import type { RunningLab } from "../../../runtime/running-lab.ts";
import { parametersOf } from "../../../scene/link.ts";
import { openingScene, type Scene, withData } from "../../../scene/scene.ts";
import { recall, remember } from "../../../storage/tab-storage.ts";
import { checkbox } from "../../../view/checkbox.ts";
import { partCheckboxes } from "../../controls/checkboxes.ts";
import { fieldsOf } from "../../controls/fields.ts";
import { noticesOf } from "../../view/blocks.ts";
import { HandoutDialog } from "./handout-dialog.ts";
import type { Shared } from "./handouts.ts";

/** What is ticked here changes the copy that is handed out, not the lab behind the dialog. */
export class ShareDialog extends HandoutDialog {
  declare running: RunningLab;
  protected readonly heading = "Share";

  #hidden: string[] | undefined;
  #withRows = false;
  #prompt: string | undefined;

  /** The ticks come back for the same lab, unless its scene has since hidden other parts. Consent never does. */
  get #ticksName(): string {
    return `ticks ${this.running.lab.id} ${this.running.scene.hidden}`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#hidden = (recall(this.#ticksName) as string[] | null) ?? undefined;
  }

  get #scene(): Scene {
    const { scene, lab } = this.running;
    const shared = scene.data.name === "own" && !this.#withRows ? withData(lab, scene, openingScene(lab).data) : scene;
    const { prompt: own, ...rest } = shared.options;
    const prompt = this.#prompt?.trim() ?? own;
    return { ...shared, options: prompt ? { ...rest, prompt } : rest, hidden: this.#hidden ?? scene.hidden };
  }

  protected get shared(): Shared {
    const [scene, { lab }] = [this.#scene, this.running];
    return {
      kind: "scene",
      title: lab.about.title,
      name: lab.id,
      tables: scene.data.name === "own" ? [scene.data] : [],
      stored: scene,
      parameters: () => parametersOf(scene, lab),
    };
  }

  protected saved(): void {
    this.app.saved(this.#scene);
  }

  #consent(): TemplateResult | typeof nothing {
    const { data } = this.running.scene;
    if (data.name !== "own") return nothing;
    const set = (withRows: boolean): void => {
      this.#withRows = withRows;
    };
    const text = this.#withRows
      ? "Every row and column goes into the link or file. Anyone who gets it can read them."
      : "Your rows are left out, so this opens on a built-in data set.";
    return html`${checkbox(`Include my data, “${data.title}”`, this.#withRows, this.changing(set))}${noticesOf([{ tone: this.#withRows ? "warn" : "info", text }])}`;
  }

  #promptBox(): TemplateResult {
    const { scene, view, lab, plotGroup } = this.running;
    const set = (prompt: string): void => {
      this.#prompt = prompt;
    };
    const [value, example] = [this.#prompt ?? String(scene.options.prompt ?? ""), view?.tryThis ?? lab.about.tryThis];
    return fieldsOf(
      [
        {
          id: "prompt",
          label: "Your own sentence under the title",
          kind: "text",
          isLive: true,
          value,
          example,
          set: this.changing(set),
        },
      ],
      plotGroup,
    );
  }

  #write(): void {
    this.close();
    this.app.write(this.running.scene);
  }

  protected body(): TemplateResult {
    const hide = (hidden: string[]): void => {
      this.#hidden = hidden;
      remember(this.#ticksName, hidden);
    };
    return html`<div class="sharing">
        ${partCheckboxes(partsOf(this.running.wholeView, this.running.controls), this.#scene.hidden, this.changing(hide))}
        <div class="seen" role="region" aria-label="Preview" tabindex="0">
          <chalkline-lab inert .app=${this.app} .scene=${guard([this.#hidden, this.#withRows, this.#prompt], () => this.#scene)}></chalkline-lab>
        </div>
      </div>
      ${this.#scene.hidden.includes(promptPart) ? nothing : this.#promptBox()}
      ${this.#consent()}
      ${this.handing(html`<button @click=${() => this.#write()}>Write an activity</button>`)}`;
  }
}
