# What linear and logistic regression share. Each has the parts `exact`, `exact probe` and `solved guess`.

#: part fitting
#: if not basis = none
d <- na.omit(d)
ends <- range(d${{x}})
#: if basis = sine
phi <- function(x) outer((x - ends[1]) / diff(ends), 1:{{basisSize}}, function(u, j) sin((j - 1/2) * pi * u))
#: else
phi <- function(x) outer((x - ends[1]) / diff(ends), 1:{{basisSize}}, function(u, j) exp(-({{basisSize}} * u - j + 1/2)^2 / 2))
#: end

#: end
#: if lasso
#: use elastic net
#: elif exact
#: if highPowers
# With high powers R may lose digits, or drop a term that Chalkline keeps.
#: end
#: use exact
#: else
#: use by matrices
#: end

#: part probe
#: if lasso and classifies
print(elastic_net({{formula}}, d, probe)$chance)
#: elif lasso
print(elastic_net({{formula}}, d, probe)$answer)
#: elif exact
#: use exact probe
#: end

#: part guess
#: if basis = none and lasso
guess <- elastic_net
#: elif basis = none and solved
#: use solved guess
#: end

#: part standardise
standardise <- function(X) {
  spread <- apply(X, 2, sd)
  spread[spread == 0] <- 1
  #: if centred
  centre <- c(0, colMeans(X)[-1])
  back <- function(t) { t <- t / spread; t[1] <- t[1] - sum(t * centre); t }
  #: else
  centre <- rep(0, ncol(X))
  back <- function(t) t / spread
  #: end
  list(Z = scale(X, centre, spread), back = back)
}

#: part ridge
#: needs standardise
# Least mean loss + lambda/2 * sum(theta^2) on standardised columns, by Newton's method.
ridge <- function(X, y, lambda, family = {{family}}()) {
  s <- standardise(X); Z <- s$Z; t <- numeric(ncol(Z)); penalty <- c(0, rep(lambda, ncol(Z) - 1))
  for (i in 1:100) {
    z <- drop(Z %*% t)
    H <- crossprod(Z, family$mu.eta(z) * Z) / nrow(Z) + diag(penalty, ncol(Z))
    t <- t - drop(solve(H, crossprod(Z, family$linkinv(z) - y) / nrow(Z) + penalty * t))
  }
  s$back(t)
}

#: part ridge_scores
#: needs ridge
ridge_scores <- function(formula, train, test, lambda) {
  rows <- model.frame(formula, train, drop.unused.levels = TRUE); model <- terms(rows)
  new <- model.matrix(delete.response(model), test, xlev = .getXlevels(model, rows))
  #: if classifies
  y <- as.numeric(droplevels(factor(model.response(rows)))) - 1
  #: else
  y <- as.numeric(model.response(rows))
  #: end
  drop(new %*% ridge(model.matrix(model, rows), y, lambda))
}

#: part matrix
rows <- model.frame({{formula}}, d, drop.unused.levels = TRUE)
X <- model.matrix(terms(rows), rows)

#: part by matrices
#: use matrix
#: if redundant
X <- X[, {{kept}}, drop = FALSE]  # without redundant columns
#: end
#: if classifies
y <- as.numeric(droplevels(factor(model.response(rows)))) - 1
predicted <- function(X, theta) plogis(drop(X %*% theta))
#: else
y <- as.numeric(model.response(rows))
predicted <- function(X, theta) drop(X %*% theta)
#: end

#: if solver = given
theta <- {{theta}}
#: elif solver = descent
#: use descent
#: else
#: needs ridge
theta <- ridge(X, y, {{ridge}})
#: end

fitted <- predicted(X, theta)
print(setNames(drop(theta), colnames(X)))
#: if classifies
print(c(mean_log_loss = -mean(dbinom(y, 1, fitted, log = TRUE)), accuracy = mean((fitted >= 0.5) == y)))
#: else
print(c(RSS = sum((y - fitted)^2), MSE = mean((y - fitted)^2)))
#: end

#: part descent
#: if standardize
#: needs standardise
s <- standardise(X); Z <- s$Z
#: else
Z <- X
#: end
#: if ridge
gradient <- function(t, Z, y) drop(crossprod(Z, predicted(Z, t) - y)) / nrow(Z) + {{ridge}} * c(0, t[-1])
#: else
gradient <- function(t, Z, y) drop(crossprod(Z, predicted(Z, t) - y)) / nrow(Z)
#: end
#: if start
t <- {{start}}
#: else
t <- numeric(ncol(Z))
#: end
#: if optimizer = sgd and not batch
for (step in seq_len({{steps}})) t <- t - {{rate}} * gradient(t, Z, y)
#: else
#: needs descend
t <- descend(function(t, rows) gradient(t, Z[rows, , drop = FALSE], y[rows]), t, nrow(Z), {{steps}}, {{rate}}, {{optimizer}}, {{batch}}, lehmer({{firstDraw}}))
#: end
#: if standardize
theta <- s$back(t)
#: else
theta <- t
#: end

#: part elastic net
# The least mean loss + lasso * sum(abs(theta)) + ridge / 2 * sum(theta^2), on standardised columns.
elastic_net <- function(formula, train, test, lasso = {{lasso}}, ridge = {{ridge}}) {
  #: use as matrices
  #: if not classifies
  ridge <- ridge * sqrt(mean((y - mean(y))^2))  # glmnet divides it by the target's spread
  #: end
  Z <- scale(X)  # glmnet needs two columns, so it also gets one of zeros
  tight <- list(thresh = 1e-20, maxit = 1e7); if (packageVersion("glmnet") >= "5.0") tight <- list(control = tight)
  fit <- do.call(glmnet::glmnet, c(list(cbind(Z, 0), y, "{{family}}", alpha = lasso / (lasso + ridge), lambda = lasso + ridge, standardize = FALSE), tight))
  slopes <- fit$beta[seq_len(ncol(X)), 1] / attr(Z, "scaled:scale"); names(slopes) <- colnames(X)
  theta <- c(intercept = unname(fit$a0) - sum(slopes * colMeans(X)), slopes); score <- drop(cbind(1, new) %*% theta)
  #: if classifies
  list(answer = levels(y)[1 + (score >= 0)], chance = plogis(score), theta = theta)
  #: else
  list(answer = score, theta = theta)
  #: end
}
fit <- elastic_net({{formula}}, d, na.omit(d))
#: if classifies
theta <- fit$theta; fitted <- fit$chance
#: else
theta <- fit$theta; fitted <- fit$answer
#: end
print(theta)
