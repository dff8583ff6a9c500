// All that a kind of question must provide. Nothing outside its folder asks which kind a question has.
import type * as v from "valibot";
import type { Measurement, Metric } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import type { Answer, Verdict } from "../exercise/answer.ts";
import type { Exercise, Narrowing } from "../exercise/exercise.ts";
import type { Passage } from "../exercise/passages.ts";
import type { Breach, Rules } from "../exercise/rules.ts";
import type { Screen } from "../exercise/screen.ts";
import type { Check, Step } from "../exercise/step.ts";
import type { Lab } from "../lab/lab.ts";
import type { Choice } from "../scene/options.ts";
import type { Scene } from "../scene/scene.ts";
import type { Some } from "../view/blocks.ts";
import type { Insertions, Slot } from "./kit/slots.ts";

/** A text or a formula, and the field that it is in. */
export interface Source {
  field: string;
  source: string;
  /** It is worked out when a student's scene is checked. */
  speaksOfNow?: boolean;
}

export interface Candidate {
  text: string;
  /** The condition under which it is right. */
  when: string;
  hint: string;
}

/** The stored form of a check, and what can be seen in it without running its lab. */
export interface Format<C> {
  texts(check: C): Source[];
  formulas(check: C): Source[];
  /** The words before the answer box, or "". */
  label(check: C): string;
  /** What the student chooses among, if anything. */
  choices(check: C): Candidate[];
  faults(check: C, step: Step, lab: Lab, isMarked: boolean): Some<[field: string, problem: string]>;
}

/** A model's score on rows that were kept back. */
export interface Score extends Measurement {
  metric: Metric;
  model: string;
  /** Rows that it could not answer, and for which the mean or the commonest class stood. */
  guessed: number;
  /** What the student expected. */
  estimate: number | undefined;
}

/** The score that takes no work and earns no marks, and that of the lecturer's model, which earns them all. */
export interface Ranking {
  metric: Metric;
  rows: number;
  baseline: number;
  benchmark: number;
}

export interface Judging<C> {
  /** Throws an ActivityError unless these drawn numbers make a fair exercise. */
  tryOut(check: C, exercise: Exercise): Promise<void>;
  /** A student's own scene is worked out by `engine`, which may have less patience than the exercise's. */
  judge(check: C, exercise: Exercise, answer: Answer, engine: Remote): Promise<Verdict>;
  /** What a student's scene must keep, if the answer depends on it. */
  rules(check: C, exercise: Exercise): Promise<Rules | undefined>;
  /** The check as it stands where there are marks, if that is stricter. */
  whenMarked?(check: C): C;
  /** Takes from every scene the rows that this kind's steps keep back. */
  withholding?(engine: Remote, steps: Step[]): Narrowing;
}

/** Where a student answers, in a lesson or an assignment. `told` is what `tell` gave. */
export interface Answering<Told = object> {
  /** Tells its radio buttons from those of other steps on the page. */
  index: number;
  told: Told;
  label: string;
  choices: string[];
  answer: Omit<Answer, "scene"> & { scene?: unknown };
  isMarked: boolean;
  isLocked: boolean;
  /** The choices to mark as right. */
  right: number[];
  standing: Standing | undefined;
  /** For showing how what is being typed is read. */
  engine: Remote;
  /** Draws one line of Markdown. */
  phrase(text: string): unknown;
  change(changes: Omit<Answer, "scene">): void;
  /** Enter has been pressed in a box. */
  enter(): void;
}

/** What a student can be told about their own work, without any answer being known. */
export interface Standing extends Pick<Breach, "undo"> {
  warning?: string | undefined;
  /** Why it would earn nothing as it is. */
  concern?: string | undefined;
  /** The name of the model that would be scored. */
  model?: string;
}

/** A student's scene beside the one that the question gave, and what they have typed. */
export interface Changed<Told = object> {
  told: Told;
  typed: string;
  start: Scene;
  scene: Scene;
  shows: string[];
  breach: Breach | undefined;
}

export type Given<Told = object> = Pick<Answering<Told>, "label" | "choices" | "answer" | "standing" | "phrase">;

export interface StudentView<C, Told> {
  /** All that the students' copy holds of the check besides its words, so it must not give the answer away. */
  tell(check: C, exercise: Exercise, steps: Step[]): Promise<Told>;
  answerBox(answering: Answering<Told>): unknown;
  /** The answer in one line. */
  inBrief(given: Given<Told>): unknown;
  /** Why what was typed or chosen needs another look, if it does. */
  concern?(given: Given<Told>): string | undefined;
  standing?(engine: Remote, changed: Changed<Told>): Promise<Standing>;
  /** How many rows of its table the students do not get. */
  rowsKeptBack?(told: Told): number;
  isShuffled?(check: C): boolean;
  /** In practice: after so many wrong answers, the solution comes unasked. */
  tries: number;
  /** Stands before the solution. */
  solutionHeading: string;
}

export interface FormContext {
  lab: Lab;
  /** `live` is for hints that speak of the student's scene. */
  insertions: { usual: Insertions; live: Insertions };
  isMarked: boolean;
  /** Students have had it, so what they saw of it stays as it is. */
  isIssued?: boolean;
}

export interface Editing<C> {
  /** A new check. `old` has what was written for another kind, which is kept where it still fits. */
  fresh(readings: Choice[], old: { hint: string; choices: Candidate[] }): Omit<C, keyof Check>;
  /** How an answer is judged. It can be mended after the hand-ins have come, so the marking page has it too. */
  form(check: Slot<C>, context: FormContext): unknown;
  /** What the form calls its fields. A # stands for the number that the pattern finds, plus 1. */
  labels: [RegExp, string][];
  /** What the step's `reveal` is called and how to make it, if it must have one. */
  reveal?: { noun: string; advice: string };
  /** A sentence that says what the step comes to. */
  outcome(check: C, exercise: Exercise, steps: Step[]): Promise<string>;
  /** Without what only its present lab has. */
  forAnotherLab?(check: C): C;
}

/** What a variant's key has besides its solution and its right choices. */
export interface Solved {
  answer?: number | string;
  /** What the lecturer did to reach it. */
  steps?: string;
  ranking?: Ranking;
}

export interface Scored extends Partial<Pick<Verdict, "hint" | "mistake" | "answer">> {
  kind: Verdict["kind"] | "scored";
  /** Of the question's marks. */
  share: number;
  score?: Score;
}

export interface MarkerView<C> {
  /** Works out what all of a variant's hand-ins share. Without `score`, each is judged. */
  solve(
    check: C,
    exercise: Exercise,
    steps: Step[],
  ): Promise<Solved & { score?(answer: Answer, engine: Remote): Promise<Scored> }>;
  /** How it is judged, in a few words, to tell two mends apart. */
  rule(check: C): string;
  /** The author's name for the mistake at this place, if it has one. */
  mistakeName?(check: C, place: number): string | undefined;
}

export interface Need {
  columns?: string[];
  /** Why the paper cannot give enough. */
  lack?: string;
}

export interface Paper<C> {
  answerSpace(check: C, given: Pick<Given, "label" | "choices" | "phrase">): unknown;
  /** What stands before the solution in the key. Right choices are added by their letters. */
  key(check: C, exercise: Exercise): Promise<string>;
  /** The rows that the paper must print. */
  need?(check: C, exercise: Exercise, shows: string[]): Promise<Need>;
}

/** Gives the places in a passage that have the answer. */
export interface Seeker {
  answer: string;
  placesIn(passage: Passage, screen: Screen): string[];
}

/** How many of the variants that were looked at accept the one answer that most accept. */
export interface Sharing {
  passes: number;
  of: number;
}

/** How easily the answer can be had without working it out. Each of `variants` makes one. */
export interface Review<C> {
  seeker(check: C, exercise: Exercise): Promise<Seeker | undefined>;
  sharing(check: C, variants: (() => Exercise)[]): Promise<Sharing | undefined>;
  isReadOffPlot?(check: C, exercise: Exercise, shows: string[]): Promise<boolean>;
}

export interface Kind<C extends Check = Check, Told extends object = object> {
  title: string;
  /** Where an assignment calls it something else. */
  markedTitle?: string;
  schema: v.VariantOptions<"kind">[number];
  answerIs: keyof Answer;
  /** The page judges it, or a person does, or it is scored among the others. */
  markedBy: "page" | "person" | "rank";
  format: Format<C>;
  judging: Judging<C>;
  student: StudentView<C, Told>;
  editor: Editing<C>;
  marker: MarkerView<C>;
  paper: Paper<C>;
  review: Review<C>;
}
