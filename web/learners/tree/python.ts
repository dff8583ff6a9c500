import { list, printError } from "../../code/python.ts";
import { lines, literal } from "../../code/text.ts";
import type { Fitted, PythonCode } from "../learner.ts";
import { byScikitLearn } from "../scikit-learn.ts";
import { leafExpression, ties } from "./written-out.ts";

type Tree = Fitted<"tree">;

function grown({ classifies, options: { maxDepth, minLeaf, criterion, alpha } }: Tree): PythonCode {
  const name = classifies ? "DecisionTreeClassifier" : "DecisionTreeRegressor";
  const call = `${name}(${classifies ? `criterion="${criterion}", ` : ""}max_depth=${maxDepth}, min_samples_leaf=${minLeaf}, ccp_alpha=${alpha}, random_state=0)`;
  return byScikitLearn({ call, imports: [`from sklearn.tree import ${name}, export_text`] }, classifies, {
    before: ties,
    after: "print(export_text(model, feature_names=list(X), decimals=5))",
  });
}

function writtenOut(tree: Tree): PythonCode {
  const leaf = leafExpression(tree, {
    test: (feature, split) =>
      `X.iloc[:, ${feature}]${typeof split === "number" ? ` < ${split}` : `.isin(${list(split.map(literal))})`}`,
    branch: (test, yes, no) => `np.where(${test},${yes},${no})`,
  });
  return {
    imports: [],
    fitting: lines(
      "# scikit-learn cannot split categories into subsets, place splits by hand or use the error rate, so the splits are written out.",
      ties,
      `leaf = np.broadcast_to(${leaf}, len(y))`,
      tree.classifies
        ? "fitted = y.groupby(leaf).transform(lambda y: y.mode().iloc[0])\nprint(pd.crosstab(leaf, y.values))"
        : 'fitted = y.groupby(leaf).transform("mean")\nprint(y.groupby(leaf).mean())',
      printError(tree.classifies),
    ),
  };
}

export function python(tree: Tree): PythonCode {
  const { options, classifies, state, report } = tree;
  const growsTheSame =
    options.chosen.length === 0 &&
    (!classifies || options.criterion !== "misclassification") &&
    !state.ending.includes("not-grown") &&
    report.levels.every(({ length }) => length === 0);
  return growsTheSame ? grown(tree) : writtenOut(tree);
}
