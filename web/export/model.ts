import { group, range } from "d3-array";
import { contentId } from "../data/content.ts";
import { ownSource } from "../data/own.ts";
import { isNumeric, rowCount, type Table, takeRows } from "../data/table.ts";
import type { Spec as CoreSpec, PythonFormula, Tree } from "../engine/core.ts";
import type { Fit } from "../engine/models.ts";
import type { Remote } from "../engine/remote.ts";
import { completeSpec, type Spec } from "../engine/spec.ts";
import { at } from "../plot/plot.ts";

/** A model that a lab shows, as the lab offers it for export. */
export interface Shown {
  name: string;
  table: Table;
  spec: Spec;
  /** For the no and the yes of a question, which the engine knows only as FALSE and TRUE, or 0 and 1. */
  classNames?: string[] | undefined;
  /** A row at which the lab shows a prediction. */
  probe?: Table;
  /** The seed of its cross-validation, if it shows one. */
  foldSeed?: number;
}

/** The same, with all that a script needs. */
export interface Model extends Omit<Shown, "spec"> {
  spec: CoreSpec;
  fit: Fit;
  python: PythonFormula;
  /** Each fitted row's fold. */
  folds: number[] | undefined;
}

export async function modelOf(engine: Remote, { spec: given, ...shown }: Shown): Promise<Model> {
  const spec = completeSpec(given);
  const [fit, python, folds] = await Promise.all([
    engine.fit(shown.table, given),
    engine.pythonFormula(shown.table, spec.formula, spec.model !== "tree"),
    shown.foldSeed === undefined || rowCount(shown.table) < 2
      ? undefined
      : engine.assignFolds(shown.table, spec.formula, 10, shown.foldSeed),
  ]);
  const usable = folds && !hasLoneCategory(shown.table, folds) ? folds : undefined;
  return { ...shown, spec, fit, python, folds: usable && Array.from(fit.cases.rows, (row) => at(usable, row) + 1) };
}

/** R and Python stop at a held-out category that no other fold has. */
function hasLoneCategory({ columns }: Table, folds: ArrayLike<number>): boolean {
  const rows = range(folds.length).filter((row) => at(folds, row) >= 0);
  return columns.some(
    (column) =>
      !isNumeric(column) &&
      [...group(rows, (row) => column.values[row]).values()].some(
        (own) => new Set(own.map((row) => folds[row])).size === 1,
      ),
  );
}

const faintRidge = 1e-4;

/** The λ that the fit on screen has, asked for or not. */
export const penaltyOf = ({ ridge }: CoreSpec, status: Fit["status"]): number =>
  ridge || (status === "separated" ? faintRidge : 0);

/** A larger table is read from the exported CSV file. */
export const mostRowsInline = 5000;

/** Named by its content, so that a script cannot be given another export's rows by mistake. */
export const dataFileOf = (table: Table): string =>
  `chalkline-data-${contentId(ownSource("", table).columns).slice(0, 8)}.csv`;

/** A table that repeats few rows, as those rows and how often each occurs. */
export function tallied(table: Table): { distinct: Table; counts: number[] } | undefined {
  const rows = rowCount(table);
  const starts = range(rows).filter(
    (row) => row === 0 || table.columns.some(({ values }) => !Object.is(values[row], values[row - 1])),
  );
  if (starts.length > Math.min(rows / 4, 200)) return undefined;
  return { distinct: takeRows(table, starts), counts: starts.map((start, i) => (starts[i + 1] ?? rows) - start) };
}

/** Items with commas between, broken into lines. */
export function wrapped(items: string[], indent: string): string {
  const lines = [""];
  for (const item of items) {
    if (`${lines.at(-1)}${item}`.length > 92) lines.push("");
    lines[lines.length - 1] += `${item}, `;
  }
  const text = lines
    .map((line) => line.trimEnd())
    .join(`\n${indent}`)
    .slice(0, -1);
  return lines.length > 1 ? `\n${indent}${text}` : text;
}

/** R and Python both read JSON's strings. */
export const literal = (text: string): string => JSON.stringify(text);

export const script = (...parts: (string | false | undefined)[]): string => `${parts.filter(Boolean).join("\n\n")}\n`;

export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n");

/** Says how a split is asked, and how two branches are joined. */
export interface Dialect {
  test(feature: number, split: number | string[]): string;
  branch(test: string, yes: string, no: string): string;
}

/** An expression for the number of the leaf that each row ends in. */
export function leafExpression({ fit }: Pick<Model, "fit">, dialect: Dialect, node = 0, depth = 1): string {
  const tree = fit.predictor.tree as Tree;
  const left = at(tree.left, node);
  if (left < 0) return String(node);
  const feature = at(tree.feature, node);
  const listed = Array.from(
    tree.levels.subarray(tree.levelsStart[node], tree.levelsStart[node + 1]),
    (code) => fit.tree?.levels[feature]?.[code] ?? "",
  );
  const swapped = listed.length > 0 && at(tree.rows, left) > at(tree.rows, left + 1);
  const [yes, no] = (swapped ? [left + 1, left] : [left, left + 1]).map(
    (child) => `\n${"  ".repeat(depth)}${leafExpression({ fit }, dialect, child, depth + 1)}`,
  );
  return dialect.branch(
    dialect.test(feature, listed.length > 0 ? listed : at(tree.threshold, node)),
    yes as string,
    no as string,
  );
}

export const treeTies = "# Where two splits are equally good, or a leaf's classes tie, this tool may choose otherwise.";
