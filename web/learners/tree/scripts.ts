import { type Language, written } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import type { Fitted, Scripts } from "../learner.ts";
import python from "./tree.py";
import r from "./tree.R";

function questionIn(language: Language, feature: number, split: number | string[]): string {
  const column = language === "r" ? `features[[${feature + 1}]]` : `X.iloc[:, ${feature}]`;
  if (typeof split === "number") return `${column} < ${split}`;
  return language === "r"
    ? `${column} %in% ${written("r", split)}`
    : `${column}.map(as_label).isin(${written("python", split)})`;
}

/** An expression for the number of the leaf that each row ends in, for when a library cannot grow the same tree. */
function leafIn(language: Language, fitted: Fitted<"tree">, node = 0, depth = 1): string {
  const { state: tree, report } = fitted;
  const left = at(tree.left, node);
  if (left < 0) return String(node);
  const feature = at(tree.feature, node);
  const listed = Array.from(
    tree.levels.subarray(tree.levelsStart[node], tree.levelsStart[node + 1]),
    (code) => report.levels[feature]?.[code] ?? "",
  );
  const swapped = listed.length > 0 && at(tree.rows, left) > at(tree.rows, left + 1);
  const sides = (swapped ? [left + 1, left] : [left, left + 1]).map(
    (child) => `\n${"  ".repeat(depth)}${leafIn(language, fitted, child, depth + 1)}`,
  );
  const question = questionIn(language, feature, listed.length > 0 ? listed : at(tree.threshold, node));
  return `${language === "r" ? "ifelse" : "np.where"}(${question},${sides.join()})`;
}

export const scripts: Scripts<"tree"> = {
  templates: [{ r, python }],
  values(fitted) {
    const { options, classifies, state, report, table, fit } = fitted;
    const grownWhole = options.chosen.length === 0 && !state.ending.includes("not-grown");
    const isUsual = grownWhole && !(classifies && options.criterion === "misclassification");
    const categories = report.features.filter((_, j) => report.levels[j]?.length);
    const manyClasses = fit.classes.length > 2;
    return {
      grownWhole,
      categories,
      manyClasses,
      suitsScikitLearn: isUsual && categories.length === 0,
      // It fails on a back-quote in a name, and with three classes tries every subset of however many categories.
      suitsRpart:
        isUsual &&
        !state.ending.includes("pruned") &&
        !table.columns.some(({ name }) => name.includes("`")) &&
        !(manyClasses && report.levels.some(({ length }) => length > 16)),
      rpartDepth: Math.min(30, options.maxDepth),
      leaf: (language) => leafIn(language, fitted),
    };
  },
};
