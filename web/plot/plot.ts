// A plot as a lab describes it: axes, marks, and the words and numbers that stand in for the picture.
import type { Frame } from "./frame.ts";
import type { Ink, Pen } from "./pen.ts";

export type Span = readonly [from: number, to: number];
export type Point = readonly [x: number, y: number];
export type Numbers = ArrayLike<number>;

export interface Axis {
  domain: Span;
  /** With no title, the axis is not drawn. */
  title?: string;
  log?: boolean;
  /** Ticks only at whole numbers. */
  whole?: boolean;
  /** Tick labels are multiplied by this, as after a change of units. */
  times?: number;
  ticks?: { value: number; label: string }[];
}

/** Things that a pointer or the keyboard can reach: one handle, or all the points of a cloud. */
export interface Targets {
  /** Unique in its plot. */
  name: string;
  x: Numbers;
  y: Numbers;
  /** Stable names for the members of a cloud. A lone handle has none. */
  ids?: Numbers;
  describe(index: number): string;
  /** Every member is drawn, however many. */
  whole?: boolean;
  along?: "x" | "y";
  /** It can be caught anywhere on a line across the plot. */
  spans?: boolean;
  /** How far one press of an arrow key moves it, in data units. */
  stride?: Partial<Record<"x" | "y", number>>;
  move?(index: number, to: Point): void;
  remove?(index: number): void;
  /** Called when a member is clicked, or reached by the keyboard. */
  select?(index: number): void;
  /** The term that a member lights, if it is not a row of the data. */
  termOf?(index: number): string;
  /** Which of the plot's `kinds` a member is. */
  kindOf?(index: number): number | undefined;
  /** In pixels, for members that are larger than a dot. */
  reach?: number;
}

export interface Mark {
  /** Ties the mark to a term of a formula, a legend or a table: pointing at one lights all. */
  term?: string | undefined;
  draw(pen: Pen): void;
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

export interface Plot {
  /** Unique in its lab, and the same from one drawing to the next. */
  id: string;
  title: string;
  x: Axis;
  y: Axis;
  /** Back to front. */
  marks: (Mark | false | undefined)[];
  legend?: (LegendEntry | false | undefined)[];
  /** One unit of x is drawn as long as one unit of y, or as that many; the plot is narrowed or lowered to make it so. */
  equalUnits?: boolean | number;
  description: string;
  numbers: NumberColumn[];
  /** Says so, if the marks were made from only some of the rows. */
  sampled?: string | undefined;
  /** Part of the picture is still being worked out. */
  pending?: boolean;
  /** A click on empty plot. Some handle must let the keyboard do the same. */
  press?(at: Point): void;
  /** Adds a point, and gives its id. */
  add?(at: Point, kind: number): number;
  /** The kinds of point that can be added, if there is a choice. */
  kinds?: LegendEntry[];
  /** A drag across the plot. Some control must let the keyboard do the same. */
  brush?(from: Point, to: Point): void;
  /** A scene in three dimensions, turned by dragging. */
  turn?: Viewpoint & { to(change: (now: Viewpoint) => Viewpoint): void };
}

export const marksOf = (plot: Plot): Mark[] => plot.marks.filter((mark) => !!mark);

export const targetsOf = (plot: Plot): Targets[] => marksOf(plot).flatMap((mark) => mark.targets ?? []);

/** `list[index]` where the index is known to be in range. */
export const at = <T>(list: ArrayLike<T>, index: number): T => list[index] as T;
