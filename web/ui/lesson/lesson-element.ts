import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import type { Activity } from "../../activity/activity.ts";
import { validate } from "../../activity/validation.ts";
import { ChalklineError } from "../../data/error.ts";
import { ask } from "../../engine/connection.ts";
import { rememberingRemotes } from "../../engine/remote.ts";
import { hasLab } from "../../lab/no-lab.ts";
import { Attempt } from "../../lesson/attempt.ts";
import { Progress } from "../../lesson/progress.ts";
import type { CourseSite } from "../../lesson/scorm.ts";
import { marksText, summaryOf } from "../../lesson/summary.ts";
import { clamp } from "../../plot/span.ts";
import { kindOf } from "../../questions/any-kind.ts";
import { failureText } from "../../runtime/runner.ts";
import type { LabWork, RunningLab } from "../../runtime/running-lab.ts";
import type { Scene } from "../../scene/scene.ts";
import { inNotation } from "../../text/notation.ts";
import type { Button } from "../../view/blocks.ts";
import { noticesOf } from "../view/blocks.ts";
import { recapOf, recapOnSite, siteButton } from "./recap.ts";
import { type StepActions, stepButtons, stepOf } from "./step.ts";
import { type Stop, trailOf } from "./trail.ts";

/** What a lesson needs of the `<chalkline-lab>` that it stands beside. */
interface LabBeside extends HTMLElement {
  scene: Scene | undefined;
  readonly running: RunningLab | undefined;
  pose(work: LabWork): void;
  prepare(scene: Scene): void;
}

/** What the lesson's host decides. */
export interface LessonHost {
  /** To a step, counting from 1; or out of the lesson. */
  go(step: number | undefined): void;
  /** An author's preview, which leaves no progress behind. */
  trial?: boolean;
  /** It keeps the progress, and there is nowhere to leave to. */
  site?: CourseSite;
  /** Offered at the end. */
  onward?: { label: string; href: string } | undefined;
  edit?: (() => void) | undefined;
  theme?: string | undefined;
  projector?: boolean;
  /** No host page has a use for the keys. */
  isWholePage?: boolean;
  /** One step among all the others down a page, or one slide. */
  as?: "section" | "slide" | undefined;
  /** Other ways to see the activity. */
  views?: Button[];
}

const validations = new WeakMap<Activity, Promise<void>>();

/** An activity beside a lab of its own, so that the student's scene is never touched. It is styled by its host. */
export class LessonElement extends LitElement {
  static override properties = { activity: {}, step: {}, host: {} };

  declare activity: Activity;
  /** From 1. One past the last is the recap. */
  declare step: number;
  declare host: LessonHost;
  readonly #engine = rememberingRemotes(ask);
  #progress!: Progress;
  /** Going back to a step finds it as it was left. */
  #attempts = new Map<number, Attempt>();
  #shown: Attempt | undefined;
  #fault = "";
  #news = "";
  #busy = false;
  #round = 0;
  #summary: string | undefined;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  get #index(): number {
    return clamp(Math.floor(this.step) || 1, [1, this.activity.steps.length + 1]) - 1;
  }

  get #lab(): LabBeside | null {
    return this.querySelector("chalkline-lab");
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("activity")) {
      this.#progress = new Progress(
        this.activity,
        this.host.site ?? (this.host.trial ? { record: undefined } : undefined),
      );
      this.#attempts = new Map();
    }
    if (changed.has("activity") || changed.has("step")) void this.#arrive(this.hasUpdated);
  }

  protected override updated(): void {
    const pages = this.querySelector<HTMLElement>(".pages");
    if (!pages || this.host.as !== "slide") return;
    // Nobody can scroll a slide from the back of the room, so long text is set smaller.
    for (let fit = 100; fit >= 70; fit -= 3) {
      pages.style.setProperty("--fit", `${fit / 100}`);
      if (pages.scrollHeight <= pages.clientHeight) return;
    }
  }

  /** Only the newest work may change what is shown. */
  async #work(work: () => Promise<Attempt | undefined>): Promise<void> {
    const round = ++this.#round;
    this.#busy = true;
    this.requestUpdate();
    const before = this.#shown?.start;
    let [attempt, fault]: [Attempt | undefined, string] = [undefined, ""];
    try {
      attempt = await work();
    } catch (error) {
      fault = `This activity cannot be used as it is. ${failureText(error)}`;
    }
    if (round !== this.#round) return;
    const isSame = attempt === this.#shown;
    [this.#shown, this.#fault, this.#busy] = [attempt, fault, false];
    this.requestUpdate();
    await this.updateComplete;
    if (!attempt) return;
    if (!isSame || attempt.start !== before) this.#lab?.running?.glide();
    // Undo stays within the step, although it may take back what the step has revealed.
    if (!isSame) this.#lab?.pose({ scene: attempt.answer.scene ?? attempt.start, prepared: attempt.start });
    else if (attempt.start !== before) this.#lab?.prepare(attempt.start);
    this.#save();
  }

  #save(): void {
    const attempt = this.#shown;
    const scene = hasLab(attempt?.start) ? this.#lab?.running?.scene : attempt?.start;
    if (!attempt || scene?.lab !== attempt.start.lab) return;
    attempt.answer.scene = scene;
    attempt.save();
  }

  async #arrive(movesFocus: boolean, again?: (old: Attempt, before?: Attempt) => Promise<Attempt>): Promise<void> {
    const [progress, attempts] = [this.#progress, this.#attempts];
    // The recap stands beside the last step's lab.
    const index = Math.min(this.#index, this.activity.steps.length - 1);
    const reached = this.host.as === "section" ? undefined : this.#index + 1;
    await this.#work(async () => {
      await progress.ready;
      if (reached) progress.reach(reached);
      const { activity } = progress;
      if (activity.mode === "marked")
        throw new ChalklineError(
          "activity",
          "It is for marks. Open it under “Write an activity”, and export the students’ copy.",
        );
      if (!validations.has(activity)) validations.set(activity, validate(this.#engine(), activity));
      await validations.get(activity)?.catch((error) => {
        validations.delete(activity);
        throw error;
      });
      const attemptAt = async (place: number): Promise<Attempt> => {
        const before = activity.steps[place]?.carryOn ? await attemptAt(place - 1) : undefined;
        let attempt = attempts.get(place);
        if (attempt && again && place === index) attempt = await again(attempt, before);
        else if (!attempt || (before && attempt.isBehind(before)))
          attempt = await Attempt.at(this.#engine(), progress, place, before);
        attempts.set(place, attempt);
        return attempt;
      };
      return attemptAt(index);
    });
    if (!movesFocus) return;
    this.querySelector(".pages")?.scrollTo(0, 0);
    this.querySelector<HTMLElement>("h3")?.focus({ preventScroll: true });
    // The page may have been scrolled down to the last step's sections.
    if (this.getBoundingClientRect().top >= 0) return;
    if (this.host.isWholePage && !this.host.as) scrollTo(0, 0);
    else this.scrollIntoView({ block: "start" });
  }

  /** Whether the slide had more to show. One that is still being worked out has. */
  showAnswer(): boolean {
    if (this.#busy) return true;
    const attempt = this.#shown;
    if (attempt?.exercise.index !== this.#index || attempt.finished || !attempt.exercise.step.check) return false;
    this.#actions.giveUp();
    return true;
  }

  async #answer(act: (attempt: Attempt) => Promise<void>): Promise<void> {
    const attempt = this.#shown;
    if (!attempt || attempt.finished || this.#busy) return;
    attempt.answer.scene = this.#lab?.scene;
    await this.#work(() => act(attempt).then(() => attempt));
    this.querySelector(".feedback")?.scrollIntoView({ block: "nearest" });
    // The button that was pressed has gone.
    if (attempt.finished) this.querySelector<HTMLElement>(".next")?.focus({ preventScroll: true });
  }

  readonly #actions: StepActions = {
    changed: () => this.requestUpdate(),
    check: () => this.#answer((attempt) => attempt.check()),
    giveUp: () => this.#answer((attempt) => attempt.giveUp()),
    putBack: () => {
      const [lab, attempt] = [this.#lab, this.#shown];
      if (!lab?.scene || !attempt?.verdict?.undo) return;
      lab.scene = attempt.verdict.undo(lab.scene);
      attempt.verdict = undefined;
      this.requestUpdate();
      this.querySelector<HTMLElement>(".turn button")?.focus();
    },
    another: () => this.#busy || this.#arrive(true, (old) => old.another(this.#engine())),
    again: () =>
      this.#busy ||
      this.#arrive(true, (_, before) => Attempt.fresh(this.#engine(), this.#progress, this.#index, before)),
  };

  #forget(): void {
    this.#progress.forget();
    Attempt.forgetAll(this.#progress);
    this.#attempts.clear();
    void this.#arrive(false);
  }

  #loaded(news: string): void {
    this.#news = news;
    this.#attempts.clear();
    this.requestUpdate();
  }

  #showSummary(text: string | undefined): void {
    this.#summary = text;
    this.requestUpdate();
  }

  #trail(): TemplateResult {
    const stops = this.activity.steps.map(({ title }, i): Stop => {
      const name = `Step ${i + 1}: ${title}`;
      return this.#progress.of(i).right > 0
        ? { name: `${name}, answered right`, sign: "✓", look: "right" }
        : { name, sign: String(i + 1) };
    });
    return trailOf([...stops, { name: "Recap", sign: "Recap" }], this.#index, (index) => this.host.go(index + 1));
  }

  #recap(): [page: unknown, buttons: unknown] {
    const { go, onward, edit, site } = this.host;
    if (site) return [recapOnSite(this.#progress, site, go), siteButton(site)];
    const summarise = (): void => this.#showSummary(summaryOf([this.#progress], new Date()));
    return [
      html`${recapOf(this.#progress, this.#news, { go, forget: () => this.#forget(), loaded: (news) => this.#loaded(news) })}
        ${edit ? html`<p class="aside">For lecturers: <button class="plain" @click=${edit}>Edit a copy</button></p>` : nothing}`,
      html`<button @click=${summarise}>Save a summary</button>
        ${onward ? html`<a class="next" href=${onward.href}>${onward.label}</a>` : html`<button class="next primary" @click=${() => go(undefined)}>Finish</button>`}`,
    ];
  }

  #page(): [page: unknown, buttons: unknown] {
    const [index, attempt] = [this.#index, this.#shown];
    const isCurrent = attempt?.exercise.index === index;
    const isDone = isCurrent && (attempt.finished || !attempt.exercise.step.check);
    const next =
      this.host.as === "section"
        ? nothing
        : html`<button class="next ${isDone ? "primary" : ""}" @click=${() => this.host.go(index + 2)}>Next</button>`;
    if (this.#fault)
      return [html`<div role="alert">${noticesOf([{ tone: "warn", text: this.#fault }])}</div>`, nothing];
    if (index === this.activity.steps.length) return attempt ? this.#recap() : [nothing, nothing];
    if (!isCurrent) return [nothing, next];
    return [stepOf(attempt, this.activity, this.#actions), html`${stepButtons(attempt, this.#actions)}${next}`];
  }

  protected override render(): TemplateResult {
    const { title, steps } = this.activity;
    const { go, theme, projector, trial, as, site, views = [] } = this.host;
    const step = steps[this.#index];
    const [page, buttons] = this.#page();
    const leave = as ? "End the show" : trial ? "Back to editing" : "Leave";
    const top = html`<div class="beside"><p class="course">${title}</p>${site ? nothing : html`<button @click=${() => go(undefined)}>${leave}</button>`}</div>${this.#trail()}`;
    const isAlone = !hasLab((step ?? steps.at(-1))?.scene);
    const showsLab = !isAlone && hasLab(this.#shown?.start) && (as !== "section" || step);
    return html`<div class="beside-lab ${isAlone ? "alone" : ""}" data-as=${ifDefined(as)} @input=${() => this.#save()} @change=${() => this.#save()}>
      <section class="guide" aria-label=${as === "section" ? (step?.title ?? "Recap") : "Lesson"} data-state=${this.#busy ? "busy" : "ready"}>
        ${as === "section" ? nothing : top}
        <div class="pages" role="region" aria-label=${as === "section" ? `Step ${this.#index + 1}` : "This step"} tabindex="0">
          <div class="heading">
            ${step?.check ? html`<p class="kind">${kindOf(step.check).title}${step.check.points === undefined ? "" : ` · ${marksText(step.check.points)}`}</p>` : nothing}
            <h3 tabindex="-1">${inNotation(step?.title ?? "Recap")}</h3>
          </div>
          ${page}
        </div>
        <div class="turn">${buttons}</div>
        ${views.length > 0 ? html`<p class="views aside">${views.map(({ label, press }) => html`<button class="plain" @click=${press}>${label}</button>`)}</p>` : nothing}
      </section>
      ${showsLab ? html`<chalkline-lab .within=${"lesson"} .isEager=${as === "section"} .emphasis=${this.#shown?.emphasis} .lab=${this.#shown?.start.lab} theme=${ifDefined(theme)} ?projector=${projector} ?data-slide=${as === "slide"} @navigate=${(event: Event) => event.preventDefault()}></chalkline-lab>` : nothing}
      ${this.#summary === undefined ? nothing : html`<chalkline-summary .text=${this.#summary} @closed=${() => this.#showSummary(undefined)}></chalkline-summary>`}
    </div>`;
  }
}
