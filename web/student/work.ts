// One student's work on one assignment. It saves itself, under a key that their name and ID make.
import type { Copy } from "../assignment/copy.ts";
import { type HandIn, parseHandIn } from "../assignment/hand-in.ts";
import { idAndName, identityOf, type Student } from "../assignment/student.ts";
import { digestOf } from "../core/digest.ts";
import { attempt, ChalklineError, isFault } from "../data/error.ts";
import { askToPersist } from "../storage/database.ts";
import { keyFrom } from "../storage/keys.ts";
import { heldOverReload, holdOverReload } from "../storage/keys-over-reload.ts";
import { dropSealed, sealedJson } from "../storage/sealed-text.ts";
import { Store, type Whereabouts, whereabouts } from "../storage/store.ts";
import { Answers } from "./answers.ts";

interface Pass {
  student: Student;
  key: string;
}

const passName = ({ id }: Copy): string => `assignment ${id}`;

/** It holds a digest of the responses as they last went into a file. */
const inFileKey = "file ";

export class Work {
  readonly copy: Copy;
  readonly student: Student;
  readonly answers: Answers;
  /** None in an author's preview. */
  readonly store: Store | undefined;

  constructor(copy: Copy, student: Student, key?: string) {
    [this.copy, this.student, this.answers] = [copy, student, new Answers(copy, student)];
    this.store = key ? new Store("work", this.answers.fields, key) : undefined;
  }

  /** With whatever this browser has of theirs. */
  static async signIn(copy: Copy, student: Student): Promise<Work> {
    askToPersist();
    const key = await keyFrom(identityOf(student), `work ${copy.id}`);
    const work = new Work(copy, student, key);
    holdOverReload(passName(copy), { student, key } satisfies Pass);
    await Promise.all([work.store?.ready, work.#takeUpFormat1()]);
    return work;
  }

  /** The work that this page was on, if it has just been reloaded. */
  static async resume(copy: Copy): Promise<Work | undefined> {
    const pass = heldOverReload<Pass>(passName(copy));
    const work = pass && new Work(copy, pass.student, pass.key);
    await work?.store?.ready;
    return work;
  }

  async #takeUpFormat1(): Promise<void> {
    const secret = `work ${this.copy.id} ${idAndName(this.student)}`;
    const stored = await sealedJson(secret);
    if (!stored) return;
    const handIn = await attempt((async () => parseHandIn(stored))());
    if (isFault(handIn)) return;
    this.answers.add(handIn);
    if (await this.store?.saved()) await dropSealed(secret);
  }

  static requireSuitable(copy: Copy, handIn: HandIn): void {
    if (handIn.assignment !== copy.id)
      throw new ChalklineError("file", `It is for another assignment, “${handIn.title}”.`);
  }

  add(handIn: HandIn): void {
    Work.requireSuitable(this.copy, handIn);
    this.answers.add(handIn);
    if (digestOf(handIn.responses) === digestOf(this.answers.responses)) this.noteInFile(handIn);
  }

  get handIn(): HandIn {
    const [{ id, edition, title }, { fields, responses }] = [this.copy, this.answers];
    const changes = fields.changes(fields.keys.filter((key) => key !== inFileKey));
    return {
      handIn: 2,
      assignment: id,
      edition,
      title,
      student: this.student,
      savedAt: Date.now(),
      responses,
      changes,
    };
  }

  noteInFile({ responses }: HandIn): void {
    this.answers.fields.set(inFileKey, digestOf(responses));
  }

  get hasHadFile(): boolean {
    return this.answers.fields.get(inFileKey) !== undefined;
  }

  get whereabouts(): Whereabouts {
    const { fields, responses } = this.answers;
    return whereabouts(fields.values(inFileKey).includes(digestOf(responses)), this.store);
  }

  /** Whether there is an answer that no file holds. */
  get needsFile(): boolean {
    return this.whereabouts !== "file" && this.answers.responses.length > 0;
  }

  async close(isRemoved: boolean): Promise<void> {
    holdOverReload(passName(this.copy), undefined);
    await (isRemoved ? this.store?.remove() : this.store?.close());
  }
}
