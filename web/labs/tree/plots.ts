import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { SplitCandidates } from "../../engine/core.ts";
import { type DiagramNode, diagram } from "../../plot/marks/diagram.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { marker, starShape } from "../../plot/marks/labels.ts";
import { curve, rule } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { figure, percent, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { Result } from "./compute.ts";
import { questionOf, type TreeNode, termOf } from "./nodes.ts";
import type { LabContext } from "./options.ts";
import { chooseSplit } from "./partition.ts";
import * as words from "./words.ts";

export const impurityName = (lab: LabContext, { plane }: Result): string =>
  words.impurityNames[plane.classes ? lab.options.criterion : "squared"];

export const bestGain = ({ candidates }: Result): number => extent([0], ...candidates.map(({ gain }) => gain))[1];

function describeNode(node: TreeNode, { nodes, plane }: Result): string {
  if (node.left >= 0)
    return `${plane.features[node.feature]} ${questionOf(node, nodes)}? ${plural(node.rows, "row")}, gain ${figure(node.gain, 3)}`;
  const share = plane.classes ? ` (${percent(node.value, 0)})` : "";
  return `${node.prediction}${share}, ${plural(node.rows, "row")}. It stops because ${words.endings[node.ending]}.`;
}

export function diagramPlot(lab: LabContext, result: Result): Plot {
  const { nodes, plane, route, selected } = result;
  const leaves = nodes.filter(({ left }) => left < 0).sort((a, b) => (a.path < b.path ? -1 : 1));
  const x = new Float64Array(nodes.length);
  for (const [place, leaf] of leaves.entries()) x[leaf.index] = place;
  for (const node of nodes.toReversed())
    if (node.left >= 0) x[node.index] = (at(x, node.left) + at(x, node.left + 1)) / 2;
  const y = nodes.map(({ path }) => -path.length);
  const [deepest] = extent(y);
  const roomOf = ({ index }: TreeNode): number => {
    const gaps = nodes
      .filter((other) => other.index !== index && y[other.index] === y[index])
      .map((other) => Math.abs(at(x, other.index) - at(x, index)));
    return Math.min(2 * at(x, index) + 1.2, 2 * (leaves.length - at(x, index)) - 0.8, ...gaps);
  };
  const drawn = nodes.map(
    (node): DiagramNode => ({
      at: [at(x, node.index), at(y, node.index)],
      parent: node.parent,
      answer: node.path.endsWith("L") ? "yes" : "no",
      lines:
        node.left < 0
          ? [`n = ${short(node.rows)}`, node.prediction]
          : [at(plane.features, node.feature), questionOf(node, nodes)],
      room: nodes.length > 100 ? 0 : roomOf(node),
      ink: node.left < 0 ? (node.ink ?? "accent") : "muted",
      tint: node.left < 0 ? 0.22 : 0.05,
      term: termOf(node),
      followed: route.includes(node),
      selected: node === selected && node.left >= 0,
    }),
  );
  const told = (index: number): string => describeNode(at(nodes, index), result);
  const select = (index: number): void => lab.set({ node: at(nodes, index).path });
  return {
    id: "diagram",
    title: plural(leaves.length, "leaf", "leaves"),
    legend: [{ label: "the probe’s path", ink: "accent", symbol: "line", term: "probe" }],
    x: { domain: [-0.6, leaves.length - 0.4] },
    y: { domain: [deepest - 0.36, 0.3] },
    marks: [
      diagram(drawn, {
        name: "nodes",
        x,
        y,
        ids: range(nodes.length),
        describe: told,
        termOf: (index) => termOf(at(nodes, index)),
        select,
        reach: 14,
      }),
    ],
    description: `Diagram of a tree with ${plural(leaves.length, "leaf", "leaves")}. The root: ${told(0)}`,
    numbers: [
      [
        "Path from the root",
        nodes.map(({ path }) => [...path].map((side) => (side === "L" ? "yes" : "no")).join(", ") || "root"),
      ],
      ["Node", () => nodes.map(({ index }) => told(index))],
    ],
  };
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
