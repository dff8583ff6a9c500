// What a script needs to repeat a selection of features.
import { range } from "d3-array";
import type { Values } from "../../code/script.ts";
import { asCode, joined, type Language, quoted, written } from "../../code/values.ts";
import { pick, takeRows } from "../../data/table.ts";
import type { PythonFormula, SelectionOptions } from "../../engine/core.ts";
import { formulaOf } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnsFunction } from "../../export/script.ts";
import { learnerOf } from "../../learners/all.ts";
import type { Planned } from "./plan.ts";

/** R counts from 1. */
export const positionsIn = (language: Language, positions: ArrayLike<number>): string =>
  written(
    language,
    Array.from(positions, (position) => position + Number(language === "r")),
  );

export async function selectionValues(
  engine: Remote,
  { fitted, job, folds }: Planned,
  search: Required<SelectionOptions>,
): Promise<Values> {
  const [{ fit, table, formula }, { method, by }] = [fitted, search];
  const { target = "", classes } = job.analysis;
  const { hasDummies } = learnerOf(fit);
  const deal = (rows: number[]): Promise<Int32Array> =>
    engine.assignFolds(takeRows(pick(table, target), rows), formulaOf(target), search.folds, search.seed);
  const rows = [...fit.cases.rows];
  const outer = by === "cv" ? await deal(rows) : [];
  const inner = await Promise.all(range(new Set(outer).size).map((k) => deal(rows.filter((_, i) => outer[i] !== k))));
  const { terms, columns } = await engine.pythonFormula(table, formula, hasDummies);
  const hasIntercept = fit.coefficients.length > 0 || fit.parts.length > 0;
  const byTerm = (names: (term: PythonFormula["terms"][number]) => string[]): string =>
    `{${joined(
      terms.map((term) => `${quoted(term.label)}: [${names(term).map(quoted).join(", ")}]`),
      "    ",
    )}}`;
  const caveat =
    (fit.status === "separated" && "Where the classes are separated, each tool stops in its own place") ||
    (by === "cv" && !!folds && "Chalkline learns medians and the like again in each fold");
  return {
    heading: asCode(
      `${method === "best" ? "the best subset of each size" : method}, by ${by === "cv" ? "cross-validation" : by.toUpperCase()}`,
    ),
    caveat: caveat && asCode(caveat),
    method,
    by,
    adds: method === "forward",
    classCount: classes.length,
    // Then its steps go by AIC, and its models may have no terms.
    hasLikelihood: fit.metrics.residualDf !== undefined,
    hasRedundancy: fit.aliased.length > 0,
    labels: terms.map(({ label }) => label),
    terms: () => byTerm((term) => term.columns),
    needs: {
      r: terms.map(({ needs }) => positionsIn("r", needs)).join(", "),
      python: byTerm(({ needs }) => Array.from(needs, (j) => terms[j]?.label ?? "")),
    },
    everyColumn: columnsFunction(
      "every_column",
      columns.filter(({ name }) => hasIntercept || name !== "(Intercept)"),
      hasDummies,
    ),
    outer: (language) => positionsIn(language, outer),
    inner: (language) => inner.map((each) => positionsIn(language, each)).join(", "),
  };
}
