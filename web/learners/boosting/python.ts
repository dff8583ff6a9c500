import { lines } from "../../code/text.ts";
import { withDummies } from "../ensembles.ts";
import type { Fitted, PythonCode } from "../learner.ts";
import { answering, byFunction } from "../scikit-learn.ts";

const adaboost = lines(
  "    side, f, later = np.where(y == y.max(), 1, -1), np.zeros(len(X)), np.zeros(len(new))",
  "    for round in range(trees):",
  "        weights = np.exp(-side * f) / np.exp(-side * f).sum()",
  "        tree = DecisionTreeClassifier(max_depth=depth, random_state=0).fit(X, side, weights)",
  "        error = weights[tree.predict(X) != side].sum()",
  "        if error > 0.5 - 1e-12: break",
  "        say = rate * np.log((1 - error) / max(error, 1e-14)) / 2",
  "        f, later = f + say * tree.predict(X), later + say * tree.predict(new)",
  "        if error == 0: break",
  "    return np.unique(y)[1 * (later >= 0)], 1 / (1 + np.exp(-2 * later))",
);

export function python({ options, classifies }: Fitted<"boosting">): PythonCode {
  const { trees, rate, maxDepth, minLeaf, method, bins } = options;
  const name = classifies ? "GradientBoostingClassifier" : "GradientBoostingRegressor";
  // scikit-learn must have a tree, so with none it gets one that counts for nothing.
  const gradient = `    model = ${name}(n_estimators=${trees > 0 ? "trees, learning_rate=rate" : "1, learning_rate=0"}, max_depth=depth, min_samples_leaf=least, random_state=0)`;
  const definition = lines(
    "# scikit-learn rounds features to 32 bits, splits off one category at a time and breaks ties at random, so it can differ a little from Chalkline.",
    bins !== undefined && "# Chalkline split only between bins. This tries every split.",
    `def boost(X, y, new, trees=${trees}, rate=${rate}, depth=${maxDepth}, least=${minLeaf}):`,
    withDummies,
    method === "adaboost" ? adaboost : lines(gradient, answering(classifies)),
  );
  const needed =
    method === "adaboost" ? "from sklearn.tree import DecisionTreeClassifier" : `from sklearn.ensemble import ${name}`;
  return byFunction(classifies, "boost", [needed], definition);
}
