// What a script needs to repeat a selection of features, in no language yet.
import { range } from "d3-array";
import { lines } from "../../code/text.ts";
import { pick, takeRows } from "../../data/table.ts";
import type { PythonFormula, SelectionOptions } from "../../engine/core.ts";
import { formulaOf } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import { learnerOf } from "../../learners/all.ts";
import type { Planned } from "./plan.ts";

export interface Search extends Required<SelectionOptions>, PythonFormula {
  /** 0 for a number. */
  classes: number;
  hasDummies: boolean;
  hasCoefficients: boolean;
  /** Its steps go by AIC, and its models may have no terms. */
  hasLikelihood: boolean;
  hasRedundancy: boolean;
  /** Why the script's figures can differ a little from the page's. */
  caveat: string | false;
  /** By cross-validation: each usable row's fold, and for each fold, the folds of the rows outside it. */
  dealt: { outer: number[]; inner: number[][] } | undefined;
}

export async function searchesOf(engine: Remote, { fitted, panels, job, folds }: Planned): Promise<Search[]> {
  const { fit, table, formula } = fitted;
  const { target = "", classes } = job.analysis;
  const { hasDummies } = learnerOf(fit);
  const asked = new Map(panels.flatMap(({ search }) => (search ? [[JSON.stringify(search), search]] : [])));
  const all: Search[] = [];
  for (const search of asked.values()) {
    const deal = async (rows: number[]): Promise<number[]> => [
      ...(await engine.assignFolds(takeRows(pick(table, target), rows), formulaOf(target), search.folds, search.seed)),
    ];
    const rows = [...fit.cases.rows];
    const outer = search.by === "cv" ? await deal(rows) : undefined;
    const inner = range(new Set(outer).size).map((k) => deal(rows.filter((_, i) => outer?.[i] !== k)));
    all.push({
      ...search,
      ...(await engine.pythonFormula(table, formula, hasDummies)),
      classes: classes.length,
      hasDummies,
      hasCoefficients: fit.coefficients.length > 0 || fit.parts.length > 0,
      hasLikelihood: fit.metrics.residualDf !== undefined,
      hasRedundancy: fit.aliased.length > 0,
      caveat:
        (fit.status === "separated" && "Where the classes are separated, each tool stops in its own place") ||
        (!!outer && !!folds && "Chalkline learns medians and the like again in each fold"),
      dealt: outer && { outer, inner: await Promise.all(inner) },
    });
  }
  return all;
}

export const headingOf = ({ method, by, caveat }: Search): string =>
  lines(
    `# Selection: ${method === "best" ? "the best subset of each size" : method}, by ${by === "cv" ? "cross-validation" : by.toUpperCase()}.`,
    caveat && `# ${caveat}, so its figures can differ a little.`,
  );
