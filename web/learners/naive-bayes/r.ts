import { numbers, printError } from "../../code/r.ts";
import { lines } from "../../code/text.ts";
import type { Fitted, RCode } from "../learner.ts";

export const r = ({ formula, options }: Fitted<"naive-bayes">): RCode => ({
  fitting: lines(
    `rows <- model.frame(${formula}, d); y <- model.response(rows)`,
    "bayes <- function(formula, data) {",
    "  rows <- model.frame(formula, data, drop.unused.levels = TRUE)",
    '  used <- names(rows)[rowSums(attr(terms(rows), "factors")) > 0]',
    `  fit <- e1071::naiveBayes(rows[used], factor(model.response(rows)), laplace = ${options.laplace})`,
    "  # As in Chalkline, a number that does not vary within a class gets a thousandth of its overall spread there.",
    "  for (name in used) if (is.numeric(rows[[name]])) {",
    "    spread <- fit$tables[[name]][, 2]; overall <- sd(rows[[name]])",
    "    fit$tables[[name]][is.na(spread) | spread == 0, 2] <- if (overall > 0) overall / 1000 else 1",
    "  }",
    options.priors.length > 0 && `  fit$apriori[] <- ${numbers(options.priors)}`,
    "  fit$features <- delete.response(terms(rows))",
    "  fit",
    "}",
    "answer <- function(fit, data, ...) predict(fit, model.frame(fit$features, data), threshold = 0, ...)",
    `fit <- bayes(${formula}, d)`,
    "fitted <- predict(fit, rows, threshold = 0)",
    "print(fit)",
    printError(true),
  ),
  atProbe: 'print(answer(fit, probe, type = "raw"))',
  guess: lines(
    "guess <- function(formula, train, test) {",
    "  fit <- bayes(formula, train)",
    '  list(answer = answer(fit, test), chance = answer(fit, test, type = "raw")[, 2])',
    "}",
  ),
});
