// A model as an R script. It leaves `fitted` (each row's prediction), and `theta` and `cv_error` where they apply.
import { frame, numbers, rData } from "../code/r.ts";
import { lines, script } from "../code/text.ts";
import { rName } from "../engine/formulas.ts";
import { learnerOf } from "../learners/all.ts";
import { headingOf, type Model } from "./model.ts";

/** R's poly() stops at a missing value. */
const withoutGapsInPoly = ({ table, formula }: Model): string[] =>
  table.columns
    .filter(({ name, values }) => formula.includes(`poly(${rName(name)},`) && [...values].some(Number.isNaN))
    .map(({ name }) => `d <- d[!is.na(d$${rName(name)}), ]`);

export function rScript(model: Model): string {
  const { table, probe, folds, formula, classifies } = model;
  const { fitting, atProbe, guess } = learnerOf(model.fit).r(model);
  return script(
    headingOf(model),
    lines(rData(table), ...withoutGapsInPoly(model)),
    fitting,
    probe && atProbe && lines(`probe <- ${frame(probe, table)}`, atProbe),
    folds &&
      guess &&
      lines(
        "# Cross-validation, with Chalkline's folds.",
        guess,
        `complete <- na.omit(d); fold <- ${numbers(folds)}`,
        `truth <- model.response(model.frame(${formula}, complete))`,
        `held_out <- unsplit(lapply(sort(unique(fold)), function(f) as.vector(guess(${formula}, complete[fold != f, ], complete[fold == f, ])$answer)), fold)`,
        `cv_error <- ${classifies ? "mean(held_out != truth)" : "mean((held_out - truth)^2)"}`,
        "print(c(cv_error = cv_error))",
      ),
  );
}
