import type { Table } from "../table.ts";

export const separators = ["\t", ";", "|", ",", " "] as const;

/** A space stands for any run of spaces and tabs. */
export type Separator = (typeof separators)[number];
export type DecimalMark = "." | ",";
export type ColumnType = "number" | "text";

/** Whatever is left out is worked out from the file, and reported in `notes` and `reading`. */
export interface ReadOptions {
  /** A label that `TextDecoder` knows, such as "windows-1252". Default UTF-8. A byte-order mark overrules it. */
  encoding?: string;
  /** Of a workbook. Default the first that holds a table of data. */
  sheet?: string;
  separator?: Separator;
  decimal?: DecimalMark;
  /** By column name: the decimal mark in a cell such as 1,234, which could have either. */
  decimals?: Record<string, DecimalMark | "both">;
  /** Counting every row of the file from 1; or 0 for no header. */
  headerRow?: number;
  /** By number in the file: whether a row is read as data. */
  rows?: Record<number, boolean>;
  /** By column name. */
  types?: Record<string, ColumnType>;
  /** The spellings of a missing value, besides an empty cell. */
  missing?: string[];
  /** Keep labels that differ only in letter case apart: in every column, or by column name. */
  keepCase?: boolean | Record<string, boolean>;
  /** By column name: whether labels that differ only by a closing dot, or by full-width letters, are one label. */
  mergeSpellings?: Record<string, boolean>;
  /** Called with the share of the work that is done. */
  onProgress?(share: number): void;
}

/** A column may be called "constructor". */
export const forColumn = <T>(byName: Record<string, T> | undefined, name: string): T | undefined =>
  byName && Object.hasOwn(byName, name) ? byName[name] : undefined;

/** How a file was read. */
export interface Reading {
  sheets?: string[];
  sheet?: string;
  separator?: Separator;
  decimal: DecimalMark;
  headerRow: number;
}

export type NoteKind =
  | "sheet"
  | "cells"
  | "header"
  | "name"
  | "rows"
  | "skipped"
  | "short-row"
  | "type"
  | "decimal"
  | "unit"
  | "spelling"
  | "missing"
  | "case"
  | "dates";

export interface ReadTable extends Table {
  /** What was skipped or assumed, in sentences. */
  notes: string[];
  /** What each is about, for a program, which must not read its English. */
  noteKinds: NoteKind[];
  reading: Reading;
}

/** A workbook's cells may be numbers already. "" is empty. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet would number it. */
  number: number;
  cells: Cell[];
  /** Before they were tidied, if that changed any. */
  written?: Cell[];
}

/** A file as rows of cells, with whatever its format states about them. */
export interface Source {
  /** Those that are not empty. */
  rows: Row[];
  reading: Partial<Reading>;
  stated?: Pick<ReadOptions, "headerRow" | "types" | "decimal">;
}
