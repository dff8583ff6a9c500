import { group, range } from "d3-array";
import { at } from "../core/lists.ts";
import { isNumeric, rowCount, type Table } from "../data/table.ts";
import type { Model as ModelName, Spec } from "../engine/core.ts";
import type { Remote } from "../engine/remote.ts";
import type { Fitted } from "../learners/learner.ts";

/** A model that a lab shows, as the lab offers it for export. */
export interface ExportedModel {
  name: string;
  table: Table;
  spec: Spec;
  /** For the no and the yes of a question, which the engine knows only as FALSE and TRUE, or 0 and 1. */
  classNames?: string[] | undefined;
  /** A row at which the lab shows a prediction. */
  probe?: Table;
  /** The seed of its cross-validation, if it shows one. */
  foldSeed?: number;
  /** How many folds that has, if not 10. */
  foldCount?: number;
}

/** The same, fitted. */
export interface Model extends Omit<ExportedModel, "spec">, Fitted<ModelName> {
  /** Each fitted row's fold. */
  folds: number[] | undefined;
}

export async function modelOf(engine: Remote, { spec, ...shown }: ExportedModel): Promise<Model> {
  const { formula, model } = spec;
  const [fit, options, folds] = await Promise.all([
    engine.fit(shown.table, spec),
    engine.completeSpec(spec),
    shown.foldSeed === undefined || rowCount(shown.table) < 2
      ? undefined
      : engine.assignFolds(shown.table, formula, shown.foldCount ?? 10, shown.foldSeed),
  ]);
  // R would work out a mean or the breaks of cut() afresh on new rows, and the Python has them as fixed numbers.
  const hasLearned = fit.predictor.recipe.learned.length > 0;
  if (hasLearned) delete shown.probe;
  const usable = folds && !hasLearned && !hasLoneCategory(shown.table, folds) ? folds : undefined;
  const own = { options, state: fit.predictor[model], report: fit[model] } as Pick<
    Model,
    "options" | "state" | "report"
  >;
  return {
    ...shown,
    ...own,
    formula,
    fit,
    classifies: fit.classes.length > 0,
    folds: usable && Array.from(fit.cases.rows, (row) => at(usable, row) + 1),
  };
}

/** The first line of a script. */
export const headingOf = ({ name }: Model): string => `# ${name.replace(/\s+/g, " ")}, as in Chalkline.`;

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
