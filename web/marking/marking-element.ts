import { sum } from "d3-array";
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import editor from "../author/author.css";
import { ChalklineError } from "../data/error.ts";
import { failureText } from "../runtime/runner.ts";
import { plural } from "../text/rich.ts";
import { fileButton } from "../ui/controls/file-button.ts";
import { Task } from "../ui/controls/task.ts";
import { allowDrop } from "../ui/dialogs/slot.ts";
import { styles } from "../ui/styles/styles.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { present } from "../view/blocks.ts";
import { ContestPage, contestQuestions } from "./contest-page.ts";
import { disagreementsIn } from "./disagreements.ts";
import { disagreementsPage } from "./disagreements-page.ts";
import { KeptMarking } from "./keeping.ts";
import sheet from "./marking.css";
import type { Marking } from "./marking.ts";
import { tallyView } from "./mistakes-page.ts";
import { type Dropped, sorted } from "./opening.ts";
import type { Page } from "./page.ts";
import { resultsPage } from "./results-page.ts";
import { StudentPage } from "./student-page.ts";
import { StudentsPage } from "./students-page.ts";
import { WrittenPage, writtenQuestions } from "./written-page.ts";

/** The lecturer's marking: it takes the files, keeps the work, and shows one of its pages. */
export class MarkingElement extends LitElement {
  static override properties = { place: {} };
  static override styles = [...styles, unsafeCSS(editor), unsafeCSS(sheet)];

  declare place: string;
  declare go: (place: string) => void;
  readonly #task = new Task(() => this.requestUpdate());
  readonly #pages = {
    students: new StudentsPage(),
    student: new StudentPage(),
    written: new WrittenPage(),
    contest: new ContestPage(),
  };
  #kept: KeptMarking | undefined;
  /** What came before its master. */
  #early: Pick<Dropped, "files" | "worksheet"> = { files: [] };
  #faults: string[] = [];
  #mending: number | undefined;
  #toRead = 1;
  /** Drops are read one after another, so that a second does not cut the first short. */
  #reading: Promise<unknown> = KeptMarking.resume().then((kept) => {
    this.#toRead--;
    this.#show(kept);
  });

  constructor() {
    super();
    // The Back button may bring the page back for somebody else.
    addEventListener("pagehide", ({ persisted }) => persisted && this.#leave(false));
  }

  get #marking(): Marking | undefined {
    return this.#kept?.marking;
  }

  get wouldLoseWork(): boolean {
    return !!this.#kept?.needsFile;
  }

  #show(kept: KeptMarking | undefined): void {
    this.#task.stop();
    this.#kept = kept;
    kept?.store.addEventListener("change", () => this.requestUpdate());
    kept?.marking.fields.watch(() => kept === this.#kept && this.#markRest());
    this.#markRest();
  }

  /** Work that is under way goes on to whatever has come since. */
  #markRest(): void {
    const marking = this.#marking;
    if (marking && !marking.isMarked && !this.#task.isRunning)
      void this.#task.run(`Marking ${plural(marking.intake.submissions.length, "hand-in")}`, (context) =>
        marking.mark(context),
      );
    this.requestUpdate();
  }

  async #open({ markings, files, faults, worksheet = this.#early.worksheet }: Dropped): Promise<void> {
    const [[first], before] = [markings, this.#kept];
    if (markings.some(({ secret }) => secret !== first?.secret))
      throw new ChalklineError(
        "file",
        "These are the masters of more than one assignment or edition. Drop one of them with the hand-ins.",
      );
    const isOther = first && first.secret !== before?.marking.secret;
    if (
      isOther &&
      this.#wouldBeLost(false) &&
      !confirm("Your marking is in no file, and would be lost. Open the other anyway?")
    )
      return;
    [this.#faults, this.#early] = [
      faults,
      { files: [...this.#early.files, ...files], ...(worksheet && { worksheet }) },
    ];
    if (isOther) await before?.close(false);
    const kept = isOther ? await KeptMarking.open(first) : before;
    if (!kept) return;
    const { marking } = kept;
    for (const each of markings) if (each !== marking) marking.absorb(each);
    if (first && marking.hasRivalMasters)
      this.#faults.push("Two masters of this edition have different answers. The newer one is used.");
    if (isOther && before) this.#leaveFor(marking, before);
    marking.add(this.#early.files);
    if (worksheet) marking.useWorksheet(worksheet);
    this.#early = { files: [] };
    if (isOther) this.#show(kept);
  }

  /** Hand-ins that were set aside for being of this edition come along. */
  #leaveFor(marking: Marking, { marking: { master, files }, store }: KeptMarking): void {
    marking.add([...files.values()].filter(({ handIn }) => handIn?.edition === marking.master.edition));
    if (store.isKept)
      this.#faults.push(
        `Your marking of “${master.activity.title}”, edition ${master.edition.slice(0, 6)}, is kept. Drop its master to go back to it.`,
      );
  }

  #take(files: File[]): void {
    const read = (): Promise<void> => {
      let dropped: Dropped | undefined;
      const reading = this.#task.run("Reading the files", async ({ report }) => {
        dropped = await sorted(files, report);
      });
      return reading.then(() => dropped && this.#open(dropped));
    };
    const done = (error?: unknown): void => {
      if (error) this.#faults = [failureText(error)];
      this.#toRead--;
      this.#markRest();
    };
    this.#toRead++;
    this.#reading = this.#reading.then(read).then(() => done(), done);
  }

  #wouldBeLost(isRemoved: boolean): boolean {
    return !!this.#kept?.needsFile && (isRemoved || this.#kept.whereabouts === "nowhere");
  }

  async #leave(isRemoved: boolean): Promise<void> {
    const kept = this.#kept;
    this.#faults = [];
    this.#show(undefined);
    await kept?.close(isRemoved);
  }

  async #close(isRemoved: boolean): Promise<void> {
    if (this.#wouldBeLost(isRemoved) && !confirm("Your latest marking is in no file, and would be lost. Go on?"))
      return;
    await this.#leave(isRemoved);
    this.go("");
  }

  #pageFor(marking: Marking): Page {
    return {
      marking,
      place: new URLSearchParams(this.place),
      go: (place) => this.go(String(new URLSearchParams(place as Record<string, string>))),
      task: this.#task,
      redraw: () => this.requestUpdate(),
    };
  }

  #notices(): TemplateResult {
    const unkept =
      this.#kept?.store.isKept === false &&
      "This browser cannot keep your marking. Save the marking file, under “Results”, before you go.";
    const disputes =
      this.#marking &&
      !this.place.includes("view=") &&
      disagreementsIn(this.#marking).length > 0 &&
      "Two markers have decided some things differently. Nothing is lost: see “Disagreements”.";
    return html`<div role="status">${noticesOf([...this.#faults, this.#task.fault, unkept, disputes].map((text) => !!text && { tone: "warn", text }))}</div>${this.#task.draw()}`;
  }

  #start(): TemplateResult {
    const early = this.#early.files.length + Number(!!this.#early.worksheet);
    return html`<div class="marking empty">
      <h2>Mark hand-ins</h2>
      <div class="drop">
        <p>Drop the assignment’s <strong>master</strong> here, with the <strong>hand-ins</strong> or the zip that your course site gives. For groups in Moodle, add its <strong>grading worksheet</strong>.</p>
        ${fileButton("Choose files", (files) => this.#take(files), true)}
        ${early > 0 ? html`<p role="status"><strong>${plural(early, "file is", "files are")} waiting for the master.</strong></p>` : nothing}
      </div>
      ${this.#notices()}
      <p class="aside">Nothing leaves this computer. To go on with earlier marking, drop the same master again, or a marking file.
        No assignment yet? <a href="#author">Write one</a>, or start from a ready one.</p>
    </div>`;
  }

  #body(page: Page, kept: KeptMarking, view: string | undefined): unknown {
    const { marking } = page;
    const mend = (index: number | undefined): void => {
      this.#mending = index;
      this.requestUpdate();
    };
    const dialog =
      this.#mending === undefined
        ? nothing
        : html`<chalkline-mend .page=${page} .index=${this.#mending} @closed=${() => mend(undefined)}></chalkline-mend>`;
    if (!marking.isMarked)
      return html`${this.#task.isRunning ? nothing : html`<p><button class="primary" @click=${() => this.#markRest()}>Go on marking</button></p>`}${dialog}`;
    if (view === "written") return this.#pages.written.draw(page);
    if (view === "mistakes") return html`${tallyView(marking, mend)}${dialog}`;
    if (view === "contest") return this.#pages.contest.draw(page);
    if (view === "disagreements") return disagreementsPage(page);
    if (view !== "results") return this.#pages.students.draw(page);
    return html`${resultsPage(page, kept)}
      <p class="aside">${kept.store.isKept ? "This browser keeps your marking, encrypted, for whoever drops this master. A private window forgets it, and Safari does after a week without a visit." : nothing}
        <button class="plain" @click=${() => this.#close(true)}>Remove it from this computer</button></p>`;
  }

  #marked(kept: KeptMarking): TemplateResult {
    const { marking } = kept;
    const page = this.#pageFor(marking);
    const { submissions } = marking.intake;
    const wanted = page.place.get("student");
    const student = marking.isMarked && wanted && submissions.find(({ key }) => key === wanted);
    if (student) return this.#pages.student.draw(page, student);
    const waiting = marking.isMarked ? sum(writtenQuestions(marking), (index) => marking.unmarked(index).size) : 0;
    const disputes = disagreementsIn(marking).length;
    const views = present<[string, string]>([
      ["", "Students"],
      writtenQuestions(marking).length > 0 && ["written", `Written answers${waiting > 0 ? ` (${waiting})` : ""}`],
      (disputes > 0 || page.place.get("view") === "disagreements") && ["disagreements", `Disagreements (${disputes})`],
      ["mistakes", "Mistakes"],
      contestQuestions(marking).length > 0 && ["contest", "Contest"],
      ["results", "Results"],
    ]);
    const view = views.find(([name]) => name === page.place.get("view"))?.[0] ?? "";
    const { activity, edition } = marking.master;
    return html`<div class="marking">
      <header><h2>${activity.title}</h2><p class="try">${plural(submissions.length, "hand-in")} · edition ${edition.slice(0, 6)}</p>
        <div class="actions">${fileButton("Add files", (files) => this.#take(files), true)}<button @click=${() => this.#close(false)}>Close</button></div></header>
      <nav aria-label="Marking">${views.map(([name, label]) => html`<button aria-current=${ifDefined(name === view ? "page" : undefined)} @click=${() => page.go(name ? { view: name } : {})}>${label}</button>`)}</nav>
      ${this.#notices()}${this.#body(page, kept, view)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const dropped = (event: DragEvent): void => {
      event.preventDefault();
      this.#take([...(event.dataTransfer?.files ?? [])]);
    };
    return html`<div class="lab taught" lang="en" data-state=${this.#task.isRunning || this.#toRead > 0 ? "busy" : "ready"} @dragover=${allowDrop} @drop=${dropped}>
      ${this.#kept ? this.#marked(this.#kept) : this.#start()}
    </div>`;
  }
}
