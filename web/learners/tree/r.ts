import { printError, vector } from "../../code/r.ts";
import { lines, literal } from "../../code/text.ts";
import type { Fitted, RCode } from "../learner.ts";
import { grower } from "./grower-r.ts";
import { isGrownWhole, leafExpression, ties } from "./written-out.ts";

type Tree = Fitted<"tree">;

const rowsOf = ({ formula }: Tree): string => `rows <- model.frame(${formula}, d); y <- model.response(rows)`;

function byRpart(tree: Tree): RCode {
  const {
    formula,
    classifies,
    options: { maxDepth, minLeaf, criterion },
  } = tree;
  const type = classifies ? ', type = "class"' : "";
  return {
    fitting: lines(
      ties,
      `fit <- rpart::rpart(${formula}, d, na.action = na.omit,${classifies && criterion === "entropy" ? ' parms = list(split = "information"),' : ""}`,
      `  control = rpart::rpart.control(maxdepth = ${Math.min(30, maxDepth)}, minbucket = ${minLeaf}, minsplit = ${2 * minLeaf}, cp = -1, xval = 0))`,
      `fitted <- predict(fit${type})`,
      "print(fit)",
      rowsOf(tree),
      printError(classifies),
    ),
    atProbe: `print(predict(fit, probe${type}))`,
  };
}

function writtenOut(tree: Tree): RCode {
  const leaf = leafExpression(tree, {
    test: (feature, split) =>
      `features[[${feature + 1}]] ${typeof split === "number" ? `< ${split}` : `%in% ${vector(split.map(literal))}`}`,
    branch: (test, yes, no) => `ifelse(${test},${yes},${no})`,
  });
  return {
    fitting: lines(
      "# rpart cannot grow this tree as Chalkline does, so the splits are written out.",
      ties,
      rowsOf(tree),
      'features <- if (length(labels(terms(rows)))) do.call(data.frame, rows[rowSums(attr(terms(rows), "factors")) > 0])',
      `leaf <- rep_len(${leaf}, nrow(rows))`,
      tree.classifies
        ? "fitted <- ave(as.character(y), leaf, FUN = function(y) names(which.max(table(y))))\nprint(table(leaf, y))"
        : "fitted <- ave(y, leaf)\nprint(tapply(y, leaf, mean))",
      printError(tree.classifies),
    ),
  };
}

/** It fails on a back-quote in a name, and with three classes tries every subset of however many categories. */
const suitsRpart = ({ table, fit, report }: Tree): boolean =>
  !table.columns.some(({ name }) => name.includes("`")) &&
  (fit.classes.length <= 2 || report.levels.every(({ length }) => length <= 16));

export function r(tree: Tree): RCode {
  const { options, classifies, state } = tree;
  const growsTheSame =
    isGrownWhole(tree) &&
    suitsRpart(tree) &&
    (!classifies || options.criterion !== "misclassification") &&
    !state.ending.includes("pruned");
  return { ...(growsTheSame ? byRpart(tree) : writtenOut(tree)), ...(isGrownWhole(tree) && { guess: grower(tree) }) };
}
