import { mean, range } from "d3-array";
import { ranked } from "../../learners/ensembles.ts";
import type { Point, Span } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { rings } from "../../plot/marks/dots.ts";
import { label } from "../../plot/marks/labels.ts";
import { curve } from "../../plot/marks/lines.ts";
import { type NamedCurve, namedCurves } from "../../plot/marks/named-curves.ts";
import type { Plot } from "../../plot/plot.ts";
import { along, clamp, evenlySpaced, extent, padded, width } from "../../plot/span.ts";
import { figure, percent } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { onSample } from "../kit/data/sample.ts";
import { errorText } from "../kit/plots/error-curves.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { planePlot, probeHandle } from "../kit/plots/plane.ts";
import { rankingPlot } from "../kit/plots/ranking.ts";
import { settingPlot } from "../kit/plots/setting-plot.ts";
import { mostSlowRows, noiseName, type Result, type SlowAnswer } from "./compute.ts";
import { type LabContext, mostTrees } from "./options.ts";

export const answerOf = ({ probed }: Result): string => probed.labels?.[0] ?? figure(probed.values?.[0]);

export const leftOut = ({ picked }: Result): number[] =>
  [...(picked?.drawn.keys() ?? [])].filter((row) => picked?.drawn[row] === 0);

export function forestPlot(lab: LabContext, result: Result): Plot {
  const { plane, map, picked, probe, probed, votes } = result;
  const plot = planePlot(
    lab,
    plane,
    picked?.drawn.map((times) => (times === 0 ? 0.15 : times)),
  );
  const [behind, inFront] = mapMarks(lab.data, plane, map);
  const title = picked ? `Tree ${picked.tree}, and its sample` : `The average of ${plural(votes.length, "tree")}`;
  return {
    ...plot,
    title,
    legend: [...(plot.legend ?? []), picked && { label: "left out", ink: "muted", symbol: "ring", term: "left-out" }],
    marks: [
      behind,
      plot.points,
      inFront,
      picked
        ? rings({ x: plane.across.values, y: plane.up.values, chosen: leftOut(result), ink: "muted", term: "left-out" })
        : probeHandle(plane, probe, answerOf(result), (to) => lab.set({ probe: to }), probed.values?.[0]),
    ],
    description: `${title}. ${plot.description}${picked ? ` It left out ${plural(leftOut(result).length, "row")}.` : ""}`,
  };
}

/** Three across and two down, each a unit square. */
const tileAt = (place: number): { x: Span; y: Span } => {
  const [across, down] = [place % 3, Math.floor(place / 3)];
  return { x: [across + 0.03, across + 0.97], y: [1.03 - down, 1.97 - down] };
};

export function galleryPlot(lab: LabContext, { gallery, plane, picked }: Result): Plot {
  const tiles = gallery.flatMap(({ tree, map }, place): Plot["marks"] => {
    const [tile, up] = [tileAt(place), plane.up.axis.domain];
    const isCurve = !plane.classes && plane.features.length === 1;
    const heights = map.values?.slice(0, map.columns).map((value) => along(tile.y, (value - up[0]) / width(up))) ?? [];
    // A single tree is sure of everything, so its wash needs no outline.
    const picture = isCurve
      ? curve({ x: evenlySpaced(tile.x, map.columns), y: heights, width: 1 })
      : mapMarks(lab.data, plane, { ...map, ...tile })[0];
    return [
      picture,
      box({ ...tile, opacity: 0, outline: tree === picked?.tree ? "accent" : "faint" }),
      label({ text: String(tree), at: [tile.x[0], tile.y[1]], offset: [0.3, 0.8], bold: tree === picked?.tree }),
    ];
  });
  const press = ([x, y]: Point): void => {
    const { tree = 0 } = gallery[Math.floor(clamp(x, [0, 2.99])) + (y < 1 ? 3 : 0)] ?? {};
    lab.set((now) => ({ picked: now.picked === tree ? 0 : tree }));
  };
  const numbers = gallery.map(({ tree }) => tree);
  return {
    id: "gallery",
    title: picked ? "Click it again for the whole forest" : "Click a tree to see its sample",
    x: { domain: [0, 3] },
    y: { domain: [0, 2] },
    equalUnits: 1.2,
    marks: tiles,
    press,
    description: `Small pictures of the trees ${numbers.join(", ")}.`,
    numbers: [["Tree", numbers]],
  };
}

function errorAxes(
  { plane, study }: Result,
  findings: SlowAnswer | undefined,
  curves: NamedCurve[],
): Pick<Plot, "id" | "title" | "y" | "description"> {
  const last = findings?.forest.oobErrors.at(-1);
  // The first few trees have tested too few rows to set the scale.
  const [low, high] = extent(...curves.map(({ y }) => Array.from(y).slice(y.length > 2 ? 2 : 0)));
  return {
    id: "errors",
    title: `Out-of-bag error${onSample(study.table, mostSlowRows)}`,
    y: {
      title: plane.classes ? "% wrong" : "MSE",
      domain: padded([study.isCompared ? low : 0, high], 0.18),
      times: plane.classes ? 100 : 1,
    },
    description: findings
      ? `The out-of-bag error against the number of trees. It ends at ${errorText(last, !!plane.classes)}.`
      : "The out-of-bag error is not known yet.",
  };
}

const byTrees = (name: string, y: Float64Array, look: object): NamedCurve => ({
  name,
  x: range(1, y.length + 1),
  y,
  ...look,
});

export function outOfBagPlot(
  lab: LabContext,
  result: Result,
  findings: SlowAnswer | undefined,
  pending: boolean,
): Plot {
  const { oobErrors = new Float64Array(), treeErrors = oobErrors } = findings?.forest ?? {};
  const alone = mean(treeErrors) ?? Number.NaN;
  const curves = [
    byTrees("the forest", oobErrors, { ink: "accent", width: 2.25 }),
    byTrees(
      "one tree, on average",
      oobErrors.map(() => alone),
      { ink: "muted", width: 1.25, dashed: true },
    ),
  ];
  const axes = errorAxes(result, findings, curves);
  return settingPlot({
    ...axes,
    title: `${axes.title}: ${errorText(oobErrors[lab.options.trees - 1], !!result.plane.classes)}`,
    x: { title: "trees", domain: [0, mostTrees + 2], whole: true },
    curves,
    pending,
    value: lab.options.trees,
    set: (to) => lab.set({ trees: Math.round(clamp(to, [1, mostTrees])) }),
  });
}

export function comparisonPlots(result: Result, findings: SlowAnswer | undefined, pending: boolean): Plot[] {
  const { forest, bagged } = findings ?? {};
  const all = forest?.features.length;
  const ending = ({ oobErrors }: SlowAnswer["forest"]): string =>
    result.plane.classes ? percent(oobErrors.at(-1)) : figure(oobErrors.at(-1));
  const curves =
    forest && bagged
      ? [
          byTrees(`${forest.tried} of ${all} features: ${ending(forest)}`, forest.oobErrors, {
            ink: "accent",
            width: 2.25,
          }),
          byTrees(`bagging, all ${all}: ${ending(bagged)}`, bagged.oobErrors, { ink: "ink", width: 1.5 }),
        ]
      : [];
  const bars = forest
    ? ranked(forest.features, forest.importance).filter(({ name }, i) => i < 15 || name === noiseName)
    : [];
  return [
    {
      ...errorAxes(result, findings, curves),
      x: { title: "trees", domain: [0, 202], whole: true },
      pending,
      marks: namedCurves(curves),
      numbers: [["Trees", curves[0]?.x ?? []], ...curves.map(({ name, y }) => [name, y] as const)],
    },
    {
      ...rankingPlot(
        "importance",
        "Importance",
        { title: "share of all that the splits gain (%)", times: 100 },
        bars.map((bar) => ({
          ...bar,
          name: bar.name.replace(/^`|`$/g, ""),
          ink: bar.name === noiseName ? "warn" : "accent",
        })),
      ),
      pending,
    },
  ];
}
