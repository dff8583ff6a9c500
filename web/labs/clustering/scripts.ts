// Each leaves `cluster`, counted from 1, and `within`.
import { range } from "d3-array";
import * as python from "../../code/python.ts";
import * as r from "../../code/r.ts";
import { lines } from "../../code/text.ts";
import type { View } from "../../lab/view.ts";
import { scaledColumns } from "../kit/scaled-scripts.ts";
import type { Result, Steps } from "./compute.ts";
import { type LabContext, mostClusters } from "./options.ts";

type Scripts = NonNullable<View["scripts"]>;

function fromStart({ centres: [start = []], within }: Steps): Scripts {
  const [flat, rounds] = [start.flatMap((column) => [...column]), Math.ceil(within.length / 2)];
  return {
    r: lines(
      `centres <- scale(matrix(${r.numbers(flat)}, ncol = 2), centre, spread)`,
      '# kmeans(X, centres, iter.max = 500, algorithm = "Lloyd") does the same, unless a cluster is ever empty.',
      `for (round in seq_len(${rounds})) {`,
      "  cluster <- apply(X, 1, function(row) which.min(colSums((t(centres) - row)^2)))",
      "  for (k in unique(cluster)) centres[k, ] <- colMeans(X[cluster == k, , drop = FALSE])",
      "}",
      "within <- sum((X - centres[cluster, ])^2)",
      "print(t(t(centres) * spread + centre)); print(c(within = within))",
    ),
    python: lines(
      `centres = (np.array(${python.numbers(flat)}, float).reshape(2, -1).T - centre) / spread`,
      "# scikit-learn's KMeans(len(centres), init=centres, tol=0) does the same, unless a cluster is ever empty.",
      `for _ in range(${rounds}):`,
      "    cluster = 1 + ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)",
      "    for k in set(cluster):",
      "        centres[k - 1] = X[cluster == k].mean(axis=0)",
      "within = ((X - centres[cluster - 1]) ** 2).sum()",
      'print(centres * spread + centre, "within", within)',
    ),
  };
}

function forEachK({ k, rows }: Result): Scripts {
  const remark = "# The starts are random, so a k that has several good answers may come out a little differently.";
  const most = Math.max(2, Math.min(mostClusters, rows.length - 1));
  return {
    r: lines(
      remark,
      "set.seed(1)",
      `for (k in 2:min(${most}, nrow(unique(X)))) {`,
      "  fit <- kmeans(X, k, iter.max = 100, nstart = 25)",
      '  print(c(k = k, within = fit$tot.withinss, silhouette = mean(cluster::silhouette(fit$cluster, dist(X))[, "sil_width"])))',
      "}",
      `fit <- kmeans(X, ${k}, iter.max = 100, nstart = 25); cluster <- fit$cluster; within <- fit$tot.withinss`,
    ),
    python: lines(
      "from sklearn.cluster import KMeans",
      "from sklearn.metrics import silhouette_score\n",
      remark,
      `for k in ${python.numbers(range(2, most + 1))}:`,
      "    fit = KMeans(k, n_init=25, tol=0, random_state=1).fit(X)",
      '    print("k", k, "within", fit.inertia_, "silhouette", silhouette_score(X, fit.labels_))',
      `fit = KMeans(${k}, n_init=25, tol=0, random_state=1).fit(X)`,
      "cluster, within = 1 + fit.labels_, fit.inertia_",
    ),
  };
}

const hierarchy = (linkage: string, k: number): Scripts => ({
  r: lines(
    "# Where distances tie, the order of the merges is open, and may differ from Chalkline's.",
    `tree <- hclust(dist(X), "${linkage === "ward" ? "ward.D2" : linkage}")`,
    `heights <- tree$height; cluster <- cutree(tree, ${k})`,
    "print(table(cluster))",
    "if (interactive()) plot(tree, labels = FALSE)",
  ),
  python: lines(
    "from scipy.cluster.hierarchy import fcluster, linkage\n",
    "# Where distances tie, the order of the merges is open, and may differ from Chalkline's.",
    `tree = linkage(X, "${linkage}")`,
    `heights, cluster = tree[:, 2], fcluster(tree, ${k}, "maxclust")`,
    "print(pd.Series(cluster).value_counts())",
  ),
});

export function scriptsOf({ options }: LabContext, result: Result): Scripts {
  const start = scaledColumns(
    result.table.columns.map(({ name }) => name),
    options.standardize,
  );
  const own = result.steps
    ? fromStart(result.steps)
    : result.tree
      ? hierarchy(options.linkage, result.k)
      : forEachK(result);
  return { r: lines(start.r, own.r), python: lines(start.python, own.python) };
}
