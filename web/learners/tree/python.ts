import { list, printError } from "../../code/python.ts";
import { lines, literal } from "../../code/text.ts";
import type { Fitted, PythonCode } from "../learner.ts";
import { byScikitLearn } from "../scikit-learn.ts";
import { grower } from "./grower-python.ts";
import { isGrownWhole, leafExpression, ties } from "./written-out.ts";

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
      `X.iloc[:, ${feature}]${typeof split === "number" ? ` < ${split}` : `.map(as_label).isin(${list(split.map(literal))})`}`,
    branch: (test, yes, no) => `np.where(${test},${yes},${no})`,
  });
  return {
    imports: [],
    fitting: lines(
      "# scikit-learn cannot split categories into subsets, place splits by hand or use the error rate, so the splits are written out.",
      ties,
      'as_label = lambda x: x if isinstance(x, str) else str(x).upper() if isinstance(x, bool) else f"{x:.15g}"',
      `leaf = np.broadcast_to(${leaf}, len(y))`,
      tree.classifies
        ? "fitted = y.groupby(leaf).transform(lambda y: y.mode().iloc[0])\nprint(pd.crosstab(leaf, y.values))"
        : 'fitted = y.groupby(leaf).transform("mean")\nprint(y.groupby(leaf).mean())',
      printError(tree.classifies),
    ),
  };
}

export function python(tree: Tree): PythonCode {
  const { options, classifies, report } = tree;
  const growsTheSame =
    isGrownWhole(tree) &&
    (!classifies || options.criterion !== "misclassification") &&
    report.levels.every(({ length }) => length === 0);
  return { ...(growsTheSame ? grown(tree) : writtenOut(tree)), ...(isGrownWhole(tree) && { guess: grower(tree) }) };
}
