import type { Fit } from "../../engine/models.ts";
import type { About } from "../../lab/lab.ts";
import { figure, figuresApart, percent, short } from "../../text/numbers.ts";
import { type Prose, prose } from "../../text/rich.ts";

export const about: About = {
  title: "Decision trees",
  chapter: "Classification",
  terms: "CART, Gini, entropy, information gain, impurity, split, leaf, pruning, cost-complexity, regression tree",
  summary: "Grow a decision tree one split at a time, then prune it back.",
  tryThis: "Press Play to grow the tree. Click a split in the diagram, and drag it to try another.",
  mainControls: ["depth"],
};

export const impurityNames = { gini: "Gini", entropy: "entropy", misclassification: "error rate", squared: "MSE" };

export function yourSplit(gain: number, best: number): Prose {
  if (gain >= best * (1 - 1e-9)) return "Your split is as good as the best one.";
  const [yours = "", most = ""] = figuresApart([gain, best], 3);
  return prose`**Your split** gains ${yours}, and the best ${most}. The tree below it has grown again to suit.`;
}

export const leaves = "Each leaf is a rule. Every row, and every probe, meets exactly one of them.";

export const pruning = prose`A deep tree fits noise. **Cost-complexity pruning** keeps the subtree with the least impurity + $\alpha$ × leaves, so a split
  stays only if it pays for its extra leaf. Drag along the curve to prune; the star is the size that does best on held-out rows.`;

export const unstable = prose`Each of these is grown on rows drawn at random from yours, with replacement. A small change can swap an early split, and
  everything below it changes too: trees have **high variance**. Every split is parallel to an axis, so a diagonal takes a staircase.`;

export const handMade = "This tree has splits that you placed.";

export const pruned = (alpha: number): string => `Pruned, with a price of α = ${short(alpha, 3)} for each leaf.`;

export const fitSummary = ({ metrics: { accuracy, mse } }: Fit): string =>
  accuracy === undefined ? `Training MSE ${figure(mse, 3)}.` : `${percent(accuracy)} right on the training rows.`;
