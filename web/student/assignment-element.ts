import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { type Copy, posedTo, type Question, startOf } from "../assignment/copy.ts";
import {
  changesFrom,
  fileNameOf,
  handInText,
  isAnswered,
  isOnlyLookedAt,
  largestHandIn,
  parseHandIn,
  sceneFrom,
} from "../assignment/hand-in.ts";
import { identityOf } from "../assignment/student.ts";
import { ChalklineError } from "../data/error.ts";
import type { LabElement } from "../element/lab-element.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import { jsonIn } from "../lesson/opening.ts";
import { clamp } from "../plot/span.ts";
import { failureText } from "../runtime/runner.ts";
import { differ, type Scene } from "../scene/scene.ts";
import { download } from "../ui/dialogs/download.ts";
import { type Stop, trailOf } from "../ui/lesson/trail.ts";
import { styles } from "../ui/styles/styles.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { questionOf } from "./question.ts";
import { review } from "./review.ts";
import { signIn } from "./sign-in.ts";
import { type Standing, standingOf } from "./standing.ts";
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
  #news = "";
  #starts = new Map<Question, Scene>();
  #standings = new Map<Question, Standing>();
  /** The question whose scene is ready. Each has a lab of its own. */
  #shown: { question: Question; pose(lab: Element | undefined): void } | undefined;
  #round = 0;

  get #index(): number {
    return clamp(Math.floor(this.question) || 1, [1, this.copy.questions.length + 1]) - 1;
  }

  readonly #warn = (event: Event): void => {
    if (this.#work && !this.#work.isKept && !this.#work.isInFile) event.preventDefault();
  };

  readonly #catchUp = async (): Promise<void> => {
    if (await this.#work?.catchUp()) await this.#arrive();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("beforeunload", this.#warn);
    addEventListener("focus", this.#catchUp);
    void this.#enter(this.isTrial ? new Work(this.copy, { name: "A Student", id: "1" }, true) : Work.resume(this.copy));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("beforeunload", this.#warn);
    removeEventListener("focus", this.#catchUp);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("question") && this.hasUpdated) void this.#arrive();
  }

  #say(news: string): void {
    this.#news = news;
    this.requestUpdate();
  }

  async #enter(opening: Work | undefined | Promise<Work | undefined>): Promise<void> {
    this.#work = await opening;
    [this.#isOpening, this.#starts, this.#standings] = [false, new Map(), new Map()];
    this.#work?.addEventListener("change", () => this.requestUpdate());
    await this.#arrive();
  }

  async #scenesOf(work: Work, question: Question): Promise<[start: Scene, now: Scene]> {
    const starts = this.#starts;
    const start =
      starts.get(question) ??
      (await startOf(this.#engine(), this.copy, question, posedTo(work.student, this.copy, question)));
    starts.set(question, start);
    return [start, sceneFrom(start, work.responseTo(question)?.scene)];
  }

  async #assess(work: Work, question: Question): Promise<void> {
    const [posed, asked, standings] = [
      posedTo(work.student, this.copy, question),
      work.responseTo(question)?.scene,
      this.#standings,
    ];
    if (!posed.rules) return;
    const standing = await standingOf(this.#engine(), question, posed, ...(await this.#scenesOf(work, question))).catch(
      () => ({}),
    );
    if (!differ(asked, work.responseTo(question)?.scene)) standings.set(question, standing);
    this.requestUpdate();
  }

  async #arrive(): Promise<void> {
    const [round, work, question] = [++this.#round, this.#work, this.copy.questions[this.#index]];
    this.#shown = undefined;
    this.#say("");
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>("h3[tabindex], h2[tabindex]")?.focus({ preventScroll: true }),
    );
    scrollTo(0, 0);
    if (!work) return;
    try {
      await work.catchUp();
      const [prepared, scene] = question ? await this.#scenesOf(work, question) : [];
      if (round !== this.#round) return;
      if (question && scene)
        this.#shown = { question, pose: (lab) => (lab as LabElement | undefined)?.pose({ scene, prepared }) };
      this.requestUpdate();
      for (const each of question ? [question] : this.copy.questions) await this.#assess(work, each);
    } catch (error) {
      this.#say(failureText(error));
    }
  }

  #sceneChanged(work: Work, question: Question, { running }: LabElement): void {
    const start = this.#starts.get(question);
    if (!start || !running) return;
    const [scene, before] = [changesFrom(start, running.scene), work.responseTo(question)?.scene];
    if (!differ(scene, before) || (!before && isOnlyLookedAt(start, running.scene))) return;
    work.change(question, { scene });
    this.requestUpdate();
    void this.#assess(work, question);
  }

  async #open(file: File): Promise<void> {
    try {
      if (file.size > largestHandIn) throw new ChalklineError("file", "It is not a hand-in that Chalkline saved.");
      const [handIn, work] = [parseHandIn(jsonIn(await file.text())), this.#work];
      if (work && identityOf(work.student) !== identityOf(handIn.student))
        throw new ChalklineError("file", "It has another name or ID than yours, and so other numbers.");
      await this.#enter(
        Work.fromFile(this.copy, { ...handIn, responses: [...(work?.responses ?? []), ...handIn.responses] }),
      );
    } catch (error) {
      this.#say(`${file.name} could not be opened. ${failureText(error)}`);
    }
  }

  async #save(work: Work): Promise<void> {
    await work.catchUp();
    const { handIn } = work;
    const text = handInText(handIn);
    const isTooLarge = new Blob([text]).size > largestHandIn;
    if (!isTooLarge) {
      download(text, fileNameOf(handIn));
      work.inFile = handIn.responses;
    }
    this.#say(
      isTooLarge
        ? "Your work is over 1 MB, which is too large to hand in. Press Reset in a lab in which you changed many points or pinned many figures."
        : "",
    );
  }

  async #leave(work: Work, isRemoved: boolean): Promise<void> {
    if (this.isTrial) return this.go(undefined);
    if (
      (isRemoved || !work.isKept) &&
      !work.isInFile &&
      !confirm("Your latest answers are in no file, and would be lost. Leave anyway?")
    )
      return;
    await work.close(isRemoved);
    await this.#enter(undefined);
    this.go(1);
  }

  #beside(work: Work, question: Question): TemplateResult {
    const [index, shown] = [this.#index, this.#shown?.question === question ? this.#shown : undefined];
    const stops = this.copy.questions.map((each, i): Stop => {
      const isDone = isAnswered(each.kind, work.responseTo(each));
      return {
        name: `Question ${i + 1}: ${each.title}${isDone ? ", answered" : ""}`,
        sign: String(i + 1),
        look: isDone && "answered",
      };
    });
    const next = (): void => this.go(index + 2);
    const change = (changes: object): void => {
      work.change(question, changes);
      this.requestUpdate();
    };
    const putBack = (undo: (scene: Scene) => Scene): void => {
      const running = this.renderRoot.querySelector<LabElement>("chalkline-lab")?.running;
      running?.replace(undo(running.scene));
    };
    const { scene, marks } = posedTo(work.student, this.copy, question);
    const changed = ({ currentTarget }: Event): void => this.#sceneChanged(work, question, currentTarget as LabElement);
    return html`<div class="beside-lab">
      <section class="guide" aria-label="Assignment" data-state=${shown || this.#news ? "ready" : "busy"}>
        <div class="beside"><p class="course">${this.copy.title}<bdi class="aside">${work.student.name}, ${work.student.id}</bdi></p>
          <button @click=${() => this.#leave(work, false)}>${this.isTrial ? "Back to editing" : "Leave"}</button></div>
        ${trailOf([...stops, { name: "Hand in", sign: "Hand in" }], index, (i) => this.go(i + 1), "Questions")}
        ${keyed(
          question,
          html`<div class="pages" role="region" aria-label="This question" tabindex="0">
          ${questionOf({ work, question, standing: this.#standings.get(question), change, next, putBack })}
          ${noticesOf([this.#news !== "" && { tone: "warn", text: this.#news }])}
        </div>`,
        )}
        <div class="turn">
          <p class="aside">${work.isKept ? "Your work saves itself." : html`<strong class="concern">This browser cannot keep your work. Save the file under “Hand in” before you go.</strong>`}</p>
          <button class="next primary" @click=${next}>Next</button>
        </div>
      </section>
      ${shown ? keyed(shown, html`<chalkline-lab .within=${"lesson"} .lab=${scene.lab} .emphasis=${{ shows: question.shows, marks }} ${ref(shown.pose)} @change=${changed} @navigate=${(event: Event) => event.preventDefault()}></chalkline-lab>`) : nothing}
    </div>`;
  }

  #page(): unknown {
    const [work, question, news] = [this.#work, this.copy.questions[this.#index], this.#news];
    const open = ([file]: File[]): unknown => file && this.#open(file);
    if (this.#isOpening) return nothing;
    if (!work)
      return signIn(this.copy, news, {
        start: (student) => this.#enter(Work.open(this.copy, student)),
        open,
        complain: (text) => this.#say(text),
      });
    if (question) return this.#beside(work, question);
    const actions = {
      go: this.go,
      open,
      save: () => this.#save(work),
      leave: (isRemoved: boolean) => this.#leave(work, isRemoved),
    };
    return review({ work, standings: this.#standings, news, isTrial: !!this.isTrial, ...actions });
  }

  protected override render(): TemplateResult {
    return html`<div class="lab taught" lang="en" data-state=${this.#isOpening ? "busy" : "ready"}>${this.#page()}</div>`;
  }
}
