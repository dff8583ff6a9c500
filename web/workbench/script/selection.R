# A selection of features, by the steps of cpp/validate/selection.cpp. It leaves each step's figure in `selection`.

#: part selection
# Selection: {{heading}}.
#: if caveat
# {{caveat}}, so its figures can differ a little.
#: end
all_terms <- {{labels}}
needs <- list({{needs}})  # an interaction needs the terms within it
#: if hasLikelihood
allowed <- function(kept) all(kept[unlist(needs[kept])])
#: else
allowed <- function(kept) all(kept[unlist(needs[kept])]) && any(kept)
#: end
with_terms <- function(kept) update(formula, paste(c(". ~ .", sprintf("(%s)", all_terms[!kept])), collapse = " - "))
#: if by = cv
error_of <- function(choose, rows, fold) {
  made <- by_folds(fold, function(k) {
    seen <- rows[fold != k, , drop = FALSE]
    predictions(guess, with_terms(choose(seen, k)), seen, rows[fold == k, , drop = FALSE])
  })
  #: if classCount
  mean(made$answer != made$y)
  #: else
  mean((made$answer - made$y)^2)
  #: end
}
#: end
select_terms <- function(rows, fold) {
  #: if by = cv
  validated <- function(kept) error_of(function(...) kept, rows, fold)
  #: end
  #: if hasLikelihood
  #: needs by_likelihood
  d <- usable(rows, rows)
  #: if by = bic
  price <- log(nrow(d))
  #: else
  price <- 2
  #: end
  misfit <- function(kept) extractAIC(suppressWarnings(by_likelihood(with_terms(kept), d)), k = 0)
  judge <- function(kept) sum(misfit(kept) * c(price, 1))
  #: else
  judge <- function(kept) if (any(kept)) validated(kept) else Inf
  #: end
  #: if method = best
  #: use best subsets
  #: else
  #: use stepwise
  #: end
  #: if by = cv
  values <- sapply(path, validated); is_worse <- values > min(values) * (1 + 1e-12)
  #: else
  values <- sapply(path, judge); is_worse <- values > min(values) + 1e-7
  #: end
  list(path = path, values = values, kept = path[[order(is_worse, sapply(path, sum))[1]]])
}
candidates <- train[rownames(usable(train, train)), , drop = FALSE]
#: if by = cv
outer_fold <- {{outer}}
inner_folds <- list({{inner}})
selection <- select_terms(candidates, outer_fold)
#: else
selection <- select_terms(candidates)
#: end
print(data.frame(value = selection$values, terms = sapply(selection$path, function(kept) paste(all_terms[kept], collapse = " + "))))
print(all_terms[selection$kept])
#: if by = cv
selection$nested <- error_of(function(seen, k) select_terms(seen, inner_folds[[k]])$kept, candidates, outer_fold)
print(c(nested_error = selection$nested))
#: end

#: part stepwise
  adds <- {{adds}}; now <- rep(!adds, length(all_terms)); path <- if (allowed(now)) list(now)
  #: if not adds and hasLikelihood and hasRedundancy
  for (j in rev(seq_along(now))) {  # terms that the others make redundant go first
    leaner <- replace(now, j, FALSE)
    if (allowed(leaner) && misfit(leaner)[1] == misfit(now)[1]) { now <- leaner; path <- c(path, list(now)) }
  }
  #: end
  while (length(moves <- Filter(allowed, lapply(which(now != adds), replace, x = now, values = adds)))) {
    values <- sapply(moves, judge)
    #: if not by = cv
    if (min(values) >= judge(now) - 1e-7) break
    #: end
    now <- moves[[which.min(values)]]; path <- c(path, list(now))
  }

#: part best subsets
  whole <- rep(TRUE, length(all_terms)); path <- list(); least <- rep(Inf, length(whole) + 1)
  explore <- function(kept, free) {
    size <- sum(kept); value <- judge(kept)
    if (allowed(kept) && value < least[size + 1]) { least[size + 1] <<- value; path[[size + 1]] <<- kept }
    #: if hasLikelihood and not hasRedundancy
    deviance <- misfit(kept)[2]  # dropping a term never lowers it, which rules out most subsets
    for (i in rev(seq_along(free))) {
      counts <- (size - length(free) + i):size
      if (any(deviance + price * counts < least[counts])) explore(replace(kept, free[i], FALSE), free[-seq_len(i)])
    }
    #: else
    for (i in rev(seq_along(free))) explore(replace(kept, free[i], FALSE), free[-seq_len(i)])
    #: end
  }
  explore(whole, order(-sapply(seq_along(whole), function(j) judge(replace(whole, j, FALSE)))))
  path <- Filter(length, path)
