// What the reader has to tell, and to ask.
import type { Cell, ReadOptions, ReadTable } from "./options.ts";

/** One way to read something, and the options that bring it about. */
export interface Answer {
  label: string;
  options: ReadOptions;
}

/** Something that the file itself does not settle. */
export interface Question {
  id: string;
  kind: "header" | "rows" | "decimal" | "case" | "type";
  text: string;
  /** The first is the one that the table was read with. */
  answers: [Answer, Answer];
  /** Said to a program, which cannot be asked: as a note or, if `isOpen`, as a refusal. */
  note: string;
  /** Neither answer is the likelier. */
  isOpen?: boolean;
}

export interface Findings {
  notes: string[];
  questions: Question[];
}

/** A row of the file that is not in the table. */
export interface LeftOut {
  number: number;
  cells: Cell[];
  /** In a word or two. */
  why: string;
}

/** A table before the student has accepted it. Its `notes` leave out what `questions` ask. */
export interface Preview extends ReadTable, Findings {
  /** In the file, of each row of the table. */
  rowNumbers: Int32Array;
  leftOut: LeftOut[];
  /** The spellings that were taken as missing. */
  missing: string[];
}
