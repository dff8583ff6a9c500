import type { Values } from "../code/script.ts";
import type { Code } from "../code/values.ts";
import { at } from "../core/lists.ts";
import type { Table } from "../data/table.ts";
import type { Fit, Learners, Model, PythonColumn, PythonFormula, Status } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import type { NumberColumn } from "../plot/plot.ts";
import { type Option, seed } from "../scene/options.ts";
import type { Block, Section, Some } from "../view/blocks.ts";

/** A fit, with all that went into it. */
export interface Fitted<M extends Model> {
  table: Table;
  formula: string;
  /** With the defaults filled in. */
  options: Required<Learners[M]["options"]>;
  fit: Fit;
  state: Learners[M]["state"];
  report: Learners[M]["report"];
  classifies: boolean;
  /** Where each of the table's rows stands in the data set, from 0, if it has only some of them. */
  ids?: number[];
  /** Of the same model fitted to each fold's training rows, where that is known. */
  refits?: Status[];
}

/** The number by which a student knows one of the fit's cases. */
export function rowNumberOf({ fit, ids }: Pick<Fitted<Model>, "fit" | "ids">, entry: number): number {
  const row = at(fit.cases.rows, entry);
  return (ids?.[row] ?? row) + 1;
}

/** An option that a student may set. Its default is where the workbench starts it. */
export interface Setting<M extends Model = Model> {
  name: M extends unknown ? keyof Learners[M]["options"] & string : never;
  option: Option<number> | Option<string> | Option<boolean>;
  /** At 0 it is left for the engine to work out from the data. */
  isAutomaticAt0?: boolean;
  /** It is typed as whole numbers with commas between, or as 0 for none. */
  isList?: boolean;
  /** For a number: the values worth trying, given the model fitted with this option at its default. */
  sweep?(fit: Fit): number[];
  /** The argument of the scripts' `guess` that sets it. */
  argument?: string;
  /** What to plot the sweep against, if not the option itself. */
  against?: { title: string; of(fit: Fit): number };
  /** Its curve is part of inspecting a model, under this title. */
  curve?: string;
}

export const seedSetting: Setting<"forest" | "network"> = {
  name: "seed",
  option: { ...seed("Seed"), control: { kind: "number", min: 0 } },
  sweep: () => [1, 2, 3, 4, 5],
};

/**
 * A learner's part of a script, in which the rows are `d`, and in Python also `X` and `y`. Its templates have three parts:
 * - `fitting` leaves each row's prediction in `fitted`, and any coefficients in `theta`.
 * - `probe` prints the prediction for the row `probe`, if it can.
 * - `guess`, if the model can be fitted again, defines that function. In R it takes `formula`, `train` and `test`, and
 *   gives a list. In Python it takes `X`, `y` with classes as 0, 1, … and `new`, and gives a pair. Either has the rows'
 *   `answer` and, for two classes, the `chance` of the second.
 */
export interface Scripts<M extends Model> {
  templates: Code[];
  /** What the names of those three parts start with, for this fit. */
  prefix?(fitted: Fitted<M>): string;
  /** Besides the options, `formula`, `classifies` and `classCount`. */
  values(fitted: Fitted<M>): Values;
  /** Python's expressions in `d`, where `X` and `y` are not just the formula's. */
  design?(fitted: Fitted<M>, spelled: PythonFormula): { columns: PythonColumn[]; target?: string };
}

/** What the page needs of a learner. Its options and their defaults are in its C++. */
export interface Learner<M extends Model> {
  title: string;
  /** For a menu or a small panel, where the title is too long. */
  shortTitle?: string;
  predicts: Learners[M]["predicts"];
  /** Whether a category becomes dummy columns, or stays whole. */
  hasDummies: boolean;
  /** Whether a map of it is smooth, so that few cells will do. */
  isSmooth(state: Learners[M]["state"]): boolean;
  /** It has no probabilities. With two classes, its margins rank the rows instead. */
  givesMargins?: boolean;
  /** What a prediction's `scores` are, if it has them. */
  scoresAre?(state: Learners[M]["state"]): string;
  /** For a target of so many classes, or 0 for a number. */
  settings(classes: number): Setting<M>[];
  /** What the workbench sets besides. */
  fixed?(classes: number): Learners[M]["options"];
  /** Why the workbench cannot take a lab’s model with these options, if it cannot. */
  objection?(options: Learners[M]["options"]): string | false;
  /** What the fit has learned. Stored reports name these by their ids. */
  summary(engine: Remote, fitted: Fitted<M>): Promise<Section[]>;
  /** How it comes to its answer for a table of one row. */
  arithmetic(engine: Remote, fitted: Fitted<M>, row: Table): Promise<Some<Block>>;
  coefficients?(engine: Remote, fit: Fit): Promise<NumberColumn[]>;
  scripts: Scripts<M>;
}
