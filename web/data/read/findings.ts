// What the reader has to tell, and to ask.
import type { Cell, NoteKind, ReadOptions, ReadTable } from "./options.ts";

/** One way to read something, and the options that bring it about. */
export interface Interpretation {
  label: string;
  options: ReadOptions;
}

/** Something that the file itself does not settle. */
export interface Ambiguity {
  id: string;
  kind: Extract<NoteKind, "header" | "rows" | "decimal" | "case" | "spelling" | "type">;
  text: string;
  /** The first is the one that the table was read with. */
  answers: [Interpretation, Interpretation];
  /** Said to a program, which cannot be asked: as a note or, if `isOpen`, as a refusal. */
  note: string;
  /** Neither answer is the likelier. */
  isOpen?: boolean;
}

/** Something that the reader did, and that is not in doubt. */
export interface Note {
  kind: NoteKind;
  text: string;
}

export interface Findings {
  notes: Note[];
  questions: Ambiguity[];
}

/** A row of the file that is not in the table. */
export interface LeftOut {
  number: number;
  cells: Cell[];
  /** In a word or two. */
  why: string;
}

/** A table before the student has accepted it. Its `notes` leave out what `questions` ask. */
export interface Preview extends Omit<ReadTable, "notes" | "noteKinds">, Findings {
  /** In the file, of each row of the table. */
  rowNumbers: Int32Array;
  leftOut: LeftOut[];
  /** The spellings that were taken as missing. */
  missing: string[];
  /** An exported script can read the file itself. */
  isPlain: boolean;
}
