// The engine's flat tree, read into what the pictures and sentences need.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { FlatTree } from "../../engine/core.ts";
import type { Fit } from "../../engine/models.ts";
import { figure, short } from "../../text/numbers.ts";

/** What is left of one feature: a range of numbers, or some of its categories. */
export type Limit = { from: number; to: number } | { levels: string[] };

export interface TreeNode {
  index: number;
  parent: number;
  /** As in "LR". */
  path: string;
  /** One for each feature. */
  limits: Limit[];
  /** The left child, or −1. */
  left: number;
  feature: number;
  threshold: number;
  rows: number;
  impurity: number;
  gain: number;
  ending: FlatTree["ending"][number];
  /** The mean, or the predicted class's share. */
  value: number;
  /** The predicted class's ink, or nothing for a regression. */
  ink: number | undefined;
  prediction: string;
}

export const termOf = ({ index }: TreeNode): string => `node${index}`;

function divided(tree: FlatTree, node: TreeNode, names: string[]): [Limit, Limit] {
  const limit = at(node.limits, node.feature);
  if ("from" in limit)
    return [
      { ...limit, to: node.threshold },
      { ...limit, from: node.threshold },
    ];
  const listed = Array.from(
    tree.levels.subarray(tree.levelsStart[node.index], tree.levelsStart[node.index + 1]),
    (code) => names[code],
  );
  const listedGoLeft = at(tree.rows, node.left) <= at(tree.rows, node.left + 1);
  const side = (left: boolean): Limit => ({
    levels: limit.levels.filter((level) => (listed.includes(level) === listedGoLeft) === left),
  });
  return [side(true), side(false)];
}

/** `inks` are those of the fit's classes. */
export function nodesOf(fit: Fit, inks: number[] | undefined): TreeNode[] {
  const tree = fit.predictor.tree as FlatTree;
  const levels = fit.tree?.levels ?? [];
  const whole = levels.map(
    (names): Limit =>
      names.length > 0 ? { levels: names } : { from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY },
  );
  const nodes = range(tree.left.length).map((index): TreeNode => {
    const label = at(tree.label, index);
    const value = at(at(tree.value, label), index);
    const read = (values: ArrayLike<number>): number => at(values, index);
    return {
      ...{ index, parent: -1, path: "", limits: whole, value, ending: at(tree.ending, index) },
      ...{ left: read(tree.left), feature: read(tree.feature), threshold: read(tree.threshold) },
      ...{ rows: read(tree.rows), impurity: read(tree.impurity), gain: read(tree.gain) },
      ink: inks?.[label],
      prediction: fit.classes[label] ?? figure(value, 3),
    };
  });
  for (const node of nodes) {
    if (node.left < 0) continue;
    for (const [side, limit] of divided(tree, node, at(levels, node.feature)).entries()) {
      Object.assign(at(nodes, node.left + side), {
        parent: node.index,
        path: node.path + "LR"[side],
        limits: node.limits.with(node.feature, limit),
      });
    }
  }
  return nodes;
}

/** The question that a split asks, without the feature's name. Yes goes left. */
export function questionOf(node: TreeNode, nodes: TreeNode[]): string {
  const limit = at(at(nodes, node.left).limits, node.feature);
  return "from" in limit ? `< ${short(node.threshold, 5)}` : `is ${limit.levels.join(" or ")}`;
}

export function ruleOf({ limits }: TreeNode, features: string[], root: TreeNode): string {
  const parts = limits.flatMap((limit, j) => {
    if (limit === root.limits[j]) return [];
    if ("levels" in limit) return `${features[j]} is ${limit.levels.join(" or ")}`;
    const [from, to] = [limit.from, limit.to].map((end) => (Number.isFinite(end) ? short(end, 5) : undefined));
    if (from && to) return `${from} ≤ ${features[j]} < ${to}`;
    return from ? `${features[j]} ≥ ${from}` : `${features[j]} < ${to}`;
  });
  return parts.join(" and ") || "always";
}
