// The marking of one edition of an assignment: what came in, what the engine made of it, and what the lecturer decided.
import { sum } from "d3-array";
import { type Master, parseMaster, storedMaster } from "../assignment/master.ts";
import { plainId } from "../assignment/student.ts";
import { digestOf } from "../core/digest.ts";
import { at } from "../core/lists.ts";
import { type Check, choicesOf, parseActivity, pointsOf, type Step } from "../lesson/activity.ts";
import type { Means } from "../ui/controls/task.ts";
import { withReferences } from "../workspace/references.ts";
import type { Given } from "./archive.ts";
import { type Intake, intakeOf, type Received, received, type Submission } from "./intake.ts";
import { markAll, type Outcome, responseOf, usualPatience } from "./marker.ts";
import type { Decision, MarkingFile } from "./marking-file.ts";

/** Where one answer stands. */
export interface Mark {
  outcome: Outcome | undefined;
  /** None while it waits to be marked. */
  points: number | undefined;
  /** By the lecturer. */
  isGiven: boolean;
  comments: Decision[];
  note: string;
}

const rounded = (points: number): number => Math.round(100 * points) / 100;

export class Marking {
  /** As it was exported. */
  #issued: Master;
  /** With its questions as they have been mended. */
  master: Master;
  readonly files = new Map<string, Received>();
  readonly decisions = new Map<string, Decision>();
  intake: Intake = { submissions: [], setAside: [] };
  patience = usualPatience;
  /** For each question, by the key of the file. */
  #outcomes: { of: string; byFile: Map<string, Outcome> }[] = [];
  #waivers: boolean[] = [];
  readonly #answerKeys = new WeakMap<Submission, string[]>();

  constructor(master: Master) {
    this.master = this.#issued = master;
    this.#review();
  }

  static from({ master, files, decisions }: MarkingFile): Marking {
    const marking = new Marking(parseMaster(master));
    marking.add(files, decisions);
    return marking;
  }

  get stored(): MarkingFile {
    const files = Array.from(this.files.values(), ({ path, text, fault }) =>
      text === undefined ? { path, fault: fault ?? "" } : { path, text },
    );
    return { marking: 1, master: storedMaster(this.#issued), files, decisions: [...this.decisions.values()] };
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

  /** Takes in the same edition's work from elsewhere. Of masters with other answers the newer stands, and it says if there were two. */
  absorb(other: Marking): boolean {
    const hasOtherAnswers =
      digestOf(withReferences(this.#issued.activity)) !== digestOf(withReferences(other.#issued.activity));
    if (other.#issued.madeAt >= this.#issued.madeAt) this.#issued = other.#issued;
    this.add([...other.files.values()], [...other.decisions.values()]);
    return hasOtherAnswers;
  }

  add(files: Given[], decisions: Decision[] = []): void {
    for (const file of files.map(received)) if (!this.files.has(file.key)) this.files.set(file.key, file);
    for (const decision of decisions)
      if (decision.at >= (this.decisions.get(decision.key)?.at ?? 0)) this.decisions.set(decision.key, decision);
    this.#review();
  }

  decide(key: string, what: Omit<Decision, "key" | "at">): void {
    this.decisions.set(key, { ...what, key, at: Math.max(Date.now(), (this.decisions.get(key)?.at ?? 0) + 1) });
    if (!/^(mark|ticks|note|comment) /.test(key)) this.#review();
  }

  /** A mend belongs to the check that it mends, and lapses if a newer master has another. */
  #mendKey(index: number): string {
    const { id, check } = at(this.#issued.activity.steps, index);
    return `mend ${digestOf(withReferences([id, check]), 16)}`;
  }

  #withMends(mends: (Decision | undefined)[]): Master {
    const { activity } = this.#issued;
    const steps = activity.steps.map((step, index) => {
      const mended = mends[index]?.check as Check | undefined;
      // What students saw, and the lecturer's own scenes, are not to be mended.
      const suits = mended?.kind === step.check?.kind && choicesOf(mended).length === choicesOf(step.check).length;
      return mended && suits
        ? { ...step, check: { ...mended, ...(step.check?.reveal && { reveal: step.check.reveal }) } }
        : step;
    });
    return steps.every((step, i) => step === activity.steps[i])
      ? this.#issued
      : { ...this.#issued, activity: parseActivity({ ...activity, steps }) };
  }

  #review(): void {
    const mends = this.#issued.activity.steps.map((_, index) => this.decisions.get(this.#mendKey(index)));
    [this.master, this.#waivers] = [this.#withMends(mends), mends.map((mend) => !!mend?.isWaived)];
    this.#outcomes = this.master.activity.steps.map((step, index) => {
      const [of, before] = [
        digestOf(withReferences({ ...step, check: { ...step.check, points: 0 } })),
        this.#outcomes[index],
      ];
      return before?.of === of ? before : { of, byFile: new Map() };
    });
    const ruling = ({ key }: Received): Decision | undefined => this.decisions.get(`file ${key}`);
    this.intake = intakeOf([...this.files.values()], this.master, {
      admittedAt: (file) => (ruling(file)?.text === undefined ? ruling(file)?.at : undefined),
      refusal: (file) => ruling(file)?.text,
    });
  }

  /** It is marked in spite of its name, its twin or the time that it takes. */
  admit({ key }: Received): void {
    this.decide(`file ${key}`, {});
  }

  refuse({ key }: Received, reason: string): void {
    this.decide(`file ${key}`, { text: reason });
  }

  mend(index: number, { reveal: _, ...check }: Check, isWaived: boolean): void {
    this.decide(this.#mendKey(index), { check, isWaived });
  }

  isWaived(index: number): boolean {
    return this.#waivers[index] ?? false;
  }

  #needs({ key }: Submission, index: number): boolean {
    return (
      !!this.step(index).check &&
      !at(this.#outcomes, index).byFile.has(key) &&
      this.decisions.get(`file ${key}`)?.text === undefined
    );
  }

  get isMarked(): boolean {
    return this.intake.submissions.every((each) => this.questions.every((index) => !this.#needs(each, index)));
  }

  /** Whatever has not been. A hand-in that is refused on the way may make room for an earlier one. */
  async mark(means: Means): Promise<void> {
    while (!this.isMarked) {
      const outcomes = this.#outcomes;
      await markAll(
        this.master,
        this.intake.submissions,
        {
          needs: (submission, index) => this.#needs(submission, index),
          note: ({ key }, index, outcome) => void at(outcomes, index).byFile.set(key, outcome),
          refuse: (submission, reason) => this.refuse(submission, reason),
          patienceFor: ({ key }) => (this.decisions.has(`file ${key}`) ? Number.POSITIVE_INFINITY : this.patience),
        },
        means,
      );
    }
  }

  /** A mark belongs to the very answer, and so outlasts a new hand-in only if that answer is the same in it. */
  #answerKey(submission: Submission, index: number): string {
    const keyOf = ({ id, check }: Step): string => {
      const { typed, choice, scene } = responseOf(submission, id) ?? {};
      const isScene = check?.kind === "goal" || check?.kind === "contest";
      return digestOf([plainId(submission.handIn.student), id, typed, choice, isScene && scene], 20);
    };
    const keys = this.#answerKeys.get(submission) ?? this.master.activity.steps.map(keyOf);
    this.#answerKeys.set(submission, keys);
    return at(keys, index);
  }

  commentsOn(index: number): Decision[] {
    return [...this.decisions.values()].filter(({ question, text }) => text && question === this.step(index).id);
  }

  markOf(submission: Submission, index: number): Mark {
    const outcome = at(this.#outcomes, index).byFile.get(submission.key);
    const [given, ticked, noted] = ["mark", "ticks", "note"].map((kind) =>
      this.decisions.get(`${kind} ${this.#answerKey(submission, index)}`),
    );
    const full = pointsOf(this.step(index).check);
    const earned =
      this.isWaived(index) || full === 0
        ? full
        : outcome && outcome.kind !== "waiting"
          ? full * outcome.share
          : undefined;
    const points = given?.points === undefined || this.isWaived(index) ? earned : Math.min(given.points, full);
    return {
      outcome,
      points: points && rounded(points),
      isGiven: given?.points !== undefined,
      comments: (ticked?.comments ?? []).flatMap((key) => this.decisions.get(key) ?? []).filter(({ text }) => text),
      note: noted?.text ?? "",
    };
  }

  /** `points: undefined` takes back the lecturer's mark. */
  give(
    submission: Submission,
    index: number,
    changes: { points?: number | undefined; comments?: string[]; text?: string },
  ): void {
    const [key, { points, comments, text }] = [this.#answerKey(submission, index), changes];
    // Each is a decision of its own, and only a change is one, so that a second marker undoes nothing by passing through.
    if ("points" in changes && points !== this.decisions.get(`mark ${key}`)?.points)
      this.decide(`mark ${key}`, points === undefined ? {} : { points });
    if (comments) this.decide(`ticks ${key}`, { comments });
    if (text !== undefined) this.decide(`note ${key}`, { text });
  }

  /** None while any answer waits to be marked. */
  totalOf(submission: Submission): number | undefined {
    const all = this.questions.map((index) => this.markOf(submission, index).points);
    return all.includes(undefined) ? undefined : rounded(sum(all));
  }
}
