// What a lab shows, as plain values. The element turns them into a page.
import type { Snippet } from "../code/script.ts";
import type { Remote } from "../engine/remote.ts";
import type { ExportedModel } from "../export/model.ts";
import type { LegendEntry, Plot } from "../plot/plot.ts";
import type { Prose, Tex } from "../text/rich.ts";
import { type Block, type Field, type Notice, plotsIn, present, type Section, type Some } from "../view/blocks.ts";

export interface Controls {
  /** For a lab in parts, of which one is on screen at a time. */
  tabs?: Field;
  main: Some<Field>;
  more: Some<Field>;
}

export interface Player {
  step: number;
  last: number;
  /** What a step is called. */
  noun?: string;
  /** It plays so many steps at each frame, as the engine keeps up; or with 0, one at a time, slowly. */
  pace?: number;
  set(step: number): void;
}

/** A function of the engine, as the build took it from the source. */
export interface Excerpt {
  file: string;
  html: string;
  says: Prose;
}

export interface View {
  /** `hero`: the first item large and the rest stacked beside it. `pair`: the same in equal halves. `row`: all alike. `tree`: a pair with a tall second item, or a `taller` one. `stack`: one under another. `flow`: sections down the page, two abreast unless wide. */
  layout?: "hero" | "pair" | "row" | "tree" | "tree taller" | "stack" | "flow";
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
  models?: Some<ExportedModel>;
  /** For what is not a model: code to follow the data frame `d`. */
  scripts?: Snippet[] | undefined;
  /** Anything else to export. */
  files?: { label: string; file: string; text(engine: Remote): Promise<string> | string }[];
}

/** Those on the stage, alone or within its sections. */
export const stagedPlots = ({ stage }: View): Plot[] =>
  present(stage).flatMap((item) => ("marks" in item ? item : plotsIn(item)));

export const allPlots = (view: View): Plot[] => [...stagedPlots(view), ...present(view.sections).flatMap(plotsIn)];

/** The legend that stands under several plots. */
export const sharedKey = ({ below }: View): LegendEntry[] =>
  present(below).flatMap((block) => ("key" in block ? present(block.key) : []));

/** With each plot changed, wherever it stands. */
export function withEachPlot(view: View, change: (plot: Plot) => Plot): View {
  const blocks = (all: Some<Block>): Some<Block> =>
    all.map((block) => (block && "plots" in block ? { ...block, plots: block.plots.map(change) } : block));
  const section = (each: Section): Section => ({ ...each, blocks: blocks(each.blocks) });
  return {
    ...view,
    stage: present(view.stage).map((item) => ("marks" in item ? change(item) : section(item))),
    sections: present(view.sections).map(section),
    ...(view.below && { below: blocks(view.below) }),
    ...(view.readout && { readout: blocks(view.readout) }),
  };
}

/** For when the work that some of it waits for has failed. */
export function withNothingPending(view: View): View {
  const settled = <T extends Plot | Section>(item: T): T => ({ ...item, pending: false });
  const { stage, sections, ...rest } = withEachPlot(view, settled);
  return { ...rest, stage: present(stage).map(settled), sections: present(sections).map(settled) };
}
