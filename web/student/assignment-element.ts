import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { jsonIn } from "../activity/opening.ts";
import { type Copy, type Question, startOf, variantFor } from "../assignment/copy.ts";
import { closedPage, feedbackIn } from "../assignment/feedback-file.ts";
import {
  changesFrom,
  type HandIn,
  isOnlyLookedAt,
  largestHandIn,
  parseHandIn,
  sceneFrom,
  unpasted,
} from "../assignment/hand-in.ts";
import { plainId, type Student } from "../assignment/student.ts";
import { ChalklineError } from "../data/error.ts";
import type { LabElement } from "../element/lab-element.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import { carriedInto } from "../exercise/carrying-on.ts";
import { hasLab } from "../lab/no-lab.ts";
import { clamp } from "../plot/span.ts";
import { isAnswered, kindOf } from "../questions/any-kind.ts";
import type { Standing } from "../questions/kind.ts";
import { failureText } from "../runtime/runner.ts";
import { differ, type Scene } from "../scene/scene.ts";
import { type Stop, trailOf } from "../ui/lesson/trail.ts";
import { styles } from "../ui/styles/styles.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import type { Handed } from "./answers.ts";
import { leaving } from "./leaving.ts";
import { questionOf } from "./question.ts";
import { review } from "./review.ts";
import { Saving, whereaboutsText } from "./saving.ts";
import { signIn } from "./sign-in.ts";
import { standingOf } from "./standing.ts";
import sheet from "./student.css";
import { Work } from "./work.ts";

/** The students' copy of a marked assignment: who they are, each question beside its lab, and handing in. */
export class AssignmentElement extends LitElement {
  static override properties = { question: {} };
  static override styles = [...styles, unsafeCSS(sheet)];

  declare copy: Copy;
  /** From 1. One past the last is the page for handing in. */
  declare question: number;
  /** To a question; or, in a preview, back to the editor. */
  declare go: (question: number | undefined) => void;
  /** An author's preview, which keeps nothing. */
  declare isTrial: boolean | undefined;
  readonly #engine = rememberingRemotes(ask);
  #work: Work | undefined;
  #isOpening = true;
  #isSigningIn = false;
  /** Until they answer something, a student is told that no earlier work of theirs was found. */
  #isNewHere = false;
  /** They have asked to leave, and whether to remove their work, although no file holds it. */
  #leaving: { isRemoved: boolean } | undefined;
  #feedback: string | undefined;
  #saving = new Saving(() => this.requestUpdate());
  #connected = new AbortController();
  #news = "";
  #starts = new Map<Question, Scene>();
  #standings = new Map<Question, Standing>();
  /** The question whose scene is ready. Each has a lab of its own. */
  #shown: { question: Question; prepared: Scene | undefined; pose(lab: Element | undefined): void } | undefined;
  #round = 0;
  /** Apart, so that drawing the page does not make the other forget its answers. */
  readonly #boxEngine = rememberingRemotes(ask);

  get #index(): number {
    return clamp(Math.floor(this.question) || 1, [1, this.copy.questions.length + 1]) - 1;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    addEventListener("beforeunload", (event) => !this.isTrial && this.#work?.needsFile && event.preventDefault(), {
      signal,
    });
    // The Back button may bring the page back for somebody else.
    addEventListener("pagehide", ({ persisted }) => persisted && !this.isTrial && this.#signOut(false), { signal });
    void this.#enter(this.isTrial ? new Work(this.copy, { name: "A Student", id: "1" }) : Work.resume(this.copy));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connected.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("question") && this.hasUpdated) void this.#arrive();
  }

  #say(news: string): void {
    this.#news = news;
    this.requestUpdate();
  }

  async #enter(opening: Work | undefined | Promise<Work | undefined>, isNewHere = false): Promise<void> {
    const work = await opening;
    [this.#work, this.#isOpening, this.#isSigningIn, this.#starts, this.#standings] = [
      work,
      false,
      false,
      new Map(),
      new Map(),
    ];
    [this.#isNewHere, this.#leaving, this.#saving] = [isNewHere, undefined, new Saving(() => this.requestUpdate())];
    work?.store?.addEventListener("change", () => this.requestUpdate());
    work?.answers.fields.watch(
      (_, isOwn) => work === this.#work && (isOwn ? this.requestUpdate() : this.#follow(work)),
    );
    await this.#arrive();
  }

  async #signIn(student: Student, handIn?: HandIn): Promise<void> {
    this.#isSigningIn = true;
    this.requestUpdate();
    const work = await Work.signIn(this.copy, student);
    if (handIn) work.add(handIn);
    await this.#enter(work, work.answers.fields.keys.length === 0);
  }

  /** Shows what has come from another tab or a file. The lab is set up again only if its scene has changed. */
  #follow(work: Work): void {
    const [{ question, prepared } = {}, running] = [this.#shown, this.#lab?.running];
    const [start, response] = [question && this.#starts.get(question), question && work.answers.responseTo(question)];
    const scene = response ? response.scene : start && prepared && changesFrom(start, prepared);
    if (
      start &&
      running &&
      differ(changesFrom(start, running.scene), scene) &&
      (scene || !isOnlyLookedAt(start, running.scene))
    )
      this.#lab?.pose({ scene: sceneFrom(start, scene), prepared });
    this.requestUpdate();
    for (const each of question ? [question] : this.copy.questions) void this.#assess(work, each);
  }

  get #lab(): LabElement | null {
    return this.renderRoot.querySelector("chalkline-lab");
  }

  async #scenesOf(work: Work, question: Question): Promise<[start: Scene, now: Scene]> {
    const starts = this.#starts;
    const start =
      starts.get(question) ??
      (await startOf(this.#engine(), this.copy, question, variantFor(work.student, this.copy, question)));
    starts.set(question, start);
    const response = work.answers.responseTo(question);
    return [start, response ? sceneFrom(start, response.scene) : await this.#opening(work, question, start)];
  }

  /** What the lab shows until the question has an answer of its own. */
  async #opening(work: Work, question: Question, start: Scene): Promise<Scene> {
    const before = question.carryOn && this.copy.questions[this.copy.questions.indexOf(question) - 1];
    return before ? carriedInto(start, await this.#scenesOf(work, before)) : start;
  }

  async #assess(work: Work, question: Question): Promise<void> {
    const answered = (): [typed: string, scene: unknown] => {
      const { typed = "", scene } = work.answers.responseTo(question) ?? {};
      return [typed, scene];
    };
    const [posed, asked, standings] = [variantFor(work.student, this.copy, question), answered(), this.#standings];
    if (!kindOf(question)?.student.standing) return;
    const standing = await standingOf(
      this.#engine(),
      question,
      posed,
      asked[0],
      ...(await this.#scenesOf(work, question)),
    ).catch(() => ({}));
    if (!differ(asked, answered())) standings.set(question, standing);
    this.requestUpdate();
  }

  async #arrive(): Promise<void> {
    const [round, work, question] = [++this.#round, this.#work, this.copy.questions[this.#index]];
    [this.#shown, this.#leaving] = [undefined, undefined];
    this.#say("");
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>("h3[tabindex], h2[tabindex]")?.focus({ preventScroll: true }),
    );
    scrollTo(0, 0);
    if (!work) return;
    try {
      const [start, scene] = question ? await this.#scenesOf(work, question) : [];
      const prepared = question && start && (await this.#opening(work, question, start));
      if (round !== this.#round) return;
      if (question && scene)
        this.#shown = { question, prepared, pose: (lab) => (lab as LabElement | undefined)?.pose({ scene, prepared }) };
      this.requestUpdate();
      for (const each of question ? [question] : this.copy.questions) await this.#assess(work, each);
    } catch (error) {
      this.#say(failureText(error));
    }
  }

  #sceneChanged(work: Work, question: Question, { running }: LabElement): void {
    const start = this.#starts.get(question);
    if (!start || !running) return;
    const [scene, before] = [changesFrom(start, running.scene), work.answers.responseTo(question)?.scene];
    if (!differ(scene, before) || (!before && isOnlyLookedAt(this.#shown?.prepared ?? start, running.scene))) return;
    work.answers.change(question, { scene });
    void this.#assess(work, question);
  }

  async #open(file: File): Promise<void> {
    try {
      if (file.size > 20 * largestHandIn) throw new ChalklineError("file", "It is not a hand-in that Chalkline saved.");
      const stored = jsonIn(unpasted(await file.text()));
      this.#feedback = feedbackIn(stored);
      if (this.#feedback !== undefined) return this.#say("");
      const [handIn, work] = [parseHandIn(stored), this.#work];
      Work.requireSuitable(this.copy, handIn);
      if (!work) return await this.#signIn(handIn.student, handIn);
      if (plainId(work.student) !== plainId(handIn.student))
        throw new ChalklineError("file", "It has another ID than yours, and so other numbers.");
      work.add(handIn);
      this.#say("");
    } catch (error) {
      this.#say(`${file.name} could not be opened. ${failureText(error)}`);
    }
  }

  #leave(work: Work, isRemoved: boolean): void {
    if (this.isTrial) this.go(undefined);
    else if (work.needsFile) this.#leaving = { isRemoved };
    else void this.#signOut(isRemoved).then(() => this.go(1));
    this.requestUpdate();
  }

  async #signOut(isRemoved: boolean): Promise<void> {
    const work = this.#work;
    [this.#work, this.#feedback, this.#isOpening] = [undefined, undefined, true];
    this.requestUpdate();
    await work?.close(isRemoved);
    await this.#enter(undefined);
  }

  #beside(work: Work, question: Question): TemplateResult {
    const [index, shown] = [this.#index, this.#shown?.question === question ? this.#shown : undefined];
    const stops = this.copy.questions.map((each, i): Stop => {
      const isDone = isAnswered(each, work.answers.responseTo(each));
      return {
        name: `Question ${i + 1}: ${each.title}${isDone ? ", answered" : ""}`,
        sign: String(i + 1),
        look: isDone && "answered",
      };
    });
    const next = (): void => this.go(index + 2);
    const change = (changes: Handed): void => {
      const [start, now] = [this.#starts.get(question), this.#lab?.running?.scene];
      // The answer is about the lab as it is now, whatever is done later in the question before.
      work.answers.change(
        question,
        question.carryOn && start && now ? { ...changes, scene: changesFrom(start, now) } : changes,
      );
    };
    const settle = (given: Handed): void => {
      work.answers.settle(question, given);
      this.#follow(work);
    };
    const isNew = this.#isNewHere && index === 0 && work.answers.fields.keys.length === 0;
    const putBack = (undo: (scene: Scene) => Scene): void => {
      const running = this.#lab?.running;
      running?.replace(undo(running.scene));
    };
    const { scene, marks } = variantFor(work.student, this.copy, question);
    const changed = ({ currentTarget }: Event): void => this.#sceneChanged(work, question, currentTarget as LabElement);
    return html`<div class="beside-lab ${hasLab(scene) ? "" : "alone"}">
      <section class="guide" aria-label="Assignment" data-state=${shown || this.#news ? "ready" : "busy"}>
        <div class="beside"><p class="course">${this.copy.title}<bdi class="aside">${work.student.name}, ${work.student.id}</bdi></p>
          <button @click=${() => this.#leave(work, false)}>${this.isTrial ? "Back to editing" : "Leave"}</button></div>
        ${trailOf([...stops, { name: "Hand in", sign: "Hand in" }], index, (i) => this.go(i + 1), "Questions")}
        ${keyed(
          question,
          html`<div class="pages" role="region" aria-label="This question" tabindex="0">
          ${noticesOf([isNew && { tone: "info", text: `Welcome. This browser has no earlier work for ${work.student.name}, ${work.student.id}, so you start from the beginning. If you expected some, press Leave and check your name and ID, or open your file.` }])}
          ${questionOf({ work, question, standing: this.#standings.get(question), engine: this.#boxEngine(), change, settle, next, putBack })}
          ${noticesOf([this.#news !== "" && { tone: "warn", text: this.#news }])}
        </div>`,
        )}
        <div class="turn">
          <p class="aside">${this.isTrial ? "A preview keeps nothing." : whereaboutsText(work)}</p>
          <button class="next primary" @click=${next}>Next</button>
        </div>
      </section>
      ${shown && hasLab(scene) ? keyed(shown, html`<chalkline-lab .within=${"lesson"} .lab=${scene.lab} .emphasis=${{ shows: question.shows, marks, asks: "marked" }} ${ref(shown.pose)} @change=${changed} @navigate=${(event: Event) => event.preventDefault()}></chalkline-lab>`) : nothing}
    </div>`;
  }

  #feedbackPage(page: string): TemplateResult {
    const close = (): void => {
      this.#feedback = undefined;
      this.requestUpdate();
    };
    return html`<div class="sheet"><div class="beside"><h2>Your feedback</h2><button @click=${close}>Close</button></div>
      <iframe title="Your feedback" sandbox srcdoc=${closedPage(page)}></iframe></div>`;
  }

  #page(): unknown {
    const [work, question, news] = [this.#work, this.copy.questions[this.#index], this.#news];
    const open = ([file]: File[]): unknown => file && this.#open(file);
    if (this.#isOpening) return nothing;
    if (this.#feedback !== undefined) return this.#feedbackPage(this.#feedback);
    if (!work)
      return signIn(this.copy, news, this.#isSigningIn, {
        start: (student) => this.#signIn(student),
        open,
        complain: (text) => this.#say(text),
      });
    if (this.#leaving) {
      const { isRemoved } = this.#leaving;
      const stay = (): void => {
        this.#leaving = undefined;
        this.go(this.copy.questions.length + 1);
        this.requestUpdate();
      };
      return leaving(work, isRemoved, stay, () => this.#signOut(isRemoved).then(() => this.go(1)));
    }
    if (question) return this.#beside(work, question);
    const actions = {
      go: this.go,
      open,
      saving: this.#saving,
      leave: (isRemoved: boolean) => this.#leave(work, isRemoved),
    };
    return review({ work, standings: this.#standings, news, isTrial: !!this.isTrial, ...actions });
  }

  protected override render(): TemplateResult {
    return html`<div class="lab taught" lang="en" data-state=${this.#isOpening ? "busy" : "ready"}>${this.#page()}</div>`;
  }
}
