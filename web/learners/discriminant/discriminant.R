#: part function
discriminant <- function(formula, train, test) {
  #: use as matrices
  #: if redundant
  kept <- setdiff(colnames(X), {{redundant}}); X <- X[, kept, drop = FALSE]; new <- new[, kept, drop = FALSE]
  #: end
  #: if priors
  prior <- {{priors}}
  #: else
  prior <- tabulate(y) / length(y)
  #: end
  #: if ridge
  # A covariance is singular, which MASS refuses, so a little is added to each variance.
  X <- scale(X); new <- scale(new, attr(X, "scaled:center"), attr(X, "scaled:scale"))
  means <- rowsum(X, y) / tabulate(y); gaps <- X - means[y, , drop = FALSE]
  logs <- matrix(sapply(levels(y), function(k) {
    #: if model = lda
    S <- crossprod(gaps) / (nrow(X) - nlevels(y)) + diag({{ridge}}, ncol(X))
    #: else
    S <- cov(gaps[y == k, , drop = FALSE]) + diag({{ridge}}, ncol(X))
    #: end
    -(mahalanobis(new, means[k, ], S) + c(determinant(S)$modulus)) / 2
  }), nrow(new)) + rep(log(prior), each = nrow(new))
  chances <- prop.table(exp(logs - apply(logs, 1, max)), 1)
  #: elif model = lda
  chances <- predict(MASS::lda(X, y, prior = prior), new)$posterior
  #: else
  chances <- predict(MASS::qda(X, y, prior = prior), new)$posterior
  #: end
  list(answer = levels(y)[max.col(chances, "first")], chance = unname(chances[, nlevels(y)]))
}
