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
import type { Given } from "./archive.ts";
import { ContestPage, contestQuestions } from "./contest-page.ts";
import { closeMarking, keepAll, keepDecisions, keptMarking } from "./keeping.ts";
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
  #marking: Marking | undefined;
  /** Hand-ins that came before their master. */
  #early: Given[] = [];
  #faults: string[] = [];
  #mending: number | undefined;
  #isKept = true;
  #isInFile = false;
  /** Drops are read one after another, so that a second does not cut the first short. */
  #reading: Promise<unknown> = keptMarking().then(
    (marking) => this.#show(marking),
    () => {},
  );
  #toRead = 0;

  get wouldLoseWork(): boolean {
    return !this.#isKept && !this.#isInFile && !!this.#marking?.decisions.size;
  }

  #show(marking: Marking | undefined): void {
    this.#task.stop();
    this.#marking = marking;
    this.#markRest();
  }

  #markRest(): void {
    const marking = this.#marking;
    if (marking && !marking.isMarked)
      void this.#task.run(`Marking ${plural(marking.intake.submissions.length, "hand-in")}`, (means) =>
        marking.mark(means).then(() => keepDecisions(marking)),
      );
    this.requestUpdate();
  }

  async #keep(keeping: Promise<boolean>): Promise<void> {
    this.#isInFile = false;
    if (await keeping) return;
    this.#isKept = false;
    this.requestUpdate();
  }

  async #open({ markings, files, faults }: Dropped): Promise<void> {
    const [first] = markings;
    if (markings.some(({ secret }) => secret !== first?.secret))
      throw new ChalklineError(
        "file",
        "These are the masters of more than one assignment or edition. Drop one of them with the hand-ins.",
      );
    const isOther = first && first.secret !== this.#marking?.secret;
    if (
      isOther &&
      this.wouldLoseWork &&
      !confirm("Your marking is in no file, and would be lost. Open the other anyway?")
    )
      return;
    const marking = isOther ? ((await keptMarking(first.secret)) ?? first) : this.#marking;
    [this.#faults, this.#early] = [faults, [...this.#early, ...files]];
    if (!marking) return;
    const clashes = markings.filter((each) => each !== marking && marking.absorb(each));
    if (clashes.length > 0)
      this.#faults.push("Two masters of this edition have different answers. The newer one is used.");
    if (isOther && this.#marking) this.#leaveFor(marking, this.#marking);
    marking.add(this.#early.splice(0));
    await this.#keep(keepAll(marking));
    this.#show(marking);
  }

  /** Hand-ins that were set aside for being of this edition come along. */
  #leaveFor(marking: Marking, { master, files }: Marking): void {
    marking.add([...files.values()].filter(({ handIn }) => handIn?.edition === marking.master.edition));
    if (this.#isKept)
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
      this.requestUpdate();
    };
    this.#toRead++;
    this.#reading = this.#reading.then(read).then(() => done(), done);
  }

  async #close(marking: Marking, isRemoved: boolean): Promise<void> {
    const isLost = isRemoved ? !this.#isInFile : this.wouldLoseWork;
    if (isLost && !confirm("Your latest marking is in no file, and would be lost. Go on?")) return;
    await closeMarking(marking, isRemoved);
    this.#faults = [];
    this.#show(undefined);
    this.go("");
  }

  #pageFor(marking: Marking): Page {
    return {
      marking,
      place: new URLSearchParams(this.place),
      go: (place) => this.go(String(new URLSearchParams(place as Record<string, string>))),
      task: this.#task,
      redraw: () => this.requestUpdate(),
      decide: (act) => {
        act();
        void this.#keep(keepDecisions(marking));
        this.#markRest();
      },
    };
  }

  #notices(): TemplateResult {
    const unkept =
      !this.#isKept && "This browser cannot keep your marking. Save the marking file, under “Results”, before you go.";
    return html`<div role="status">${noticesOf([...this.#faults, this.#task.fault, unkept].map((text) => !!text && { tone: "warn", text }))}</div>${this.#task.draw()}`;
  }

  #start(): TemplateResult {
    return html`<div class="marking empty">
      <h2>Mark hand-ins</h2>
      <div class="drop">
        <p>Drop the assignment’s <strong>master</strong> here, with the <strong>hand-ins</strong> or the zip that Moodle or Canvas gives.</p>
        ${fileButton("Choose files", (files) => this.#take(files), true)}
        ${this.#early.length > 0 ? html`<p role="status"><strong>${plural(this.#early.length, "file is", "files are")} waiting for the master.</strong></p>` : nothing}
      </div>
      ${this.#notices()}
      <p class="aside">Nothing leaves this computer. To go on with earlier marking, drop the same master again, or a marking file.
        No assignment yet? <a href="#author">Write one</a>, or start from a ready one.</p>
    </div>`;
  }

  #body(page: Page, view: string | undefined): unknown {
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
    if (view !== "results") return this.#pages.students.draw(page);
    return html`${resultsPage(page, () => {
      this.#isInFile = true;
    })}
      <p class="aside">This browser keeps your marking, encrypted, for whoever drops this master.
        <button class="plain" @click=${() => this.#close(marking, true)}>Remove it from this computer</button></p>`;
  }

  #marked(marking: Marking): TemplateResult {
    const page = this.#pageFor(marking);
    const { submissions } = marking.intake;
    const student = marking.isMarked && submissions.find(({ key }) => key === page.place.get("student"));
    if (student) return this.#pages.student.draw(page, student);
    const waiting = writtenQuestions(marking).flatMap((index) =>
      submissions.filter((each) => marking.isMarked && marking.markOf(each, index).points === undefined),
    ).length;
    const views = present<[string, string]>([
      ["", "Students"],
      writtenQuestions(marking).length > 0 && ["written", `Written answers${waiting > 0 ? ` (${waiting})` : ""}`],
      ["mistakes", "Mistakes"],
      contestQuestions(marking).length > 0 && ["contest", "Contest"],
      ["results", "Results"],
    ]);
    const view = views.find(([name]) => name === page.place.get("view"))?.[0] ?? "";
    const { activity, edition } = marking.master;
    return html`<div class="marking">
      <header><h2>${activity.title}</h2><p class="try">${plural(submissions.length, "hand-in")} · edition ${edition.slice(0, 6)}</p>
        <div class="actions">${fileButton("Add files", (files) => this.#take(files), true)}<button @click=${() => this.#close(marking, false)}>Close</button></div></header>
      <nav aria-label="Marking">${views.map(([name, label]) => html`<button aria-current=${ifDefined(name === view ? "page" : undefined)} @click=${() => page.go(name ? { view: name } : {})}>${label}</button>`)}</nav>
      ${this.#notices()}${this.#body(page, view)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const dropped = (event: DragEvent): void => {
      event.preventDefault();
      this.#take([...(event.dataTransfer?.files ?? [])]);
    };
    return html`<div class="lab taught" lang="en" data-state=${this.#task.isRunning || this.#toRead > 0 ? "busy" : "ready"} @dragover=${allowDrop} @drop=${dropped}>
      ${this.#marking ? this.#marked(this.#marking) : this.#start()}
    </div>`;
  }
}
