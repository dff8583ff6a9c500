import type { Dataset } from "../data/dataset.ts";
import type { Cells, Edits } from "../data/edits.ts";
import type { Kinds } from "../data/own.ts";
import type { Setup } from "../data/setup.ts";
import type { Sample, Source, SourceName } from "../data/sources.ts";
import type { Table } from "../data/table.ts";
import type { Spec } from "../engine/core.ts";
import type { Steps } from "../engine/host.ts";
import type { Remote } from "../engine/remote.ts";
import type { ExportedModel } from "../export/model.ts";
import type { Plot } from "../plot/plot.ts";
import { type Declarations, toggle, typedText, type ValuesOf } from "../scene/options.ts";
import type { LabSchema, Scene } from "../scene/scene.ts";
import type { Button, Field } from "../view/blocks.ts";
import type { Controls, Excerpt, View } from "./view.ts";

/** The scene's data set, with the student's edits and derived columns in its `table`. */
export interface Data extends Dataset {
  source: Source;
  /** The id of each row, which edits refer to. */
  ids: Int32Array;
  edits: Edits;
  setup: Setup | undefined;
  /** The table with its codes still numbers, as rules and filters read it. */
  uncoded: Table;
  /** Why a derived column is empty, by its name. */
  faults: Map<string, string>;
  /** Before any row was edited. */
  original: Table;
  /** As it was when the drag that is under way began. Axes are made from this. */
  atRest: Table;
  /** It is for the front page, whose pictures are small and must come quickly. */
  isPreview?: boolean;
}

export interface Inputs<D extends Declarations> {
  options: ValuesOf<D>;
  data: Data;
}

/** New values for options. One that builds on another's value takes that from `now`, as the view may be behind. */
export type Changes<D extends Declarations> = Partial<ValuesOf<D>> | ((now: ValuesOf<D>) => Partial<ValuesOf<D>>);

/** Each acts on the scene as it is when called. */
export interface Actions<D extends Declarations> {
  set(changes: Changes<D>): void;
  useData(source: Source, changes?: Partial<ValuesOf<D>>, edits?: Edits): void;
  /** Draws generated data afresh, keeping the options. */
  resample(change: (now: Sample) => Partial<Sample>): void;
  editRow(id: number, cells: Cells): void;
  /** Gives the new row's id. */
  addRow(cells: Cells): number;
  removeRow(id: number): void;
  /** Changes what goes with the table to every lab. */
  setUp(change: (now: Setup) => Setup): void;
  /** For an action that must ask the engine first. If it fails, the student is told why. */
  perform(act: (engine: Remote, now: Inputs<D>) => Promise<void>): void;
  /** Several actions that one undo takes back. */
  asOneStep(act: () => void): void;
  /** Takes the data to another lab. */
  goTo(lab: string, options: Record<string, unknown>): void;
}

/** A model that one lab hands to another. */
export interface ModelLink {
  spec: Spec;
  target: string;
  /** How many classes the target has; 0 for a number. */
  classes: number;
  /** The columns that the model reads, and those of them that hold numbers. */
  features: string[];
  numbers: string[];
}

export interface Context<D extends Declarations = Declarations> extends Inputs<D>, Actions<D> {
  /** The control that an option declares. */
  field(name: keyof D & string, overrides?: Partial<Field>): Field;
  /** The menu of data sets, or of those among them that are named. */
  dataField(only?: SourceName[]): Field;
  /** A button for each other lab that can show the model. */
  linksFor(model: ModelLink): Button[];
}

/** Slow work's latest answer, with the request that it answers. */
export interface SlowResult<Request, Answer> {
  request: Request;
  answer: Answer;
  /** False while a newer request is being worked on. */
  fresh: boolean;
}

/** What a reading is taken from. The slow work is done only if it is asked for. */
export interface Evidence<D extends Declarations, Result, Answer = unknown> extends Inputs<D> {
  engine: Remote;
  result: Result;
  slow(): Promise<Answer>;
}

type Reading = number | boolean | undefined;

/** The numbers that a lesson can quote and check. Activities are stored with these names, so they must not change. */
export type Readings<D extends Declarations, Result, Answer = unknown> = Record<
  string,
  [label: string, read: (evidence: Evidence<D, Result, Answer>) => Reading | Promise<Reading>]
>;

export interface About {
  /** The topic's usual name. */
  title: string;
  chapter: "Regression" | "Optimisation" | "Classification" | "Real work" | "More learners" | "No target";
  /** The textbook's words for what it shows, with commas between, for the search. */
  terms: string;
  /** For the overview. */
  summary: string;
  tryThis: string;
  /** The controls that stay with a plot that fills the screen. */
  mainControls?: string[];
}

export interface Lab<D extends Declarations = Declarations, Result = unknown, Request = unknown, Answer = unknown>
  extends LabSchema {
  about: About;
  /** The C++ that does the lab’s work. */
  code: Excerpt[];
  /** The fields of an activity, from its `lesson.md`. */
  lesson: unknown;
  readings: Readings<D, Result, NoInfer<Answer>>;
  options: D;
  data: Partial<Record<SourceName, Partial<ValuesOf<D>>>>;
  own(kinds: Kinds): Partial<ValuesOf<D>> | string;
  /** It predicts nothing, so it does not ask what to predict. */
  hasNoTarget?: boolean;
  /** Asks the engine for all that the view needs at once. */
  compute(engine: Remote, inputs: Inputs<D>): Promise<Result>;
  /** Work that may lag behind a drag. It should make many short calls, so that quick work can go between them. */
  slow?: {
    request(inputs: Inputs<D>, result: Result): Request | undefined;
    run(engine: Remote, request: Request, onProgress: Steps): Promise<Answer>;
    /** There is no picture without it, so the view is drawn again at each step that it reports. */
    isEssential?: boolean;
  };
  /** While the input is bad it has an old result or none, and must still offer the way out. */
  controls(lab: Context<D>, result: Result | undefined): Controls;
  view(lab: Context<D>, result: Result, later: SlowResult<Request, Answer> | undefined): View;
  /** The options with which it shows another lab's model, or as much of that as it can draw. */
  shows?(model: ModelLink): Partial<ValuesOf<D>> | false;
  /** For the workbench: a scene of the model's data, with the model added. */
  adopt?(scene: Scene, model: ExportedModel): Scene;
  /** What poses the problem of a goal, besides the data and its columns. */
  problem?: {
    options: (keyof D & string)[];
    /** Why `now` is no fair answer to the problem that `start` poses, if it is not. */
    objection(start: Inputs<D>, now: Inputs<D>): string | undefined;
  };
  /** What to show instead of the view while the input is bad: the points, so that they can be mended. */
  fallbackPlot?(lab: Context<D>, lastGood: Result | undefined): Plot | undefined;
}

const sharedOptions = {
  code: toggle("Show the C++", false, { skipsUndo: true }),
  prompt: typedText("The sentence under the title"),
};

export const defineLab = <D extends Declarations, Result, Request = never, Answer = never>(
  lab: Lab<D, Result, Request, Answer>,
): Lab => ({ ...lab, options: { ...lab.options, ...sharedOptions } }) as unknown as Lab;
