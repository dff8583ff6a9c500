#: part function
#: if classCount = 0 and standardize
# The target is standardised too, so epsilon is in its standard deviations.
#: elif classCount = 2
# It has no probabilities. In the place of a chance it gives the margin, which is positive for the second class.
#: elif classifies
# libsvm gives a tied vote to the first class, and Chalkline to the class with the larger margins.
#: end
machine <- function(formula, train, test, cost = {{cost}}, gamma = {{gamma}}{{epsilon}}) {
  #: use as matrices
  fit <- e1071::svm(X, y, scale = {{standardize}}, kernel = {{kernel}}, cost = cost, gamma = gamma,
    #: if kernel = polynomial
    degree = {{degree}}, coef0 = 1,
    #: end
    #: if not classifies
    epsilon = epsilon,
    #: end
    tolerance = 1e-8)
  #: if classifies
  made <- predict(fit, new, decision.values = TRUE)
  margin <- attr(made, "decision.values")[, 1] * if (fit$labels[1] == 1) -1 else 1
  list(answer = as.character(made), chance = unname(margin))
  #: else
  list(answer = unname(predict(fit, new)))
  #: end
}
