// The page of a SCORM package. The site knows who the student is and the browser does not, so nothing is kept here.
import { html, LitElement, nothing, type TemplateResult } from "lit";
import "../element/define.ts";
import "../element/define-extras.ts";
import { type Activity, parseActivity } from "../activity/activity.ts";
import { CourseSite, findApi } from "../lesson/scorm.ts";
import { siteStates } from "../ui/lesson/recap.ts";
import { styles } from "../ui/styles/styles.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { bakedPart } from "./packed-parts.ts";

class ScormElement extends LitElement {
  static override styles = styles;

  readonly #activity: Activity;
  readonly #site: CourseSite;
  #step: number;

  constructor(activity: Activity) {
    super();
    [this.#activity, this.#site] = [activity, new CourseSite(activity, findApi(window))];
    this.#step = this.#site.record?.at ?? 1;
    this.#site.addEventListener("change", () => this.requestUpdate());
    addEventListener("pagehide", () => this.#site.leave());
  }

  protected override render(): TemplateResult {
    const site = this.#site;
    const go = (step = 1): void => {
      this.#step = step;
      this.requestUpdate();
    };
    const isRecorded = site.state === "open" || this.#step > this.#activity.steps.length;
    return html`<div class="lab taught" lang="en" data-state="ready">
      <div role="status">${isRecorded ? nothing : noticesOf([{ tone: site.state === "absent" ? "warn" : "info", text: siteStates[site.state] }])}</div>
      <chalkline-lesson .activity=${this.#activity} .step=${this.#step} .host=${{ go, site, isWholePage: true }}></chalkline-lesson>
    </div>`;
  }
}

customElements.define("chalkline-scorm", ScormElement);

void bakedPart("scorm").then((stored) => {
  const activity = parseActivity(stored);
  document.title = activity.title;
  document.body.append(new ScormElement(activity));
});
