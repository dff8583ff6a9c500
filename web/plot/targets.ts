import type { Numbers } from "../core/lists.ts";
import type { Point } from "./geometry.ts";

/** Things that a pointer or the keyboard can reach: one handle, or all the points of a cloud. */
export interface Targets {
  /** Unique in its plot. */
  name: string;
  x: Numbers;
  y: Numbers;
  /** Stable names for the members of a cloud. A lone handle has none. */
  ids?: Numbers;
  describe(index: number): string;
  /** Its members are rows of the data, and `describe` gives only their cells. */
  isData?: boolean;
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
