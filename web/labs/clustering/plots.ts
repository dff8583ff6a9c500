import { range, sort } from "d3-array";
import { at, none } from "../../core/lists.ts";
import { gather, numbersOf } from "../../data/table.ts";
import type { Silhouettes } from "../../engine/core.ts";
import { band } from "../../plot/marks/areas.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { label, marker } from "../../plot/marks/labels.ts";
import { curve, rule, segments } from "../../plot/marks/lines.ts";
import { borders, classWash } from "../../plot/marks/regions.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { clamp, extent, padded, tidy } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import { classKey, labelsIn } from "../kit/plots/classes.ts";
import { scatter, spanOf } from "../kit/plots/points.ts";
import { settingPlot } from "../kit/plots/setting-plot.ts";
import type { ByK, Result, Steps } from "./compute.ts";
import { type LabContext, mostClusters } from "./options.ts";

const clusterKey = (k: number): NonNullable<Plot["legend"]> =>
  k <= mostClusters ? classKey(range(1, k + 1).map(String)) : [];

export const clusterPlot = (lab: LabContext, { clusters, k }: Result): Plot & { points: Mark } => ({
  ...scatter(lab, lab.options.x, lab.options.y, { classes: clusters }),
  title: "Clusters",
  legend: clusterKey(k),
});

export function classPlot(lab: LabContext): Plot {
  const { names, codes } = labelsIn(lab.data, lab.options.labels);
  return {
    ...scatter(lab, lab.options.x, lab.options.y, { classes: codes }),
    id: "classes",
    title: lab.options.labels,
    legend: classKey(names),
  };
}

/** The centre that is moved begins a new run, from where the others stand. */
function centreHandle(lab: LabContext, { now: [xs = none, ys = none] }: Steps, c: number): Mark[] {
  const { x, y, k } = lab.options;
  const shown = Array.from(xs).flatMap((each, i) => [
    tidy(each, spanOf(lab.data, x)),
    tidy(at(ys, i), spanOf(lab.data, y)),
  ]);
  const place = [at(xs, c), at(ys, c)] as const;
  return [
    handle({
      name: `centre${c + 1}`,
      term: `centre${c}`,
      at: place,
      ink: "ink",
      description: `Centre ${c + 1}: ${x} ${short(place[0], 4)}, ${y} ${short(place[1], 4)}`,
      move: (to) =>
        lab.set(({ centres, step }) => ({
          centres: (step <= 1 && centres?.length === 2 * k ? centres : shown).toSpliced(2 * c, 2, ...to),
          step: 1,
        })),
    }),
    marker({ at: place, ink: c, shape: c, radius: 3.5 }),
    label({ text: `${c + 1}`, at: place, offset: [1.1, -1.1], bold: true }),
  ];
}

export function stepsPlot(lab: LabContext, result: Result, steps: Steps): Plot {
  const { points, ...plot } = clusterPlot(lab, result);
  const { rows, codes, centres, step, now, map, aspect } = steps;
  const inks = range(result.k);
  const regions = { ...map, inks, shares: new Float64Array(map.strengths.length) };
  const [x, y] = [lab.options.x, lab.options.y].map((name) => gather(numbersOf(lab.data.table, name), rows)) as [
    Float64Array,
    Float64Array,
  ];
  const own = (j: number): number[] => Array.from(codes, (code) => at(at(now, j), code));
  const trail = (c: number, j: number): number[] =>
    centres.slice(0, Math.floor(step / 2) + 1).map((each) => at(at(each, j), c));
  return {
    ...plot,
    x: { ...plot.x, domain: map.x },
    y: { ...plot.y, domain: map.y },
    ...(aspect && { equalUnits: aspect }),
    marks: [
      step > 0 && classWash(regions),
      step > 0 &&
        rows.length <= 400 &&
        segments({ x, y, toX: own(0), toY: own(1), ink: "muted", width: 1, opacity: 0.22, term: "within" }),
      step > 0 && result.k > 1 && borders(regions, { ink: "muted", width: 1.25, dashed: true }),
      points,
      ...inks.map((c) => curve({ x: trail(c, 0), y: trail(c, 1), ink: "ink", width: 2 })),
      ...inks.flatMap((c) => centreHandle(lab, steps, c)),
    ],
  };
}

export function fallingPlot(lab: LabContext, { within, step }: Steps): Plot {
  const x = range(1, within.length + 1);
  return settingPlot({
    id: "falling",
    title: "Sum of squares, by step",
    x: { title: "step", domain: padded([0, within.length], 0.04), whole: true },
    y: { title: "W", domain: [0, padded(extent([0], within))[1]] },
    curves: [{ name: "", x, y: within, term: "within" }],
    behind: [dots({ x, y: within, ink: "accent", radius: 2.5 })],
    value: step,
    set: (to) => lab.set({ step: Math.round(clamp(to, [0, within.length])) }),
    description: `The sum of squares goes from ${figure(within[0])} to ${figure(within.at(-1))}, and never rises.`,
  });
}

export function byKPlots(lab: LabContext, all: ByK | undefined, pending: boolean): Plot[] {
  const { k: x = [], within = [], silhouette = [] } = all ?? {};
  const plot = (id: string, title: string, axis: string, y: number[]): Plot =>
    settingPlot({
      ...{ id, title, pending },
      x: { title: "k", domain: [0.6, mostClusters + 0.4], whole: true },
      y: { title: axis, domain: padded(extent([0], y), 0.1) },
      curves: [{ name: "", x, y }],
      behind: [dots({ x, y, ink: "accent", radius: 3 })],
      ...(!Number.isFinite(y[lab.options.k - 1]) && { height: 0 }),
      value: lab.options.k,
      set: (to) => lab.set({ k: Math.round(clamp(to, [1, mostClusters])), cut: null }),
      description: `${title}, for each k: ${y.map((value) => figure(value, 3)).join(", ")}.`,
    });
  return [
    plot("elbow", "Sum of squares: find the elbow", "W", within),
    plot("silhouette", "Mean silhouette: higher is better", "s", silhouette),
  ];
}

export function silhouettePlot(result: Result, { widths, mean }: Silhouettes): Plot {
  const { codes, k, rows } = result;
  const order = sort(
    range(widths.length),
    (i) => codes[i],
    (i) => -at(widths, i),
  );
  return {
    id: "silhouettes",
    title: `Each row’s silhouette, for k = ${k}`,
    x: { title: "rows, cluster by cluster", domain: [0, order.length], ticks: [] },
    y: { title: "s", domain: [Math.min(0, extent(widths)[0]) - 0.05, 1] },
    marks: [
      ...range(k).map((c) => {
        const places = range(order.length).filter((place) => codes[at(order, place)] === c);
        const upper = places.flatMap((place) => Array<number>(2).fill(at(widths, at(order, place))));
        return band({
          x: places.flatMap((place) => [place, place + 1]),
          lower: upper.map(() => 0),
          upper,
          ink: c,
          opacity: 0.7,
        });
      }),
      rule({ y: mean, ink: "ink", dashed: true }),
    ],
    description: `The silhouettes go from ${figure(extent(widths)[0], 2)} to ${figure(extent(widths)[1], 2)}, with a mean of ${figure(mean, 2)}.`,
    numbers: [
      ["Row", rows.map((row) => row + 1)],
      ["Cluster", codes.map((code) => code + 1)],
      ["Silhouette", widths],
    ],
  };
}
