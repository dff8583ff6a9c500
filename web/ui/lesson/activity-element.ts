import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Activity } from "../../activity/activity.ts";
import { recall, remember } from "../../storage/tab-storage.ts";
import type { LessonElement, LessonHost } from "./lesson-element.ts";

type Way = "steps" | "page" | "slides";

/** An activity step by step, down one page, or as slides. It is styled by its host. */
export class ActivityElement extends LitElement {
  static override properties = { activity: {}, step: {}, host: {} };

  declare activity: Activity;
  declare step: number;
  declare host: LessonHost;
  #way: Way = "steps";
  #connected = new AbortController();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    this.addEventListener("keydown", (event) => this.#turn(event), { signal });
    // A clicker sends its keys to wherever the focus is.
    document.addEventListener("keydown", (event) => this.host.isWholePage && this.#turn(event), { signal });
    this.addEventListener(
      "fullscreenchange",
      ({ target }) => target === this && !this.matches(":fullscreen") && this.#show("steps"),
      { signal },
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connected.abort();
    if (this.#way === "slides") this.#show("steps");
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("activity")) this.#way = (recall(this.#storedAs) as Way | null) ?? this.activity.opensAs ?? "steps";
  }

  get #storedAs(): string {
    return `way ${this.activity.id} ${this.activity.title}`;
  }

  #show(way: Way): void {
    this.#way = way;
    // A reload cannot take the screen again, so it ends a show.
    if (way !== "slides") remember(this.#storedAs, way);
    this.requestUpdate();
    if (way === "slides") this.requestFullscreen?.().catch(() => {});
    else if (this.matches(":fullscreen")) void document.exitFullscreen();
    void this.updateComplete.then(() => setTimeout(() => this.querySelector<HTMLElement>("h2, h3")?.focus()));
  }

  /** On a slide, the answer comes before the next step. */
  #turn(event: KeyboardEvent): void {
    const by = { PageDown: 1, PageUp: -1 }[event.key];
    const isTaken = event
      .composedPath()
      .some((each) => each instanceof Element && each.matches("textarea, dialog:not(.enlarged)"));
    const step = Math.min(this.step, this.activity.steps.length + 1) + (by ?? 0);
    if (!by || isTaken || event.ctrlKey || this.#way === "page" || step < 1 || step > this.activity.steps.length + 1)
      return;
    event.preventDefault();
    event.stopPropagation();
    if (by < 0 || this.#way !== "slides" || !this.querySelector<LessonElement>("chalkline-lesson")?.showAnswer())
      this.host.go(step);
  }

  #page(): TemplateResult {
    const { activity, host } = this;
    const go = (step: number | undefined): void =>
      step === undefined ? host.go(step) : this.querySelectorAll("chalkline-lesson")[step - 1]?.scrollIntoView();
    const section = (step: number): TemplateResult =>
      html`<chalkline-lesson .activity=${activity} .step=${step} .host=${{ ...host, go, as: "section" }}></chalkline-lesson>`;
    const hasEnding = activity.recap.trim() !== "" || activity.reading.length > 0;
    return html`<div class="one-page">
      <header><h2 tabindex="-1">${activity.title}</h2>
        <div class="actions"><button @click=${() => print()}>Print</button><button @click=${() => this.#show("steps")}>Step by step</button></div>
      </header>
      ${activity.steps.map((_, i) => section(i + 1))}${hasEnding ? section(activity.steps.length + 1) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { activity, step, host } = this;
    if (this.#way === "page") return this.#page();
    if (this.#way === "slides") {
      // Showing a class the answers is not the lecturer's own progress.
      const go = (to: number | undefined): void => (to === undefined ? this.#show("steps") : host.go(to));
      const shown: LessonHost = {
        ...host,
        go,
        onward: undefined,
        edit: undefined,
        trial: true,
        projector: true,
        as: "slide",
      };
      return html`<chalkline-lesson class="slides" .activity=${activity} .step=${step} .host=${shown}></chalkline-lesson>`;
    }
    const views = [
      { label: "Read or print as one page", press: () => this.#show("page") },
      { label: "Present", press: () => this.#show("slides") },
    ];
    return html`<chalkline-lesson .activity=${activity} .step=${step} .host=${{ ...host, views }}></chalkline-lesson>`;
  }
}
