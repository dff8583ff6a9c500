import { at } from "../../../core/lists.ts";
import { columnOf, isNumeric } from "../../../data/table.ts";
import type { Data } from "../../../lab/lab.ts";
import type { Axis } from "../../../plot/geometry.ts";
import { clamp } from "../../../plot/span.ts";
import { labelsIn } from "./classes.ts";
import { axisOf } from "./points.ts";

/** Any column laid along an axis. Categories stand at 0, 1, 2, …, their rows spread a little. */
export interface Positions {
  axis: Axis;
  values: Float64Array;
  /** None for numbers. */
  levels: string[] | undefined;
  /** The cell that a place on the axis stands for. */
  cellAt(place: number): number | string;
}

/** The same for a row every time, and evenly spread over rows. */
const jitter = (id: number, step: number): number => (((id * step) % 1) - 0.5) * 0.56;

export function categoryPositions(
  data: Data,
  title: string,
  levels: string[],
  codes: Float64Array,
  upright = false,
): Positions {
  const step = upright ? 0.7548776662 : 0.569840291;
  return {
    axis: {
      title,
      domain: [-0.5, levels.length - 0.5],
      ticks: levels.length > 20 ? [] : levels.map((label, value) => ({ value, label })),
    },
    values: codes.map((code, row) => code + jitter(at(data.ids, row), step)),
    levels,
    cellAt: (place) => at(levels, Math.round(clamp(place, [0, levels.length - 1]))),
  };
}

export function positionsOf(data: Data, column: string, upright = false, beside: string[] = []): Positions {
  const found = columnOf(data.table, column);
  if (isNumeric(found))
    return {
      axis: axisOf(data, column, beside),
      values: found.values as Float64Array,
      levels: undefined,
      cellAt: (place) => place,
    };
  const { names, codes } = labelsIn(data, column);
  return categoryPositions(data, column, names, codes, upright);
}
