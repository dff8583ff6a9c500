// Growing and pruning in plain Python, since scikit-learn cannot split categories, and breaks ties at random.
import { list } from "../../code/python.ts";
import { lines, literal } from "../../code/text.ts";
import type { Fitted } from "../learner.ts";

const costs = {
  gini: "S.sum(-1) - (S ** 2).sum(-1) / S.sum(-1)",
  entropy: "-(S * np.log2(np.maximum(S, 1) / S.sum(-1, keepdims=True))).sum(-1)",
  misclassification: "S.sum(-1) - S.max(-1)",
};

export const grower = ({ options, classifies, fit, report }: Fitted<"tree">): string =>
  lines(
    `def guess(X, y, new, depth=${options.maxDepth}, least=${options.minLeaf}, alpha=${options.alpha}):`,
    '    """A tree by Chalkline\'s own rules. Each row of S sums up one set of rows."""',
    `    categories = ${list(
      report.features.flatMap((name, j) => (report.levels[j]?.length ? literal(name) : [])),
      "        ",
    )}`,
    "    n, y, both = len(X), y.values, pd.concat([X, new])",
    classifies
      ? lines(
          "    Y, count = np.eye(y.max() + 1)[y], lambda S: S.sum(-1)",
          `    cost = lambda S: ${costs[options.criterion]}`,
        )
      : lines(
          "    Y, count = np.c_[np.ones(n), (y - y.mean()) ** 2, y - y.mean()], lambda S: S[..., 0]",
          "    cost = lambda S: S[..., 1] - S[..., 2] ** 2 / S[..., 0]",
        ),
    "    out = np.zeros((2, len(both)))\n",
    "    def grow(rows, depth, above):",
    "        i = rows[rows < n]",
    "        total, best = Y[i].sum(0), np.inf",
    "        above, price = above + [-total], cost(total) + alpha * n",
    "        for name in X if depth > 0 and np.ptp(y[i]) > 0 else []:",
    "            x = both[name].values[rows]",
    "            S = pd.DataFrame(Y[i]).groupby(x[rows < n]).sum()",
    "            values, S, m = S.index.values, S.values, len(S)",
    "            if m < 2: continue",
    "            if name in categories:",
    fit.classes.length > 2
      ? "                subsets = np.array([[(code ^ code >> 1) >> k & 1 for k in range(m)] for code in range(1, 2 ** (m - 1))], bool)"
      : '                subsets = np.arange(m - 1)[:, None] >= (S[:, -1] / count(S)).argsort(kind="stable").argsort()',
    "            below = subsets @ S if name in categories else S.cumsum(0)[:-1]",
    "            after = np.where(np.minimum(count(below), count(total - below)) < least, np.inf, cost(below) + cost(total - below))",
    "            at = np.argmax(after <= after.min() + 1e-11 * cost(total))",
    "            if after[at] >= best - 1e-11 * cost(total): continue",
    "            best = after[at]",
    "            if name in categories:  # one that these rows lack goes to the larger side",
    "                goes_left = np.where(pd.Index(x).isin(values), pd.Index(x).isin(values[subsets[at]]), 2 * count(below[at]) > len(i))",
    "            else:",
    "                goes_left = x < (values[at] + values[at + 1]) / 2",
    "        if best < np.inf:",
    "            split = grow(rows[goes_left], depth - 1, above) + grow(rows[~goes_left], depth - 1, above)",
    "            if split < price * (1 - 1e-10): return split",
    `        out[:, rows] = [[${classifies ? "np.lexsort(above)[0]" : "y[i].mean()"}], [total[-1] / len(i)]]${classifies ? "  # a tie goes the way of the parent" : ""}`,
    "        return price\n",
    "    grow(np.arange(len(both)), depth, [])",
    "    return out[:, n:]",
  );
