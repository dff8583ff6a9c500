# With more than two classes, the parts whose names start with `multiclass` are used.

#: part separation
#: if separated
# The classes are separated. A coefficient with no finite estimate is wherever each tool stops, and predictions that depend on it can differ.
#: end

#: part exact
#: use separation
#: if redundant
fit <- glm({{formula}}, binomial, d)  # with a finer tolerance, it would not notice the redundant column
#: else
fit <- glm({{formula}}, binomial, d, control = list(epsilon = 1e-12, maxit = 100))
#: end
theta <- coef(fit)
fitted <- fitted(fit)
print(summary(fit))
print(exp(cbind(odds_ratio = theta, confint.default(fit))))

#: part exact probe
print(predict(fit, probe, type = "response"))

#: part solved guess
guess <- function(formula, train, test) {
  #: if ridge
  #: needs ridge_scores
  score <- ridge_scores(formula, train, test, {{ridge}})
  #: else
  score <- predict(glm(formula, binomial, train, control = list(epsilon = 1e-9, maxit = 100)), test)
  #: end
  classes <- levels(droplevels(factor(model.response(model.frame(formula, train)))))
  list(answer = classes[1 + (score >= 0)], chance = plogis(score))
}

#: part multiclass fitting
#: use separation
#: if multiclass = softmax
softmax <- function(formula, rows) nnet::multinom(formula, droplevels(na.omit(rows)), reltol = 1e-15, abstol = 0, maxit = 1e5, MaxNWts = 1e5, trace = FALSE)
fit <- softmax({{formula}}, d)
fitted <- predict(fit)
theta <- t(coef(fit))
print(theta)
#: else
#: use matrix
y <- droplevels(factor(model.response(rows)))
#: if ridge
#: needs ridge
classifier <- function(X, y) ridge(X, y, {{ridge}})
#: else
classifier <- function(X, y) glm.fit(X, y, family = binomial(), control = list(epsilon = 1e-12, maxit = 100))$coefficients
#: end
#: if multiclass = one-vs-one
pairs <- combn(nlevels(y), 2)
theta <- sapply(seq_len(ncol(pairs)), function(i) { two <- as.numeric(y) %in% pairs[, i]; classifier(X[two, ], as.numeric(y)[two] == pairs[2, i]) })
tally <- function(p) (1 - p) %*% outer(pairs[1, ], seq_len(nlevels(y)), "==") + p %*% outer(pairs[2, ], seq_len(nlevels(y)), "==")
scores <- function(X) tally(X %*% theta >= 0)
# A tied vote goes to the larger sum of probabilities.
fitted <- levels(y)[max.col(scores(X) + tally(plogis(X %*% theta)) / nlevels(y), "first")]
#: else
theta <- sapply(seq_len(nlevels(y)), function(k) classifier(X, as.numeric(y) == k))
scores <- function(X) plogis(X %*% theta)
fitted <- levels(y)[max.col(X %*% theta, "first")]
#: end
print(theta)
print(c(accuracy = mean(fitted == y)))
#: end

#: part multiclass probe
#: if multiclass = softmax
print(predict(fit, probe, type = "probs"))
#: else
print(setNames(drop(scores(model.matrix(delete.response(terms(rows)), probe))), levels(y)))
#: end

#: part multiclass guess
#: if multiclass = softmax
guess <- function(formula, train, test) list(answer = predict(softmax(formula, train), test))
#: end
