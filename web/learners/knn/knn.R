#: part function
# class::knn breaks ties at random, so the rule is written out: rows tied at the k-th distance share the remaining weight.
neighbours <- function(formula, train, test, k = {{k}}) {
  rows <- model.frame(formula, train); y <- model.response(rows); model <- terms(rows)
  columns <- function(data) t(model.matrix(delete.response(model), data, xlev = .getXlevels(model, rows))[, -1, drop = FALSE])
  X <- columns(na.omit(train)); new <- columns(test)
  #: if standardize
  spread <- apply(X, 1, sd); spread[spread == 0] <- Inf
  #: else
  spread <- 1
  #: end
  each <- lapply(seq_len(ncol(new)), function(i) {
    gaps <- abs(X - new[, i]) / spread
    #: if distance = euclidean
    far <- sqrt(colSums(gaps^2))
    #: elif distance = manhattan
    far <- colSums(gaps)
    #: else
    far <- apply(gaps, 2, max)
    #: end
    edge <- sort(far)[k]; inside <- far * (1 + 1e-11) < edge; tied <- !inside & far <= edge * (1 + 1e-11)
    weight <- inside + tied * (k - sum(inside)) / sum(tied)
    #: if classifies
    votes <- tapply(weight, y, sum, default = 0); nearest <- tapply(far, y, min, default = Inf)
    leads <- votes > max(votes) - 1e-9  # a tie goes to the class with the nearest row
    list(names(which(leads & nearest <= min(nearest[leads]) * (1 + 1e-11)))[1], votes[[length(votes)]] / k)
    #: else
    list(sum(weight * y) / k, NA)
    #: end
  })
  list(answer = sapply(each, "[[", 1), chance = sapply(each, "[[", 2))
}

#: part probe
print(neighbours({{formula}}, d, probe)$answer)
