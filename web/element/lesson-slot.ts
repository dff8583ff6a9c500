// The lesson or activity that an element shows in the place of its lab.
import { html, type LitElement, type TemplateResult } from "lit";
import { type Activity, parseActivity } from "../activity/activity.ts";
import { lessonOf } from "../activity/built-in.ts";
import { findLab, openingLab } from "../labs/labs.ts";
import { Progress } from "../lesson/progress.ts";
import type { App } from "../ui/app.ts";
import type { LessonHost } from "../ui/lesson/lesson-element.ts";
import { handleKey } from "./keys.ts";
import type { LabChrome } from "./layout.ts";

interface Teaching extends LitElement {
  lab: string | null | undefined;
  lesson: number | undefined;
  app: App | undefined;
}

export class LessonSlot {
  /** A lecturer's activity, which takes the place of the lab's own lesson. */
  given: Activity | undefined;
  readonly #element: Teaching;

  constructor(element: Teaching) {
    this.#element = element;
  }

  get #activity(): Activity {
    return this.given ?? lessonOf(findLab(this.#element.lab ?? openingLab.id));
  }

  /** Throws if its form is faulty. */
  give(activity: unknown): void {
    this.given = activity === undefined || activity === null ? undefined : parseActivity(activity);
    if (this.given) this.#element.lesson ??= 1;
    this.#element.requestUpdate();
  }

  goTo(step: number | undefined): void {
    const element = this.#element;
    const turns = (step === undefined) !== (element.lesson === undefined);
    element.lesson = step;
    element.dispatchEvent(new Event("lesson", { bubbles: true }));
    // The button that was pressed is about to go.
    if (turns)
      void element.updateComplete.then(() =>
        element.renderRoot.querySelector<HTMLElement>(".lesson-button, .guide h3")?.focus(),
      );
  }

  get button(): LabChrome["lesson"] {
    const open = async (): Promise<void> => {
      const progress = new Progress(this.#activity);
      await progress.ready;
      this.goTo(progress.resumeAt);
    };
    return { label: this.given ? "Activity" : "Lesson", open };
  }

  draw(): TemplateResult {
    const [element, activity] = [this.#element, this.#activity];
    const { app, lab, lesson } = element;
    const host: LessonHost = {
      go: (step) => this.goTo(step),
      onward: this.given ? undefined : app?.lessonAfter(lab ?? ""),
      edit: app && (() => app.write(activity)),
      theme: element.getAttribute("theme") ?? undefined,
      projector: element.hasAttribute("projector"),
      isWholePage: !!app,
    };
    return html`<div class="lab taught" lang="en" data-state="ready" @keydown=${(event: KeyboardEvent) => handleKey(event, undefined)}>
      <chalkline-activity .activity=${activity} .step=${lesson} .host=${host}></chalkline-activity>
    </div>`;
  }
}
