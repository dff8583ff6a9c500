// The rows to learn from and to answer, for R functions that take columns and not a formula.
import { printError } from "../code/r.ts";
import { lines } from "../code/text.ts";
import type { Model } from "../engine/core.ts";
import type { Fitted, RCode } from "./learner.ts";

const start = (classifies: boolean): string =>
  lines(
    "  train <- na.omit(train[intersect(names(train), all.vars(terms(formula, data = train)))])",
    "  rows <- model.frame(formula, train, drop.unused.levels = TRUE); model <- delete.response(terms(rows))",
    `  y <- ${classifies ? "factor" : "as.numeric"}(model.response(rows))`,
  );

/** Leaves `y`, and the matrices `X` and `new`, with the dummies of each category and only the columns that vary. */
export const asMatrices = (classifies: boolean): string =>
  lines(
    start(classifies),
    "  X <- model.matrix(model, rows); X <- X[, apply(X, 2, sd) > 0, drop = FALSE]",
    "  new <- model.matrix(model, test, xlev = .getXlevels(model, rows))[, colnames(X), drop = FALSE]",
  );

/** Leaves `y`, and the data frames `X` and `new`, in which a category stays whole. */
export const asFrames = (classifies: boolean): string =>
  lines(
    start(classifies),
    '  columns <- function(data) do.call(data.frame, model.frame(model, data)[rowSums(attr(model, "factors")) > 0])',
    "  both <- rbind(columns(train), columns(test))",
    "  both[] <- lapply(both, function(x) if (is.numeric(x)) as.vector(x) else factor(x))",
    "  X <- both[seq_along(y), , drop = FALSE]; new <- both[-seq_along(y), , drop = FALSE]",
  );

/** For a model that one function, with the arguments of `guess`, fits and uses. */
export const byFunction = ({ formula, classifies }: Fitted<Model>, name: string, definition: string): RCode => ({
  fitting: lines(
    definition,
    `fitted <- ${name}(${formula}, d, na.omit(d))$answer`,
    `y <- model.response(model.frame(${formula}, d))`,
    printError(classifies),
  ),
  atProbe: `print(${name}(${formula}, d, probe))`,
  guess: `guess <- ${name}`,
});
