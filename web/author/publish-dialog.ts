import { html, nothing, type TemplateResult } from "lit";
import { type Activity, labOf, storedForm } from "../activity/activity.ts";
import { manifestOf, scormPage } from "../lesson/scorm.ts";
import { pack } from "../scene/packing.ts";
import { slugOf } from "../text/file-names.ts";
import { Task } from "../ui/controls/task.ts";
import { download, zipOf } from "../ui/dialogs/download.ts";
import { HandoutDialog } from "../ui/dialogs/share/handout-dialog.ts";
import type { Shared } from "../ui/dialogs/share/handouts.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import type { Notice } from "../view/blocks.ts";
import { checkbox } from "../view/checkbox.ts";
import { PaperForm } from "./paper-form.ts";

export const uncapturedNotice = (steps: number[]): Notice | false =>
  steps.length > 0 && {
    tone: "warn",
    text: `At step ${steps.join(" and ")} you changed the lab and did not capture it. Students get the scene from before.`,
  };

export class PublishDialog extends HandoutDialog {
  declare activity: Activity;
  /** What students would be stopped by, if anything. */
  declare fault: string;
  /** The steps, from 1, at which the lab was changed and not captured. */
  declare uncaptured: number[];
  protected readonly heading = "Export the activity";
  #agreed = false;
  readonly #task = new Task(() => this.requestUpdate());
  readonly #paper = new PaperForm();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#task.stop();
  }

  #saveScorm(): void {
    const { stored, name } = this.shared;
    const files = { "imsmanifest.xml": manifestOf(this.activity), [scormPage]: this.app.bakeAlone("scorm", stored) };
    download(zipOf(Object.entries(files)), `${name}-scorm.zip`);
  }

  #otherForms(): TemplateResult {
    return html`<details><summary>As a SCORM package</summary><div class="row">
        <button @click=${() => this.#saveScorm()}>Save the SCORM package</button>
        <p class="aside">For a course site that plays SCORM 1.2. The site records each student’s score, and they can go on where they left off.</p>
      </div></details>
      ${this.#paper.draw(this.activity, this.shared.name, this.#task, () => this.requestUpdate())}${this.#task.draw()}`;
  }

  protected get shared(): Shared {
    const { title } = this.activity;
    const { tables, ...rest } = storedForm(this.activity);
    const stored = tables.length > 0 ? { ...rest, tables } : rest;
    return {
      kind: "activity",
      title,
      name: slugOf(title) || "activity",
      tables,
      stored,
      parameters: () => [
        ["lab", labOf(this.activity)],
        ["lesson", "1"],
        ["activity", pack(stored)],
      ],
    };
  }

  protected saved(): void {
    this.dispatchEvent(new Event("saved"));
  }

  protected body(): TemplateResult {
    const titles = this.shared.tables.map(({ title }) => `“${title}”`).join(", ");
    const agree = (agreed: boolean): void => {
      this.#agreed = agreed;
    };
    return html`${noticesOf([
      this.fault
        ? { tone: "warn", text: `Students could not use it yet, but you can save it to go on later. ${this.fault}` }
        : {
            tone: "info",
            text: "Every step has been tried, and works. The answers travel with it, so it is for practice. For homework, set the mode to “Marked”.",
          },
      uncapturedNotice(this.uncaptured),
      this.#task.fault !== "" && { tone: "warn", text: this.#task.fault },
      titles !== "" && {
        tone: "warn",
        text: `It needs your data. Anyone who gets it can read every row and column of ${titles}.`,
      },
    ])}
      ${titles ? checkbox("Include my data", this.#agreed, this.changing(agree)) : nothing}
      ${titles && !this.#agreed ? nothing : [this.fault ? nothing : this.#otherForms(), this.handing()]}`;
  }
}
