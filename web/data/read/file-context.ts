import type { Findings } from "./findings.ts";
import type { ReadOptions, Separator } from "./options.ts";

/** What reading one column needs to know of the whole file. */
export interface FileContext {
  options: ReadOptions;
  separator: Separator | undefined;
  findings: Findings;
  /** The spellings taken as missing. Any more that are found are added. */
  missing: Set<string>;
  /** What stands for no value in the file's columns of numbers. */
  placeholders: Set<string>;
  rowOf(index: number): number;
}
