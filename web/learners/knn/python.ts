import { lines } from "../../code/text.ts";
import type { PythonFormula } from "../../engine/core.ts";
import type { Fitted, PythonCode } from "../learner.ts";
import { byScikitLearn, standardised } from "../scikit-learn.ts";

const ties =
  "# Where neighbours are equally far or a vote is tied, scikit-learn goes by row and class order, so it can differ from Chalkline.";

const distances = {
  euclidean: "np.sqrt((gaps ** 2).sum(axis=1))",
  manhattan: "gaps.sum(axis=1)",
  chebyshev: "gaps.max(axis=1)",
};

const guess = ({ k, distance, standardize }: Fitted<"knn">["options"], classifies: boolean): string =>
  lines(
    `def guess(X, y, new, k=${k}):`,
    '    """Chalkline\'s own rule: rows tied at the k-th distance share the remaining weight."""',
    `    spread = ${standardize ? "X.std().where(X.nunique() > 1, np.inf).values" : "1"}`,
    "    X, y, each = X.values, y.values, []",
    "    for x in new.values:",
    "        gaps = abs(X - x) / spread",
    `        far = ${distances[distance]}`,
    "        edge = np.sort(far)[k - 1]",
    "        inside = far * (1 + 1e-11) < edge",
    "        tied = ~inside & (far <= edge * (1 + 1e-11))",
    "        weight = inside + tied * (k - inside.sum()) / tied.sum()",
    classifies
      ? lines(
          "        votes = np.bincount(y, weight)",
          "        leads = votes[y] > votes.max() - 1e-9  # a tie goes to the class with the nearest row",
          "        each.append((y[leads & (far <= far[leads].min() * (1 + 1e-11))].min(), votes[-1] / k))",
        )
      : "        each.append((weight @ y / k, np.nan))",
    "    return np.transpose(each)",
  );

export function python({ options, classifies }: Fitted<"knn">, { columns }: PythonFormula): PythonCode {
  const name = classifies ? "KNeighborsClassifier" : "KNeighborsRegressor";
  const plain = {
    call: `${name}(${options.k}, metric="${options.distance}")`,
    imports: [`from sklearn.neighbors import ${name}`],
  };
  return {
    ...byScikitLearn(options.standardize ? standardised(plain) : plain, classifies, { before: ties }),
    guess: guess(options, classifies),
    columns: columns.filter(({ name }) => name !== "(Intercept)"),
  };
}
