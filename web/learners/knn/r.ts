import { printError } from "../../code/r.ts";
import { lines } from "../../code/text.ts";
import type { Fitted, RCode } from "../learner.ts";

const distances = { euclidean: "sqrt(colSums(gaps^2))", manhattan: "colSums(gaps)", chebyshev: "apply(gaps, 2, max)" };

export const r = ({ formula, options, classifies }: Fitted<"knn">): RCode => ({
  fitting: lines(
    "# class::knn breaks ties at random, so the rule is written out: rows tied at the k-th distance share the remaining weight.",
    `neighbours <- function(formula, train, test, k = ${options.k}) {`,
    "  rows <- model.frame(formula, train); y <- model.response(rows); model <- terms(rows)",
    "  columns <- function(data) t(model.matrix(delete.response(model), data, xlev = .getXlevels(model, rows))[, -1, drop = FALSE])",
    `  X <- columns(na.omit(train)); new <- columns(test); spread <- ${options.standardize ? "apply(X, 1, sd); spread[spread == 0] <- Inf" : "1"}`,
    "  each <- lapply(seq_len(ncol(new)), function(i) {",
    `    gaps <- abs(X - new[, i]) / spread; far <- ${distances[options.distance]}; edge <- sort(far)[k]`,
    "    inside <- far * (1 + 1e-11) < edge; tied <- !inside & far <= edge * (1 + 1e-11)",
    "    weight <- inside + tied * (k - sum(inside)) / sum(tied)",
    classifies
      ? lines(
          "    votes <- tapply(weight, y, sum, default = 0); nearest <- tapply(far, y, min, default = Inf)",
          "    leads <- votes > max(votes) - 1e-9  # a tie goes to the class with the nearest row",
          "    list(names(which(leads & nearest <= min(nearest[leads]) * (1 + 1e-11)))[1], votes[[length(votes)]] / k)",
        )
      : "    list(sum(weight * y) / k, NA)",
    "  })",
    '  list(answer = sapply(each, "[[", 1), chance = sapply(each, "[[", 2))',
    "}",
    `fitted <- neighbours(${formula}, d, na.omit(d))$answer`,
    `y <- model.response(model.frame(${formula}, d))`,
    printError(classifies),
  ),
  atProbe: `print(neighbours(${formula}, d, probe)$answer)`,
  guess: "guess <- neighbours",
});
