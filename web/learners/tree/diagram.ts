import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { type DiagramNode, diagram } from "../../plot/marks/diagram.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent } from "../../plot/span.ts";
import { figure, percent, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { questionOf, type TreeNode, termOf } from "./nodes.ts";

export const endings: Record<TreeNode["ending"], string> = {
  split: "",
  pure: "its rows all agree",
  "max-depth": "it is at the greatest depth",
  "min-leaf": "any split would leave too small a leaf",
  "no-gain": "no split lowers its impurity",
  pruned: "its split was not worth the price α",
  "not-grown": "its turn to split has not come",
};

function describeNode(node: TreeNode, nodes: TreeNode[], features: string[]): string {
  if (node.left >= 0)
    return `${features[node.feature]} ${questionOf(node, nodes)}? ${plural(node.rows, "row")}, gain ${figure(node.gain, 3)}`;
  const share = node.ink !== undefined ? ` (${percent(node.value, 0)})` : "";
  return `${node.prediction}${share}, ${plural(node.rows, "row")}. It stops because ${endings[node.ending]}.`;
}

interface Attention {
  /** The nodes that a probe passes. */
  route?: TreeNode[];
  selected?: TreeNode;
  select?(node: TreeNode): void;
}

export function treeDiagram(
  nodes: TreeNode[],
  features: string[],
  { route = [], selected, select }: Attention = {},
): Plot {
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
          : [at(features, node.feature), questionOf(node, nodes)],
      line: node.left < 0 ? node.prediction : `${at(features, node.feature)} ${questionOf(node, nodes)}`,
      room: nodes.length > 100 ? 0 : roomOf(node),
      ink: node.left < 0 ? (node.ink ?? "accent") : "muted",
      tint: node.left < 0 ? 0.22 : 0.05,
      term: termOf(node),
      followed: route.includes(node),
      selected: node === selected && node.left >= 0,
    }),
  );
  const told = (index: number): string => describeNode(at(nodes, index), nodes, features);
  return {
    id: "diagram",
    title: plural(leaves.length, "leaf", "leaves"),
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
        ...(select && { select: (index) => select(at(nodes, index)) }),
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
