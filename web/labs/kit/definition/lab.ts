import type { Dataset } from "../../../data/dataset.ts";
import type { Cells } from "../../../data/edits.ts";
import type { Kinds } from "../../../data/own.ts";
import type { Sample, Source, SourceName } from "../../../data/sources.ts";
import type { Table } from "../../../data/table.ts";
import type { Remote } from "../../../engine/remote.ts";
import type { Progress } from "../../../engine/toolkit.ts";
import type { Plot } from "../../../plot/plot.ts";
import { type Declarations, toggle, type ValuesOf } from "../../../scene/options.ts";
import type { Setting } from "../../../scene/scene.ts";
import type { Controls, Excerpt, Field, View } from "./view.ts";

/** The scene's data set, with the student's edits in its `table`. */
export interface Data extends Dataset {
  source: Source;
  /** The id of each row, which edits refer to. */
  ids: Int32Array;
  original: Table;
  /** As it was when the drag that is under way began. Axes are made from this. */
  atRest: Table;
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
  useData(source: Source, changes?: Partial<ValuesOf<D>>): void;
  /** Draws generated data afresh, keeping the options. */
  resample(change: (now: Sample) => Partial<Sample>): void;
  editRow(id: number, cells: Cells): void;
  /** Gives the new row's id. */
  addRow(cells: Cells): number;
  removeRow(id: number): void;
  /** Several actions that one undo takes back. */
  asOneStep(act: () => void): void;
  /** Takes the data to another lab. */
  goTo(lab: string, options: Record<string, unknown>): void;
}

export interface Context<D extends Declarations = Declarations> extends Inputs<D>, Actions<D> {
  /** The control that an option declares. */
  field(name: keyof D & string, overrides?: Partial<Field>): Field;
  /** The menu of data sets, or of those among them that are named. */
  dataField(only?: SourceName[]): Field;
}

/** Slow work's latest answer, with the request that it answers. */
export interface Later<Request, Answer> {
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
  title: string;
  /** For the navigation bar. */
  short: string;
  chapter: "Regression" | "Optimisation" | "Classification" | "Real work";
  /** For the overview. */
  summary: string;
  tryThis: string;
}

export interface Lab<D extends Declarations = Declarations, Result = unknown, Request = unknown, Answer = unknown>
  extends Setting {
  about: About;
  /** The C++ that does the lab’s work. */
  code: Excerpt[];
  /** An activity, as it would be stored. */
  lesson: unknown;
  readings: Readings<D, Result, NoInfer<Answer>>;
  options: D;
  data: Partial<Record<SourceName, Partial<ValuesOf<D>>>>;
  own(kinds: Kinds): Partial<ValuesOf<D>> | string;
  /** Asks the engine for all that the view needs at once. */
  compute(engine: Remote, inputs: Inputs<D>): Promise<Result>;
  /** Work that may lag behind a drag. It should make many short calls, so that quick work can go between them. */
  slow?: {
    request(inputs: Inputs<D>, result: Result): Request | undefined;
    run(engine: Remote, request: Request, onProgress: Progress): Promise<Answer>;
  };
  /** While the input is bad it has an old result or none, and must still offer the way out. */
  controls(lab: Context<D>, result: Result | undefined): Controls;
  view(lab: Context<D>, result: Result, later: Later<Request, Answer> | undefined): View;
  /** What to show instead of the view while the input is bad: the points, so that they can be mended. */
  bare?(lab: Context<D>, lastGood: Result | undefined): Plot | undefined;
}

const sharedOptions = { code: toggle("Show the C++", false, { fleeting: true }) };

export const defineLab = <D extends Declarations, Result, Request = never, Answer = never>(
  lab: Lab<D, Result, Request, Answer>,
): Lab => ({ ...lab, options: { ...lab.options, ...sharedOptions } }) as unknown as Lab;
