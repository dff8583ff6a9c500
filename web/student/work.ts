// One student's work on one assignment. It saves itself, under a secret that their name and ID make.
import type { Copy, Question } from "../assignment/copy.ts";
import { posedTo } from "../assignment/copy.ts";
import { type HandIn, handInText, merged, parseHandIn, type Response } from "../assignment/hand-in.ts";
import { identityOf, type Student } from "../assignment/student.ts";
import { digestOf } from "../core/digest.ts";
import { ChalklineError } from "../data/error.ts";
import { keyOf } from "../data/sources.ts";
import { differ } from "../scene/scene.ts";
import { SealedText } from "../workspace/sealed-text.ts";
import { recallText, rememberText } from "../workspace/tab-storage.ts";

/** Nothing, if it was never stored or has been spoiled since. */
function storedIn(text: string | undefined): HandIn | undefined {
  try {
    return text === undefined ? undefined : parseHandIn(JSON.parse(text));
  } catch {
    return undefined;
  }
}

const nameInTab = ({ id }: Copy): string => `assignment ${id}`;

/** It fires `change` when `isKept` or its responses may have. */
export class Work extends EventTarget {
  readonly copy: Copy;
  readonly student: Student;
  responses: Response[] = [];
  /** Whether it will outlast the tab. */
  isKept = true;
  /** As they were when they were last saved to a file. */
  inFile: Response[] | undefined;
  /** None in an author's preview. */
  readonly #store: SealedText | undefined;

  constructor(copy: Copy, student: Student, isTrial = false) {
    super();
    [this.copy, this.student] = [copy, student];
    this.#store = isTrial ? undefined : new SealedText(`work ${copy.id} ${identityOf(student)}`);
  }

  /** With whatever this browser has of theirs. */
  static async open(copy: Copy, student: Student, more: Response[] = []): Promise<Work> {
    const work = new Work(copy, student);
    await work.take([...(storedIn(await work.#store?.read())?.responses ?? []), ...more]);
    return work;
  }

  /** The work that this tab was on before a reload. Another tab, or one opened later, starts with nobody's. */
  static async resume(copy: Copy): Promise<Work | undefined> {
    const stored = storedIn(recallText(nameInTab(copy)));
    return stored && Work.open(copy, stored.student, stored.responses);
  }

  static async fromFile(copy: Copy, handIn: HandIn): Promise<Work> {
    if (handIn.assignment !== copy.id)
      throw new ChalklineError("file", `It is for another assignment, “${handIn.title}”.`);
    return Work.open(copy, handIn.student, handIn.responses);
  }

  #digestsOf(question: Question): Response["of"] {
    const { scene, sample, text, label, choices } = posedTo(this.student, this.copy, question);
    const table = typeof scene.data === "number" && this.copy.tables[scene.data];
    return [
      digestOf([{ ...scene, data: table ? keyOf(table) : scene.data }, sample, question.sample], 8),
      digestOf([question.kind, text, label, choices], 8),
    ];
  }

  /** What no longer fits the question is left out. Anything typed stays, to be looked at again. */
  responseTo(question: Question): Response | undefined {
    const stored = this.responses.find((each) => each.question === question.id);
    if (!stored) return undefined;
    const [{ scene, choice, ...rest }, now] = [stored, this.#digestsOf(question)];
    return {
      ...rest,
      ...(scene && stored.of[0] === now[0] && { scene }),
      ...(choice !== undefined && stored.of[1] === now[1] && { choice }),
    };
  }

  /** Whether it was answered in an edition in which it read otherwise. */
  isOutdated(question: Question): boolean {
    const response = this.responseTo(question);
    return !!response && differ(response.of, this.#digestsOf(question));
  }

  change(question: Question, changes: { typed?: string; choice?: number; scene?: Response["scene"] }): void {
    const before = this.responseTo(question);
    const { scene, ...rest } = { ...before, ...changes };
    // Later than what it replaces, even if that came from a computer whose clock is ahead.
    const at = Math.max(Date.now(), (before?.at ?? 0) + 1);
    void this.take([{ ...rest, ...(scene && { scene }), question: question.id, at, of: this.#digestsOf(question) }]);
  }

  #handInOf(responses: Response[]): HandIn {
    const { id, edition, title } = this.copy;
    return { handIn: 1, assignment: id, edition, title, student: this.student, savedAt: Date.now(), responses };
  }

  get handIn(): HandIn {
    return this.#handInOf(this.copy.questions.flatMap((question) => this.responseTo(question) ?? []));
  }

  /** Adds responses to those that are here, and to those that another tab has saved. Of two, the later stands. */
  async take(more: Response[]): Promise<void> {
    const text = (others: Response[]): string => {
      this.responses = merged(others, this.responses);
      return handInText(this.#handInOf(this.responses));
    };
    const now = text(more);
    if (!this.#store) return;
    // The tab's storage is written at once, so a reload cannot come too soon.
    rememberText(nameInTab(this.copy), now);
    this.isKept = await this.#store.write((before) => text(storedIn(before)?.responses ?? []));
    this.dispatchEvent(new Event("change"));
  }

  /** Takes in what another tab has saved, and says whether there was any. */
  async catchUp(): Promise<boolean> {
    const stored = storedIn(await this.#store?.read())?.responses ?? [];
    const isNewer = ({ question, at }: Response): boolean =>
      at > (this.responses.find((each) => each.question === question)?.at ?? 0);
    if (!stored.some(isNewer)) return false;
    await this.take(stored);
    return true;
  }

  get isInFile(): boolean {
    return !differ(this.inFile ?? [], this.handIn.responses);
  }

  async close(isRemoved: boolean): Promise<void> {
    rememberText(nameInTab(this.copy), undefined);
    if (isRemoved) await this.#store?.remove();
  }
}
