#: part function
#: needs descend
# The network written out. The packages nnet, keras3 and torch have ready ones, which make draws of their own.
network <- function(formula, train, test, hidden = {{hidden}}, epochs = {{epochs}}, rate = {{rate}}, size = {{batch}}, ridge = {{ridge}}, lasso = {{lasso}}) {
  #: use as matrices
  #: if standardize
  X <- scale(X); new <- scale(new, attr(X, "scaled:center"), attr(X, "scaled:scale"))
  #: end
  #: if classCount = 0
  centre <- mean(y); spread <- sd(y); Y <- rbind((y - centre) / if (spread > 0) spread else 1); output <- identity
  #: elif classCount = 2
  Y <- rbind(as.numeric(y) - 1); output <- plogis
  #: else
  Y <- t(model.matrix(~ y - 1)); output <- function(z) proportions(exp(sweep(z, 2, apply(z, 2, max))), 2)
  #: end
  sizes <- c(ncol(X), hidden, nrow(Y)); L <- length(sizes) - 1; layer <- rep(1:L, (sizes[1:L] + 1) * sizes[-1])
  matrices <- function(theta) lapply(1:L, function(l) matrix(theta[layer == l], sizes[l + 1]))  # the biases first
  # The activation, and its slope in terms of its own output.
  #: if activation = tanh
  g <- tanh; slope <- function(a) 1 - a^2
  #: elif activation = relu
  g <- function(z) z * (z > 0); slope <- function(a) a > 0
  #: elif activation = sigmoid
  g <- plogis; slope <- function(a) a * (1 - a)
  #: else
  g <- identity; slope <- function(a) 1
  #: end
  forward <- function(W, X) {
    a <- list(t(X))
    for (l in 1:L) a[[l + 1]] <- (if (l < L) g else output)(W[[l]] %*% rbind(1, a[[l]]))
    a
  }
  gradient <- function(theta, rows) {
    W <- slopes <- matrices(theta); a <- forward(W, X[rows, , drop = FALSE])
    delta <- (a[[L + 1]] - Y[, rows, drop = FALSE]) / length(rows)
    for (l in L:1) {
      w <- W[[l]][, -1, drop = FALSE]
      slopes[[l]] <- cbind(rowSums(delta), delta %*% t(a[[l]]) + ridge * w + lasso * sign(w))
      delta <- (t(w) %*% delta) * slope(a[[l]])
    }
    unlist(slopes)
  }
  draw <- lehmer({{firstDraw}})
  W <- matrices(sqrt(6 / (sizes[layer] + sizes[layer + 1])) * (2 * replicate(length(layer), draw()) / 2147483647 - 1))
  #: if start
  W <- {{start}}  # in place of those
  #: elif classCount = 2
  if (Y[1] == 1) W[[L]] <- -W[[L]]  # so that the names of the classes do not matter
  #: elif classifies
  W[[L]] <- W[[L]][match(levels(y), unique(y)), , drop = FALSE]  # so that the names of the classes do not matter
  #: end
  steps <- epochs * if (size > 0) ceiling(nrow(X) / size) else 1
  f <- forward(matrices(descend(gradient, unlist(W), nrow(X), steps, rate, {{optimizer}}, size, draw)), new)[[L + 1]]
  #: if classCount = 0
  list(answer = centre + spread * drop(f))
  #: elif classCount = 2
  list(answer = levels(y)[1 + (f >= 0.5)], chance = drop(f))
  #: else
  list(answer = levels(y)[max.col(t(f), "first")], chance = f[nrow(f), ])
  #: end
}
