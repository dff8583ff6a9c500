import { at } from "../../core/lists.ts";
import type { Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { withColumn } from "../../text/labels.ts";
import { percent, short } from "../../text/numbers.ts";
import { type Prose, plural, strong } from "../../text/rich.ts";
import { type Block, type Outline, present, type Section, type Some } from "../../view/blocks.ts";
import type { Fitted } from "../learner.ts";
import { treeDiagram } from "./diagram.ts";
import { nodesOf, type TreeNode } from "./nodes.ts";

type Tree = Fitted<"tree">;

/** Past this, a diagram has no room for its words. */
const mostDrawn = 12;

const nodesIn = ({ fit, classifies }: Tree): TreeNode[] =>
  nodesOf(fit, classifies ? [...fit.classes.keys()] : undefined);

/** What is true of a node's rows and not of its sibling's. */
function conditionOf(node: TreeNode, nodes: TreeNode[], features: string[]): string {
  const parent = nodes[node.parent];
  if (!parent) return "All rows";
  const [name, limit] = [at(features, parent.feature), at(node.limits, parent.feature)];
  if ("levels" in limit) return `${name} is ${limit.levels.join(" or ")}`;
  return `${name} ${node.index === parent.left ? "<" : "≥"} ${short(parent.threshold)}`;
}

const outcomeOf = (node: TreeNode, target: string): string =>
  withColumn(target, node.prediction) + (node.ink === undefined ? "" : ` (${percent(node.value, 0)})`);

export async function summary(_: Remote, tree: Tree): Promise<Section[]> {
  const { fit, report } = tree;
  const nodes = nodesIn(tree);
  const outline = (node: TreeNode): Outline => {
    const start = `${conditionOf(node, nodes, report.features)}: ${plural(node.rows, "row")}`;
    const text: Prose = node.left < 0 ? [start, " → ", strong(outcomeOf(node, fit.target))] : start;
    return {
      text,
      ink: node.left < 0 ? node.ink : undefined,
      children: () => (node.left < 0 ? [] : [0, 1].map((side) => outline(at(nodes, node.left + side)))),
    };
  };
  const leaves = fit.metrics.leaves ?? 1;
  return present([
    leaves <= mostDrawn && {
      id: "diagram",
      title: `The tree, with ${plural(leaves, "leaf", "leaves")}`,
      wide: true,
      blocks: [{ plots: [treeDiagram(nodes, report.features)] }],
    },
    {
      id: "rules",
      title: `The rules of its ${plural(leaves, "leaf", "leaves")}`,
      blocks: [{ outline: outline(at(nodes, 0)), openTo: leaves > 40 ? 3 : 40 }],
    },
  ]);
}

export async function arithmetic(engine: Remote, tree: Tree, row: Table): Promise<Some<Block>> {
  const nodes = nodesIn(tree);
  const rows = Array.from(await engine.treePath(row, tree.fit.predictor), (index) => {
    const node = at(nodes, index);
    return {
      cells: [conditionOf(node, nodes, tree.report.features), short(node.rows), outcomeOf(node, tree.fit.target)],
    };
  });
  return [{ table: { caption: "The way down the tree", head: ["The way down", "Training rows", "They say"], rows } }];
}
