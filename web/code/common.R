# The parts that any template may name.

#: part descend
# Chalkline's own random numbers, so that the rows are shuffled as they are there.
lehmer <- function(state) function() state <<- (48271 * state) %% 2147483647
descend <- function(gradient, theta, n, steps, rate, optimizer, size, draw) {
  drift <- squares <- 0; left <- NULL
  if (size == 0 || size > n) size <- n
  for (step in seq_len(steps)) {
    if (length(left) == 0) {  # a new epoch
      left <- seq_len(n)
      if (size < n) for (i in n:2) { j <- draw() %% i + 1; left[c(i, j)] <- left[c(j, i)] }
    }
    g <- gradient(theta, head(left, size)); left <- left[-seq_len(size)]
    if (optimizer == "momentum") g <- drift <- 0.9 * drift + g
    if (optimizer == "adam") {
      drift <- 0.9 * drift + 0.1 * g; squares <- 0.999 * squares + 0.001 * g^2
      g <- drift / (1 - 0.9^step) / (sqrt(squares / (1 - 0.999^step)) + 1e-8)
    }
    theta <- theta - rate * g
  }
  theta
}

#: part by_folds
# Cross-validation. predict_fold(k) fits to the other folds, and gives the y and the answer of each row of fold k.
by_folds <- function(fold, predict_fold) do.call(rbind, lapply(sort(unique(fold)), function(k) {
  made <- predict_fold(k)
  if (!is.null(made)) cbind(made, fold = k)
}))

#: part measure
measure <- function(made) with(made,
  #: if metric = mse
  mean((y - answer)^2))
  #: elif metric = rmse
  sqrt(mean((y - answer)^2)))
  #: elif metric = mae
  mean(abs(y - answer)))
  #: elif metric = r2
  if (length(unique(y)) > 1) 1 - mean((y - answer)^2) / mean((y - mean(y))^2) else NA)
  #: elif metric = error-rate
  mean(answer != y))
  #: elif metric = balanced-error
  mean(tapply(answer != y, y, mean), na.rm = TRUE))
  #: elif metric = auc
  (mean(rank(chance)[y == event]) - (sum(y == event) + 1) / 2) / sum(y != event))
  #: elif metric = log-loss
  if (any(chance < 0 | chance > 1)) NA else -mean(log(pmax(ifelse(y == event, chance, 1 - chance), 1e-15))))
  #: elif metric = precision
  mean(y[answer == event] == event))
  #: elif metric = recall
  mean(answer[y == event] == event))
  #: end

#: part scaled columns
X <- as.matrix(na.omit(d[{{names}}]))
#: if standardize
centre <- colMeans(X); spread <- apply(X, 2, sd); spread[spread == 0] <- 1
#: else
centre <- colMeans(X); spread <- rep(1, ncol(X))
#: end
X <- scale(X, centre, spread)

#: part summary
print(summary(d))
