// The marking of one edition of an assignment: what came in, what the engine made of it, and what the lecturer decided.
import { sum } from "d3-array";
import { type Master, parseMaster, storedMaster } from "../assignment/master.ts";
import { digestOf } from "../core/digest.ts";
import { at } from "../core/lists.ts";
import { type Check, pointsOf, type Step } from "../exercise/step.ts";
import { type Change, Fields, firstChange, randomName, unionOf } from "../storage/fields.ts";
import { withReferences } from "../storage/references.ts";
import type { TaskContext } from "../ui/controls/task.ts";
import type { Given } from "./archive.ts";
import { answerKey, type Decision, decisionIn, isDecision, mendKey, withMends } from "./decisions.ts";
import { type Intake, intakeOf, received } from "./intake.ts";
import { markAll, type Outcome, usualPatience } from "./marker.ts";
import type { MarkingFile } from "./marking-file.ts";
import type { Received, Submission } from "./received.ts";
import { type Worksheet, worksheetIn } from "./worksheet.ts";

export interface Comment {
  key: string;
  text: string;
}

/** Where one answer stands. */
export interface Mark {
  outcome: Outcome | undefined;
  /** None while it waits to be marked, or has two marks. */
  points: number | undefined;
  /** By the lecturer. */
  isGiven: boolean;
  isDisputed: boolean;
  comments: Comment[];
  note: string;
}

export const masterKey = "master";

const rounded = (points: number): number => Math.round(100 * points) / 100;

const givenIn = ({ path, text, fault }: Received): Given =>
  text === undefined ? { path, fault: fault ?? "" } : { path, text };

/** All of it is in its `fields`. The rest is worked out from those, and a mark changes no more of that than its own part. */
export class Marking {
  readonly fields: Fields;
  /** As it was exported. Of an edition's masters, the later made. */
  issued: Master;
  /** With its questions as they have been mended. */
  master: Master;
  readonly files = new Map<string, Received>();
  intake!: Intake;
  worksheet: Worksheet | undefined;
  /** The keys of the marks, mends and comments that have more than one value. */
  readonly contested = new Set<string>();
  patience = usualPatience;
  /** For each question, by the key of the file. */
  #outcomes: { of: string; byFile: Map<string, Outcome> }[] = [];
  #waivers: boolean[] = [];
  readonly #commentKeys = new Set<string>();
  readonly #answerKeys = new Map<string, string[]>();
  #answers = new Map<string, [Submission, number][]>();
  #unmarked = new Map<number, Set<Submission>>();
  #isMarked = false;

  constructor(master: Master, fields = new Fields()) {
    this.master = this.issued = master;
    this.fields = fields;
    if (!fields.get(masterKey)) fields.merge([firstChange(masterKey, storedMaster(master), master.madeAt)]);
    this.#follow(fields.keys.filter((key) => key !== masterKey));
    this.#review();
    fields.watch((keys) => this.#follow(keys) && this.#review());
  }

  static from({ master, files, changes }: MarkingFile): Marking {
    const marking = new Marking(parseMaster(master));
    marking.fields.merge(changes);
    marking.add(files);
    return marking;
  }

  get decisions(): Change[] {
    return this.fields.changes(this.fields.keys.filter(isDecision));
  }

  get stored(): MarkingFile {
    return {
      marking: 2,
      master: storedMaster(this.issued),
      files: Array.from(this.files.values(), givenIn),
      changes: this.decisions,
    };
  }

  /** Only someone with the master knows it. */
  get secret(): string {
    const { activity, edition } = this.master;
    return `marking ${activity.id || activity.title} ${edition}`;
  }

  /** The places of the steps that have a check. */
  get questions(): number[] {
    return this.master.activity.steps.flatMap(({ check }, index) => (check ? index : []));
  }

  get fullPoints(): number {
    return rounded(sum(this.master.activity.steps, ({ check }) => pointsOf(check)));
  }

  step(index: number): Step {
    return at(this.master.activity.steps, index);
  }

  /** Takes in the same edition's work from elsewhere. */
  absorb(other: Marking): void {
    this.fields.merge(other.fields.changes());
  }

  /** Whether masters with different answers have been seen. */
  get hasRivalMasters(): boolean {
    return (
      new Set(
        this.fields.values<{ activity: unknown }>(masterKey).map(({ activity }) => digestOf(withReferences(activity))),
      ).size > 1
    );
  }

  add(files: Given[]): void {
    const fresh = new Map(
      files.map(received).flatMap((file) => (this.files.has(file.key) ? [] : [[file.key, file] as const])),
    );
    for (const [key, file] of fresh) this.files.set(key, file);
    this.fields.merge(
      Array.from(fresh, ([key, file]) => ({ key: `received ${key}`, value: givenIn(file), at: 0, by: key })),
    );
  }

  /** Whether more has changed than what is said of single answers. */
  #follow(keys: string[]): boolean {
    for (const key of keys) {
      const kind = decisionIn(key);
      if (key === masterKey) this.issued = parseMaster(this.fields.get(key));
      if (kind === "received" && !this.files.has(key.slice(kind.length + 1))) {
        const file = received(this.fields.get(key) as Given);
        this.files.set(file.key, file);
      }
      if (kind === "worksheet") this.worksheet = worksheetIn(this.fields.get(key) ?? "");
      if (kind === "comment") this.#commentKeys.add(key);
      if (["mark", "mend", "comment"].includes(kind) && this.fields.rivals(key).length > 1) this.contested.add(key);
      else this.contested.delete(key);
      for (const [submission, index] of kind === "mark" ? this.answersUnder(key) : []) {
        const isWaiting = this.markOf(submission, index).points === undefined;
        this.#unmarked.get(index)?.[isWaiting ? "add" : "delete"](submission);
      }
    }
    return keys.some((key) => [masterKey, "received", "mend", "file"].includes(decisionIn(key)));
  }

  #ruling({ key }: Received): Decision<"file"> | undefined {
    return this.fields.get(`file ${key}`);
  }

  #review(): void {
    const mends = this.issued.activity.steps.map((step) => this.fields.get<Decision<"mend">>(mendKey(step)));
    this.master = withMends(
      this.issued,
      mends.map((mend) => mend?.check),
    );
    this.#waivers = mends.map((mend) => !!mend?.isWaived);
    this.#outcomes = this.master.activity.steps.map((step, index) => {
      const [of, before] = [
        digestOf(withReferences({ ...step, check: { ...step.check, points: 0 } })),
        this.#outcomes[index],
      ];
      return before?.of === of ? before : { of, byFile: new Map() };
    });
    this.intake = intakeOf([...this.files.values()], this.master, {
      admittedAt: (file) => this.#ruling(file)?.admittedAt,
      refusal: (file) => this.#ruling(file)?.refusal,
    });
    [this.#answers, this.#unmarked, this.#isMarked] = [new Map(), new Map(), false];
    for (const submission of this.intake.submissions)
      for (const index of this.questions) {
        const key = `mark ${this.#answerKey(submission, index)}`;
        this.#answers.set(key, [...this.answersUnder(key), [submission, index]]);
      }
  }

  /** It is marked in spite of its name, its twin or the time that it takes. */
  admit({ key }: Received): void {
    this.fields.set(`file ${key}`, { admittedAt: Date.now() });
  }

  refuse({ key }: Received, refusal: string): void {
    this.fields.set(`file ${key}`, { refusal });
  }

  mend(index: number, { reveal: _, ...check }: Check, isWaived: boolean): void {
    this.fields.set(mendKey(at(this.issued.activity.steps, index)), { check, isWaived });
  }

  useWorksheet(text: string): void {
    this.fields.set("worksheet", text);
  }

  isWaived(index: number): boolean {
    return this.#waivers[index] ?? false;
  }

  #needs(submission: Submission, index: number): boolean {
    return (
      !!this.step(index).check &&
      !at(this.#outcomes, index).byFile.has(submission.key) &&
      this.#ruling(submission)?.refusal === undefined
    );
  }

  get isMarked(): boolean {
    this.#isMarked ||= this.questions.every((index) =>
      this.intake.submissions.every((each) => !this.#needs(each, index)),
    );
    return this.#isMarked;
  }

  /** Whatever has not been. A hand-in that is refused on the way may make room for an earlier one. */
  async mark(context: TaskContext): Promise<void> {
    while (!this.isMarked) {
      const outcomes = this.#outcomes;
      await markAll(
        this.master,
        this.intake.submissions,
        {
          needs: (submission, index) => this.#needs(submission, index),
          note: ({ key }, index, outcome) => void at(outcomes, index).byFile.set(key, outcome),
          refuse: (submission, reason) => this.refuse(submission, reason),
          patienceFor: (submission) => (this.#ruling(submission) ? Number.POSITIVE_INFINITY : this.patience),
        },
        context,
      );
    }
  }

  #answerKey({ key, handIn }: Submission, index: number): string {
    const keys = this.#answerKeys.get(key) ?? this.master.activity.steps.map((step) => answerKey(handIn, step));
    this.#answerKeys.set(key, keys);
    return at(keys, index);
  }

  /** Those that a mark's key stands for. */
  answersUnder(key: string): [Submission, number][] {
    return this.#answers.get(key) ?? [];
  }

  /** The answers to a question that have no marks, once the engine has done its part. */
  unmarked(index: number): Set<Submission> {
    const waiting =
      this.#unmarked.get(index) ??
      new Set(this.intake.submissions.filter((each) => this.markOf(each, index).points === undefined));
    if (this.isMarked) this.#unmarked.set(index, waiting);
    return waiting;
  }

  #comments(keys: string[], index: number): Comment[] {
    return keys.flatMap((key) => {
      const { question, text } = this.fields.get<Decision<"comment">>(key) ?? {};
      return text && question === this.step(index).id ? { key, text } : [];
    });
  }

  commentsOn(index: number): Comment[] {
    return this.#comments([...this.#commentKeys].sort(), index);
  }

  /** Gives its key. Those sort by time, so each comment keeps its letter. */
  writeComment(index: number, text: string, key = `comment ~${Date.now()} ${randomName()}`): string {
    this.fields.set(key, { question: this.step(index).id, text });
    return key;
  }

  /** A mark keeps its share of the question, whatever that is mended to be worth. */
  rescaled({ points, of }: Decision<"mark">, index: number): number {
    const full = pointsOf(this.step(index).check);
    return rounded(Math.min(full, of === full ? points : (points * full) / of || 0));
  }

  markOf(submission: Submission, index: number): Mark {
    const [outcome, key] = [at(this.#outcomes, index).byFile.get(submission.key), this.#answerKey(submission, index)];
    const given = new Set(
      this.fields.values<Decision<"mark">>(`mark ${key}`).map((mark) => this.rescaled(mark, index)),
    );
    const full = pointsOf(this.step(index).check);
    const earned = outcome && outcome.kind !== "waiting" ? rounded(full * outcome.share) : undefined;
    const isFull = this.isWaived(index) || full === 0;
    const isDisputed = given.size > 1 && !isFull;
    return {
      outcome,
      points: isFull ? rounded(full) : isDisputed ? undefined : ([...given][0] ?? earned),
      isGiven: given.size > 0,
      isDisputed,
      comments: this.#comments(unionOf(this.fields.values<string[]>(`ticks ${key}`)), index),
      note: this.fields.values<string>(`note ${key}`).reverse().join("\n\n"),
    };
  }

  /** `points: undefined` takes back the lecturer's mark. */
  give(
    submission: Submission,
    index: number,
    changes: { points?: number | undefined; comments?: string[]; text?: string },
  ): void {
    const [key, { points, comments, text }] = [this.#answerKey(submission, index), changes];
    const of = pointsOf(this.step(index).check);
    if ("points" in changes) this.fields.set(`mark ${key}`, points === undefined ? undefined : { points, of });
    if (comments) this.fields.set(`ticks ${key}`, comments.length > 0 ? comments : undefined);
    if (text !== undefined) this.fields.set(`note ${key}`, text || undefined);
  }

  /** None while any answer waits to be marked. */
  totalOf(submission: Submission): number | undefined {
    const all = this.questions.map((index) => this.markOf(submission, index).points);
    return all.includes(undefined) ? undefined : rounded(sum(all));
  }
}
