import { lines } from "../../code/text.ts";
import { withDummies } from "../ensembles.ts";
import type { Fitted, PythonCode, RCode } from "../learner.ts";
import * as inR from "../r-columns.ts";
import { answering, byFunction } from "../scikit-learn.ts";

type Forest = Fitted<"forest">;

const differs = (tool: string): string =>
  `# ${tool} makes random draws of its own, and has its own ways with categories, so its numbers are not the same as Chalkline's.`;

const argumentsOf = ({ options, report }: Forest, is: string): string =>
  Object.entries({
    trees: options.trees,
    tried: report.tried,
    least: options.minLeaf,
    depth: Math.min(options.maxDepth, 1000),
  })
    .map((pair) => pair.join(is))
    .join(", ");

export function r(forest: Forest): RCode {
  const { classifies, options } = forest;
  const definition = lines(
    differs("ranger"),
    `forest <- function(formula, train, test, ${argumentsOf(forest, " = ")}) {`,
    inR.asFrames(classifies),
    "  fit <- ranger::ranger(x = X, y = y, num.trees = trees, mtry = min(tried, ncol(X)), min.node.size = 1, min.bucket = least, max.depth = depth,",
    `    ${classifies ? "probability = TRUE, " : ""}${options.bootstrap ? "" : "replace = FALSE, sample.fraction = 1, "}respect.unordered.factors = "order", seed = ${options.seed + 1})`,
    "  made <- predict(fit, new)$predictions",
    classifies
      ? '  list(answer = colnames(made)[max.col(made, "first")], chance = made[, levels(y)[nlevels(y)]])'
      : "  list(answer = made)",
    "}",
  );
  return inR.byFunction(forest, "forest", definition);
}

export function python(forest: Forest): PythonCode {
  const { classifies, options } = forest;
  const name = classifies ? "RandomForestClassifier" : "RandomForestRegressor";
  const definition = lines(
    differs("scikit-learn"),
    `def forest(X, y, new, ${argumentsOf(forest, "=")}):`,
    "    share = min(1.0, tried / X.shape[1])  # of the columns, once categories are dummies",
    withDummies,
    `    model = ${name}(trees, max_features=share, min_samples_leaf=least, max_depth=depth, ${options.bootstrap ? "" : "bootstrap=False, "}random_state=${options.seed % 2 ** 32})`,
    answering(classifies),
  );
  return byFunction(classifies, "forest", [`from sklearn.ensemble import ${name}`], definition);
}
