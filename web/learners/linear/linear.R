#: part exact
fit <- lm({{formula}}, d)
theta <- coef(fit)
fitted <- fitted(fit)
print(summary(fit))
print(confint(fit))
print(c(RSS = deviance(fit), MSE = mean(residuals(fit)^2)))

#: part exact probe
print(predict(fit, probe))

#: part solved guess
#: if ridge
#: needs ridge_scores
guess <- function(formula, train, test) list(answer = ridge_scores(formula, train, test, {{ridge}}))
#: else
guess <- function(formula, train, test) list(answer = predict(lm(formula, train), test))
#: end
