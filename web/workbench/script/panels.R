# What redoes each panel, in a script that has `table`, `train` and the chosen model's `fit` and `guess`.
# `held_out` and `on_test` are false where the script cannot predict those rows.

#: part columns
print(summary({{rows}}))

#: part first rows
print(head(train))

#: part against target
for (name in {{names}}) plot(train[[name]], train[[{{target}}]], xlab = name, ylab = {{target}})

#: part histogram
hist(train[[{{x}}]], {{breaks}}, xlab = {{x}}, main = NULL)

#: part boxes
#: if group
boxplot(split(train[[{{x}}]], train[[{{group}}]]), xlab = {{group}}, ylab = {{x}})
#: else
boxplot(train[[{{x}}]], ylab = {{x}})
#: end

#: part groups
#: if group
print(tapply(train[[{{x}}]], train[[{{group}}]], summary))
#: else
print(summary(train[[{{x}}]]))
#: end

#: part counting
#: if group
counts <- base::table(train[[{{x}}]], train[[{{group}}]])
#: else
counts <- base::table(train[[{{x}}]])
#: end

#: part counts
#: use counting
print(counts)
#: if group
print(proportions(counts, 1))
#: else
print(proportions(counts))
#: end

#: part shares
#: use counting
plot(counts)

#: part scatter
#: if group
plot(train[[{{x}}]], train[[{{y}}]], xlab = {{x}}, ylab = {{y}}, col = factor(train[[{{group}}]]))
#: else
plot(train[[{{x}}]], train[[{{y}}]], xlab = {{x}}, ylab = {{y}})
#: end

#: part correlations
print(round(cor(train[{{names}}], use = "pairwise"), 2))

#: part sweep
#: if held_out
for (value in {{tried}}) print(c({{argument}} = value, cross_validated(function(...) guess(..., {{argument}} = value))))
#: end

#: part grid
#: if held_out
for (first in {{down}}) for (second in {{across}})
  print(c({{a}} = first, {{b}} = second, cross_validated(function(...) guess(..., {{a}} = first, {{b}} = second))))
#: end

#: part kept terms
# The selection, which the saved script repeats step by step, kept: {{kept}}
#: if method = forward and not by = cv
if (inherits(fit, "lm")) print(step(update(fit, . ~ 1), scope = formula(fit), direction = "forward", k = {{price}}, trace = 0)$anova)
#: elif method = backward and not by = cv
if (inherits(fit, "lm")) print(step(fit, direction = "backward", k = {{price}}, trace = 0)$anova)
#: end

#: part thresholds
thresholds <- function(made) do.call(rbind, lapply(c(Inf, sort(unique(made$chance), TRUE)), function(cut) with(made,
  data.frame(cut, flagged = mean(chance >= cut), recall = mean(chance[y == event] >= cut),
    false_alarms = mean(chance[y != event] >= cut), precision = mean(y[chance >= cut] == event)))))

#: part curve
#: if rows = validated and held_out
#: needs thresholds
plot(thresholds(held_out)[c({{x}}, {{y}})], type = "l")
#: elif rows = test and on_test
#: needs thresholds
plot(thresholds(on_test)[c({{x}}, {{y}})], type = "l")
#: elif rows = training
#: needs thresholds
plot(thresholds(on_training)[c({{x}}, {{y}})], type = "l")
#: end

#: part confusion
#: if rows = validated and held_out
made <- held_out
#: use confusion of made
#: elif rows = test and on_test
made <- on_test
#: use confusion of made
#: elif rows = training
made <- on_training
#: use confusion of made
#: end

#: part confusion of made
#: if isCut
with(made, print(base::table(truth = y, predicted = chance >= {{threshold}})))
#: else
with(made, print(base::table(truth = y, predicted = answer)))
#: end

#: part against-fitted
plot(fit, which = 1)

#: part quantiles
plot(fit, which = 2)

#: part scale
plot(fit, which = 3)

#: part leverage
plot(fit, which = 5)

#: part notable
print(head(data.frame(rstandard(fit), hatvalues(fit), cooks.distance(fit))[order(-cooks.distance(fit)), ]))

#: part inflation
print(diag(solve(cov2cor(vcov(fit, complete = FALSE)[-1, -1]))))

#: part held-out residuals
#: if held_out
with(held_out, plot(answer, y - answer))
#: end

#: part held-out targets
#: if held_out
with(held_out, plot(answer, y))
#: end

#: part importance
#: if held_out
# The shuffles and folds are not Chalkline's, so the figures differ a little.
for (name in {{names}}) {
  shuffled <- function(formula, train, test) guess(formula, train, replace(test, name, list(test[[name]][sample(nrow(test))])))
  cat(name, cross_validated(shuffled)[1] - cross_validated(guess)[1], "\n")
}
#: end

#: part dependence
print(sapply({{tried}}, function(value) {
  changed <- d; changed[[{{x}}]][] <- if (is.logical(d[[{{x}}]])) as.logical(value) else value
  made <- predictions(guess, formula, train, changed)
  #: if givesMargins and classifies
  mean(made$chance >= 0)
  #: elif classifies
  mean(made$chance)
  #: else
  mean(made$answer)
  #: end
}))

#: part new case
new_case <- {{row}}
#: if truths
for (name in {{truths}}) new_case[[name]] <- as.logical(new_case[[name]])
#: end
print(guess(formula, d, new_case))
#: if intervals and not classifies
for (interval in {{intervals}}) print(predict(fit, new_case, interval = interval))
#: end
