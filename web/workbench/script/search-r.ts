// A selection of features in R, by the steps of cpp/validate/selection.cpp. It leaves each step's figure in `selection`.
import { numbers, vector } from "../../code/r.ts";
import { lines, literal } from "../../code/text.ts";
import { headingOf, type Search } from "./search.ts";

export function byLikelihood(classes: number, formula: string, rows: string): string {
  if (classes > 2) return `nnet::multinom(${formula}, ${rows}, trace = FALSE)`;
  return classes > 0 ? `glm(${formula}, binomial, ${rows})` : `lm(${formula}, ${rows})`;
}

const stepwise = ({ method, by, hasRedundancy, hasLikelihood }: Search): string =>
  lines(
    `  adds <- ${method === "forward" ? "TRUE" : "FALSE"}; now <- rep(!adds, length(all_terms)); path <- if (allowed(now)) list(now)`,
    method === "backward" &&
      hasLikelihood &&
      hasRedundancy &&
      lines(
        "  for (j in rev(seq_along(now))) {  # terms that the others make redundant go first",
        "    leaner <- replace(now, j, FALSE)",
        "    if (allowed(leaner) && misfit(leaner)[1] == misfit(now)[1]) { now <- leaner; path <- c(path, list(now)) }",
        "  }",
      ),
    "  while (length(moves <- Filter(allowed, lapply(which(now != adds), replace, x = now, values = adds)))) {",
    "    values <- sapply(moves, judge)",
    by !== "cv" && "    if (min(values) >= judge(now) - 1e-7) break",
    "    now <- moves[[which.min(values)]]; path <- c(path, list(now))",
    "  }",
  );

const bestSubsets = ({ hasLikelihood, hasRedundancy }: Search): string =>
  lines(
    "  whole <- rep(TRUE, length(all_terms)); path <- list(); least <- rep(Inf, length(whole) + 1)",
    "  explore <- function(kept, free) {",
    "    size <- sum(kept); value <- judge(kept)",
    "    if (allowed(kept) && value < least[size + 1]) { least[size + 1] <<- value; path[[size + 1]] <<- kept }",
    hasLikelihood && !hasRedundancy
      ? lines(
          "    deviance <- misfit(kept)[2]  # dropping a term never lowers it, which rules out most subsets",
          "    for (i in rev(seq_along(free))) {",
          "      counts <- (size - length(free) + i):size",
          "      if (any(deviance + price * counts < least[counts])) explore(replace(kept, free[i], FALSE), free[-seq_len(i)])",
          "    }",
        )
      : "    for (i in rev(seq_along(free))) explore(replace(kept, free[i], FALSE), free[-seq_len(i)])",
    "  }",
    "  explore(whole, order(-sapply(seq_along(whole), function(j) judge(replace(whole, j, FALSE)))))",
    "  path <- Filter(length, path)",
  );

export function rSearch(search: Search): string {
  const { terms, method, by, hasLikelihood, classes, dealt } = search;
  const fromOne = (values: ArrayLike<number>): string => numbers(Array.from(values, (value) => value + 1));
  return lines(
    headingOf(search),
    `all_terms <- ${vector(terms.map(({ label }) => literal(label)))}`,
    `needs <- list(${terms.map(({ needs }) => fromOne(needs)).join(", ")})  # an interaction needs the terms within it`,
    `allowed <- function(kept) all(kept[unlist(needs[kept])])${hasLikelihood ? "" : " && any(kept)"}`,
    'with_terms <- function(kept) update(formula, paste(c(". ~ .", sprintf("(%s)", all_terms[!kept])), collapse = " - "))',
    dealt &&
      lines(
        "error_of <- function(choose, rows, fold) mean(unlist(lapply(sort(unique(fold)), function(k) {",
        "  seen <- rows[fold != k, , drop = FALSE]",
        `  with(predictions(guess, with_terms(choose(seen, k)), seen, rows[fold == k, , drop = FALSE]), ${classes ? "answer != y" : "(answer - y)^2"})`,
        "})))",
      ),
    "select_terms <- function(rows, fold) {",
    dealt && "  validated <- function(kept) error_of(function(...) kept, rows, fold)",
    hasLikelihood
      ? lines(
          `  d <- usable(rows, rows); price <- ${by === "bic" ? "log(nrow(d))" : "2"}`,
          `  misfit <- function(kept) extractAIC(suppressWarnings(${byLikelihood(classes, "with_terms(kept)", "d")}), k = 0)`,
          "  judge <- function(kept) sum(misfit(kept) * c(price, 1))",
        )
      : "  judge <- function(kept) if (any(kept)) validated(kept) else Inf",
    method === "best" ? bestSubsets(search) : stepwise(search),
    `  values <- sapply(path, ${dealt ? "validated" : "judge"})`,
    `  list(path = path, values = values, kept = path[[order(values > min(values) ${dealt ? "* (1 + 1e-12)" : "+ 1e-7"}, sapply(path, sum))[1]]])`,
    "}",
    "candidates <- train[rownames(usable(train, train)), , drop = FALSE]",
    dealt &&
      lines(`outer_fold <- ${fromOne(dealt.outer)}`, `inner_folds <- list(${dealt.inner.map(fromOne).join(", ")})`),
    `selection <- select_terms(candidates${dealt ? ", outer_fold" : ""})`,
    'print(data.frame(value = selection$values, terms = sapply(selection$path, function(kept) paste(all_terms[kept], collapse = " + "))))',
    "print(all_terms[selection$kept])",
    dealt &&
      lines(
        "selection$nested <- error_of(function(seen, k) select_terms(seen, inner_folds[[k]])$kept, candidates, outer_fold)",
        "print(c(nested_error = selection$nested))",
      ),
  );
}
