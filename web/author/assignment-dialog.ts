import { html, nothing, type TemplateResult } from "lit";
import { type Issued, issue, usualVariants } from "../assignment/issuing.ts";
import { storedMaster } from "../assignment/master.ts";
import { type Activity, storedForm } from "../lesson/activity.ts";
import { slugOf } from "../text/file-names.ts";
import { grouped } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import type { App } from "../ui/app.ts";
import { Task } from "../ui/controls/task.ts";
import { Dialog } from "../ui/dialogs/dialog.ts";
import { download } from "../ui/dialogs/download.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { PaperForm } from "./paper-form.ts";
import { uncapturedNotice } from "./publish-dialog.ts";
import { faultText, requireRows } from "./trial.ts";

/** Exports a marked assignment, once every variant of it has been tried. It fires `saved` when the master has been. */
export class AssignmentDialog extends Dialog {
  declare app: App;
  declare activity: Activity;
  /** The steps, from 1, at which the lab was changed and not captured. */
  declare uncaptured: number[];
  protected readonly heading = "Export the assignment";
  readonly #task = new Task(() => this.requestUpdate());
  readonly #paper = new PaperForm();
  #issued: Issued | undefined;
  #hasMaster = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const { activity } = this;
    const work: Parameters<Task["run"]>[1] = async ({ engines, report }) => {
      for (const [index, step] of activity.steps.entries()) requireRows(step, index);
      this.#issued = await issue(engines, activity, undefined, report);
    };
    void this.#task.run(
      `Trying ${plural(activity.variants ?? usualVariants, "variant")} of each question`,
      work,
      faultText,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#task.stop();
  }

  get #name(): string {
    return slugOf(this.activity.title) || "assignment";
  }

  #save(stored: object, name: string): void {
    download(`${JSON.stringify(stored)}\n`, `${this.#name}${name}`);
    this.dispatchEvent(new Event("saved"));
  }

  #files({ master, copy }: Issued): TemplateResult {
    const saveMaster = (): void => {
      this.#save(storedMaster(master), `-master-${master.edition.slice(0, 6)}.json`);
      this.#hasMaster = true;
      this.requestUpdate();
    };
    const titles = copy.tables.map(({ title }) => `“${title}”`).join(", ");
    const kept = copy.questions.find(({ contest }) => contest)?.contest?.rows;
    return html`<ol class="files">
      <li><button class=${this.#hasMaster ? "" : "primary"} @click=${saveMaster}>Save the master</button>
        <p><strong>Keep it to yourself.</strong> It holds the answers, and nothing can be marked without it. “Open” in the editor reads it too.</p></li>
      <li><button class=${this.#hasMaster ? "primary" : ""} ?disabled=${!this.#hasMaster} @click=${() => download(this.app.bakeAlone("assignment", copy), `${this.#name}.html`)}>Save the students’ copy</button>
        <p><strong>Put it on your course site.</strong> It works offline, and holds no answer, hint or solution.
          ${titles ? `Anyone who gets it can read every column of ${titles}${kept ? `, but for the ${grouped(kept)} rows that are kept back` : ""}.` : nothing}</p></li>
    </ol>
    <p class="aside">This is edition ${master.edition.slice(0, 6)}. Changing anything that students see makes another, with a master of its own.
      Students keep their answers to the questions that stay the same, unless you change the number of variants.</p>`;
  }

  protected body(): TemplateResult {
    const [issued, { fault, isRunning }] = [this.#issued, this.#task];
    return html`<div role="status">${noticesOf([
      fault !== "" && { tone: "warn", text: issued ? fault : `It cannot be given out yet. ${fault}` },
      issued && { tone: "info", text: "Every variant of every question has been tried, and can be solved." },
      uncapturedNotice(this.uncaptured),
    ])}</div>
      ${issued ? [this.#files(issued), this.#paper.draw(this.activity, this.#name, this.#task, () => this.requestUpdate())] : nothing}
      ${this.#task.draw()}
      ${issued || isRunning ? nothing : html`<button @click=${() => this.#save(storedForm(this.activity), ".chalkline.json")}>Save it to go on later</button>`}`;
  }
}
