// A plot as a lab describes it: axes, marks, and the words and numbers that stand in for the picture.
import type { Content } from "./contents.ts";
import type { Frame } from "./frame.ts";
import type { Axes, Point } from "./geometry.ts";
import type { Ink, Pen } from "./pen.ts";
import type { Targets } from "./targets.ts";

export interface Mark {
  /** It is drawn only while its term is pointed at. */
  isOnlyWhenHighlighted?: boolean;
  /** Ties the mark to a term of a formula, a legend or a table: pointing at one lights all. */
  term?: string | undefined;
  draw(pen: Pen): void;
  /** All that it draws and writes. */
  contents: Content[];
  /** Whether a pixel is on the mark. */
  covers?(frame: Frame, pixel: Point): boolean;
  targets?: Targets;
  /** Drawn outside the plotting area too. */
  unclipped?: boolean;
}

export interface LegendEntry {
  label: string;
  ink: Ink;
  /** A number is the shape of that class. */
  symbol: "line" | "dashes" | "area" | "ring" | "hatch" | "backhatch" | number;
  term?: string;
}

type Cells = ArrayLike<number | string | null | undefined>;

/** Values given as a function are worked out only if someone opens the table. */
export type NumberColumn = readonly [heading: string, values: Cells | (() => Cells)];

export interface Viewpoint {
  yaw: number;
  pitch: number;
}

export interface Plot extends Axes {
  /** Unique in its lab, and the same from one drawing to the next. */
  id: string;
  title: string;
  /** Back to front. */
  marks: (Mark | false | undefined)[];
  legend?: (LegendEntry | false | undefined)[];
  description: string;
  numbers: NumberColumn[];
  /** Says so, if the marks were made from only some of the rows. */
  sampled?: string | undefined;
  /** Part of the picture is still being worked out. */
  pending?: boolean;
  /** The gesture under way changes nothing in it, so it is not painted again. */
  steady?: boolean;
  /** A click on empty plot. Some handle must let the keyboard do the same. */
  press?(at: Point): void;
  /** Adds a point, and gives its id. */
  add?(at: Point, kind: number): number;
  /** The kinds of point that can be added, if there is a choice. */
  kinds?: LegendEntry[];
  /** A drag across the plot. Some control must let the keyboard do the same. */
  brush?(from: Point, to: Point): void;
  /** A finger brushes it in any direction, and does not scroll the page. */
  isPad?: boolean;
  /** A scene in three dimensions, turned by dragging. */
  turn?: Viewpoint & { to(change: (now: Viewpoint) => Viewpoint): void };
}

export const marksOf = (plot: Plot): Mark[] => plot.marks.filter((mark) => !!mark);

export const targetsOf = (plot: Plot): Targets[] => marksOf(plot).flatMap((mark) => mark.targets ?? []);
