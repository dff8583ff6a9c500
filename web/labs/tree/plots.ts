import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { SplitCandidates } from "../../engine/core.ts";
import { treeDiagram } from "../../learners/tree/diagram.ts";
import { termOf } from "../../learners/tree/nodes.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { marker, starShape } from "../../plot/marks/labels.ts";
import { curve, rule } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import { chooseSplit } from "./partition.ts";
import * as words from "./words.ts";

export const impurityName = (lab: LabContext, { plane }: Result): string =>
  words.impurityNames[plane.classes ? lab.options.criterion : "squared"];

export const bestGain = ({ candidates }: Result): number => extent([0], ...candidates.map(({ gain }) => gain))[1];

export function diagramPlot(lab: LabContext, { nodes, plane, route, selected }: Result): Plot {
  const plot = treeDiagram(nodes, plane.features, { route, selected, select: ({ path }) => lab.set({ node: path }) });
  return { ...plot, legend: [{ label: "the probe’s path", ink: "accent", symbol: "line", term: "probe" }] };
}

/** The feature whose splits are on show: the selected split's own, or the best for a root that has not split yet. */
const featureShown = (result: Result): number =>
  result.selected.left >= 0
    ? result.selected.feature
    : Math.max(
        0,
        result.candidates.findIndex(({ gain }) => gain.includes(bestGain(result))),
      );

export function impurityPlot(lab: LabContext, result: Result): Plot {
  const { selected, candidates, plane, fit } = result;
  const feature = featureShown(result);
  const { thresholds, subsets, impurity, gain } = candidates[feature] as SplitCandidates;
  const name = at(plane.features, feature);
  const subsetNames = subsets.map((subset) =>
    Array.from(subset, (code) => fit.tree?.levels[feature]?.[code]).join(" + "),
  );
  const x = subsets.length > 0 ? range(subsets.length) : thresholds;
  const after = selected.impurity - selected.gain;
  const least = selected.impurity - bestGain(result);
  const best = impurity.indexOf(extent(impurity)[0]);
  const axis = (feature === 0 ? plane.across : plane.up).axis;
  return {
    id: "impurity",
    title: "Impurity after each possible split",
    x: axis.ticks
      ? {
          title: `${name}: those that go left`,
          domain: [-0.5, Math.max(1, x.length) - 0.5],
          ticks: x.length > 7 ? [] : subsetNames.map((label, value) => ({ value, label })),
        }
      : axis,
    y: { title: impurityName(lab, result), domain: padded(extent([least, selected.impurity]), 0.15) },
    marks: [
      rule({ y: selected.impurity, dashed: true, term: "before" }),
      rule({ y: least, ink: "ink", width: 1, dashed: true }),
      subsets.length > 0
        ? dots({ x, y: impurity, ink: "accent", radius: 4 })
        : curve({ x, y: impurity, width: 2, term: "after" }),
      best >= 0 && marker({ at: [at(x, best), at(impurity, best)], shape: starShape }),
      !Number.isNaN(selected.threshold) &&
        handle({
          name: "split",
          term: termOf(selected),
          at: [selected.threshold, after],
          along: "x",
          spans: true,
          description: `Split at ${name} ${short(selected.threshold, 5)}: gain ${figure(selected.gain, 3)}`,
          move: ([to]) => chooseSplit(lab, selected, feature, to),
        }),
    ],
    description: `The ${impurityName(lab, result)} after each split of ${name}. It is ${figure(selected.impurity, 3)} before, and ${figure(least, 3)} after the best split of any feature.`,
    numbers: [
      subsets.length > 0 ? ["Goes left", subsetNames] : ["Threshold", thresholds],
      ["Impurity", impurity],
      ["Gain", gain],
    ],
  };
}
