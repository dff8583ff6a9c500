import type { Table } from "../data/table.ts";
import type { Fit, Learners, Model, PythonColumn, PythonFormula } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import type { NumberColumn } from "../plot/plot.ts";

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
}

/** A learner's part of a script. The rows are `d`. */
interface Code {
  /** Leaves each row's prediction in `fitted`, and any coefficients in `theta`. */
  fitting: string;
  /** Prints the prediction for the row `probe`. */
  atProbe?: string;
  /** Defines `guess`, which fits again and predicts held-out rows. Without it there is no cross-validation. */
  guess?: string;
}

/** Its `guess` takes the data frames `train` and `test`. */
export type RCode = Code;

/** It starts with the features `X` and the target `y`. Its `guess` takes a mask of the training rows. */
export interface PythonCode extends Code {
  /** What it needs besides numpy and pandas. */
  imports: string[];
  /** Expressions in `d`, where `X` and `y` are not just the formula's. */
  columns?: PythonColumn[];
  target?: string;
}

/** What the page needs of a learner. Its options and their defaults are in its C++. */
export interface Learner<M extends Model> {
  title: string;
  predicts: Learners[M]["predicts"];
  /** Whether a category becomes dummy columns, or stays whole. */
  hasDummies: boolean;
  /** Whether a map of it is smooth, so that few cells will do. */
  isSmooth(state: Learners[M]["state"]): boolean;
  /** What a prediction's `scores` are, if it has them. */
  scoresAre?(state: Learners[M]["state"]): string;
  coefficients?(engine: Remote, fit: Fit): Promise<NumberColumn[]>;
  r(fitted: Fitted<M>): RCode;
  python(fitted: Fitted<M>, spelled: PythonFormula): PythonCode;
}
