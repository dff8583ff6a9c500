// Controls, tables and figures as plain values. Labs and learners make them, and web/ui turns them into a page.
import type { Table } from "../data/table.ts";
import type { Remote } from "../engine/remote.ts";
import type { Ink } from "../plot/pen.ts";
import type { LegendEntry, Plot } from "../plot/plot.ts";
import type { Choice, Option } from "../scene/options.ts";
import type { Prose, Tex } from "../text/rich.ts";

/** Lists may hold `condition && item`. */
export type Some<T> = (T | false | undefined)[];

export const present = <T>(items: Some<T> = []): T[] =>
  items.filter((item): item is T => item !== false && item !== undefined);

export interface Button {
  label: string;
  press(): void;
  primary?: boolean;
  /** For a button that stays down. */
  down?: boolean;
  disabled?: boolean;
  /** For screen readers, where several buttons have one label. */
  name?: string;
}

export interface Tick extends Holding<boolean> {
  label: string;
  note?: string | undefined;
}

/** A page to save and print. */
export interface Printable {
  title: string;
  sections: Section[];
}

interface Holding<T> {
  value: T;
  set(value: T): void;
}

export type Input =
  | ({ kind: "switch" } & Holding<boolean>)
  | ({ kind: "choice"; choices: Choice[]; menu?: boolean } & Holding<string>)
  | ({
      kind: "slider";
      min: number;
      max: number;
      step?: number;
      log?: boolean;
      mark?: { at: number; label: string };
    } & Holding<number>)
  | ({ kind: "number"; min?: number; max?: number; step?: number } & Holding<number>)
  | ({
      kind: "text";
      /** It is set at each key, and not only at the end. */
      isLive?: boolean;
      /** It wraps and grows. Enter ends code, and starts a new line of prose. */
      long?: "code" | "prose";
      example?: string;
    } & Holding<string>)
  | { kind: "buttons"; buttons: Button[] }
  | { kind: "ticks"; ticks: Tick[] }
  /** Reads a table from a file, and shows what `take` makes of it. Another id forgets that. */
  | { kind: "open"; take(table: Table, title: string, engine: Remote): Promise<Some<Block>> }
  | { kind: "save"; file: string; primary?: boolean; contents(engine: Remote): Promise<string | Printable> };

export type Field = Input & {
  id: string;
  label: string;
  half?: boolean;
  small?: boolean;
  term?: string;
  /** Shown under it. */
  remark?: Notice | undefined;
};

export type Cell =
  Prose | { content: Prose | Field; term?: string; ink?: Ink; symbol?: LegendEntry["symbol"]; wordy?: boolean };

export interface TextTable {
  /** Read out by screen readers. */
  caption: string;
  head: Cell[];
  /** The first cell of a row is its heading. */
  rows: { cells: Cell[]; term?: string }[];
}

export interface Bar {
  label: string;
  value: number;
  text: string;
  ink: Ink;
  term?: string;
}

/** A list whose items may open into lists. */
export interface Outline {
  text: Prose;
  ink?: Ink | undefined;
  children(): Outline[];
}

export type Block =
  | { text: Prose }
  | { aside: Prose }
  | { key: Some<LegendEntry> }
  | { list: { text: Prose; term: string }[] }
  | { math: Tex[] }
  | { table: TextTable }
  /** The longest fills the width, unless they are shares of 1. */
  | { bars: Bar[]; areShares?: boolean }
  | { fields: Some<Field> }
  | { notice: Notice }
  | { code: string }
  | { outline: Outline; openTo: number }
  | { plots: Plot[]; tall?: boolean };

export interface Section {
  id: string;
  title: string;
  blocks: Some<Block>;
  wide?: boolean;
  /** Beside the title. */
  tools?: Some<Button>;
  /** It is out of date, and being worked out again. */
  pending?: boolean;
}

export interface Notice {
  tone: "info" | "warn";
  text: Prose;
  action?: Button | undefined;
}

export const plotsIn = ({ blocks }: Section): Plot[] =>
  present(blocks).flatMap((block) => ("plots" in block ? block.plots : []));

/** The control that an option declares, if it is one that needs nothing of the data. */
export const fieldFor = <T>(id: string, { label, control }: Option<T>, value: T, set: (value: T) => void): Field =>
  ({ id, label, value, set, ...control }) as Field;
