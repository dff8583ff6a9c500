// Histograms, box plots and shares, from what the engine counted.
import { sum } from "d3-array";
import { at } from "../../../core/lists.ts";
import type { BoxPlot, Contingency, Histogram } from "../../../engine/core.ts";
import type { Axis, Span } from "../../../plot/geometry.ts";
import { box } from "../../../plot/marks/areas.ts";
import { dots } from "../../../plot/marks/dots.ts";
import { segments } from "../../../plot/marks/lines.ts";
import type { Ink } from "../../../plot/pen.ts";
import type { LegendEntry, Plot } from "../../../plot/plot.ts";
import { extent, padded } from "../../../plot/span.ts";
import { briefly } from "../../../text/labels.ts";
import { percent, short } from "../../../text/numbers.ts";
import { namesAxis } from "./ranking.ts";

/** Labels at 0, 1, 2, … */
export const labelAxis = (title: string, labels: string[]): Axis => ({
  title,
  domain: [-0.6, labels.length - 0.4],
  ticks: labels.length > 30 ? [] : labels.map((label, value) => ({ value, label })),
});

const keyOf = (group: string, labels: string[]): LegendEntry[] =>
  group ? labels.slice(0, 12).map((label, ink) => ({ label: briefly(group, label), ink, symbol: "area" })) : [];

/** The bars that have rows, each group's on top of the one before. */
export const stackedBars = (counts: Histogram["counts"]): { group: number; bin: number; rows: Span }[] =>
  counts.flatMap((column, group) =>
    Array.from(column, (count, bin) => {
      const below = sum(counts.slice(0, group), (each) => each[bin]);
      return count > 0 ? [{ group, bin, rows: [below, below + count] as const }] : [];
    }).flat(),
  );

export function histogramPlot(id: string, axis: string, group: string, { breaks, groups, counts }: Histogram): Plot {
  const totals = Array.from(breaks.slice(1), (_, bin) => sum(counts, (column) => column[bin]));
  const [fullest, gap] = [totals.indexOf(extent(totals)[1]), (at(breaks, 1) - at(breaks, 0)) / 25];
  return {
    id,
    title: `How ${axis} is spread${group ? `, by ${group}` : ""}`,
    x: { title: axis, domain: padded(extent(breaks), 0.02) },
    y: { title: "rows", domain: [0, 1.06 * at(totals, fullest)], whole: true },
    legend: keyOf(group, groups),
    marks: stackedBars(counts).map(({ group: k, bin, rows }) =>
      box({ x: [at(breaks, bin) + gap, at(breaks, bin + 1) - gap], y: rows, ink: group ? k : "accent", opacity: 0.6 }),
    ),
    description: `Histogram of ${axis}. No bin has more rows than the one from ${short(breaks[fullest])} to ${short(breaks[fullest + 1])}, with ${totals[fullest]}.`,
    numbers: [
      ["Above", breaks.slice(0, -1)],
      ["Up to", breaks.slice(1)],
      ...counts.map((column, k) => [groups[k] || "Rows", column] as const),
    ],
  };
}

export function boxPlot(
  id: string,
  axis: string,
  group: string,
  boxes: BoxPlot[],
  inkOf: (k: number) => Ink = () => "accent",
): Plot {
  const read = (key: "least" | "lowerQuartile" | "median" | "upperQuartile" | "greatest"): number[] =>
    boxes.map(({ spread }) => spread[key]);
  return {
    id,
    title: group ? `${axis}, by ${group}` : axis,
    x: labelAxis(
      group,
      boxes.map((each) => each.group),
    ),
    y: { title: axis, domain: padded(extent(read("least"), read("greatest"))) },
    marks: boxes.flatMap(
      ({ spread: { lowerQuartile, median, upperQuartile }, lowerWhisker, upperWhisker, outliers }, k) => {
        const ink = inkOf(k);
        return [
          segments({
            x: [k, k],
            y: [lowerWhisker, upperQuartile],
            toY: [lowerQuartile, upperWhisker],
            ink,
            width: 1.5,
          }),
          box({ x: [k - 0.3, k + 0.3], y: [lowerQuartile, upperQuartile], ink, opacity: 0.25, outline: ink }),
          segments({ x: [k - 0.3], y: [median], toX: [k + 0.3], ink: "ink", width: 2 }),
          dots({ x: outliers.map(() => k), y: outliers, ink, radius: 2.2 }),
        ];
      },
    ),
    description: `Box plots of ${axis}. Its median is ${boxes.map(({ group: name, spread }) => short(spread.median) + (group ? ` where ${group} is ${name}` : "")).join(", ")}.`,
    numbers: [
      [group || "Group", boxes.map((each) => each.group)],
      ["Least", read("least")],
      ["Lower quartile", read("lowerQuartile")],
      ["Median", read("median")],
      ["Upper quartile", read("upperQuartile")],
      ["Greatest", read("greatest")],
    ],
  };
}

/** A bar for each label of `column`, divided among the labels of `group`. */
export function sharesPlot(id: string, column: string, group: string, { rows, columns, shares }: Contingency): Plot {
  const above = (row: number, k: number): number => sum(shares.slice(k + 1), (each) => each[row]);
  const last = columns.length - 1;
  return {
    id,
    title: `${group}, by ${column}`,
    x: { title: "% of the rows", domain: [0, 1], times: 100 },
    y: namesAxis(rows),
    legend: keyOf(group, columns),
    marks: shares.flatMap((each, k) =>
      Array.from(each, (share, row) =>
        box({
          x: [above(row, k), above(row, k) + share],
          y: [-row - 0.38, 0.38 - row],
          ink: k,
          opacity: 0.55,
          label: share > 0.2 ? [percent(share, 0)] : [],
        }),
      ),
    ),
    description: `The share with ${group} = ${columns[last]} is ${rows.map((name, row) => `${percent(shares[last]?.[row], 0)} where ${column} is ${name}`).join(", ")}.`,
    numbers: [[column, rows], ...shares.map((each, k) => [columns[k] ?? "", each] as const)],
  };
}
