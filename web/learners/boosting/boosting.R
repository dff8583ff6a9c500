#: part function
# Where two splits are equally good, rpart may take the other, and the later trees then differ a little from Chalkline's.
#: if bins
# Chalkline split only between bins. This tries every split, so its numbers are close, and not the same.
#: end
boost <- function(formula, train, test, trees = {{trees}}, rate = {{rate}}, depth = {{rpartDepth}}, least = {{minLeaf}}) {
  #: use as frames
  growth <- rpart::rpart.control(maxdepth = depth, minbucket = least, minsplit = 2 * least, cp = -1, xval = 0, maxcompete = 0, maxsurrogate = 0)
  #: if method = adaboost
  side <- 2 * as.numeric(y) - 3; f <- numeric(nrow(both))
  for (round in seq_len(trees)) {
    .w <- proportions(exp(-side * f[seq_along(y)]))
    # On targets of -1 and 1, the squared error chooses the same splits as Gini's impurity.
    h <- ifelse(predict(rpart::rpart(.r ~ ., cbind(X, .r = side), .w, control = growth), both) > 0, 1, -1)
    error <- sum(.w[h[seq_along(y)] != side])
    if (error > 1/2 - 1e-12) break
    f <- f + rate * log((1 - error) / max(error, 1e-14)) / 2 * h
    if (error == 0) break
  }
  f <- unname(f[-seq_along(y)])
  list(answer = levels(y)[1 + (f >= 0)], chance = plogis(2 * f))
  #: elif classifies
  K <- nlevels(y); Y <- diag(K)[y, ]; score <- matrix(log(colMeans(Y)), nrow(both), K, byrow = TRUE)
  chances <- function(score) proportions(exp(score - apply(score, 1, max)), 1)
  for (round in seq_len(trees)) {
    P <- chances(score[seq_along(y), ])
    for (k in if (K == 2) 2 else 1:K) {
      p <- P[, k]; r <- Y[, k] - p
      tree <- rpart::rpart(.r ~ ., cbind(X, .r = r), control = growth)
      # Each leaf takes Newton's step.
      tree$frame$yval[sort(unique(tree$where))] <- rowsum(r, tree$where) / rowsum(p * (1 - p), tree$where)
      score[, k] <- score[, k] + rate * (if (K == 2) 1 else (K - 1) / K) * predict(tree, both)
    }
  }
  P <- chances(score[-seq_along(y), , drop = FALSE])
  list(answer = levels(y)[max.col(P, "last")], chance = P[, K])
  #: else
  score <- rep(mean(y), nrow(both))
  for (round in seq_len(trees)) {
    tree <- rpart::rpart(.r ~ ., cbind(X, .r = y - score[seq_along(y)]), control = growth)
    score <- score + rate * predict(tree, both)
  }
  list(answer = unname(score[-seq_along(y)]))
  #: end
}
