// A tree as nested conditions, for when a library cannot grow the same one.
import { at } from "../../core/lists.ts";
import type { Fitted } from "../learner.ts";

/** Says how a split is asked, and how two branches are joined. */
export interface Dialect {
  test(feature: number, split: number | string[]): string;
  branch(test: string, yes: string, no: string): string;
}

/** An expression for the number of the leaf that each row ends in. */
export function leafExpression(fitted: Fitted<"tree">, dialect: Dialect, node = 0, depth = 1): string {
  const { state: tree, report } = fitted;
  const left = at(tree.left, node);
  if (left < 0) return String(node);
  const feature = at(tree.feature, node);
  const listed = Array.from(
    tree.levels.subarray(tree.levelsStart[node], tree.levelsStart[node + 1]),
    (code) => report.levels[feature]?.[code] ?? "",
  );
  const swapped = listed.length > 0 && at(tree.rows, left) > at(tree.rows, left + 1);
  const [yes, no] = (swapped ? [left + 1, left] : [left, left + 1]).map(
    (child) => `\n${"  ".repeat(depth)}${leafExpression(fitted, dialect, child, depth + 1)}`,
  );
  return dialect.branch(
    dialect.test(feature, listed.length > 0 ? listed : at(tree.threshold, node)),
    yes as string,
    no as string,
  );
}

export const ties = "# Where two splits are equally good, or a leaf's classes tie, this tool may choose otherwise.";

/** No split was placed by hand, and growth was not cut short. */
export const isGrownWhole = ({ options, state }: Fitted<"tree">): boolean =>
  options.chosen.length === 0 && !state.ending.includes("not-grown");
