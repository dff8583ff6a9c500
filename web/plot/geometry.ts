export type Span = readonly [from: number, to: number];
export type Point = readonly [x: number, y: number];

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

export interface Axes {
  x: Axis;
  y: Axis;
  /** One unit of x is drawn as long as one unit of y, or as that many; the plot is narrowed or lowered to make it so. */
  equalUnits?: boolean | number;
}
