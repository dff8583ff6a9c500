#: part fitting
rows <- model.frame({{formula}}, d); y <- model.response(rows)
bayes <- function(formula, data) {
  rows <- model.frame(formula, data, drop.unused.levels = TRUE)
  used <- names(rows)[rowSums(attr(terms(rows), "factors")) > 0]
  fit <- e1071::naiveBayes(rows[used], factor(model.response(rows)), laplace = {{laplace}})
  # As in Chalkline, a number that does not vary within a class gets a thousandth of its overall spread there.
  for (name in used) if (is.numeric(rows[[name]])) {
    spread <- fit$tables[[name]][, 2]; overall <- sd(rows[[name]])
    fit$tables[[name]][is.na(spread) | spread == 0, 2] <- if (overall > 0) overall / 1000 else 1
  }
  #: if priors
  fit$apriori[] <- {{priors}}
  #: end
  fit$features <- delete.response(terms(rows))
  fit
}
answer <- function(fit, data, ...) predict(fit, model.frame(fit$features, data), threshold = 0, ...)
fit <- bayes({{formula}}, d)
fitted <- predict(fit, rows, threshold = 0)
print(fit)
#: use training error

#: part probe
print(answer(fit, probe, type = "raw"))

#: part guess
guess <- function(formula, train, test) {
  fit <- bayes(formula, train)
  list(answer = answer(fit, test), chance = answer(fit, test, type = "raw")[, 2])
}
