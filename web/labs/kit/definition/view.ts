// What a lab shows, as plain values. The element turns them into a page.
import type { Shown } from "../../../export/model.ts";
import type { Ink } from "../../../plot/pen.ts";
import type { LegendEntry, Plot } from "../../../plot/plot.ts";
import type { Choice } from "../../../scene/options.ts";
import type { Prose, Tex } from "../../../text/rich.ts";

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
  | ({ kind: "text" /** It is set at each key, and not only at the end. */; isLive?: boolean } & Holding<string>)
  | { kind: "buttons"; buttons: Button[] };

export type Field = Input & { id: string; label: string; half?: boolean; small?: boolean; term?: string };

export interface Controls {
  main: Some<Field>;
  more: Some<Field>;
}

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

export type Block =
  | { text: Prose }
  | { aside: Prose }
  | { key: Some<LegendEntry> }
  | { list: { text: Prose; term: string }[] }
  | { math: Tex[] }
  | { table: TextTable }
  | { bars: Bar[] }
  | { fields: Some<Field> }
  | { plots: Plot[]; tall?: boolean };

export interface Section {
  id: string;
  title: string;
  blocks: Some<Block>;
  wide?: boolean;
}

export interface Notice {
  tone: "info" | "warn";
  text: Prose;
  action?: Button | undefined;
}

export interface Player {
  step: number;
  last: number;
  /** What a step is called. */
  noun?: string;
  set(step: number): void;
}

/** A function of the engine, as the build took it from the source. */
export interface Excerpt {
  file: string;
  html: string;
  says: Prose;
}

export interface View {
  /** `hero`: the first item large and the rest stacked beside it. `pair`: the same in equal halves. `row`: all alike. `tree`: a pair with a tall second item. */
  layout?: "hero" | "pair" | "row" | "tree";
  stage: Some<Plot | Section>;
  /** In place of the lab's own, when another view has other things to try. */
  tryThis?: string;
  player?: Player | undefined;
  /** Between the stage and the formula. */
  below?: Some<Block>;
  /** Lines, each in pieces that may wrap. */
  formula?: Some<Tex[]>;
  notices?: Some<Notice>;
  /** Under the controls. */
  readout?: Some<Block> | undefined;
  sections?: Some<Section>;
  /** Rows that were left out for a missing value. */
  dropped?: number;
  /** Nothing shown comes from the data set. */
  withoutData?: boolean;
  /** The models on screen, for export. */
  models?: Some<Shown>;
  /** For what is not a model: code to follow the data frame `d`. */
  scripts?: { r: string; python: string } | undefined;
}
