import { printError } from "../../code/r.ts";
import { lines } from "../../code/text.ts";
import type { Fitted, RCode } from "../learner.ts";

const distances = { euclidean: "sqrt(colSums(gaps^2))", manhattan: "colSums(gaps)", chebyshev: "apply(gaps, 2, max)" };

export const r = ({ formula, options, classifies }: Fitted<"knn">): RCode => ({
  fitting: lines(
    "# class::knn breaks ties at random, so the rule is written out: rows tied at the k-th distance share the remaining weight.",
    `neighbours <- function(train, test, k = ${options.k}) {`,
    `  rows <- model.frame(${formula}, train); y <- model.response(rows)`,
    "  columns <- function(data) model.matrix(delete.response(terms(rows)), data)[, -1, drop = FALSE]",
    `  X <- t(columns(na.omit(train))); spread <- ${options.standardize ? "apply(X, 1, sd); spread[spread == 0] <- Inf" : "1"}`,
    "  apply(columns(test), 1, function(x) {",
    `    gaps <- abs(X - x) / spread; far <- ${distances[options.distance]}; edge <- sort(far)[k]`,
    "    inside <- far * (1 + 1e-11) < edge; tied <- !inside & far <= edge * (1 + 1e-11)",
    "    weight <- inside + tied * (k - sum(inside)) / sum(tied)",
    classifies
      ? "    names(which.min(tapply(far, y, min) / (tapply(weight, y, sum) > max(tapply(weight, y, sum), na.rm = TRUE) - 1e-9)))"
      : "    sum(weight * y) / k",
    "  })",
    "}",
    "fitted <- neighbours(d, na.omit(d))",
    `y <- model.response(model.frame(${formula}, d))`,
    printError(classifies),
  ),
  atProbe: "print(neighbours(d, probe))",
  guess: "guess <- neighbours",
});
