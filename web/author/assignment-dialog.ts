import { max, sum } from "d3-array";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { type Activity, storedForm } from "../activity/activity.ts";
import { type Issued, issue, usualVariants } from "../assignment/issuing.ts";
import { storedMaster } from "../assignment/master.ts";
import { at } from "../core/lists.ts";
import type { Step } from "../exercise/step.ts";
import { kindOf } from "../questions/any-kind.ts";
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
import type { Leak } from "./review/leaks.ts";
import { allowing, hiding, type Review, reviewOf } from "./review/review.ts";
import { siteSettings } from "./site-settings.ts";
import { faultText, requireRows } from "./trial.ts";

/** Exports a marked assignment, once every variant has been tried and none gives its answer away. It fires `saved` when the master has been. */
export class AssignmentDialog extends Dialog {
  static override properties = { activity: {} };

  declare app: App;
  declare activity: Activity;
  declare edit: (activity: Activity) => void;
  /** The steps, from 1, at which the lab was changed and not captured. */
  declare uncaptured: number[];
  protected readonly heading = "Export the assignment";
  readonly #task = new Task(() => this.requestUpdate());
  readonly #paper = new PaperForm();
  #issued: Issued | undefined;
  #review: Review | undefined;
  #hasMaster = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("activity")) return;
    const { activity } = this;
    [this.#issued, this.#review, this.#hasMaster] = [undefined, undefined, false];
    const work: Parameters<Task["run"]>[1] = async ({ engines, report }) => {
      for (const [index, step] of activity.steps.entries()) requireRows(step, index);
      const issued = await issue(engines, activity, undefined, (share) => report(share / 2));
      const review = await reviewOf(engines, issued, (share) => report(0.5 + share / 2));
      report(1);
      [this.#issued, this.#review] = [issued, review];
    };
    void this.#task.run(
      `Trying ${plural(activity.variants ?? usualVariants, "variant")} of each question, and searching them for their answers`,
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

  #leaks({ copy }: Issued, leaks: Leak[]): TemplateResult {
    const { activity } = this;
    const changed = (steps: Step[]): void => this.edit({ ...activity, steps });
    const hide = (steps: Step[], leak: Leak): Step[] => {
      const step = at(steps, leak.index);
      return steps.with(leak.index, hiding(step, step.shows ?? at(copy.questions, leak.index).shows, leak));
    };
    const item = (leak: Leak): TemplateResult => {
      const { index, says, canHide } = leak;
      return html`<li><p><strong>${index + 1}. ${at(activity.steps, index).title}.</strong> ${says}${canHide ? "" : " To mend that, close this and change the question."}</p>
        <p class="buttons">${canHide ? html`<button @click=${() => changed(hide(activity.steps, leak))}>Hide it</button>` : nothing}
          <button @click=${() => changed(activity.steps.with(index, allowing(at(activity.steps, index), leak)))}>Students are meant to find it there</button></p></li>`;
    };
    const hideable = leaks.filter(({ canHide }) => canHide);
    return html`<ul class="leaks">${leaks.map(item)}</ul>
      ${hideable.length > 1 ? html`<p><button class="primary" @click=${() => changed(hideable.reduce(hide, activity.steps))}>Hide them all</button></p>` : nothing}`;
  }

  #files({ master, copy }: Issued): TemplateResult {
    const saveMaster = (): void => {
      this.#save(storedMaster(master), `-master-${master.edition.slice(0, 6)}.json`);
      this.#hasMaster = true;
      this.requestUpdate();
    };
    const titles = copy.tables.map(({ title }) => `“${title}”`).join(", ");
    const kept = max(copy.questions, (question) => kindOf(question)?.student.rowsKeptBack?.(question.told));
    return html`<ol class="files">
      <li><button class=${this.#hasMaster ? "" : "primary"} @click=${saveMaster}>Save the master</button>
        <p><strong>Keep it to yourself.</strong> It holds the answers, and nothing can be marked without it. “Open” in the editor reads it too.</p></li>
      <li><button class=${this.#hasMaster ? "primary" : ""} ?disabled=${!this.#hasMaster} @click=${() => download(this.app.bakeAlone("assignment", copy), `${this.#name}.html`)}>Save the students’ copy</button>
        <p><strong>Put it on your course site.</strong> It works offline, and holds none of your answers, hints or solutions.
          ${titles ? `Anyone who gets it can read every column of ${titles}${kept ? `, but for the ${grouped(kept)} rows that are kept back` : ""}.` : nothing}</p></li>
    </ol>
    <p class="aside">This is edition ${master.edition.slice(0, 6)}. Changing anything that students see makes another, with a master of its own.
      Students keep their answers to the questions that stay the same, unless you change the number of variants.</p>
    ${siteSettings(sum(copy.questions, ({ points }) => points))}`;
  }

  protected body(): TemplateResult {
    const [issued, { fault, isRunning }, { leaks = [], remarks = [] } = {}] = [this.#issued, this.#task, this.#review];
    const isReady = !!issued && leaks.length === 0;
    const isAllowed = this.activity.steps.some(({ mayReveal }) => mayReveal?.length);
    return html`<div role="status">${noticesOf([
      fault !== "" && { tone: "warn", text: issued ? fault : `It cannot be given out yet. ${fault}` },
      leaks.length > 0 && {
        tone: "warn",
        text: "It cannot be given out yet. Students could get these answers without working them out.",
      },
      isReady && {
        tone: "info",
        text: `Every variant of every question has been tried, and can be solved. The search found no answer on show${isAllowed ? ", except where you allow it" : ""}.`,
      },
      uncapturedNotice(this.uncaptured),
    ])}</div>
      ${issued && !isReady ? this.#leaks(issued, leaks) : nothing}
      ${isReady && remarks.length > 0 ? html`<ul class="remarks">${remarks.map((text) => html`<li>${text}</li>`)}</ul>` : nothing}
      ${isReady ? [this.#files(issued), this.#paper.draw(this.activity, this.#name, this.#task, () => this.requestUpdate())] : nothing}
      ${this.#task.draw()}
      ${isReady || isRunning ? nothing : html`<button @click=${() => this.#save(storedForm(this.activity), ".chalkline.json")}>Save it to go on later</button>`}`;
  }
}
